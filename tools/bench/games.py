"""Generated games that stress the proof, as scene files."""

import json
import random
from itertools import permutations
from typing import Any

_Scene = dict[str, Any]


def independent_puzzles(count: int) -> str:
    """Keys and chests scattered over eight rooms, in any order; the way out needs them all."""
    dice, scene = random.Random(count), _corridor(8, count, locked=False)
    for n in range(count):
        scene["items"][f"key{n}"] = {"room": f"room{dice.randrange(8)}"}
        chest = {f"use key{n}": [{"lose": f"key{n}"}, {"set": f"done{n}"}]}
        scene["rooms"][f"room{dice.randrange(8)}"]["things"][f"chest{n}"] = chest
    return _with_way_out(scene, " and ".join(scene["flags"]))


def chained_puzzles(rooms: int, count: int) -> str:
    """Each puzzle pays with the key to the next, and now and then unlocks a room."""
    dice, scene = random.Random(count), _corridor(rooms, count, locked=True)
    scene["items"] = {f"key{n}": {} for n in range(count + 1)} | {"key0": {"room": "room0"}}
    for n in range(count):
        # Every other key is kept, to be left lying about.
        spent = [{"lose": f"key{n}"}] * (n % 2)
        prize = [{"set": f"done{n}"}, {"get": f"key{n + 1}"}, *spent]
        chest = {f"use key{n}": [{"if": f"not done{n}", "then": prize}]}
        room = dice.randint(0, n * rooms // count)
        scene["rooms"][f"room{room}"]["things"][f"chest{n}"] = chest
    return _with_way_out(scene, f"done{count - 1}")


def _corridor(rooms: int, puzzles: int, locked: bool) -> _Scene:
    things: list[_Scene] = [{} for _ in range(rooms)]
    for n in range(1, rooms):
        lock = {"needs": f"done{n * puzzles // rooms - 1}"} if locked else {}
        things[n - 1]["onward"] = {"to": f"room{n}", **lock}
        things[n]["way_back"] = {"to": f"room{n - 1}"}
    return {
        "flags": [f"done{n}" for n in range(puzzles)],
        "heroes": {"ada": {"room": "room0"}, "bo": {"room": "room0"}},
        "items": {},
        "rooms": {f"room{n}": {"things": each} for n, each in enumerate(things)},
    }


def _with_way_out(scene: _Scene, condition: str) -> str:
    last = list(scene["rooms"].values())[-1]
    last["things"]["way_out"] = {"push": [{"if": condition, "then": [{"end": "out"}]}]}
    return json.dumps(scene, indent=1)


def hands_on_puzzles(count: int) -> str:
    """Keypads, jugs and shelves of five books in turn, each a close-up in a room of its own."""
    scene: _Scene = {"counters": {}, "codes": {}, "rooms": {}}
    hall: dict[str, object] = {}
    for n in range(count):
        done: list[object] = [{"set": f"done{n}"}, {"view": "none"}]
        scene["rooms"][f"close{n}"] = (_keypad, _jugs, _shelf)[n % 3](n, done, scene)
        ways = {"out": {"to": "hall"}, "puzzle": {"use": [{"view": f"close{n}"}]}}
        scene["rooms"][f"room{n}"], hall[f"door{n}"] = {"things": ways}, {"to": f"room{n}"}
    flags = [f"done{n}" for n in range(count)]
    hall["gong"] = {"push": [{"if": " and ".join(flags), "then": [{"end": "done"}]}]}
    scene["rooms"]["hall"] = {"things": hall}
    return json.dumps(scene | {"flags": flags}, indent=1)[:-2] + ",\nheroes: {ada: {room: hall}}}"


def _keypad(n: int, done: list[object], scene: _Scene) -> object:
    scene["codes"][f"code{n}"] = {"order": [2, 0, 8, 9], "right": done}
    return {"things": {f"key {key}": {"push": [{"press": {f"code{n}": key}}]} for key in range(10)}}


def _jugs(n: int, done: list[object], scene: _Scene) -> object:
    jugs = {f"small{n}": 3, f"big{n}": 5}
    scene["counters"] |= jugs
    things = {
        to: {f"use {other}": [{"pour": {"from": other, "to": to}}]}
        for to, other in permutations(jugs)
    }
    taps = {
        "tap": {f"use {jug}": [{"put": {jug: full}}] for jug, full in jugs.items()},
        "drain": {f"use {jug}": [{"put": {jug: 0}}] for jug in jugs},
    }
    return {"things": things | taps, "changed": [{"if": f"big{n} == 4", "then": done}]}


def _shelf(n: int, done: list[object], scene: _Scene) -> object:
    books = [f"{colour}{n}" for colour in ("red", "gold", "green", "blue", "plum")]
    scene["counters"] |= {book: {"highest": 4, "start": 4 - at} for at, book in enumerate(books)}
    is_sorted = " and ".join(f"{book} == {at}" for at, book in enumerate(books))
    things = {book: {"swaps": book} for book in books}
    return {"things": things, "changed": [{"if": is_sorted, "then": done}]}
