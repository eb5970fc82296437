"""Scores the parser on labelled phrases: `python -m tools.bench.phrases [--llm MODEL] [FILE…]`."""

import argparse
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec
import yaml

from pointclick.engine.commands import Act, Apply, Choose, LookAround, SwitchTo
from pointclick.engine.rules import objection
from pointclick.parser.readings import Misread, Reading, Request, Travel, WhichOne
from pointclick.performance.cues import Notice
from pointclick.session.assistant import Assistant
from pointclick.session.opening import open_session
from pointclick.session.session import Session
from pointclick.session.typed_lines import TypedLines
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story import steps as s

PHRASES = SHIPPED_GAME / "tests" / "parser" / "phrases"

_WARM_UP_SECONDS = 20


class Situation(msgspec.Struct, forbid_unknown_fields=True):
    room: str
    phrases: dict[str, str]
    bag: list[str] = []
    flags: list[str] = []
    dialogue: str | None = None


class Score(NamedTuple):
    """`missed` did nothing, or only part of what was meant. `wrong` did something else."""

    phrase: str
    meant: str
    done: str
    result: Literal["right", "missed", "wrong"]


def scores(file: Path, assistant: Assistant | None = None) -> Iterator[Score]:
    """A model's suggestion counts as if it had been accepted."""
    situations = msgspec.convert(yaml.load(file.read_bytes(), yaml.CBaseLoader), list[Situation])
    with tempfile.TemporaryDirectory() as home:
        session = open_session(SHIPPED_GAME, Path(home), 0, file.stem.rpartition("-")[2])
        session.host.assistant, typed_lines = assistant, TypedLines(session)
        for situation in situations:
            for phrase, meant in situation.phrases.items():
                _set_up(session, situation)
                done = "; ".join(_deeds(session, typed_lines, phrase)) or "nothing"
                answers = [" ".join(each.split()) for each in meant.split("|")]
                is_partial = done == "nothing" or any(
                    each.startswith(f"{done};") for each in answers
                )
                yield Score(
                    phrase,
                    meant,
                    done,
                    "right" if done in answers else "missed" if is_partial else "wrong",
                )


def _set_up(session: Session, situation: Situation) -> None:
    session.begin()
    session.intervene(
        (
            s.Place("corinne", None),
            s.Place("everett", situation.room),
            *map(s.SetFlag, situation.flags),
            *map(s.Get, situation.bag),
            *map(s.OpenDialogue, filter(None, [situation.dialogue])),
        )
    )


def _deeds(session: Session, typed_lines: TypedLines, line: str) -> Iterator[str]:
    reading: Reading | None = typed_lines.read(line)
    if reading and (suggest := typed_lines.model_help.suggestion_job(line, reading)):
        advice = suggest()
        reading = None if isinstance(advice, Notice) else advice
        # A guess stands for the whole line.
        if reading and not objection(session.story, session.state, reading):
            yield _label(reading)
        return
    while reading is not None and not isinstance(reading, Misread | WhichOne):
        if isinstance(reading, Request):
            # Some, such as a hint, are slow, and none changes what follows.
            yield reading.kind
            session.tell(Notice.TOLD, "")
        elif isinstance(reading, Travel) or not objection(session.story, session.state, reading):
            yield _label(reading)
            session.submit(reading)
        else:
            return
        reading = typed_lines.read_on(reading, session.latest)


def _label(reading: Reading) -> str:
    match reading:
        case Act(verb, target):
            return f"{verb} {target.id}"
        case Apply(verb, item, target):
            return f"{verb} {item.id} {target.id}"
        case Choose(number):
            return f"choose {number}"
        case SwitchTo(hero):
            return f"switch {hero.id}"
        case LookAround():
            return "look"
    return repr(reading)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(PHRASES.glob("*.yaml")))
    parser.add_argument("--llm", metavar="MODEL")
    parser.add_argument("--verbose", action="store_true", help="list what was not right")
    arguments = parser.parse_args()
    assistant = Assistant(arguments.llm, narrates=False) if arguments.llm else None
    time.sleep(_WARM_UP_SECONDS if assistant else 0)
    for file in arguments.files:
        found = list(scores(file, assistant))
        tally = Counter(each.result for each in found)
        idle = sum(each.meant == "nothing" for each in found)
        print(f"{file.stem}: {len(found)} phrases, {idle} meaning nothing: {dict(tally)}")
        for each in found if arguments.verbose else ():
            if each.result != "right":
                print(f"  {each.result}: {each.phrase!r} did {each.done!r}, not {each.meant!r}")


if __name__ == "__main__":
    main()
