"""Smoulder's visit to Puddlewick. A sheet of its own spares the village from loading all of his."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from tools.art.cast.rig.part import CREAM, Figure, flat, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.sheets import save_sheet
from tools.art.cast.smoulder.head import NOSTRIL
from tools.art.cast.smoulder.moods import SAD, SLEEPY, SWEAT, TEARS
from tools.art.cast.smoulder.posture import Posture
from tools.art.kit import Cell, Clip, line, place

SIZE = 0.85
CELL = Cell(560, 440, feet=(260, 404))
PEERING = Posture(Face("wide", "wry", brows=1, worry=6, gaze=(1, 0)), crane=(46, 40), cap=-0.6)
AGHAST = Posture(
    Face("wide", "gasp", brows=7, worry=8, gaze=(1, -1)), (-22, 0), -22, flap=1.2, cap=1.3
)


def _flying(flap: float) -> Figure:
    """It takes a very great deal of flapping."""
    posture = replace(SAD.posture, crane=(34, 40), nod=0, flap=2 * flap, wag=flap, cap=1.2)
    whirr = "".join(
        place(line("-30,-78 0,-88 30,-78", CREAM, 4), -56, -170, size, -20 * flap)
        for size in (1.1, 1.35)
    )
    return moved([flat(whirr), *posture.figure()], angle=-6)


def _sniffing(depth: float) -> Figure:
    face = Face("screwed", "wry", worry=8)
    posture = Posture(
        face, (-14 * depth, 20 - 20 * depth), -48 * depth, flap=depth, cap=depth, heat=depth
    )
    draught = "".join(
        place(line("0,-30 4,-48 0,-66", CREAM, 4), *NOSTRIL, angle=turn) for turn in (10, 45, 80)
    )
    return posture.figure(flat(TEARS + draught))


def _speaking(name: str, posture: Posture, signs: Figure) -> list[Clip[Figure]]:
    gaping = replace(posture, face=replace(posture.face, mouth="oh"))
    drawings = [posture.figure(*signs), gaping.figure(*signs)]
    return [Clip(name, drawings[:1]), Clip(f"{name}_talk", drawings, 7, (1, 0, 1, 1, 0))]


def build(assets: Path) -> None:
    weary = replace(SLEEPY.posture, crane=(6, 14), nod=3)
    film = [
        Clip("idle", [weary.figure()]),
        *_speaking("sleepy", weary, []),
        *_speaking("peer", PEERING, [flat(SWEAT)]),
        *_speaking("sad", SAD.posture, SAD.signs),
        Clip("sniff", [_sniffing(0.45), _sniffing(1)], 4, holds=True),
        Clip("aghast", [AGHAST.figure(flat(SWEAT))]),
        Clip("fly", [_flying(-1), _flying(1)], 12),
    ]
    save_sheet(
        assets,
        "smoulder_visiting",
        CELL,
        [each.redrawn(partial(moved, scale=SIZE)) for each in film],
    )
