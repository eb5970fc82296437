"""The picture over each pigeonhole. None shows which parcel belongs there."""

from tools.art.cast import bodger, granny, mumble, otto
from tools.art.cast.rig.likeness import paint_figure_within
from tools.art.cast.rig.part import Figure, Part, lighter, moved
from tools.art.cast.rig.puppet import Puppet
from tools.art.kit import STENCIL, Canvas, blob, ellipse, line, place, polygon, rectangle, ring
from tools.art.pieces.basics import CREAM, OAK, SCARLET, around, slab
from tools.art.pieces.castle import castle
from tools.art.rooms.sorting.cart import HOLES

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
        paint_figure_within(canvas, moved(figure, x, MIDDLE), window)


def _granny() -> Figure:
    puppet = Puppet(
        granny.SKELETON,
        granny.SLEEVE,
        granny.LEGWEAR,
        granny.torso,
        lambda pose: granny.head(pose, spectacles=True),
    )
    return moved(puppet.figure(granny.REST), -14, 176, 1)


def _mumble() -> Figure:
    return moved(mumble.PUPPET.figure(mumble.REST), -12, 162, 0.76)


def _otto() -> Figure:
    """His mill is behind him."""
    house = rectangle(-34, -4, 38, 40, CREAM) + polygon("-40,-2 -15,-26 10,-2", SCARLET)
    wheel = ring(8, 24, 15, 15, OAK[0], 4) + place(around(line("0,0 20,0", OAK[0], 3), 8), 8, 24)
    sitter = moved(otto.PUPPET.figure(otto.REST), 8, 190, 1)
    return [Part(place(house + wheel, -42, -36, 0.9)), *sitter]


def _bodger() -> Figure:
    return moved(bodger.PUPPET.figure(bodger.REST), -14, 182, 1.12)


def _castle() -> Figure:
    hill = blob("-90,80! -60,52 0,44 60,52 90,80!", "#688858")
    return [Part(castle(0, 48, 0.7, "#c8b0d8", "#7848a0", "#ffe070") + hill)]
