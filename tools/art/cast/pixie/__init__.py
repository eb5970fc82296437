"""The Mischievous Pixie: blue as a harebell, with hair like a struck match."""

from tools.art.cast.pixie.puppet import PUPPET, dust, magic_wand
from tools.art.cast.rig.acting import DELIGHT
from tools.art.cast.rig.feelings import bonk, drop, hearts
from tools.art.cast.rig.monster import Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.motion import tumbled, wielding
from tools.art.cast.rig.part import Figure, Part, darker, flat, inked, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import Cell, Clip, Svg, ellipse, place, ring
from tools.art.pieces.basics import both_sides

CLOUD = "#9894b8"
HEMP = "#f0c878"
HOVER = 40
WAIST = (0, -62)


def _flying(beat: Beat, near: Arm, far: Arm, wand: float, kick: float = 0) -> Figure:
    pose = Pose(
        View.SIDE,
        (near, far),
        (
            Foot(-16 - 8 * kick, 12 + 3 * beat.wave(0.2), 84),
            Foot(2 - 14 * kick, 2 * beat.wave(0.4), 48),
        ),
        beat.face,
        lean=6,
        tilt=-9 + 3 * beat.wave(0.1),
        sway=beat.wave(0.2),
        flounce=0.35 + 0.65 * beat.wave(-0.25, cycles=3),
    )
    return wielding(PUPPET, pose, magic_wand(), wand)


def idle(beat: Beat) -> Figure:
    """She loops about in a figure of eight."""
    far = Arm(56 + 20 * beat.effort, 34, "fist", length=1.15)
    figure = _flying(beat, Arm(-56, 100, "fist"), far, 34 + 14 * beat.wave())
    drifting = moved(figure, 4 * beat.wave(), -HOVER + 2.5 * beat.wave(cycles=2))
    return dust(beat, -24, -76, -22, 52) + drifting


def attack(beat: Beat) -> Figure:
    far = Arm(beat.lunge(112, 56, 108), beat.lunge(30, 34, 6), "fist", length=1.25)
    figure = _flying(beat, Arm(-70, 20, "open"), far, beat.lunge(10, 34, 62), kick=beat.effort)
    figure = tumbled(
        figure, WAIST, beat.lunge(-30, 0, 26), beat.lunge(-20, 0, 44), -HOVER - 14 * beat.wind_up
    )
    spell = dust(beat, 128, -112, 40, 0) + dust(beat, 128, -112, 34, -30)
    return figure + (spell if beat.strike > 0.5 else [])


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    figure = _flying(beat, Arm(-96, -20, "open"), Arm(84, 20, "fist"), 50, kick=-2 * reel)
    return tumbled(figure, WAIST, -48 * reel, -20 * reel, -HOVER) + bonk(beat, 20, -132)


def sulk(beat: Beat) -> Figure:
    """Grounded, with her arms folded, under a private rain cloud."""
    pose = Pose(
        View.SIDE,
        (Arm(6, 96, "fist"), Arm(24, -112, "fist", on_top=True)),
        (Foot(40, 1, -50), Foot(34, 3 + 3 * beat.wave(), -60 + 16 * beat.wave())),
        Face(mouth="wry", brows=-1, worry=-3, gaze=(-1, -0.7)),
        rise=-36,
        breath=beat.wave(),
        tilt=4,
        sway=-1,
        flounce=-0.8,
    )
    puffs = ((-24, 2, 12), (-9, -7, 15), (11, -5, 14), (26, 3, 11), (0, 4, 13))
    cloud = inked("".join(ellipse(x, y, size, size * 0.85, CLOUD) for x, y, size in puffs), CLOUD)
    rain = "".join(drop(x, -146 + 26 * ((beat.phase + x / 33) % 1), 0.7) for x in (-24, -6, 12, 27))
    return [
        *moved(magic_wand(), 50, -2, angle=80),
        *PUPPET.figure(pose),
        flat(rain),
        Part(place(cloud, 2 * beat.wave(), -158), form=5),
    ]


def cheer(beat: Beat) -> Figure:
    """She rolls about in the air, laughing."""
    near = Arm(-100 - 14 * beat.wave(), -20, "open", length=1.15, turned=True)
    figure = _flying(beat, near, Arm(96, 20, "fist", length=1.2), 30, kick=beat.wave(cycles=2))
    figure = tumbled(figure, WAIST, -12 + 22 * beat.wave(), 0, -HOVER - 16 * beat.hop)
    return dust(beat, 0, -70, -10, 52) + figure + hearts(beat, (-78, -160), (72, -170))


def _loop(x: float, y: float, rx: float, ry: float, angle: float) -> Svg:
    hemp = ring(x, y, rx, ry, HEMP, 5, angle=angle)
    twist = ring(x, y, rx, ry, darker(HEMP), 5, angle=angle, dashes="1.2 5")
    return ring(x, y, rx, ry, darker(HEMP, 0.7), 7.4, angle=angle) + hemp + twist


def parcelled(beat: Beat) -> Figure:
    """Tied up in the finest bow that she has ever made."""
    coils = "".join(_loop(1, y, 15, 3.4, y * 7 % 20 - 10) for y in range(-30, -72, -7))
    bow = place(both_sides(_loop(36, -8, 32, 15, -18) + _loop(24, 26, 30, 1, 50)), 0, -56)
    girl = _flying(beat, Arm(0, 0), Arm(0, 0, "fist"), 170, kick=beat.wave())
    parcel = tumbled([flat(bow), *girl, flat(coils)], WAIST, 14 * beat.wave(), 0, -HOVER)
    return parcel + hearts(beat, (-78, -160), (72, -170))


def _knotting(share: float) -> Figure:
    girl = _flying(Beat(DELIGHT, share), Arm(-96, -20, "open"), Arm(96, 20, "fist"), 30)
    loops = "".join(
        _loop(0, -104, 86 - 30 * share, 26, 140 * share + 50 * index)
        for index in range(round(1 + 4 * share))
    )
    return [*tumbled(girl, WAIST, 360 * share + 40, 0, -HOVER), flat(loops)]


def deeds() -> list[Clip[Figure]]:
    whirl = [_knotting(share / 4) for share in range(4)]
    return [Clip("tangle_right", whirl, 10, (0, 1, 2, 3) * 4)]


MONSTER = Monster(
    "pixie",
    Cell(308, 250, feet=(130, 230)),
    Medallion("#74b89c", (-1, -148), 1.55),
    Face(mouth="ee", worry=-2.5, brows=0.5),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, parcelled),
    Tempo(idle=12, talk=12, sulk=9, cheer=10),
)
build = MONSTER.build
