"""A treasure chest that is very bad at keeping still, and at keeping its mouth shut."""

from tools.art.cast.rig.face import THROAT, TONGUE, EyeStyle, eyes
from tools.art.cast.rig.feelings import bonk, dizzy, drop, hearts
from tools.art.cast.rig.limbs import along
from tools.art.cast.rig.monster import Acts, Beat, Minion
from tools.art.cast.rig.motion import tumbled
from tools.art.cast.rig.part import CREAM, INK, Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.kit import Cell, Svg, blob, ellipse, limb, line, place, polygon

OAK = "#bc7840"
GRAIN = "#744028"
GOLD = "#f8c440"
HIDE = "#9870c0"
EYES = EyeStyle(11, 12.4, "#60c060", brow=INK, iris=0.6, brow_width=4.6, brow_gap=2.4)
HINGE = (-58, -86)
LENGTH = 120


def _strap(points: str) -> Svg:
    return line(points, GRAIN, 11) + line(points, GOLD, 8.6)


def _rivets(*places: tuple[float, float]) -> Svg:
    return "".join(ellipse(x, y, 1.7, 1.7, GRAIN) for x, y in places)


def _teeth(y: float, direction: int, *teeth: tuple[float, float]) -> Svg:
    """Each tooth is an x and a length."""
    return "".join(
        inked(
            blob(
                [
                    *[(x - 6.6, y)] * 2,
                    (x - 3, y + direction * size * 0.7),
                    (x + 1, y + direction * size),
                    *[(x + 6.6, y)] * 2,
                ],
                CREAM,
            ),
            OAK,
            width=0.8,
        )
        for x, size in teeth
    )


def _coin(x: float, y: float, angle: float = 0) -> Svg:
    shine = line("-3,-1 0,-2.4 3,-1", CREAM, 1.2)
    return place(inked(ellipse(0, 0, 7, 5, GOLD), OAK, shine, 0.8), x, y, angle=angle)


def _box() -> Part:
    wood = blob("-60,-86! 0,-85 62,-86! 58,-56 54,-28! 0,-26 -52,-28! -56,-56", OAK)
    planks = "".join(line([(-60, y), (0, y + 2), (62, y)], GRAIN, 1.3) for y in (-64, -47))
    end = polygon("-64,-90 -30,-90 -27,-24 -64,-24", GRAIN, 0.4)
    straps = _strap("-29,-86 -26,-26") + _strap("56,-86 49,-26") + _strap("-60,-82 0,-81 62,-82")
    straps += _strap("-54,-30 0,-28 56,-30") + _rivets((-28, -68), (-27, -44), (54, -68), (51, -44))
    keyhole = ellipse(10, -62, 3.6, 3.6, INK) + polygon("10,-63 6.6,-51 13.4,-51", INK)
    lock = inked(blob("-2,-73! 22,-73! 22,-54 10,-43! -2,-54", GOLD), OAK, keyhole)
    handle = line("-50,-64 -50,-54 -43,-50 -37,-54 -37,-64", GOLD, 3)
    return Part(inked(wood, OAK, planks + end + straps + lock + handle), form=5, depth=0.4)


def _lid(face: Face) -> Figure:
    """Drawn from the hinge."""
    wood = blob("-3,0! -2,-26 16,-46 60,-50 102,-46 120,-26 123,0! 60,1", OAK)
    planks = "".join(line([(-4, y), (60, y - 2), (124, y)], GRAIN, 1.3) for y in (-20, -36))
    end = blob("-8,4! -8,-30 14,-50 27,-28 30,4!", GRAIN, 0.4)
    straps = (
        _strap("14,-47 26,-29 29,0") + _strap("98,-48 113,-28 117,0") + _strap("-3,-4 60,-3 123,-4")
    )
    straps += _rivets((25, -31), (28, -15), (112, -30), (116, -15), (50, -3), (70, -3), (90, -3))
    sockets = (
        ""
        if face.eyes in ("shut", "happy")
        else ellipse(56, -26, 13, 14.4, GRAIN) + ellipse(87, -27, 11.6, 14.4, GRAIN)
    )
    return [
        skin(_teeth(-1, 1, (36, 10), (52, 13), (68, 12), (84, 14), (100, 13), (115, 20)), 1.6),
        Part(inked(wood, OAK, planks + end + straps), form=5, depth=0.4),
        flat(sockets + eyes(EYES, face, (56, -26), (87, -27), 0.6)),
    ]


