"""Where the engine's own pictures and sounds are."""

from pathlib import Path

_THEME = Path(__file__).resolve().parent / "theme"

STORYBOOK = _THEME / "storybook"
PLAIN = _THEME / "plain"
"""The same pictures in red, green and blue, which stand for a theme's ink, paper and accent."""
SOUNDS = _THEME / "sounds"
