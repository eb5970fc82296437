"""How Smoulder holds himself, and the figure that comes of it."""

from dataclasses import dataclass

from tools.art.cast.rig.part import Figure, Part, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder import body
from tools.art.cast.smoulder.head import head
from tools.art.kit import Point

HEAD_X, HEAD_Y = 88, -256


@dataclass(frozen=True)
class Posture:
    """`crane` moves his head from where it rests, and `nod` tips it down, in degrees.

    `paw` lifts his near paw a little. With a `wrist` and its angle, the paw is at his face.
    A bust leaves out whatever would stick out of a portrait.
    """

    face: Face
    crane: Point = (0, 0)
    nod: float = 0
    paw: float = 0
    flap: float = 0
    wag: float = 0
    cap: float = 0
    heat: float = 0
    beaming: bool = False
    flush: float = 0
    wrist: tuple[Point, float] | None = None
    is_bust: bool = False

    @property
    def head_at(self) -> Point:
        return HEAD_X + self.crane[0], HEAD_Y + self.crane[1]

    def head(self) -> Figure:
        """Around the top of his neck, and level."""
        return head(self.face, self.cap, self.heat, beaming=self.beaming, flush=self.flush)

    def figure(self, *signs: Part) -> Figure:
        """`signs`, such as smoke and tears, go with his head."""
        face = moved([*self.head(), *signs], *self.head_at, angle=self.nod)
        lying = [
            body.tail(self.wag),
            body.far_paw(),
            body.trunk(),
            body.neck(self.head_at),
            body.quilt(),
            *body.hind_leg(),
            *body.wings(self.flap),
            *body.toy_knight(),
        ]
        if self.is_bust:
            lying = [body.trunk(), body.neck(self.head_at)]
        if self.wrist:
            return [*lying, *face, body.raised_paw(*self.wrist)]
        return [*lying, body.near_paw(self.paw), *face]
