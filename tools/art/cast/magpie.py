"""A burglar magpie, on tiptoe, with everybody's teaspoons."""

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, eyes
from tools.art.cast.rig.feelings import bonk, drop, hearts, twinkle
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import Cell, Point, Svg, blob, ellipse, limb, line, place, ring

PLUMAGE = "#46507e"
SHEEN = "#3884d0"
GREEN = "#30a898"
MASK = "#1e1428"
BEAK = "#f0a838"
SACK = "#d0a468"
SILVER = "#d4dce8"
CAP = "#c84444"
EYES = EyeStyle(7.6, 8, BEAK, brow=CREAM, iris=0.6, brow_width=2.2, brow_gap=2.4, lid=SILVER)
# How far the beak opens, in degrees, for the mouths that are not shut.
GAPE = {"ee": 5, "oh": 18, "laugh": 30}
HIPS = (0, -56)


def _head(face: Face, doff: float) -> Figure:
    gape = GAPE.get(face.mouth, 0)
    skull = blob(
        "-22,26 -28,0 -22,-22 2,-30 24,-22 31,0 24,22 22,34! 12,29! 6,38! -2,30! -12,36!", PLUMAGE
    )
    mask = blob("-32,-10! -6,-19 14,-17 34,-19! 34,4! 22,7 12,2 -2,9 -16,4 -32,0!", MASK)
    ties = frond(-26, -5, 22, 196, MASK) + frond(-26, -5, 21, 150, MASK)
    throat = blob([(12, 12), (12, 12), (42, 9), (36, 12 + gape / 2), (18, 18)], THROAT)
    jaw = ellipse(14, -1, 11, 2.6, TONGUE) + inked(blob("0,0! 38,-1! 22,8 4,8", BEAK), BEAK)
    bill = blob("9,11! 17,2 32,0 50,5 62,14! 38,13 20,14", BEAK)
    shine = line("30,4 42,6 50,9", CREAM, 1.6) + ellipse(24, 6, 1.8, 1.1, INK)
    cloth = blob("-28,2! -30,-12 -10,-21 16,-17 30,-6! 42,1! 22,2 0,-1", CAP)
    tweed = line("-28,-2 4,-5 30,-5", darker(CAP), 1.4) + line("-6,-21 4,-13 8,-5", darker(CAP), 1)
    cap = inked(ellipse(-5, -22, 3.6, 2.6, CAP) + cloth, CAP, tweed)
    return [
        Part(inked(ties, MASK) + inked(skull, PLUMAGE, mask), form=4, depth=0.4),
        flat(eyes(EYES, face, (-1, -5), (20, -7), 0.7)),
        skin(throat + place(jaw, 12, 12, angle=gape) + inked(bill, BEAK, shine), 2),
        Part(place(cap, 0, -23 - doff, angle=-8 - doff)),
    ]


def _spoon(x: float, y: float, angle: float) -> Svg:
    spoon = limb("0,0,4 0,-18,3", SILVER) + ellipse(0, -24, 5.6, 8, SILVER)
    return place(inked(spoon, PLUMAGE, ellipse(-1.6, -26, 1.6, 3.6, CREAM), 0.8), x, y, angle=angle)


def _swag() -> Figure:
    """It hangs from the origin, and is bursting at a seam."""
    cloth = blob(
        "-4,0! -10,-13! 0,-10 10,-14! 5,0! 20,16 33,40 26,64 0,71 -26,63 -33,40 -19,15", SACK
    )
    folds = line("-2,3 -10,22", darker(SACK), 1.2) + line("3,3 10,19", darker(SACK), 1.2)
    patch = inked(blob("-14,38! 4,35! 7,52! -11,55!", CAP), CAP, width=0.7)
    patch += "".join(line([(x, 33), (x + 1, 41)], CREAM, 1.1) for x in (-9, -4, 1))
    pearls = "".join(
        inked(ellipse(x, y, 3, 3, CREAM), PLUMAGE, width=0.6)
        for x, y in ((-30, 50), (-36, 52), (-42, 51), (-46, 46), (-44, 40), (-38, 38), (-32, 40))
    )
    loot = _spoon(-20, 24, -56) + _spoon(-26, 38, -88) + place(pearls, 2, 4, mirror=True)
    return [
        flat(loot),
        Part(inked(cloth, SACK, folds + patch) + line("-6,1 6,1", CAP, 3.6), form=7),
    ]


def _wing(x: float, y: float, angle: float) -> Part:
    """At an angle of 0 it points forwards."""
    feathers = "".join(
        inked(frond(14, 0, length, spread, SHEEN, 0.2), PLUMAGE, width=0.8)
        for length, spread in ((32, 34), (40, 16), (44, -2))
    )
    arm = inked(
        blob("-10,-4 2,-11 22,-7 32,0! 24,4! 27,11! 18,11! 16,17! -4,11", PLUMAGE),
        PLUMAGE,
        ellipse(4, -5, 16, 7, CREAM),
    )
    return Part(place(feathers + arm, x, y, angle=angle), form=2, depth=0.4)


