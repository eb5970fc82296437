"""The parcel that Hopkins could never deliver, still in its wrapping."""

from tools.art.icons.finish import solid
from tools.art.kit import Canvas, place
from tools.art.rooms.sorting.parcels import flat


def paint_fireproof_parcel(canvas: Canvas) -> None:
    solid(canvas, place(flat(), 65, 116, 0.82))


ICONS = {"fireproof_parcel": paint_fireproof_parcel}
