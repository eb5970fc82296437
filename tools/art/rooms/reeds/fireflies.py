"""The five fireflies, each asleep and awake. They are drawn around the point that they sit on."""

import math
from collections.abc import Callable
from typing import NamedTuple

from tools.art.cast.rig.part import inked
from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
    ring,
    star,
)
from tools.art.pieces.basics import CREAM, INK, both_sides, striped, strokes
from tools.art.pieces.critters import eyes, snores
from tools.art.rooms.reeds import perch

SKIN = "#ffd4a0"
LEGS = "#40284c"
WHISKERS = "#fffaf0"
NIGHT = "#443c84"
BLAZE = ("#ffd430", "#fff870", "#fffff0", "#fff468")
HALO_BOX = Box(350, 130, 420, 420)
SNORE_BOX = Box(520, 200, 70, 90)


class Firefly(NamedTuple):
    """`girth` and `head` are radii. `shirt` and `face` are what sets it apart from the others."""

    name: str
    x: int
    reach: int
    girth: float
    height: float
    head: float
    tail: float
    coat: Colour
    nightcap: Colour
    shirt: Svg
    face: Callable[[bool], Svg]

    @property
    def box(self) -> Box:
        seat = perch.height_at(self.x)
        top = 2 * round((seat - self.height - self.head * 1.7 - 42) / 2)
        bottom = 2 * round((seat + self.tail + 22) / 2)
        return Box(self.x - self.reach, top, 2 * self.reach, bottom - top)

    def paint(self, canvas: Canvas, phase: float) -> None:
        """Asleep at phase 0, and awake at any other."""
        awake, seat = phase > 0, perch.height_at(self.x)
        tail = self._tail_outline()
        canvas.paint(place(self._wings(awake), self.x, seat), wobble=0.1)
        canvas.paint(
            place(self._tail(awake), self.x, seat),
            form=0 if awake else 9,
            wobble=0.1,
            mottle=0.01,
            glowing=awake,
        )
        # The tail hangs behind the reed, so that stretch of reed is painted again.
        reed = clip(blob(tail, INK), place(perch.stem(), -self.x, -seat))
        canvas.paint(place(reed, self.x, seat), mottle=0.02, wobble=0)
        neck = (3, 14 - self.height) if not awake else (0, -self.height)
        head = place(self._head(awake), *neck, self.head / 40, 0 if awake else 9)
        for part in (self._body(awake), head):
            canvas.paint(
                place(part, self.x, seat), form=6, form_strength=0.35, wobble=0.1, mottle=0.015
            )

    def _tail_outline(self) -> str:
        half, tip = self.girth * 0.8 + 10, self.tail
        side = [(half * 0.7, -16), (half, tip * 0.35), (half * 0.72, tip * 0.8)]
        points = [*side, (0, tip), *((-x, y) for x, y in reversed(side))]
        return " ".join(f"{x},{y}" for x, y in points)

    def _tail(self, awake: bool) -> Svg:
        colours = BLAZE if awake else ("#343060", "#5c588c")
        bulb = gradient(self._tail_outline(), colours, (0, 0), (0, self.tail))
        rings = [[(-80, y - 12), (0, y), (80, y - 12)] for y in range(34, int(self.tail), 22)]
        bands = strokes(rings, "#f0b020" if awake else "#282450", 2.4, 0.6)
        svg = inked(bulb, "#ffd430" if awake else NIGHT, bands, 0.6 if awake else 1.4)
        if awake:
            half = self.girth * 0.8 + 10
            for angle in range(0, 181, 30):
                across, down = math.cos(math.radians(angle)), math.sin(math.radians(angle))
                ray = [
                    (across * (half + gap), self.tail * 0.45 + down * (self.tail * 0.55 + gap))
                    for gap in (8, 17)
                ]
                svg += line(ray, "#fff8a0", 3.6)
        return svg

    def _wings(self, awake: bool) -> Svg:
        length = min(self.reach * 0.52, 42)
        wing = ellipse(length, 0, length, length * 0.42, "#dce8ff", 0.7 if awake else 0.3)
        wing += ring(length, 0, length, length * 0.42, CREAM, 1.4, 0.8 if awake else 0.35)
        wing += line([(0, 0), (length * 1.6, 0)], "#8890c8", 1, 0.7)
        return both_sides(place(wing, 6, 16 - self.height, 1, -32 if awake else 42))

    def _body(self, awake: bool) -> Svg:
        top = self.height - (0 if awake else 10)
        coat = _lit(self.coat, awake)
        trunk = ellipse(0, -top / 2, self.girth, top / 2 + 4, coat)
        belly = ellipse(0, -top * 0.4, self.girth * 0.56, top * 0.38, mix(coat, SKIN, 0.45))
        # The elbows reach the edge of the picture, and so into the neighbours' ribs.
        elbow = (self.reach - 6, -40 if awake else -26)
        hand = (self.girth * 0.85, -16 if awake else -4)
        arm = [(self.girth * 0.6, -top * 0.78), elbow, elbow, hand]
        arms = line(arm, LEGS, 9) + line(arm, coat, 5.5)
        arms += inked(ellipse(*hand, 7, 7, _lit(SKIN, awake)), SKIN)
        hip, kick = self.girth * 0.3, 9 if awake else 0
        leg = line([(hip, -4), (hip + 6, 10), (hip + 3 + kick, 30)], LEGS, 6)
        leg += inked(ellipse(hip + 8 + kick, 33, 10, 6, coat, angle=-20 if awake else 40), coat)
        return both_sides(leg) + inked(trunk, coat, belly + self.shirt, 1.5) + both_sides(arms)

    def _head(self, awake: bool) -> Svg:
        skin = _lit(SKIN, awake)
        cheeks = both_sides(ellipse(27, -14, 9, 6, "#f47878", 0.6))
        svg = inked(ellipse(0, -28, 42, 38, skin), skin, cheeks, 1.5)
        if awake:
            feeler = line("12,-62 17,-82 30,-90", LEGS, 4) + ellipse(32, -90, 7, 7, "#fff468")
            svg = both_sides(feeler) + svg + both_sides(ellipse(16, -35, 15.4, 17.5, INK))
            svg += eyes(0, -35, 14) + blob("-15,-11! 0,-9 15,-11! 9,1 0,4 -9,1", "#8c2840")
            return svg + ellipse(0, 0, 6, 3.4, "#f88c90") + self.face(awake)
        svg += both_sides(line("6,-29 11,-23 21,-23 27,-29", INK, 3.6)) + ellipse(
            0, -6, 5, 6, "#582848"
        )
        cone = blob("-39,-48! -24,-76 6,-86 36,-76 52,-40! 38,-54! 36,-48!", INK)
        wool = (_lit(self.nightcap, awake), "#dcd4f0")
        cap = inked(cone, NIGHT) + striped(cone, wool, 9, -18)
        cap += line("-39,-46 0,-52 37,-46", "#f0e8fc", 10) + ellipse(52, -35, 8, 8, "#f0e8fc")
        return svg + self.face(awake) + cap


