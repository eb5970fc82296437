"""Makes the pictures, font and sounds of the pixel template, *The Egg at Midnight*."""
