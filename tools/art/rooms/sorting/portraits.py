"""The picture over each pigeonhole. Each shows why its parcel belongs there."""

from dataclasses import replace

from tools.art.cast import bodger, granny, mumble, otto
from tools.art.cast.rig.part import Figure, Part, flat, inked, lighter, moved
from tools.art.cast.rig.pose import Arm, Face
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import (
    STENCIL,
    Canvas,
    Colour,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    rectangle,
    ring,
)
from tools.art.pieces.basics import CREAM, INK, OAK, SCARLET, slab, strokes, timber
from tools.art.pieces.castle import castle
from tools.art.pieces.critters import snores
from tools.art.pieces.millwork import log_end, wheat_ear
from tools.art.pieces.plants import blossom
from tools.art.rooms.sorting.cart import HOLES
from tools.art.rooms.sorting.likeness import paint_figure

MIDDLE = 172


def paint(canvas: Canvas) -> None:
    sitters = (
        (_granny(), "#a8c878"),
        (_mumble(), "#e8b4c0"),
        (_otto(), "#7888c8"),
        (_bodger(), "#f0d078"),
        (_castle(), "#f8c898"),
    )
    for x, (figure, colour) in zip(HOLES, sitters, strict=True):
        frame = slab(x - 84, MIDDLE - 78, 168, 156, CREAM, 6)
        canvas.paint(frame, form=2, drop=4, wobble=0.25)
        backing = rectangle(x - 80, MIDDLE - 74, 160, 148, colour)
        canvas.paint(backing + ellipse(x, MIDDLE, 66, 64, lighter(colour)), wobble=0.1)
        window = rectangle(x - 80, MIDDLE - 74, 160, 148, STENCIL)
        paint_figure(canvas, moved(figure, x, MIDDLE), window)
    _scorch(canvas, HOLES[-1])


def _granny() -> Figure:
    puppet = Puppet(
        granny.SKELETON,
        granny.SLEEVE,
        granny.LEGWEAR,
        granny.torso,
        lambda pose: granny.head(pose, spectacles=True),
    )
    sitter = moved(puppet.figure(granny.REST), -38, 156, 0.86)
    return [*sitter, Part(place(_teapot_in_a_sock(), 38, 72, 0.98))]


def _teapot_in_a_sock() -> Svg:
    china, wool = "#5498c8", "#f0b840"
    pot = ring(28, -22, 11, 12, "#3868a8", 5)
    spout = limb("-20,-12,15 -35,-19,10 -39,-32,7 -48,-39,6", china)
    pot += inked(spout + ellipse(0, -20, 28, 21, china), china) + blossom(0, -16, 9, CREAM)
    sock = blob(
        "-18,-33! -14,-50 -15,-72 -6,-82 14,-80 36,-72 41,-60 32,-55 14,-60! 18,-33!", CREAM
    )
    stripes = strokes([[(-20, y), (18, y)] for y in (-46, -57)], SCARLET, 5.5)
    stripes += strokes([[(x + 5, -84), (x, -60)] for x in (4, 17)], SCARLET, 5.5)
    darns = ellipse(-14, -78, 12, 11, wool) + ellipse(40, -62, 11, 15, wool)
    darns += rectangle(-20, -40, 40, 8, wool)
    return pot + inked(sock, SCARLET, stripes + darns)


def _mumble() -> Figure:
    scratching = Arm(-148, -62, wrist=-34, length=1.08, on_top=True)
    puzzled = Face(mouth="wry", brows=1, worry=4, gaze=(0.2, -1))
    pose = replace(mumble.REST.with_arm(0, scratching), face=puzzled, tilt=5)
    hook = line("-8,-12 -4,-20 6,-20 9,-11 1,-3 0,4", "#803870", 5)
    query = hook + ellipse(0, 13, 3.2, 3.2, "#803870")
    queries = place(query, 58, -42, 1.15, 14) + place(query, 68, 2, 0.65, 24)
    return [*moved(mumble.PUPPET.figure(pose), -10, 152, 0.72), flat(queries)]


def _otto() -> Figure:
    cloth = "#f4e4c0"
    bag = blob("-84,4 -50,-4 10,16 52,22 62,34! 78,22! 78,62! 62,50! 48,76 -84,76", cloth)
    stamp = place(wheat_ear("#a8503c"), -66, 70, 1.2) + line("61,32 61,52", "#a8503c", 4)
    head = otto.head(replace(otto.REST, face=Face("shut", "oh")))
    sleeper = moved([*head.behind, *head.main, *head.over], 10, 46, 1.05, -30)
    return [Part(inked(bag, cloth, stamp), 8), *sleeper, flat(place(snores(0.5), 42, -8, 1.2))]


def _bodger() -> Figure:
    sitter = moved(bodger.PUPPET.figure(bodger.REST), -20, 156, 1.02)
    log = timber("-62,42,34 0,43,34 70,42,34") + log_end(-62, 42, 17, OAK[0])
    log += blob("-8,25! 58,25! 44,42 24,47 4,42", "#f4d8a0")
    teeth = "".join(inked(slab(x, 2, 13, 34, "#fffae0", 3), OAK[1], width=1.3) for x in (8, 25))
    chips = "".join(
        leaf(x, y, 13, angle, "#a86838")
        for x, y, angle in ((56, 16, -50), (66, 0, -70), (-6, 20, -140), (62, -20, -40))
    )
    return [*sitter, Part(log), Part(teeth + chips, 1)]


def _castle() -> Figure:
    hill = blob("-90,80! -60,52 0,44 60,52 90,80!", "#688858")
    return [Part(castle(0, 48, 0.7, "#c8b0d8", "#7848a0", "#ffe070") + hill)]


def _scorch(canvas: Canvas, x: float) -> None:
    def burnt(colour: Colour, scale: float) -> Svg:
        corner = polygon("4,-4 -50,-4 -42,10 -30,12 -30,26 -16,30 -14,46 4,56", colour)
        return place(corner, x + 84, MIDDLE - 78, scale) + place(
            corner, x - 84, MIDDLE + 78, scale * 0.7, 180
        )

    card = rectangle(x - 87, MIDDLE - 81, 174, 162, STENCIL)
    canvas.wash(clip(card, burnt(STENCIL, 1.7)), colour="#603018", strength=0.85, softness=7)
    canvas.paint(clip(card, burnt("#ff9030", 1.14) + burnt(INK, 1.05)), wobble=1.1)
    smoke = place(line("0,0 -7,-14 5,-28 -2,-44 10,-58", "#e0d8e0", 6, 0.6), x + 58, MIDDLE - 62)
    canvas.paint(smoke, wobble=1)
