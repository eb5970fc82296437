"""A very small highwayman, armed and armoured from somebody's kitchen."""

from dataclasses import replace

from tools.art.cast.goblin.puppet import PUPPET, ladle, promoted
from tools.art.cast.rig.feelings import bonk, hearts, white_flag
from tools.art.cast.rig.monster import AWED, Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.motion import tumbled, wielding
from tools.art.cast.rig.part import Figure, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.sheets import Medallion
from tools.art.kit import Cell, Clip

AKIMBO = Arm(-58, 96, "fist")


def idle(beat: Beat) -> Figure:
    """He keeps rising onto his toes, to seem taller."""
    tiptoe = 0.5 + 0.5 * beat.wave(0.25)
    pose = Pose(
        View.SIDE,
        (AKIMBO, Arm(58 + 16 * beat.effort, 26, "fist", length=1.15)),
        (Foot(pitch=18 * tiptoe), Foot(pitch=18 * tiptoe)),
        beat.face,
        rise=6 * tiptoe - 1,
        tilt=-4 * beat.effort,
        sway=0.4 * beat.wave(0.45),
        flounce=0.14 * beat.wave(0.4) + 0.14,
    )
    return wielding(PUPPET, pose, ladle(), 28 + 5 * beat.wave() + 24 * beat.effort)


def attack(beat: Beat) -> Figure:
    pose = Pose(
        View.SIDE,
        (
            Arm(beat.lunge(30, -58, -100), beat.lunge(70, 96, 10), "fist"),
            Arm(beat.lunge(128, 58, 100), beat.lunge(30, 26, 6), "fist", length=1.25),
        ),
        (
            Foot(-12 * beat.strike, 12 * beat.strike, 50 * beat.strike),
            Foot(10 * beat.strike, 14 * beat.wind_up, -24 * beat.wind_up),
        ),
        beat.face,
        rise=beat.lunge(-6, 0, -2),
        lean=beat.lunge(-22, 0, 20),
        tilt=beat.lunge(6, 0, -12),
        sway=-beat.effort,
        flounce=beat.strike,
    )
    figure = wielding(PUPPET, pose, ladle(), beat.lunge(-14, 28, 96))
    return moved(figure, beat.lunge(-6, 0, 36), -14 * beat.strike)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (
            Arm(-58 - 40 * reel, 96 - 110 * reel, "open"),
            Arm(58 + 40 * reel, 26, "fist", length=1.15),
        ),
        (Foot(), Foot(12 * reel, 14 * reel, -40 * reel)),
        beat.face,
        sway=beat.wave(cycles=2),
        flounce=2 * reel,
    )
    figure = wielding(PUPPET, pose, ladle(), 28 + 30 * reel)
    return tumbled(figure, (-20, 0), -14 * reel, -8 * reel) + bonk(beat, 24, -130)


def sulk(beat: Beat) -> Figure:
    sitting = Foot(30, 2, -62)
    pose = Pose(
        View.SIDE,
        (Arm(-24, 10), Arm(70, 24 + 8 * beat.wave(), "fist", length=1.2)),
        (replace(sitting, x=50), sitting),
        beat.face,
        rise=-26,
        breath=beat.wave(),
        tilt=7,
        hunch=3,
        flounce=-0.85 + 0.1 * beat.wave(),
    )
    dropped = moved(ladle(), -32, -2, angle=-82)
    return dropped + wielding(PUPPET, pose, white_flag(beat, 70), 20 + 12 * beat.wave())


def cheer(beat: Beat) -> Figure:
    """A jig, with a click of the heels."""
    hop = beat.hop
    pose = Pose(
        View.SIDE,
        (
            Arm(-84 - 14 * hop, -16, "open", length=1.15, turned=True),
            Arm(80 + 16 * hop, 16, "fist", length=1.25),
        ),
        (Foot(-10 * hop, 10 * hop, 40 * hop), Foot(-20 * hop, 10 * hop, 40 * hop)),
        beat.face,
        rise=8 * hop - 8,
        tilt=5 * beat.wave(),
        sway=beat.wave(),
        flounce=0.6 + 0.6 * beat.wave(0.4),
    )
    figure = wielding(PUPPET, pose, ladle(), 30 + 16 * beat.wave())
    return moved(figure, y=-22 * hop) + hearts(beat, (-76, -140), (62, -168))


def chef(beat: Beat) -> Figure:
    """He stirs an imaginary pot."""
    pose = Pose(
        View.SIDE,
        (Arm(-90 - 14 * beat.wave(), -30, "open", turned=True), Arm(70, 30, "fist", length=1.2)),
        (Foot(), Foot(8 * beat.hop, 12 * beat.hop, -30 * beat.hop)),
        beat.face,
        tilt=6 * beat.wave(),
        sway=beat.wave(),
        flounce=0.3,
    )
    figure = wielding(promoted(), pose, ladle(), 50 + 30 * beat.wave())
    return figure + hearts(beat, (-76, -140), (76, -168))


def deeds() -> list[Clip[Figure]]:
    """He dips his ladle, sips, and is transformed."""
    dip = Pose(View.SIDE, (AKIMBO, Arm(100, 10, "fist", length=1.25)), face=AWED, lean=10)
    sip = Pose(View.SIDE, (AKIMBO, Arm(70, 6, "fist", length=1.3)), face=Face("shut", "oh"))
    wonder = Pose(
        View.SIDE,
        (Arm(-110, -10, "open"), Arm(96, 10, "fist", length=1.2)),
        (Foot(pitch=40), Foot(pitch=40)),
        replace(AWED, mouth="laugh"),
        rise=12,
        flounce=1,
    )
    drawings = [
        wielding(PUPPET, dip, ladle(), 92),
        PUPPET.figure(sip) + moved(ladle(), 72, -56, angle=-60),
        *(wielding(promoted(growth), wonder, ladle(), 40) for growth in (0.3, 0.7, 1)),
    ]
    return [Clip("taste_right", drawings, 6, (0, 0, 0, 1, 1, 1, 1, 1, 2, 3, 3, 4, 4, 4))]


MONSTER = Monster(
    "goblin",
    Cell(326, 300, feet=(136, 284)),
    Medallion("#e8a0a0", (1, -122), 1.24),
    Face(mouth="ee", worry=-2),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, chef),
    Tempo(idle=7, talk=10, sulk=7, cheer=12),
)
build = MONSTER.build
