"""A cellar: the shell and exits round one room's furniture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.art.kit import Colour, Cutout, Grade, Lamp, Lighting, Loop, Painter, Room, Style, Tint
from tools.art.rooms.cellar.shared import exits, shell
from tools.art.rooms.cellar.shared.plan import Stonework


@dataclass(frozen=True)
class Cellar:
    """`fill` is the colour of the soft light on the exits and the middle of the floor."""

    name: str
    stone: Stonework
    painters: Sequence[Painter]
    style: Style
    ambient: Colour
    fill: Colour
    lamps: Sequence[Lamp]
    glows: Sequence[Lamp] = ()
    cutouts: Sequence[Cutout] = ()
    loops: Sequence[Loop] = ()

    @property
    def room(self) -> Room:
        fills = (
            Lamp(640, 560, 380, self.fill, 0.46, 0.3),
            Lamp(640, 310, 150, self.fill, 0.2),
            Lamp(110, 400, 120, self.fill, 0.36, 1.6),
            Lamp(1170, 400, 120, self.fill, 0.36, 1.6),
        )
        bare = (
            partial(paint, stone=self.stone) for paint in (shell.paint_walls, shell.paint_floor)
        )
        return Room(
            self.name,
            background=(*bare, *self.painters, shell.paint_frame),
            cutouts=(*exits.cutouts(self.stone), *self.cutouts),
            loops=self.loops,
            style=self.style,
            lighting=Lighting(self.ambient, (*fills, *self.lamps), self.glows, ceiling=1.12),
            grade=Grade(vignette=0.34, bloom=0.2, bloom_colour=self.style.rim, grain=0.009),
            tint=Tint(darkest=0.6),
        )

    def build(self, assets: Path) -> None:
        self.room.build(assets)
