"""`pointclick chart`: the puzzle dependency chart, as Mermaid or DOT."""

import re
from collections.abc import Iterator
from pathlib import Path

from pointclick.analysis.chart import Puzzle, puzzles
from pointclick.analysis.model.deeds import ChanceEvent, Deed, Pick, Settle, WorkOut
from pointclick.engine.references import command_for
from pointclick.engine.scope import worded
from pointclick.engine.state import initial_state
from pointclick.loading.game import load_game
from pointclick.session.language import load_language
from pointclick.session.narrator import Narrator
from pointclick.story.problems import trying_to
from pointclick.story.world import Story
from pointclick.workshop.solve import studying


def write_chart(root: Path, output: Path, seconds: float) -> None:
    with studying(story := load_game(root), seconds) as study:
        found = puzzles(story, study, seed=0)
    labels = [" ".join(_label(each.deed, story).split()) for each in found]
    suffix = output.suffix.lower()
    lines = list((_dot if suffix in (".dot", ".gv") else _mermaid)(found, labels))
    if suffix == ".md":
        lines = ["```mermaid", *lines, "```"]
    with trying_to("write this file", output):
        output.write_text("\n".join(lines) + "\n", encoding="utf-8")


def _label(deed: Deed, story: Story) -> str:
    state = initial_state(story, 0)
    match deed:
        case Pick(dialogue, choice):
            [say] = (each.say for each in story.dialogues[dialogue].choices if each.id == choice)
            return f"“{worded(say, story, state)}”"
        case Settle(fight, result):
            return f"{story.characters[story.fights[fight].monster].name}: {result}"
        case WorkOut(view):
            return worded(story.rooms[view].name, story, state)
        case ChanceEvent(what):
            return what
    command = command_for(deed, story)
    assert command is not None
    return Narrator(story, load_language(story.languages[0], story.folder)).sentence(command, state)


def _arrows(found: list[Puzzle], arrow: str) -> Iterator[str]:
    for index, puzzle in enumerate(found):
        yield from (f"  p{need} {arrow} p{index}" for need in puzzle.needs)


def _mermaid(found: list[Puzzle], labels: list[str]) -> Iterator[str]:
    yield "flowchart TD"
    for index, label in enumerate(labels):
        text = re.sub(r"[^\w ,.!?'“”’…]", lambda sign: f"#{ord(sign[0])};", label)
        yield f'  p{index}["{text}"]'
    yield from _arrows(found, "-->")


def _dot(found: list[Puzzle], labels: list[str]) -> Iterator[str]:
    yield "digraph puzzles {"
    yield "  node [shape=box, style=rounded]"
    for index, label in enumerate(labels):
        text = label.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
        yield f'  p{index} [label="{text}"]'
    yield from _arrows(found, "->")
    yield "}"