def _leg(hip: Point, foot: Point, pitch: float) -> Part:
    hock = ((hip[0] + foot[0]) / 2 - 9, (hip[1] + foot[1]) / 2, 5.4)
    shank = limb([(*hip, 6), hock, hock, (foot[0], foot[1] - 4, 4.4)], BEAK)
    toes = "".join(
        limb([(0, -4, 5), (x * 0.6, y - 2, 5), (x, y, 2)], BEAK)
        for x, y in ((22, -6), (20, 0), (-11, -1))
    )
    return skin(inked(shank + place(toes, *foot, angle=pitch), BEAK), 1.4)


def _magpie(
    face: Face,
    wing: float,
    bag: Figure,
    *,
    lean: float = 0,
    step: float = 0,
    doff: float = 0,
    sink: float = 0,
    flick: float = 0,
) -> Figure:
    """`step` raises the front foot, and `sink` lowers him until he sits."""
    tail = ""
    for length, spread, colour in ((70, -11, PLUMAGE), (82, 9, SHEEN), (100, 0, GREEN)):
        quill = limb(
            [(0, 0, 9), (-length * 0.6, 0, 13), (6 - length, 0, 12), (-length, 0, 3)], colour
        )
        tail += place(
            inked(quill, PLUMAGE, line([(0, 0), (9 - length, 0)], PLUMAGE, 1)), angle=spread
        )
    breast = blob("4,-122 -18,-102 -32,-72 -34,-54 -10,-40 20,-44 38,-68 38,-98 28,-120", PLUMAGE)
    bib = ellipse(18, -70, 34, 40, CREAM) + "".join(
        line([(-20, y - 4), (14, y + 3), (44, y - 2)], MASK, 5.4) for y in (-92, -80, -68)
    )
    upper = [
        Part(place(tail, -24, -58, angle=flick - 14), form=2),
        *bag,
        Part(inked(breast, PLUMAGE, bib), form=7, depth=0.45),
        *moved(_head(face, doff), 20, -138, angle=-lean * 0.6),
        _wing(-2, -92, wing),
    ]
    legs = [
        _leg(
            (12, sink - 48), (22 + 16 * step + sink, -24 * step - sink / 5), 34 * step - 1.6 * sink
        ),
        _leg((-6, sink - 46), (-8 + 1.2 * sink, -sink / 5), -1.6 * sink),
    ]
    return legs + tumbled(upper, HIPS, lean, y=sink)


def _shouldered(swing: float) -> Figure:
    return moved(_swag(), -16, -132, angle=52 + swing)


def idle(beat: Beat) -> Figure:
    sneak = beat.wave()
    bag = _shouldered(4 * beat.wave(0.25))
    return _magpie(
        beat.face, -118, bag, lean=6 + 2 * sneak, step=0.6 + 0.35 * sneak, flick=5 * beat.wave(0.25)
    )


def attack(beat: Beat) -> Figure:
    """The swag comes over his head, and down on yours."""
    if beat.strike:
        bag = moved(_swag(), 56, beat.lunge(0, -104, -92), angle=beat.lunge(0, -180, -84))
        figure = _magpie(
            beat.face, beat.lunge(0, -20, -6), bag, lean=14 * beat.strike, doff=8, flick=16
        )
        return moved(figure, 16 * beat.strike)
    bag = _shouldered(44 * beat.wind_up)
    return _magpie(
        beat.face, -124, bag, lean=-14 * beat.wind_up, step=beat.wind_up, flick=16 * beat.wind_up
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    figure = _magpie(
        beat.face,
        -170,
        _shouldered(20 * reel),
        lean=-16 * reel,
        step=reel,
        doff=14 * reel,
        flick=18 * reel,
    )
    spilt = _spoon(-50 - 40 * beat.phase, -166 - 20 * beat.hop, -150 * beat.phase)
    return [*figure, flat(spilt), *bonk(beat, 44, -130)]


def sulk(beat: Beat) -> Figure:
    """It is a fair cop."""
    figure = _magpie(beat.face, 100, [], lean=8 + 1.5 * beat.wave(), sink=38, doff=-3, flick=2)
    loot = (
        _spoon(78, -5, 84)
        + ring(112, -8, 6, 6, BEAK, 3)
        + twinkle(114, -18, 5 + 2 * beat.wave(), colour=CREAM)
    )
    tear = drop(26, -88 + 40 * beat.phase)
    return [*moved(_swag(), -62, -74, angle=4), *figure, flat(loot + tear)]


def cheer(beat: Beat) -> Figure:
    flap = beat.wave(0.125)
    figure = _magpie(
        beat.face,
        20 + 50 * flap,
        _shouldered(14 * flap),
        lean=-6,
        step=beat.hop,
        doff=8 * beat.hop,
        flick=10 + 10 * flap,
    )
    return moved(figure, y=-16 * beat.hop) + hearts(beat, (84, -170))


MINION = Minion(
    "magpie",
    Cell(280, 217, feet=(127, 212)),
    Face(mouth="ee", worry=-3),
    Acts(idle, attack, hurt, sulk, cheer),
    loops_between_blinks=4,
)
build = MINION.build
