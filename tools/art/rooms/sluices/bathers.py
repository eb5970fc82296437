"""Creatures who would rather not get wet, and a repair that is being eaten."""

import math

from tools.art.kit import Canvas, blob, ellipse, leaf, limb, line, place, ring
from tools.art.pieces.basics import CREAM, INK, SCARLET
from tools.art.pieces.critters import PINK, eyes, shut_eyes
from tools.art.pieces.furnishings import droplet
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.solid import hang, stand
from tools.art.rooms.dam.materials import LEAVES, WATER, WET_WOOD


def paint_fish(canvas: Canvas) -> None:
    """Up to his neck in the lake, under an umbrella."""
    umbrella = blob("-36,-56! -22,-76 4,-82 28,-72 38,-54! 20,-60 2,-55! -16,-61", "#9868d0")
    umbrella += "".join(
        line([(3, -80), (x * 0.7, -71), (x, -59)], CREAM, 1.3) for x in (-26, 2, 28)
    )
    fish = blob("-20,0! -21,-24 -6,-44 12,-30 16,0! 0,3", "#ff9040") + leaf(
        10, -12, 20, -35, "#e86030", 0.45
    )
    fish += eyes(-6, -30, 5, -0.4) + ellipse(-7, -15, 5, 3.6, "#a83838")
    stick = line("22,-10 18,-30 6,-60", INK, 2.5)
    hang(canvas, ring(0, 0, 32, 6, WATER[3], 2) + stick + umbrella + fish, 1064, 276)


def paint_duck(canvas: Canvas, phase: float) -> None:
    """In a rubber ring, to be on the safe side."""
    rock = math.sin(math.tau * phase)
    rubber = "-28,6 -18,14 0,16 18,14 28,6"
    duck = ellipse(0, 6, 31, 9, SCARLET) + place(toy_duck(), 0, -2, 1.1) + line(rubber, SCARLET, 11)
    duck += line("-15,11 -16,18", CREAM, 6) + line("15,11 16,18", CREAM, 6)
    canvas.paint(ring(914, 272, 41 + 3 * rock, 7, WATER[3], 2, 0.7), wobble=0.1)
    canvas.paint(place(duck, 914, 256, angle=5 * rock), form=4, rim=1.2, wobble=0.15)


def paint_leak(canvas: Canvas) -> None:
    """Plugged with a carrot, which a rabbit has noticed."""
    carrot = ellipse(0, 0, 11, 13, WET_WOOD[0]) + limb("0,0,11 20,6,19 40,12,22", "#ff8828")
    carrot += "".join(leaf(40, 12, 28, angle, LEAVES[2], 0.2) for angle in (-20, 14, 46))
    carrot += line("14,0 12,7", "#c85820", 1.5) + line("28,8 25,16", "#c85820", 1.5)
    squirt = line("-4,4 -16,8 -26,30", WATER[2], 3) + place(droplet(WATER[2]), -29, 44)
    hang(canvas, squirt + carrot, 140, 432)
    fur = "#e0d4d0"
    ears = "".join(
        leaf(x, -62, 42, angle, fur, 0.24) + leaf(x, -66, 31, angle, PINK, 0.15)
        for x, angle in ((-6, -88), (8, -60))
    )
    rabbit = (
        ears
        + ellipse(24, -10, 9, 9, CREAM)
        + ellipse(0, -22, 23, 25, fur)
        + ellipse(0, -54, 20, 17, fur)
    )
    rabbit += ellipse(-14, 0, 13, 5, fur) + ellipse(12, 0, 13, 5, fur) + shut_eyes(-3, -61)
    rabbit += ellipse(-4, -52, 3.5, 2.5, PINK) + line("-12,-47 -4,-44 4,-47", INK, 1.5)
    bib = blob("-15,-38! 13,-38! 8,-20 -1,-12! -10,-20", SCARLET) + ellipse(
        -9, -43, 3, 4, "#e86880"
    )
    fork = line("-26,-20 -31,-50", "#c0c8dc", 3) + line(
        "-38,-62 -36,-51 -26,-52 -28,-64", "#c0c8dc", 2.2
    )
    fork += line("-31,-50 -33,-63", "#c0c8dc", 2.2) + ellipse(-26, -28, 6, 6, fur)
    stand(canvas, rabbit + bib + fork, 214, 560, 30)
