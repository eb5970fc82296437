"""Turning a find's figures into a sheet with the clips `idle` and `act`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tools.art.cast.rig.part import Figure
from tools.art.cast.rig.sheets import save_sheet
from tools.art.kit import Cell, Clip
from tools.art.kit.pixels import rasterise

ACT_SECONDS = 0.7
# No figure strays further than this from its feet.
REACH = 440
PROBE_STEP = 4
MARGIN = 8


class Find(NamedTuple):
    """`act_order` and `idle_order` number the figures as they are played; by default, each once."""

    idle: Sequence[Figure]
    act: Sequence[Figure]
    act_order: Sequence[int] = ()
    idle_order: Sequence[int] = ()
    idle_fps: float = 2.5


def save_find(assets: Path, name: str, find: Find) -> None:
    act_fps = len(find.act_order or find.act) / ACT_SECONDS
    clips = [
        Clip("idle", find.idle, find.idle_fps, find.idle_order),
        Clip("act", find.act, act_fps, find.act_order, holds=True),
    ]
    save_sheet(assets, name, _cell_around([*find.idle, *find.act]), clips)


def _cell_around(figures: Sequence[Figure]) -> Cell:
    everything = "".join(part.svg for figure in figures for part in figure)
    side = 2 * REACH // PROBE_STEP
    probe = rasterise(everything, -REACH, -REACH, side, side, 1 / PROBE_STEP)
    rows, columns = (at * PROBE_STEP - REACH for at in np.nonzero(probe[..., 3]))
    half_width = int(np.abs(columns).max()) + MARGIN
    above, below = MARGIN - int(rows.min()), MARGIN + max(int(rows.max()), 0)
    return Cell(2 * half_width, above + below, feet=(half_width, above))
