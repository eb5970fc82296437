"""What the two heroes do in staged scenes: their moods and deeds."""
