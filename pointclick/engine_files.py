"""Where the engine's own pictures and sounds are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_THEME = PACKAGE / "theme"

STORYBOOK = _THEME / "storybook"
PLAIN = _THEME / "plain"
"""The same pictures in red, green and blue, which stand for a theme's ink, paper and accent."""
SOUNDS = _THEME / "sounds"
