"""Sprites that are not people: the moving parts of rooms, and effects."""
