"""Full-screen pictures: the opening, the nights in the tower, and the endings.

Each is painted like a room, and has a map. The cast stand in them as their own sprites.
"""
