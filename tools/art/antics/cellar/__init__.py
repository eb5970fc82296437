"""What the things in the cellars get up to: a module to a room, and one for what all share."""
