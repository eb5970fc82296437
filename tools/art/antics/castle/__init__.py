"""What moves in and around the castle: its machinery, its big moments and its jokes."""
