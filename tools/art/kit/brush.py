"""The finishes that small things are painted with."""

from typing import NamedTuple

from tools.art.kit.canvas import Canvas
from tools.art.kit.geometry import Point
from tools.art.kit.shapes import Svg


class ContactShadow(NamedTuple):
    """An oval whose half-height is `depth`, and `growth` more for each unit of its radius."""

    depth: float
    growth: float
    strength: float

    def paint(self, canvas: Canvas, at: Point, radius: float) -> None:
        if radius:
            canvas.shade(*at, radius, self.depth + radius * self.growth, strength=self.strength)


class Brush(NamedTuple):
    """Settings for `Canvas.paint`, and the shadow that goes with them on the ground."""

    form: float = 0
    form_strength: float = 0.62
    rim: float = 0
    drop: float = 0
    drop_strength: float = 0.55
    mottle: float = 0.035
    wobble: float = 0
    shadow: ContactShadow = ContactShadow(3, 0.09, 0.8)

    def paint(self, canvas: Canvas, svg: Svg, *, glowing: bool = False) -> None:
        canvas.paint(
            svg,
            form=self.form,
            form_strength=self.form_strength,
            rim=self.rim,
            drop=self.drop,
            drop_strength=self.drop_strength,
            mottle=self.mottle,
            wobble=self.wobble,
            glowing=glowing,
        )


_DEEP_SHADOW = ContactShadow(4, 0.08, 0.9)

# These two match a room's own gouache.
SOLID = Brush(5, 0.45, rim=1.4, wobble=0.25)
HUNG = Brush(6, 0.55, rim=1.6, drop=4, drop_strength=0.7, wobble=0.28, shadow=_DEEP_SHADOW)
# The rest are for quick movement, where mottle flickers and can double a sheet's size.
SMOOTH = SOLID._replace(mottle=0, wobble=0.15)
RAISED = Brush(4, 0.4, rim=1.2, drop=2, mottle=0, wobble=0.2, shadow=_DEEP_SHADOW)
SOFT = Brush(3, 0.3, mottle=0.008)
TOON = Brush(3, 0.4, mottle=0)
FLAT = Brush(mottle=0)
