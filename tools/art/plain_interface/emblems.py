"""Hearts, the character sheet's emblems, the die and other small signs."""

from tools.art.interface import die
from tools.art.kit import Svg, place, polygon, star
from tools.art.kit.geometry import Curve
from tools.art.plain_interface.pen import (
    ACCENT,
    INK,
    PAPER,
    Design,
    card,
    dot,
    haloed,
    shape,
    stroke,
)

HEART = "M32 56L10.5 33.5A14 14 0 1 1 32 16A14 14 0 1 1 53.5 33.5Z"
LENS = "M10 26A16 16 0 1 1 42 26A16 16 0 1 1 10 26Z"
SIGHT = "M13 32A19 19 0 1 1 51 32A19 19 0 1 1 13 32Z M32 6V20 M32 44V58 M6 32H20 M44 32H58"
STATS = {
    "investigation": stroke(f"{LENS} M39 39L55 55", 11, PAPER)
    + shape(LENS, PAPER, INK, 6)
    + stroke("M39 39L55 55", 7),
    "strength": haloed("M4 23H10V15H21V28H43V15H54V23H60V41H54V49H43V36H21V49H10V41H4Z"),
    "dexterity": haloed("M39 4L12 36H29L25 60L52 27H35Z"),
    "charisma": dot(32, 32, 28, PAPER)
    + dot(32, 32, 26)
    + dot(23, 25, 4, PAPER)
    + dot(41, 25, 4, PAPER)
    + stroke("M20 38A13.5 13.5 0 0 0 44 38", 4.6, PAPER),
    "attack": stroke(SIGHT, 9.5, PAPER)
    + dot(32, 32, 19, PAPER)
    + stroke(SIGHT, 5)
    + dot(32, 32, 4),
    "defence": haloed("M32 5L55 13V30Q55 49 32 59Q9 49 9 30V13Z")
    + shape("M32 12L49 18V30Q49 44 32 52Z", PAPER),
}


def _die(corners: Curve) -> Svg:
    faces = [die.projected(face) for face in die.visible_faces(corners)]
    paths = ["M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in face) + "Z" for face in faces]
    # All the paper first, or a face would cover half of its neighbour's edge.
    paper = "".join(polygon(face, PAPER) for face in faces)
    return place(paper + stroke("".join(paths), 3.6), die.SIZE / 2, die.SIZE / 2)


def _dice(poses: list[Curve]) -> Design:
    frames = (place(_die(corners), frame * die.SIZE) for frame, corners in enumerate(poses))
    return Design(die.SIZE * len(poses), die.SIZE, "".join(frames))


def emblems() -> dict[str, Design]:
    burst = star(80, 80, 78, ACCENT, tips=10, waist=0.64)
    burst += star(80, 80, 66, PAPER, tips=10, waist=0.66)
    crate = shape("M64 14L110 38V90L64 114L18 90V38Z", PAPER, INK, 6)
    tick = "M6 17L13 24L26 8"
    return {
        "heart": Design(64, 64, shape(HEART, PAPER, PAPER, 4.5) + shape(HEART, ACCENT)),
        "heart_empty": Design(64, 64, stroke(HEART, 8, PAPER) + stroke(HEART)),
        **{f"stat_{name}": Design(64, 64, glyph) for name, glyph in STATS.items()},
        "die": _dice([die.at_rest()]),
        "die_tumble": _dice(die.tumbling()),
        "pow": Design(160, 160, burst),
        "parcel": Design(128, 128, crate + stroke("M18 38L64 62L110 38 M64 62V114", 6)),
        "tick": Design(32, 32, stroke(tick, 8, PAPER) + stroke(tick, 5, ACCENT)),
        "window_icon": Design(
            64, 64, card(64, 64, INK, 4, 8) + shape("M21 14L48 34L34 36L25 48Z", ACCENT, ACCENT)
        ),
    }
