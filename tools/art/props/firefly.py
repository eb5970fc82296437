"""One firefly, with beating wings."""

import math

from tools.art.kit import Svg, ellipse, line, place
from tools.art.props.glimmer import halo

BODY = "#5c3444"


def firefly(phase: float) -> Svg:
    """Flying to the right, with its lamp at the origin."""
    beat = math.cos(math.tau * phase)
    wings = "".join(
        place(ellipse(0, -6, 2.8, 6, "#f0fcff", 0.85), 5, -4, angle=lag - 36 + 30 * beat)
        for lag in (0, 30)
    )
    return (
        halo(0, 0, 22 + beat, "#ffe860", 0.9)
        + wings
        + ellipse(0, 0, 6.2, 4.8, "#ffc830", angle=-25)
        + ellipse(-0.4, 0, 4.8, 3.6, "#ffffe0", angle=-25)
        + ellipse(5, -2.4, 2.8, 3.2, BODY)
        + ellipse(8.6, -4, 3, 3, BODY)
        + ellipse(9.6, -4.5, 1.1, 1.2, "#ffffff")
        + line("9,-7 10.5,-10 13,-10.5", BODY, 0.9)
    )
