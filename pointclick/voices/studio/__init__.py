"""Records lines with Piper. Only `pointclick voice` imports it, since it needs the voice extra."""
