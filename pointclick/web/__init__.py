"""The game in a browser: played by a script, or else as a page of forms."""
