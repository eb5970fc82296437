"""What moves in each room when it is clicked, or when a puzzle pays off."""
