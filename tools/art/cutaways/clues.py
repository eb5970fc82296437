"""Small pictures for the journal's clues. Each shows the question, and never the answer."""

from pathlib import Path

from tools.art.cast.rig.part import inked, render, skin
from tools.art.cast.smoulder.palette import GOLD, RED, TEAL
from tools.art.cutaways.tower.captive import castle, storybook
from tools.art.kit import Box, Svg, blob, ellipse, line, place, polygon, ring, save_png, star
from tools.art.pieces.basics import CREAM, INK, OAK, STEEL, around, slab, strokes
from tools.art.pieces.furnishings import flame

BOX = Box(-48, -48, 96, 96)
SKIN, BROWN, WATER = "#f4bd90", "#8c5030", "#68b8f0"


def _question(colour: str, width: float) -> Svg:
    return line("-13,-14 -8,-26 6,-28 14,-16 2,-4 0,8", colour, width) + ellipse(
        0, 22, width * 0.6, width * 0.6, colour
    )


def _riddle() -> Svg:
    cap = blob("-20,0! -18,-16 0,-22 16,-14 18,-4 32,2!", "#4470b0")
    foot = blob("-14,-20! 0,-20! 2,-6 24,2 26,12 -14,12", SKIN)
    toes = strokes(("24,4 17,3", "23,9 16,8"), "#b8684a", 1.2)
    both = place(inked(cap, "#4470b0"), -18, -18) + place(inked(foot, SKIN, toes), -20, 30)
    return both + place(_question(RED, 8), 30, 6, 0.8, 10)


def _second_riddle() -> Svg:
    drips = strokes(("-17,-18 -17,-2", "18,-20 19,2", "0,30 0,38"), BROWN, 5)
    puddle = ellipse(0, 40, 24, 5, BROWN)
    shine = line("-10,-33 0,-37 8,-35", "#d8a070", 2.4)
    return puddle + drips + place(_question(BROWN, 11), 0, -2, 1.25) + shine


def _shares() -> Svg:
    pail = inked(polygon("-15,-14 15,-14 11,14 -11,14", STEEL), STEEL, line("-14,2 14,2", CREAM))
    bucket = line("-15,-14 0,-27 15,-14", INK, 1.6) + pail + ellipse(0, -14, 14, 4, WATER)
    return "".join(place(bucket, x, y) for x, y in ((0, -14), (-24, 26), (24, 26)))


def _clock() -> Svg:
    hours = around(line("0,-27 0,-32", INK, 2.4), 12)
    hands = line("0,0 0,-26", INK, 3) + line("0,0 16,9", RED, 5) + ellipse(0, 0, 4, 4, GOLD)
    return (
        inked(ellipse(0, 0, 42, 42, OAK[1]), OAK[1]) + ellipse(0, 0, 35, 35, CREAM) + hours + hands
    )


def _timetable() -> Svg:
    pillow = inked(slab(-16, -8, 32, 16, "#c8d8f8", 8), "#6474b8")
    pillow += line("-5,-26 5,-26! -5,-16! 5,-16", "#6474b8", 2.6)
    cup = ring(17, -4, 6, 7, TEAL, 3.4) + inked(blob("-17,-14! 17,-14! 10,8 -10,8", TEAL), TEAL)
    cup += line("-22,11 22,11", GOLD, 4) + star(0, -4, 6, CREAM)
    return place(pillow, -22, -12) + place(flame(0.2), 24, 0, 0.85) + place(cup, 0, 30)


def _books() -> Svg:
    return place("".join(part.svg for part in storybook(RED, castle())), scale=0.26, angle=172)


def build(assets: Path) -> None:
    for draw in (_riddle, _second_riddle, _shares, _clock, _timetable, _books):
        save_png(render([skin(draw())], BOX), assets / "pictures" / f"clue{draw.__name__}.png")
