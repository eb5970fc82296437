"""Where the shipped game is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the game inside the package; in a checkout it is the repository's root.
SHIPPED_GAME = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parent
