"""A blue sky to lie over the bridge's starry one, which turns its sunset into a sunrise."""

from pathlib import Path

import numpy as np

from tools.art.kit import Box, Canvas, gradient, save_png
from tools.art.pieces.sky import cloud_bank
from tools.art.rooms.bridge import ROOM, distance, toll, woods

BOX = Box(0, 0, 1920, 300)
SKY = ("#58a4e4", "#94d0f0", "#e4ecdc", "#ffe4b0")
# It thins out between these heights, and leaves the glow on the horizon as it was.
THINNING = (150, 290)
IN_FRONT = (
    distance.paint_peaks,
    woods.paint_behind,
    woods.paint_tunnel,
    toll.paint_sign,
    woods.paint_willow_curtain,
)


def build(assets: Path) -> None:
    sky, land = (Canvas(BOX, ROOM.style, oversample=1, density=1) for _ in range(2))
    blue = gradient("0,0! 1920,0! 1920,300! 0,300!", SKY, (0, 0), (0, BOX.height))
    sky.paint(blue, mottle=0, wobble=0)
    for x, y, width, *_ in distance.CLOUDS:
        sky.paint(cloud_bank(x, y, width, "#fffaf0", "#ffdcc8"), mottle=0)
    for paint in IN_FRONT:
        paint(land)
    colour = sky.straight_colour()
    # Halos and shadows leave a film on the canvas, which must not hold back the sky.
    open_air = np.clip((0.9 - land.alpha) * 4, 0, 1)
    sky.alpha = (open_air * np.interp(sky.ys, THINNING, (1, 0))).astype(np.float32)
    save_png(sky.image(colour), assets / "rooms" / "bridge" / "morning_sky.png")
