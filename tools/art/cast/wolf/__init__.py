"""A lanky old ham of a wolf, who believes that a nightcap makes him anybody's grandmother."""

from tools.art.cast.rig.aiming import on_body
from tools.art.cast.rig.feelings import bonk, hearts, tears, white_flag
from tools.art.cast.rig.monster import AWED, Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.motion import tumbled, wielding
from tools.art.cast.rig.part import Figure, Part, flat, moved
from tools.art.cast.rig.pose import Arm, Face, Foot, Pose, View
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.wolf.puppet import PUPPET, hand_mirror, rose, rosette
from tools.art.kit import Cell, Clip, place


def idle(beat: Beat) -> Figure:
    """He admires himself, and declaims with his free paw."""
    flourish = beat.effort
    pose = Pose(
        View.SIDE,
        (
            Arm(-48 - 40 * flourish, 92 - 150 * flourish, "open" if flourish else "fist"),
            Arm(62, 52 + 4 * beat.wave(), "fist", length=1.12),
        ),
        (Foot(), Foot(6, pitch=26)),
        beat.face,
        shift=3 * beat.wave(),
        rise=-2,
        lean=-5 - 2 * beat.wave(),
        tilt=-2 + 3 * beat.wave(0.15) - 9 * flourish,
        sway=beat.wave(0.2),
    )
    return wielding(PUPPET, pose, hand_mirror(), 14)


def attack(beat: Beat) -> Figure:
    claws = Arm(beat.lunge(-96, 20, 104), beat.lunge(-64, 60, 14), "open", wrist=-40)
    pose = Pose(
        View.SIDE,
        (claws, Arm(beat.lunge(100, 62, 124), beat.lunge(44, 52, 14), "open", wrist=-50)),
        (
            Foot(-24 * beat.strike, pitch=40 * abs(beat.effort)),
            Foot(beat.lunge(0, 6, 56), 40 * beat.wind_up, 60 * beat.wind_up),
        ),
        beat.face,
        shift=beat.lunge(-10, 0, 24),
        rise=beat.lunge(6, -2, -20),
        lean=beat.lunge(-18, -4, 38),
        tilt=beat.lunge(22, 0, -42),
        sway=-beat.effort,
        flounce=beat.strike,
    )
    return moved(PUPPET.figure(pose), 16 * beat.strike)


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    pose = Pose(
        View.SIDE,
        (
            Arm(-48 - 50 * reel, 92 - 130 * reel, "open"),
            Arm(62 + 10 * reel, 52 - 30 * reel, "fist"),
        ),
        (Foot(), Foot(6 + 40 * reel, 36 * reel, -40 * reel)),
        beat.face,
        lean=-5 - 12 * reel,
        tilt=-14 * reel,
        sway=-reel,
        flounce=1.6 * reel,
    )
    figure = wielding(PUPPET, pose, hand_mirror(), 14 + 40 * reel)
    return tumbled(figure, (-20, 0), -4 * reel) + bonk(beat, 44, -196)


def sulk(beat: Beat) -> Figure:
    """His great death scene."""
    sob = beat.wave(cycles=2)
    pose = Pose(
        View.SIDE,
        (Arm(-44, 14, "open", wrist=-50), Arm(52, 44 + 10 * beat.wave(), "fist")),
        (Foot(74, pitch=-20), Foot(66, 2, -56)),
        Face("shut", "ah" if sob > 0 else "oh", worry=5),
        rise=-77,
        breath=1.5 * sob,
        lean=-14,
        tilt=-16 + 3 * sob,
        sway=0.3 * sob,
        flounce=-0.7,
    )
    figure = wielding(PUPPET, pose, white_flag(beat), 18 + 12 * beat.wave())
    return figure + tears(beat, -30, -126, -84)


def cheer(beat: Beat) -> Figure:
    """A curtain call, on points."""
    hop = beat.hop
    pose = Pose(
        View.SIDE,
        (
            Arm(-84 - 30 * hop, -26, "open", turned=True),
            Arm(70 + 26 * hop, 22, "open", wrist=-30 * beat.wave()),
        ),
        (Foot(-52 * hop, 44 * hop, 110 * hop), Foot(-8, pitch=52 * hop)),
        beat.face,
        rise=32 * hop - 16,
        lean=8 * hop - 4,
        tilt=-8 - 12 * hop,
        sway=beat.wave(),
        flounce=0.5 + 0.5 * beat.wave(0.4),
    )
    return PUPPET.figure(pose) + hearts(beat, (-76, -226), (100, -216))


def _thrown_roses(height: float) -> Part:
    spots = ((-84, 1, 70), (84, 1.2, -100), (128, 0.7, -70), (-40, 1.35, 110))
    return flat(
        "".join(
            place(rose(), x, -8 - height * share, 0.9, angle + height) for x, share, angle in spots
        )
    )


def _decorated(pose: Pose) -> Figure:
    bouquet = Part("".join(place(rose(), angle=angle) for angle in (-26, 26, 0)), form=2)
    prize = Part(place(rosette(), *on_body(PUPPET, pose, 14, -48)), form=2)
    return [*wielding(PUPPET, pose, [bouquet], 24), prize]


def speechifying(beat: Beat) -> Figure:
    """He has so many people to thank."""
    pose = Pose(
        View.SIDE,
        (Arm(-96 - 24 * beat.wave(), -40, "open", turned=True), Arm(56, 46, "fist")),
        (Foot(), Foot(6, pitch=26)),
        beat.face,
        lean=-5,
        tilt=-4 - 10 * beat.hop,
        sway=beat.wave(),
    )
    return [_thrown_roses(0), *_decorated(pose), *tears(beat, -4, -208, -84)]


def deeds() -> list[Clip[Figure]]:
    """Who, him? He nearly faints, and bows under a shower of roses."""
    gasp = Pose(View.SIDE, (Arm(40, 130, "open"), Arm(80, 90, "open")), face=AWED, flounce=1.4)
    faint = Pose(
        View.SIDE,
        (Arm(-70, -20, "open"), Arm(130, 80, "open")),
        (Foot(), Foot(50, 40, -30)),
        Face("shut", "oh", worry=4),
        lean=-24,
        tilt=-14,
    )
    bow = Pose(
        View.SIDE,
        (Arm(-90, -20, "open"), Arm(60, 40, "fist")),
        (Foot(-24, pitch=40), Foot(16)),
        Face("happy", "ee"),
        rise=-10,
        lean=48,
        sway=1,
    )
    drawings = [
        PUPPET.figure(gasp),
        [*PUPPET.figure(faint), _thrown_roses(170)],
        [*_decorated(bow), _thrown_roses(80)],
        [_thrown_roses(0), *_decorated(bow)],
    ]
    return [Clip("accept_right", drawings, 5, (0, 0, 0, 1, 1, 1, 2, 2, 3, 3, 3))]


MONSTER = Monster(
    "wolf",
    Cell(350, 322, feet=(146, 298)),
    Medallion("#f0c868", (14, -214), 1.28),
    Face(brows=1.5, worry=-1),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, speechifying),
    Tempo(idle=5, talk=7, sulk=7, cheer=8),
)
build = MONSTER.build
