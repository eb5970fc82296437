"""A close-up of the pigeonholes in the back of Hopkins's post cart."""

from tools.art.kit import Cutout, Grade, Loop, Room, Style
from tools.art.rooms.sorting import cart, hill, parcels, portraits

ROOM = Room(
    "sorting",
    background=(
        hill.paint_land,
        hill.paint_hopkins,
        cart.paint_body,
        portraits.paint,
        hill.paint_grass,
        hill.paint_pigeon,
        hill.paint_walking_parcel,
    ),
    cutouts=(*parcels.CUTOUTS, Cutout("bell", cart.BELL_BOX, cart.paint_bell)),
    loops=(Loop("letter", hill.LETTER_BOX, 12, hill.paint_loose_letter),),
    style=Style(shadow="#604c88"),
    grade=Grade(vignette=0.2, bloom=0.08),
    size=(1120, 600),
)
build = ROOM.build
