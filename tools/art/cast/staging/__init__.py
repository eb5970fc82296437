"""What the two heroes do in staged scenes: the rows of their sheets that follow sitting."""
