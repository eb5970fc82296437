"""Sir Rattles, a gallant old knight who is held together by nothing but good manners."""

from dataclasses import dataclass, replace

from tools.art.cast.rig.feelings import bonk, dizzy, hearts, tears, white_flag
from tools.art.cast.rig.limbs import along
from tools.art.cast.rig.monster import AWED, Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import Figure, Part, moved
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.skeleton import bits
from tools.art.kit import Cell, Clip, Point, place

HIPS = (0, -86)
ARM_BONE, LEG_BONE = 30, 39

# The angles of a limb's two bones, forwards from hanging straight.
Limb = tuple[float, float]


@dataclass(frozen=True)
class Stance:
    """`loose` opens a gap at every joint; `slip` and `fling` send one hand or the other astray.

    Until he is `whole`, his near arm lacks its funny bone.
    """

    arms: tuple[Limb, Limb] = ((-44, -4), (34, 92))
    legs: tuple[Limb, Limb] = ((-4, -12), (16, -2))
    lean: float = 0
    sword: float = 24
    nod: float = 0
    head_lift: float = 0
    loose: float = 0
    slip: float = 0
    fling: float = 0
    whole: bool = False


def _limb(start: Point, angles: Limb, bone: float, gap: float) -> tuple[Figure, Point]:
    """Two bones, and the point where the hand or foot goes."""
    bones = []
    for angle in angles:
        start = along(start, angle, gap)
        bones.append(bits.draw_bone(start, angle + 2.5 * gap, bone))
        start = along(start, angle, bone)
    return bones, along(start, angles[1], gap)


def _knight(beat: Beat, stance: Stance) -> Figure:
    """He stands on whichever foot is lower."""
    gap = stance.loose
    near_leg, near_foot = _limb((-10, 4), stance.legs[0], LEG_BONE, gap / 2)
    far_leg, far_foot = _limb((10, 4), stance.legs[1], LEG_BONE, gap / 2)
    near_arm, near_hand = _limb((-22, -60), stance.arms[0], ARM_BONE, gap)
    if not stance.whole:
        near_arm[0] = bits.draw_gap((-22, -60), stance.arms[0][0], ARM_BONE + gap)
    far_arm, far_hand = _limb((24, -60), stance.arms[1], ARM_BONE, gap)
    far_hand = along(far_hand, stance.arms[1][1], stance.fling)
    hilt = along(far_hand, stance.arms[1][1], 9)
    above = [
        *far_arm,
        *moved(bits.draw_sword(), *hilt, angle=stance.sword - stance.lean),
        bits.draw_hand(far_hand, stance.arms[1][1]),
        bits.draw_ribs(),
        *near_arm,
        bits.draw_hand(
            (near_hand[0], near_hand[1] + stance.slip), stance.arms[0][1] + 2 * stance.slip
        ),
        Part(place(bits.draw_pauldron(), -23 - gap, -62 - gap, angle=-20)),
        *moved(
            bits.draw_head(beat.face, beat.wave(0.3)), 0, -74 - stance.head_lift, angle=stance.nod
        ),
    ]
    figure = [
        *far_leg,
        Part(place(bits.draw_sabaton(), *far_foot), form=2),
        *near_leg,
        Part(place(bits.draw_sock(), *near_foot), form=2),
        *moved(above, y=-gap, angle=stance.lean),
        bits.draw_breeches(),
    ]
    return moved(figure, y=-9 - max(near_foot[1], far_foot[1]))


def idle(beat: Beat) -> Figure:
    """His skull rattles on his neck, and one hand keeps dropping off."""
    stance = Stance(
        arms=((-44, -4 + 4 * beat.wave()), (34 + 20 * beat.effort, 92)),
        lean=1.5 * beat.wave(),
        sword=24 + 4 * beat.wave(0.2) + 14 * beat.effort,
        nod=3 * beat.wave(cycles=2),
        head_lift=6 * beat.effort,
        slip=0 if beat.effort else 50 * beat.phase**2,
    )
    return _knight(beat, stance)


