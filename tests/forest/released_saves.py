"""A save from each step of format 1's walkthrough, for either lead."""

import json
import lzma

from tests.support.games import FOREST

_FILE = FOREST / "tests/session/released/format-1/every-step.jsonl.xz"
SAVES = lzma.decompress(_FILE.read_bytes()).decode().splitlines()


def state_of(save):
    return json.loads(save)["snapshot"]["state"]


def room_of(save):
    state = state_of(save)
    return state["heroes"][state["hero"]]["room"]


def bag_of(state):
    return [item for item, place in state["items"].items() if place == state["hero"]]


def install(save, home):
    """`load step` then opens it."""
    folder = home / "saves" / "forest-adventure-0a7f649e"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "step-3e64cc41.json").write_text(save, encoding="utf-8")
