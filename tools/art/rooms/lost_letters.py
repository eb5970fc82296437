"""Crashed paper birds, to hide about the rooms. They are unlit: each map's layer tints its own."""

from pathlib import Path

from tools.art.cast.crashed_bird import crashed_bird
from tools.art.cast.rig.part import Part, render
from tools.art.kit import STENCIL, Box, clip, place, rectangle, save_png

# Whatever the bird has hit lies along y = 0, and hides anything below it.
BOX = Box(-30, -58, 60, 60)
ABOVE_GROUND = rectangle(BOX.x, BOX.y, BOX.width, -BOX.y, STENCIL)
WRECKS = {
    "nose_first": place(crashed_bird(legs=True), -3, -25, 0.8, 100),
    "peeping": place(crashed_bird(), -1, -5, 0.86, -10),
    "upside_down": place(crashed_bird(legs=True), 1, -17, 0.78, 188, squash=0.85),
}


def build(assets: Path) -> None:
    for name, wreck in WRECKS.items():
        picture = render([Part(clip(ABOVE_GROUND, wreck), form=1.5, depth=0.25, drop=0)], BOX)
        save_png(picture, assets / "rooms" / "lost_letters" / f"{name}.png")
