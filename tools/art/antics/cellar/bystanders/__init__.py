"""Gags for those who live in the cellars and have no part in the story, room by room.

They are painted flat, which halves their sheets.
"""
