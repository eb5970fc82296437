"""D is for Dragon: the flight home at sunrise, and the one cloud that is singed."""

from functools import partial
from pathlib import Path

from tools.art.cast import barnaby, marigold
from tools.art.cutaways.flight import cloud, dragon, riders, sky
from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Rays, Room, Style, save_performers

STYLE = Style(sun=sky.SUN, rim="#ffe0b0", shadow="#6c58a0")
ROOM = Room(
    "flight",
    background=(sky.paint_air, sky.paint_land, sky.paint_clouds),
    style=STYLE,
    lighting=Lighting(
        glows=(Lamp(*sky.SUN, 190, "#ffd090", 0.3),), rays=(Rays(*sky.SUN, 620, "#ffe0a8", 0.2),)
    ),
    grade=Grade(vignette=0.12, bloom=0.1, grain=0),
    size=(sky.WIDTH, 720),
    cutouts=(Cutout("wisp", Box(900, 600, 440, 120), sky.paint_wisp),),
)
# Whatever crosses the picture must not carry one place's light with it.
ALOFT = Room("flight", background=(), style=STYLE, grade=Grade(vignette=0, bloom=0, grain=0))
CUTOUTS = (
    Cutout("dragon", dragon.BOX, dragon.paint_body),
    Cutout("dragon_head", dragon.BOX, dragon.paint_head),
    Cutout("marigold", riders.BOX, partial(riders.paint_royal, marigold.PUPPET)),
    Cutout("barnaby", riders.BOX, partial(riders.paint_royal, barnaby.PUPPET)),
    *(Cutout(f"riders_{n}", riders.BOX, partial(riders.paint, phase=n / 4)) for n in range(4)),
    Cutout("cloud", cloud.BOX, cloud.paint_singed),
)


def build(assets: Path) -> None:
    ROOM.build(assets)
    ALOFT.save_cutouts(CUTOUTS, assets)
    save_performers(ALOFT, [dragon.HEAD, cloud.CLOUD], assets)
