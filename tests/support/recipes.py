"""The recipes of docs/hands-on.md, by their headings."""

import re

from tests.support.games import FOREST

_PAGE = (FOREST / "docs/hands-on.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## (.+)\n\n```yaml\n((?s:.*?))```", _PAGE, re.MULTILINE))
KEYPAD, DIAL, JUGS, BOOKS, DOCUMENT, TIMED_DOOR, MONSTER = RECIPES.values()
