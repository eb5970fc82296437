"""The bits that Sir Rattles is made of."""

from tools.art.cast.rig.face import THROAT, EyeStyle, blush, eyes
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Face, Mouth
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Point, Svg, blob, ellipse, limb, line, place, ring

BONE = "#f8ecd0"
SHADE = "#a88c78"
SOCKET = "#4c3458"
STEEL = "#94a8c0"
RUST = "#c47440"
PLUME = "#e04840"
TEAL = "#289490"
GOLD = "#f8c850"
WOOD = "#d8a05c"
EYES = EyeStyle(
    7.6, 8.6, "#48a8c8", brow="#b8b0b8", iris=0.86, brow_width=4, brow_gap=4.5, lid=CREAM
)
# How far the jaw hangs below the skull for each mouth.
GAPE: dict[Mouth, float] = {"smile": 0, "wry": 1, "ee": 3, "eh": 6, "oh": 9, "ah": 12, "laugh": 14}


def draw_bone(start: Point, angle: float, length: float) -> Part:
    shaft = limb([(0, 4, 7), (0, length / 2, 5), (0, length - 4, 7)], BONE)
    knobs = "".join(ellipse(x, y, 3.8, 3.8, BONE) for x in (-2.8, 2.8) for y in (4, length - 4))
    return Part(place(inked(shaft + knobs, SHADE), *start, angle=-angle), form=2, depth=0.4)


def draw_gap(start: Point, angle: float, length: float) -> Part:
    """A dotted line, round where a bone should be."""
    outline = ring(0, length / 2, 6, length / 2, GOLD, 2, dashes="3.5 3.5")
    return flat(place(outline, *start, angle=-angle))


def draw_hand(wrist: Point, angle: float) -> Part:
    fingers = "".join(
        limb([(0, 5, 3), (x, y, 3)], BONE) + ellipse(x, y, 2, 2, BONE)
        for x, y in ((-6, 15), (-1, 18), (4, 17), (9, 9))
    )
    return skin(
        place(inked(ellipse(0, 5, 5.4, 5, BONE) + fingers, SHADE), *wrist, angle=-angle), form=1
    )


def draw_sabaton() -> Svg:
    plates = "".join(line([(x, -2), (x + 2, 4), (x, 10)], darker(STEEL), 1) for x in (6, 12, 18))
    return inked(
        blob("-7,-3! 5,-3 16,2 32,9! -8,9!", STEEL), STEEL, plates + ellipse(-4, 6, 4, 3, RUST)
    )


def draw_sock() -> Svg:
    wool = blob("-6,-12! 6,-12! 7,0 20,2 21,9 -6,9", PLUME)
    return inked(ellipse(22, 3, 4.4, 3.2, BONE), SHADE) + inked(
        wool, PLUME, line("-7,-8 7,-8", CREAM, 3)
    )


def draw_sword() -> Figure:
    blade = inked(
        blob("-4.6,-10! -5,-54! 0,-64! 5,-54! 4.6,-10!", WOOD), WOOD, line("0,-14 0,-52", RUST, 1)
    )
    hilt = inked(limb("0,11,5 0,-10,5", RUST) + limb("-13,-10,5 13,-10,5", RUST), RUST)
    return [Part(blade + hilt, form=2)]


def _helmet(sway: float) -> Part:
    feathers = "".join(
        inked(frond(0, 0, length, angle, colour, 0.27), PLUME, width=0.8)
        for length, angle, colour in (
            (36, 168, darker(PLUME, 0.15)),
            (40, -166, PLUME),
            (32, -136, lighter(PLUME, 0.2)),
        )
    )
    dome = blob("-31,-20! -33,-46 -20,-66 2,-71 23,-64 32,-51! 4,-54 -16,-48 -19,-22!", STEEL)
    wear = ellipse(-27, -28, 5, 6, RUST, 0.8) + limb("-26,-46,1 -19,-59,4 -8,-65,1", CREAM, 0.7)
    slots = "".join(
        line([(x, -66 - x / 9), (x + 1, -59 - x / 9)], SOCKET, 1.8) for x in (8, 15, 22, 29)
    )
    visor = inked(
        blob("-20,-50! 0,-67 24,-74 44,-69! 32,-56 6,-54", lighter(STEEL, 0.25)), STEEL, slots
    )
    rivet = inked(ellipse(-17, -51, 3.4, 3.4, GOLD), GOLD)
    return Part(
        place(feathers, -8, -70, angle=8 * sway) + inked(dome, STEEL, wear) + visor + rivet, form=4
    )


