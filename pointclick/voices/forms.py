"""Every way in which a line's blanks can be filled."""

import math
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from pointclick.story.counting import INNER
from pointclick.story.ids import fold
from pointclick.story.steps import ACTIVE_HERO
from pointclick.story.text import BLANK, PEOPLE, fill_blanks
from pointclick.story.world import Story

MOST_FORMS = 2_000


class Form(NamedTuple):
    """`filling` says what went into its blanks, such as `lead=ann coins=2`."""

    speaker: str | None
    text: str
    filling: str


class TooManyFormsError(Exception):
    pass


def forms_of(text: str, speaker: str | None, story: Story) -> Iterator[Form]:
    """A line of the active hero's has a form for each hero. Some forms may be alike."""
    options = _options(text, story)
    if speaker == ACTIVE_HERO:
        options["hero"] = [*story.heroes]
    if math.prod(map(len, options.values())) > MOST_FORMS:
        raise TooManyFormsError
    anyone = next(iter(story.heroes))
    for values in product(*options.values()):
        chosen = dict(zip(options, values, strict=True))
        hero, lead = (story.characters[str(chosen.get(each, anyone))] for each in PEOPLE)
        counters = {id: value for id, value in chosen.items() if isinstance(value, int)}
        yield Form(
            hero.id if speaker == ACTIVE_HERO else speaker,
            fill_blanks(text, hero, lead, counters),
            " ".join(f"{id}={value}" for id, value in sorted(chosen.items())),
        )


def _options(text: str, story: Story) -> dict[str, range | list[str]]:
    options: dict[str, range | list[str]] = {}
    for blank in BLANK.finditer(text):
        if (name := fold(blank[1])) in PEOPLE:
            options[name] = [*story.heroes]
        elif id := next((id for id in story.counters if fold(id) in (name, INNER + name)), None):
            # Past its last form, every number reads alike.
            last = story.counters[id] if blank[2] is None else blank[2].count("|")
            options[id] = range(max(min(last, story.counters[id]) + 1, len(options.get(id, ()))))
    return options