def _tongue(reach: float, wag: float) -> Part:
    """It lolls at a `reach` of 0, and is stuck straight out at 1."""
    spine = [
        (-4, -87, 2),
        (18, -89, 14),
        (46, -95 - 6 * reach, 16),
        (72 + 14 * reach, -88 - 6 * reach, 18),
        (79 + 38 * reach + wag, -62 - 44 * reach, 21),
    ]
    x, y, _ = spine[-1]
    flesh = limb(spine, TONGUE) + ellipse(x, y, 10.6, 10.6, TONGUE)
    return skin(
        inked(flesh, TONGUE, line([point[:2] for point in spine[2:]], darker(TONGUE), 1.4)), 3
    )


def _leg(x: float, swing: float) -> Part:
    claws = "".join(
        inked(blob([(u, 24), (u + 7, 29), (u + 7, 29), (u - 1, 30)], CREAM), HIDE, width=0.6)
        for u in (14, 8)
    )
    leg = blob("-7,-4 7,-4 5,12 6,20 15,22 16,30! -6,30! -5,14", HIDE)
    return Part(place(inked(leg, HIDE) + claws, x, -30, angle=-swing, mirror=swing < -60), form=2)


def _mimic(
    face: Face,
    gape: float,
    *,
    reach: float = 0,
    wag: float = 0,
    stride: float = 0,
    splay: float = 0,
) -> Figure:
    """The lid is open by `gape` degrees. `stride` swings the legs in pairs, `splay` apart."""
    throat = polygon(
        [
            HINGE,
            along(HINGE, 90 + gape, LENGTH - 10),
            along(HINGE, 90 + gape / 2, LENGTH - 22),
            (54, -84),
        ],
        THROAT,
    )
    hoard = "".join(_coin(x, y, x * 2) for x, y in ((-14, -88), (8, -92), (-3, -91), (20, -89)))
    return [
        _leg(-20, -stride - splay),
        _leg(42, stride + splay),
        _leg(-42, stride - splay),
        _leg(18, splay - stride),
        flat(throat + hoard),
        skin(_teeth(-85, -1, (-10, 8), (8, 10), (26, 12)), 1.6),
        _box(),
        _tongue(reach, wag),
        skin(_teeth(-85, -1, (44, 15)), 1.6),
        *moved(_lid(face), *HINGE, angle=-gape),
    ]


def idle(beat: Beat) -> Figure:
    """It pants like a puppy."""
    figure = _mimic(
        beat.face, 16 + 3 * beat.wave(), wag=3 * beat.wave(0.25), stride=5 * beat.wave(0.25)
    )
    return [*figure, flat(drop(80, -42 + 36 * beat.phase, 0.9))]


def attack(beat: Beat) -> Figure:
    gape = 4 + 50 * beat.strike if beat.strike else 16 - 9 * beat.wind_up
    figure = _mimic(
        beat.face, gape * (1 - 0.25 * beat.strike), reach=beat.strike, splay=beat.lunge(14, 0, 40)
    )
    return tumbled(
        figure, (-44, 0), beat.lunge(-12, 0, 8), beat.lunge(-8, 0, 26), -22 * beat.strike
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    figure = _mimic(beat.face, 14 + 14 * reel, reach=0.5 * reel, stride=26 * reel)
    coins = "".join(
        _coin(70 + fling * beat.phase, -140 - fling * beat.hop / 2, fling * 3) for fling in (24, 66)
    )
    return [*tumbled(figure, (-46, 0), -13 * reel), flat(coins), *bonk(beat, 30, -160)]


def sulk(beat: Beat) -> Figure:
    figure = _mimic(beat.face, 9 + 1.5 * beat.wave(), wag=2 * beat.wave(), splay=84)
    coins = _coin(92, -5) + _coin(106, -4, 14) + _coin(99, -11, -12) + _coin(-84, -4)
    return [*moved(figure, y=22), flat(coins), *dizzy(beat, 4, -138, 42)]


def cheer(beat: Beat) -> Figure:
    figure = _mimic(
        beat.face,
        14 + 14 * beat.hop,
        reach=0.3 * beat.hop,
        wag=5 * beat.wave(),
        stride=30 * beat.wave(0.125),
    )
    return tumbled(figure, (0, -50), 6 * beat.wave(), y=-18 * beat.hop) + hearts(beat, (92, -150))


MINION = Minion(
    "mimic",
    Cell(272, 218, feet=(102, 210)),
    Face(worry=-3),
    Acts(idle, attack, hurt, sulk, cheer),
    idle_fps=8,
    loops_between_blinks=4,
)
build = MINION.build