def _lit(colour: Colour, awake: bool) -> Colour:
    return colour if awake else mix(colour, "#683c84", 0.42)


def _dummy(_awake: bool) -> Svg:
    shield = inked(ellipse(0, -5, 16, 10, "#78d0f0"), NIGHT)
    return shield + ring(0, 5, 8, 9, "#fff0f8", 3.6) + ellipse(0, -5, 5, 5, "#f878a8")


def _double_chin(_awake: bool) -> Svg:
    return line("-22,6 0,16 22,6", "#a86860", 2.2) + ellipse(20, -2, 5, 3.4, "#d83060")


def _spectacles(awake: bool) -> Svg:
    lenses = both_sides(ring(18, -35 if awake else -27, 17, 18 if awake else 14, "#b83c98", 3.4))
    return lenses + "".join(ellipse(x, 15 - abs(x) / 4, 4, 4, CREAM) for x in range(-21, 22, 7))


def _freckles(_awake: bool) -> Svg:
    return both_sides(
        "".join(ellipse(x, y, 3, 3, INK) for x, y in ((24, -10), (33, -17), (32, -6)))
    )


def _beard(awake: bool) -> Svg:
    hair = WHISKERS if awake else "#c4bce0"
    beard = blob(
        "-41,-22! -22,-8 0,6! 22,-8 41,-22! 44,6 36,26! 32,22! 24,48! 18,42! 4,76! -12,46! -20,52!"
        " -28,26! -36,30! -44,4",
        hair,
    )
    waves = strokes(("-22,10 -18,30", "-2,18 2,34 1,54", "20,10 18,28"), "#a098c0", 1.6)
    moustache = inked(both_sides(limb("0,-15,9 16,-11,13 34,-10,7 44,-20,1", hair)), "#a098c0")
    brows = both_sides(limb("4,-54,6 20,-58,11 40,-52,2", hair)) if awake else ""
    return inked(beard, "#a098c0", waves) + moustache + brows + ellipse(0, -18, 7, 6, "#e88878")


BIB = inked(blob("-38,-96! 38,-96! 24,-56 0,-34! -24,-56", CREAM), NIGHT) + star(
    4, -58, 9, "#d83060", tips=6, waist=0.6
)
HOOPS = strokes([[(-40, y), (0, y + 5), (40, y)] for y in range(-110, 0, 18)], CREAM, 5, 0.6)
SPOTS = "".join(
    ellipse(x, y, 8.5, 8.5, INK)
    for x, y in ((-28, -50), (26, -54), (0, -42), (-26, -22), (28, -26), (2, -14))
)
NAPPY = ellipse(0, 0, 30, 17, CREAM) + line("-7,-9 7,-7", "#8890c8", 2)
FIREFLIES = (
    Firefly("tiny", 230, 52, 25, 46, 31, 62, "#f890c0", "#f868a8", NAPPY, _dummy),
    Firefly("plump", 368, 96, 72, 96, 43, 104, "#f89838", "#f07830", BIB, _double_chin),
    Firefly("long", 534, 80, 27, 122, 36, 122, "#40c0b0", "#30b8a8", HOOPS, _spectacles),
    Firefly("spotty", 678, 74, 47, 80, 42, 92, "#f04840", "#f04040", SPOTS, _freckles),
    Firefly("hairy", 820, 78, 46, 90, 43, 92, "#7c80e8", "#5878f0", "", _beard),
)


def paint_halo(canvas: Canvas) -> None:
    """A picture of its own, so that it can spill over a neighbour without taking its clicks."""
    canvas.glow(560, 340, 92, "#f8e860", 0.9)


def paint_snores(canvas: Canvas, phase: float) -> None:
    canvas.paint(place(snores(phase), 534, 280, 1.25), wobble=0, glowing=True)
