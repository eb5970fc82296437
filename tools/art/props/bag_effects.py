"""What comes of using things in the bag. These may be seen in any room, so they are unlit."""

from pathlib import Path

from tools.art.cast.rig.part import CREAM, INK, inked
from tools.art.kit import Cell, Svg, blob, clip, ellipse, line, place, rectangle, ring, star
from tools.art.pieces.basics import both_sides
from tools.art.pieces.critters import eyes, shut_eyes, snores
from tools.art.props.glimmer import save_effect

JUICE, COAT, EAR = "#d82c64", "#e8b070", "#8c5430"
# The dog is seen in a bubble, this far above the feet of whoever blows the whistle.
BUBBLE, BUBBLE_RADIUS = (110, -250), 72


def build(assets: Path) -> None:
    splat = [_splat(frame / 5) for frame in range(6)]
    save_effect(assets, "berry_splat", Cell(160, 150, feet=(80, 90)), splat, fps=13)
    asleep, awake, baffled = _dog(None), _dog(-1), _dog(1)
    dog = [*[asleep] * 4, *[awake] * 2, baffled, baffled, awake, baffled]
    save_effect(assets, "distant_dog", Cell(200, 340, feet=(0, 336)), [*map(_inset, dog)], fps=4)


def _splat(age: float) -> Svg:
    drops = "".join(
        ellipse(across * age, -up * age + 110 * age**2 - 14, 8 - 5 * age, 9 - 5 * age, JUICE)
        for across, up in ((-66, 100), (-38, 150), (-8, 170), (28, 156), (62, 110))
    )
    flash = star(0, -16, 30, JUICE, tips=8, waist=0.55) if age < 0.3 else ""
    return inked(drops + flash, JUICE)


def _dog(glance: float | None) -> Svg:
    """With no glance, he is asleep. Awake, his ears stand on end."""
    asleep = glance is None
    ears = both_sides(place(ellipse(19, 0, 20, 8, EAR), 15, -14, angle=62 if asleep else -72))
    face = shut_eyes(0, -6, 1.2) if glance is None else eyes(0, -7, 7, glance)
    muzzle = ellipse(0, 10, 14, 10, CREAM) + ellipse(0, 5, 6, 4, INK) + line("0,8 0,15", INK, 1.4)
    head = inked(ears + ellipse(0, 0, 24, 22, COAT), EAR) + face + muzzle
    if asleep:
        body = inked(blob("-46,46! -40,18 0,10 20,46!", COAT), EAR)
        return body + place(head, 20, 26, angle=10) + place(snores(0.5, INK), 14, -4, 0.8)
    body = blob("-28,46! -20,10 0,-4 20,10 24,46!", COAT) + ellipse(-32, 26, 5, 17, COAT, angle=-35)
    return inked(body, EAR) + line("-15,12 0,16 15,12", JUICE, 5) + place(head, 0, -12)


def _inset(scene: Svg) -> Svg:
    disc = ellipse(0, 0, BUBBLE_RADIUS, BUBBLE_RADIUS, "#b8e4f8")
    view = disc + clip(disc, rectangle(-80, 30, 160, 60, "#88c060") + scene)
    rim = ring(0, 0, BUBBLE_RADIUS, BUBBLE_RADIUS, INK, 8)
    rim += ring(0, 0, BUBBLE_RADIUS, BUBBLE_RADIUS, CREAM, 4)
    return place(view + rim, *BUBBLE)
