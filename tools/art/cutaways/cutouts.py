"""Props that are drawn as figures."""

from functools import partial

from tools.art.cast.rig.likeness import paint_figure
from tools.art.cast.rig.part import Figure
from tools.art.kit import Box, Cutout


def cutout_of(name: str, box: Box, figure: Figure) -> Cutout:
    return Cutout(name, box, partial(paint_figure, figure=figure))