def attack(beat: Beat) -> Figure:
    """A fencer's lunge, in which the hand goes further than the arm and the head is left behind."""
    stance = Stance(
        arms=(
            (beat.lunge(-50, -24, -90), beat.lunge(10, -4, -150)),
            (beat.lunge(84, 34, 104), beat.lunge(140, 92, 108)),
        ),
        legs=(
            (beat.lunge(16, -4, -44), beat.lunge(-30, -12, -54)),
            (beat.lunge(70, 16, 72), beat.lunge(0, -2, 0)),
        ),
        lean=beat.lunge(-16, 0, 18),
        sword=beat.lunge(-4, 24, 88),
        nod=beat.lunge(8, 0, -30),
        head_lift=12 * beat.strike,
        fling=16 * beat.strike**3,
    )
    return moved(_knight(beat, stance), beat.lunge(-10, 0, 16))


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    stance = Stance(
        arms=((-24 - 34 * reel, -4 - 30 * reel), (34 + 30 * reel, 92 + 20 * reel)),
        legs=((-4, -12), (16 + 34 * reel, 14 * reel)),
        sword=24 + 30 * reel,
        nod=-32 * reel,
        head_lift=20 * reel,
        loose=8 * reel,
    )
    return tumbled(_knight(beat, stance), HIPS, -8 * reel, -10 * reel) + bonk(beat, 26, -140)


def sulk(beat: Beat) -> Figure:
    """He has gone to pieces."""
    waving = 166 - 10 * beat.wave()
    wrist = along((54, -8), waving, ARM_BONE)
    face = replace(beat.face, gaze=(beat.wave(), beat.wave(0.25)))
    return [
        *moved(bits.draw_sword(), -38, -14, angle=-62),
        *moved(white_flag(beat), *along(wrist, waving, 9), angle=186 - waving),
        bits.draw_bone((54, -8), waving, ARM_BONE),
        bits.draw_hand(wrist, waving),
        *moved([bits.draw_breeches()], -36, -18, angle=-14),
        *moved([bits.draw_ribs()], -2, 14, 0.95, 8),
        *(
            bits.draw_bone(at, angle, LEG_BONE)
            for at, angle in (((-74, -2), 94), ((14, -14), 72), ((-28, 2), 104))
        ),
        Part(
            place(bits.draw_sabaton(), 62, -7) + place(bits.draw_sock(), -82, -6, mirror=True),
            form=2,
        ),
        *moved(bits.draw_head(face, -2), 6, -44, angle=8 + 4 * beat.wave()),
        *dizzy(beat, 10, -134, 42),
    ]


def cheer(beat: Beat) -> Figure:
    """A knees-up, during which he tosses his head."""
    kick = beat.wave()
    near, far = max(0, kick), max(0, -kick)
    stance = Stance(
        arms=((-84 - 14 * kick, -150), (84 - 14 * kick, 130)),
        legs=((-4 + 70 * near, -12 - 10 * near), (16 + 64 * far, 20 * far)),
        lean=3 * kick,
        nod=14 * kick,
        head_lift=28 * beat.hop,
        loose=2 * beat.hop,
    )
    return _knight(beat, stance) + hearts(beat, (-80, -216), (62, -240))


def laughing(beat: Beat) -> Figure:
    """He laughs his head off, and it lands back on."""
    lift = 46 * beat.hop
    stance = Stance(
        arms=((-50, 70), (70 + 20 * beat.wave(), 130)),
        legs=((-4, -12), (16 + 50 * beat.hop, -2)),
        lean=-7 * beat.hop,
        nod=-34 * beat.wave(),
        head_lift=lift,
        whole=True,
    )
    eye_level = -196 - lift
    return _knight(beat, stance) + tears(beat, -20, eye_level, -70) + tears(beat, 30, eye_level, 70)


def deeds() -> list[Clip[Figure]]:
    """The bone clicks home. He tries not to laugh."""
    mended = Stance(arms=((-84, -150), (34, 92)), whole=True)
    click = _knight(Beat(AWED), replace(mended, nod=-12)) + bonk(Beat(AWED, 0.1), -44, -146)
    bursting = Beat(Face("screwed", "wry", worry=4))
    quakes = [
        _knight(bursting, replace(mended, arms=((-50, 70), (34, 92)), lean=lean, loose=loose))
        for lean, loose in ((8, 0), (12, 4))
    ]
    return [Clip("mend_right", [click, *quakes], 10, (*[0] * 7, *(1, 2) * 5))]


MONSTER = Monster(
    "skeleton",
    Cell(336, 334, feet=(124, 318)),
    Medallion("#78a8b8", (2, -200), 1.42),
    Face(brows=0.5, worry=1.5),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, laughing),
    Tempo(idle=7, talk=9, sulk=8, cheer=9),
    # Drawings 3 to 5 drop his hand, and pull it back when played in reverse.
    idle_order=(0, 0, 1, 2, 2, 1, 0, 0, 1, 2, 2, 1, 0, 6, 1, 2, 3, 4, 5, 5, 5, 3, 1),
)
build = MONSTER.build
