"""Short comic sounds for gags. Each starts at once, so that it can be set on a drawing's frame."""
