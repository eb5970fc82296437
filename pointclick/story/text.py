"""An author's text, with its blanks: `{hero}`, `{lead}` and `{hero|he|she}`."""

import re

from pointclick.story.world import Character

BLANK = re.compile(r"\{\s*(hero|lead)\s*(?:\|([^{}]*))?\}", re.IGNORECASE)
NAME_FORM = re.compile(r"\{\s*(\w+)\s*:((?:[^{}]|\{[^{}]*\})+)\}")


def fill_blanks(text: str, hero: Character, lead: Character) -> str:
    def filled(blank: re.Match[str]) -> str:
        person = hero if blank[1].lower() == "hero" else lead
        if blank[2] is None:
            return person.name
        forms = blank[2].split("|")
        index = person.gender.value - 1
        return forms[index if index < len(forms) else 0]

    return BLANK.sub(filled, text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
