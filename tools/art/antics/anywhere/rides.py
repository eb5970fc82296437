"""The children in the tub that they ride down the sluice and the chute."""

from functools import partial

from tools.art.cast import corinne, everett
from tools.art.cast.rig.likeness import paint_figure_within
from tools.art.cast.rig.part import Figure, Part, inked, moved
from tools.art.cast.rig.pose import Arm, Face, Pose, View
from tools.art.kit import STENCIL, Act, Box, Performer, blob, clip, rectangle
from tools.art.pieces.basics import OAK, strokes


def _in_tub(*riders: Figure) -> Figure:
    figure = [
        part
        for index, rider in enumerate(riders)
        for part in moved(rider, (index - (len(riders) - 1) / 2) * 78, 44, angle=index * 14 - 7)
    ]
    half = 22 + 36 * len(riders)
    outline = blob(
        [
            (-half, -52),
            (-half, -52),
            (0, -47),
            (half, -52),
            (half, -52),
            (half - 12, -4),
            (0, 2),
            (12 - half, -4),
        ],
        OAK[2],
    )
    staves = strokes([[(x, -54), (x * 0.88, 4)] for x in range(-90, 91, 18)], OAK[0], 1.4)
    hoops = strokes([[(-half, y - 4), (0, y), (half, y - 4)] for y in (-36, -12)], "#8890a8", 6)
    above_water = rectangle(-200, -260, 400, 240, STENCIL)
    return [
        *(
            Part(clip(above_water, part.svg), part.form, part.drop, part.depth, 0)
            for part in figure
        ),
        Part(inked(outline, OAK[2], staves + hoops), 8),
    ]


def performers() -> list[Performer]:
    """She loves it. He is holding on."""
    waving, clutching = Arm(128, 18, "open", length=1.15), Arm(30, -40, "fist")
    her = corinne.PUPPET.figure(
        Pose(View.FRONT, (waving, waving), face=Face("happy", "laugh", 3), flounce=1.4)
    )
    him = everett.PUPPET.figure(
        Pose(View.FRONT, (clutching, clutching), face=Face("wide", "gasp", 3, 4), flounce=1.4)
    )
    box = Box(-110, -170, 230, 180)
    crews = {"both": (him, her), "everett": (him,), "corinne": (her,)}
    gags = (
        Act(
            name,
            [
                partial(
                    paint_figure_within,
                    figure=moved(_in_tub(*crew), scale=0.8),
                    window=rectangle(*box, STENCIL),
                )
            ],
            fps=9,
        )
        for name, crew in crews.items()
    )
    return [Performer("tub_riders", (0, 0), [*gags], box)]
