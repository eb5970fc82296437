"""Portraits for the bits of scenery that speak. Each matches its painting in its room."""

from pathlib import Path

from tools.art.cast.cameos import frog, little_gargoyle, owl, snail, stone_face
from tools.art.cast.rig.sheets import save_portrait

SITTERS = {
    "snail": (snail.MEDALLION, snail.figure),
    "frog": (frog.MEDALLION, frog.figure),
    "little_gargoyle": (little_gargoyle.MEDALLION, little_gargoyle.figure),
    "owl": (owl.MEDALLION, owl.figure),
    "stone_face": (stone_face.MEDALLION, stone_face.figure),
}
# How far the mouth is open, and whether the eyes are shut: at rest, blinking, then talking.
FRAMES = ((0, False), (0, True), (0.45, False), (1, False), (0.7, False))


def build(assets: Path) -> None:
    for name, (medallion, figure) in SITTERS.items():
        save_portrait(assets, name, medallion, [figure(*frame) for frame in FRAMES])
