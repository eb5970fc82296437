"""What is left of an analysis once it is done: enough to find the way to a goal from anywhere."""

import tempfile
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from pointclick.analysis.budget import Budget
from pointclick.analysis.model.bits import Point, Relation, Set
from pointclick.analysis.model.close_ups import Repeated
from pointclick.analysis.model.deeds import Deed, WorkOut
from pointclick.analysis.model.essence import Essence
from pointclick.analysis.model.graph import Graph
from pointclick.analysis.model.rings import Ring, Transition
from pointclick.analysis.model.space import Space
from pointclick.analysis.model.variables import Var
from pointclick.analysis.model.ways import Ways


class Signposts(Struct, frozen=True):
    space: Space
    reachable: Set
    rings: list[Ring]
    ways: Ways
    travels: list[Transition]
    advances: list[Transition]
    partings: list[Transition]
    close_ups: dict[str, list[Transition]]

    def pick(self, readings: tuple[Set, Point]) -> Point | None:
        """None if play from the model's start cannot have come to any of them."""
        states = readings[0] & self.reachable
        return self.space.bits.pick(states, readings[1]) if states.satisfiable() else None


def signposts_to(goal: Set, graph: Graph) -> Signposts:
    rings = graph.toward(goal, [graph.advances, graph.defeats])
    return Signposts(
        graph.space,
        graph.reachable,
        rings,
        graph.ways,
        graph.travels,
        graph.advances,
        graph.partings,
        graph.close_ups,
    )


class _Packed(Struct):
    """`diagrams` holds the reachable set, the rings, and then the relations: the ways, and one for
    each of the `deeds`. `changes` gives each relation's variables, and the rest pick deeds."""

    order: list[Var]
    diagrams: bytes
    changes: list[list[int]]
    deeds: list[Deed]
    rings: list[int | None]
    travels: list[int]
    advances: list[int]
    partings: list[int]
    close_ups: dict[str, list[int]]


def pack(signposts: Signposts) -> bytes:
    space, rings = signposts.space, signposts.rings
    used = [
        *signposts.travels,
        *signposts.advances,
        *(ring.advance for ring in rings if ring.advance),
    ]
    used += (advance for moves in signposts.close_ups.values() for advance in moves)
    number = {advance: index for index, advance in enumerate(dict.fromkeys(used))}
    relations: list[Relation] = [
        *astuple(signposts.ways),
        *(advance.relation for advance in number),
    ]
    sets = [signposts.reachable, *(each for ring in rings for each in (ring.states, ring.launch))]
    sets += (each.pairs for each in relations)
    with tempfile.TemporaryDirectory() as scratch:
        space.bits.write(sets, path := Path(scratch, "diagrams"))
        diagrams = path.read_bytes()
    place = {var: index for index, var in enumerate(space.variables)}
    packed = _Packed(
        space.variables,
        diagrams,
        changes=[[place[var] for var in each.variables] for each in relations],
        deeds=[advance.deed for advance in number],
        rings=[number[ring.advance] if ring.advance else None for ring in rings],
        travels=[number[each] for each in signposts.travels],
        advances=[number[each] for each in signposts.advances],
        partings=[number[each] for each in signposts.partings],
        close_ups={id: [number[e] for e in moves] for id, moves in signposts.close_ups.items()},
    )
    return msgspec.msgpack.encode(packed)


def unpack(data: bytes, essence: Essence) -> Signposts:
    """`data` must be whole, and packed from a model of this very essence."""
    packed = msgspec.msgpack.decode(data, type=_Packed)
    space = Space(essence, Budget(), packed.order)
    with tempfile.TemporaryDirectory() as scratch:
        (path := Path(scratch, "diagrams")).write_bytes(packed.diagrams)
        reachable, *sets = space.bits.read(path)
    relations = [
        Relation(space.bits, pairs, [packed.order[index] for index in changes])
        for pairs, changes in zip(sets[2 * len(packed.rings) :], packed.changes, strict=True)
    ]
    ways = len(Ways.__struct_fields__)
    advances = [
        Transition(
            deed,
            Repeated(space.bits, each.pairs, each.variables) if isinstance(deed, WorkOut) else each,
        )
        for deed, each in zip(packed.deeds, relations[ways:], strict=True)
    ]
    return Signposts(
        space,
        reachable,
        [
            Ring(states, launch, None if n is None else advances[n])
            for states, launch, n in zip(sets[::2], sets[1::2], packed.rings, strict=False)
        ],
        Ways(*relations[:ways]),
        travels=[advances[n] for n in packed.travels],
        advances=[advances[n] for n in packed.advances],
        partings=[advances[n] for n in packed.partings],
        close_ups={id: [advances[n] for n in moves] for id, moves in packed.close_ups.items()},
    )
