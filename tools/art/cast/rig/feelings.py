"""The comic-strip signs of how a monster feels."""

import math

from tools.art.cast.rig.monster import Beat
from tools.art.cast.rig.part import CREAM, Figure, Part, flat, inked
from tools.art.kit import Colour, Svg, blob, ellipse, limb, line, place, star

STARLIGHT = "#ffd848"
HEART = "#f4587c"
WATER = "#8cd8f8"
STICK = "#a87444"


def twinkle(x: float, y: float, radius: float, angle: float = 0, colour: Colour = STARLIGHT) -> Svg:
    shape = star(0, 0, radius, colour, tips=5, waist=0.52)
    return place(inked(shape, "#e88830", width=0.8), x, y, angle=angle)


def bonk(beat: Beat, x: float, y: float) -> Figure:
    """Stars that burst from a blow at (x, y), and shrink as they fly."""
    reach, size = 16 + 42 * beat.phase, 11 * (1 - beat.phase)
    stars = "".join(
        twinkle(x + reach * math.cos(turn), y + reach * math.sin(turn), size, turn * 50 + reach * 2)
        for turn in (-1.7, -0.7, 0.4)
    )
    flash = inked(star(x, y, 24, CREAM, tips=8, waist=0.5), STARLIGHT) if beat.phase == 0 else ""
    return [flat(flash + stars)]


def dizzy(beat: Beat, x: float, y: float, radius: float = 36) -> Figure:
    """Three stars in orbit, each taking the next one's place as the clip loops."""
    turns = [math.tau * (index + beat.phase) / 3 for index in range(3)]
    stars = (
        twinkle(x + radius * math.cos(turn), y + 8 * math.sin(turn), 8 + 2 * math.sin(turn))
        for turn in turns
    )
    return [flat("".join(stars))]


def hearts(beat: Beat, *starts: tuple[float, float]) -> Figure:
    """A heart swells and floats up from each start, in turn."""
    shape = blob("0,-4! 5,-9 10,-5 8,2 0,10! -8,2 -10,-5 -5,-9", HEART)
    heart = inked(shape, HEART, ellipse(-5, -4.5, 2.4, 1.6, CREAM, 0.8, angle=-40))
    drawn = ""
    for index, (x, y) in enumerate(starts):
        age = (beat.phase + index / len(starts)) % 1
        size = 0.4 + 0.75 * math.sin(math.pi * age)
        drawn += place(heart, x + 4 * math.sin(math.tau * age), y - 34 * age, size, 30 * age - 15)
    return [flat(drawn)]


def drop(x: float, y: float, size: float = 1, angle: float = 0, colour: Colour = WATER) -> Svg:
    shape = blob("0,-7! 3.6,0 2.6,4 -2.6,4 -3.6,0", colour)
    return place(inked(shape, colour, ellipse(-1, 1, 1, 1.6, CREAM), 0.7), x, y, size, angle)


def tears(beat: Beat, x: float, y: float, reach: float) -> Figure:
    """A fountain from (x, y), which lands `reach` to the right."""
    ages = [(index + beat.phase) / 3 for index in range(3)]
    drops = (
        drop(x + reach * age, y - 60 * age + 95 * age**2, 0.6 + age / 2, (age - 1) * reach * 2)
        for age in ages
    )
    return [flat("".join(drops))]


def white_flag(beat: Beat, length: float = 62) -> Figure:
    """A patched hanky on a twig, which stands on the origin."""
    near, far = 4 * beat.wave(0.2), 5 * beat.wave(0.45)
    top = [(0, 0), (0, 0), (18, near), (38, far + 3), (38, far + 3)]
    cloth = blob([*top, *((x, y + 26) for x, y in reversed(top))], "#fffdf6")
    darn = line([(24, 13 + far), (31, 20 + far)], HEART, 1) + line(
        [(31, 13 + far), (24, 20 + far)], HEART, 1
    )
    twig = limb([(0, 8, 4), (-1, -length / 2, 3.6), (0, -length - 4, 3)], STICK)
    return [Part(place(inked(cloth, "#a8a0c0", darn), 0, -length) + inked(twig, STICK), depth=0.3)]
