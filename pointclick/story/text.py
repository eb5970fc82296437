"""An author's text, with its blanks: `{hero}`, `{hero|he|she}`, `{coins}`, `{coins|no|a}`."""

import re
from collections.abc import Mapping

from pointclick.story.counting import INNER
from pointclick.story.ids import fold
from pointclick.story.world import Character

BLANK = re.compile(r"\{\s*(\w[\w -]*?)\s*(?:\|([^{}]*))?\}")
PEOPLE = ("hero", "lead")
NAME_FORM = re.compile(r"\{\s*(\w+)\s*:((?:[^{}]|\{[^{}]*\})+)\}")


def fill_blanks(text: str, hero: Character, lead: Character, counters: Mapping[str, int]) -> str:
    def filled(blank: re.Match[str]) -> str:
        name, forms = fold(blank[1]), None if blank[2] is None else blank[2].split("|")
        if name in PEOPLE:
            person = hero if name == "hero" else lead
            index = person.gender.value - 1
            return person.name if forms is None else forms[index if index < len(forms) else 0]
        by_name = {fold(id): number for id, number in counters.items()}
        if (number := by_name.get(name, by_name.get(INNER + name))) is None:
            return blank[0]
        return str(number) if forms is None else forms[min(number, len(forms) - 1)]

    return BLANK.sub(filled, text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