def draw_head(face: Face, sway: float) -> Figure:
    gape = GAPE[face.mouth]
    teeth = "".join(line([(x, -12), (x, -3)], SHADE, 1) for x in (3, 9, 15, 21))
    jaw = inked(blob("-13,-16! -3,-7 14,-5 27,-8! 22,3 8,6 -7,0", BONE), SHADE, place(teeth, 0, 2))
    throat = blob([(-8, -14), (22, -14), (22, gape - 5), (-6, gape - 5)], THROAT)
    skull = blob(
        "-25,-36 -16,-56 6,-61 26,-52 33,-34 31,-20 27,-16! 26,-9! 12,-6 -3,-9! -7,-16! -20,-19",
        BONE,
    )
    hollows = ellipse(-1, -35, 10, 11, SOCKET) + ellipse(22, -36, 8.2, 10.6, SOCKET)
    hollows += blob("12,-28! 16,-21! 9,-21!", SOCKET) + teeth + blush(-12, -21, 7)
    droop = 5 * face.worry + 3 * sway
    whisker = inked(
        blob("0,-3! 10,-4 20,-1 27,-5 28,-11! 31,-3 24,5 10,5 0,2!", "#d8d4dc"), SOCKET, width=0.8
    )
    moustache = place(whisker, 13, -17, 0.9, droop) + place(
        whisker, 13, -17, 1, -droop, mirror=True
    )
    return [
        skin(throat + place(jaw, 0, gape, angle=gape * 0.5), form=2),
        skin(inked(skull, SHADE, hollows)),
        _helmet(sway),
        flat(eyes(EYES, face, (-1, -35), (22, -36), turn=0.8)),
        Part(moustache, form=2, depth=0.3),
    ]


def draw_ribs() -> Part:
    spine = "".join(inked(ellipse(0, y, 5, 3.6, BONE), SHADE) for y in range(-8, -76, -7))
    cage = ellipse(2, -46, 19, 18, SOCKET)
    for y, reach in ((-32, 18), (-41, 23), (-50, 24), (-59, 21)):
        rib = [
            (2 - reach, y - 4, 4),
            (2 - reach * 0.6, y + 1.5, 5.4),
            (6, y - 1, 5),
            (2 + reach * 0.7, y + 1, 5.4),
            (2 + reach, y - 4, 4),
        ]
        cage += inked(limb(rib, BONE), SHADE)
    breastbone = inked(limb("7,-62,7 7,-36,4.6", BONE), SHADE)
    medal = inked(blob("13,-58! 22,-58! 17.5,-46!", PLUME), PLUME) + inked(
        ellipse(17.5, -44, 4.6, 4.6, GOLD), GOLD
    )
    return Part(spine + cage + breastbone + medal, depth=0.35)


def draw_breeches() -> Part:
    puffs = blob("-17,-8! 17,-8! 24,4 20,16 6,17 1,11! -5,17 -19,16 -24,4", TEAL)
    slashes = "".join(frond(x, -4, 21, 90 - x, GOLD, 0.12) for x in (-14, -6, 7, 15))
    return Part(inked(puffs, TEAL, slashes + line("-18,-7 18,-7", SOCKET, 5)), form=4)


def draw_pauldron() -> Svg:
    return inked(
        blob("-13,6! -10,-6 2,-9 11,-3 11,4!", STEEL), STEEL, ellipse(0, -2, 1.8, 1.8, GOLD)
    )
