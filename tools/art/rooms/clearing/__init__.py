"""Granny Bramble's clearing in golden late afternoon, with the castle far across the valley."""

from tools.art.kit import Box, Cutout, Grade, Lamp, Lighting, Loop, Rays, Room, Style, Tint
from tools.art.rooms.clearing import (
    cottage,
    frame,
    garden,
    landscape,
    signpost,
    smoke,
    snail,
    washing,
    well,
)
from tools.art.rooms.clearing.materials import SUN

LIGHTING = Lighting(
    ambient="#9ca6cc",
    lamps=(
        Lamp(800, 320, 420, "#705c20", 0.95),
        Lamp(250, 380, 250, "#785828", 1),
        Lamp(620, 580, 330, "#403414", 0.8, squash=0.35),
        Lamp(1110, 490, 150, "#504420", 0.7),
    ),
    glows=(
        Lamp(*SUN, 120, "#ffd890", 0.3),
        *(Lamp(x, y, 36, "#ffa640", 0.36) for x, y in cottage.LIGHTS),
    ),
    rays=(Rays(*SUN, 400, strength=0.17),),
    ceiling=1.06,
)
ROOM = Room(
    "clearing",
    background=(landscape.paint, cottage.paint, garden.paint, signpost.paint_post),
    foreground=frame.paint,
    cutouts=(
        Cutout("flowerpot", Box(400, 430, 130, 140), garden.paint_flowerpot),
        Cutout("tulips", garden.TULIPS, garden.paint_tulips),
        Cutout("arrows", signpost.BOX, signpost.paint_arrows),
        Cutout("snail", snail.BOX, snail.paint),
        Cutout("spoon", Box(430, 400, 76, 114), garden.paint_spoon),
        Cutout("stump", Box(60, 490, 190, 160), garden.paint_stump),
        Cutout("mushroom", Box(242, 550, 100, 86), garden.paint_mushroom),
        Cutout("well", Box(1000, 300, 260, 330), well.paint_well),
        Cutout("rope", Box(1105, 430, 30, 100), well.paint_rope),
        Cutout("crank", Box(944, 410, 96, 56), well.paint_crank),
        Cutout("bucket", Box(1080, 430, 80, 100), well.paint_bucket),
        Cutout("spectacles", Box(1080, 448, 84, 52), well.paint_spectacles),
    ),
    loops=(
        Loop("smoke", Box(430, 0, 170, 120), 16, smoke.paint),
        Loop("washing", washing.BOX, 10, washing.paint),
    ),
    style=Style(sun=SUN),
    lighting=LIGHTING,
    grade=Grade(vignette=0.32, bloom=0.22),
    tint=Tint(darkest=0.5),
)
build = ROOM.build
