"""The river's jokes, the barrier going up, and the little door swinging open."""

from pathlib import Path

from tools.art.antics import pondlife
from tools.art.antics.inked import FOAM, WHITE, ball, burst, face, puff, seeing_stars, stare
from tools.art.cast.cameos.features import AMAZED, CALM, CROSS, HAPPY, SAD, TONGUE, Feeling
from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import INK, inked
from tools.art.kit import (
    SOFT,
    Act,
    Box,
    Performer,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    painted,
    parse_points,
    place,
    polygon,
    save_performers,
    star,
)
from tools.art.pieces.basics import BRASS, SCARLET, both_sides, slab
from tools.art.pieces.slapstick import risen
from tools.art.rooms import bridge_door
from tools.art.rooms.bridge import BARRIER, FROG, ROOM, river, toll
from tools.art.rooms.cottage.furniture import teacup

FROGSKIN = "#8cc84c"
OCTOPUS = "#e86888"
SNOUT = "#f8d8b0"


def _frog_eyes(feeling: Feeling) -> Svg:
    return stare(0, -40, 9, FROGSKIN, feeling)


def _ballooning() -> Act:
    def swollen(radius: float, feeling: Feeling) -> Svg:
        shine = ellipse(-radius * 0.4, radius * 0.5 - 24, radius * 0.2, radius * 0.3, WHITE)
        throat = ball(0, radius * 0.9 - 24, radius, radius * 0.9, "#fff0a8", shine)
        return river.frog(0) + throat + _frog_eyes(feeling)

    drawings = (
        swollen(15, CALM),
        place(swollen(24, AMAZED), 4, -30, angle=8),
        place(swollen(32, AMAZED), 22, -84, angle=-10),
        place(river.frog(0), 70, -100, angle=110) + puff(28, -92, 12),
        place(river.frog(0), 0, -40, angle=180) + seeing_stars(0, -54),
    )
    return Act("balloon", drawings, "0011122222334444444")


def _refusing_the_crown() -> Act:
    points = "-12,0 -15,-17 -7,-9 0,-20 7,-9 15,-17 12,0"
    crown, frog = inked(polygon(points, BRASS), BRASS, ellipse(0, -5, 3, 3, SCARLET)), river.frog(0)
    bulge = place(inked(polygon(points, "#f4eca4"), FROGSKIN), scale=1.2)
    tongue = line("0,-26 30,-34 36,-60 14,-72", TONGUE, 4.4)
    drawings = (
        frog + place(crown, 4, -92, angle=20) + burst(4, -102, 22),
        frog + _frog_eyes(AMAZED) + place(crown, 0, -50),
        frog + _frog_eyes(CROSS) + place(crown, 0, -48, angle=-10),
        frog + _frog_eyes(CROSS) + tongue + place(crown, 10, -66, angle=-40),
        frog + _frog_eyes(HAPPY) + bulge,
    )
    return Act("crown", drawings, "0011112222233444444")


def _bailing() -> Act:
    """The captain will not leave his ship."""
    cap = inked(blob("-18,-48! -22,-60 0,-66 22,-60 18,-48!", WHITE), INK, width=0.6)
    cap += slab(-19, -50, 38, 3, "#303860") + ball(0, -57, 4, 4, BRASS)

    def captain(arm: str, feeling: Feeling, held: Svg = "") -> Svg:
        arms = limb("-12,-4,11 -34,-8,8 -42,-24,5 -34,-30,2", OCTOPUS) + limb(
            f"12,-6,11 {arm}", OCTOPUS
        )
        body = inked(arms + ellipse(0, -26, 24, 27, OCTOPUS), OCTOPUS)
        return body + face(0, -32, 7, OCTOPUS, feeling) + cap + held

    scooping = captain("30,-20,8 42,-14,5", CROSS, place(teacup(), 46, -2))
    water = "".join(drop(x, y, 1.4, 130, FOAM) for x, y in ((58, -72), (68, -58), (54, -54)))
    tipping = captain("34,-28,8 38,-54,5", CROSS, place(teacup(), 34, -58, angle=80) + water)
    saluting = captain("36,-24,8 34,-42,6 18,-48,3", SAD)
    poses = (
        (scooping, 36),
        (scooping, 0),
        (tipping, 0),
        (saluting, 0),
        (saluting, 26),
        (saluting, 48),
    )
    return Act("bail", [risen(*pose) for pose in poses], "01212121233334455", 6)


def _wriggling() -> Act:
    """The question mark is a worm, and the dot is its lunch."""

    def worm(spine: str, feeling: Feeling, *, fed: bool = False) -> Svg:
        x, y = parse_points(spine)[0]
        dot = ellipse(0, 22, 5.4, 5.2, toll.PAINT) * (not fed)
        body = line(spine, toll.PAINT, 8.5) + stare(x, y - 3, 4.4, toll.PAINT, feeling)
        lump = ellipse(4, -4, 9, 9, toll.PAINT) * fed
        return place(toll.blank_sign() + dot + lump + body, angle=toll.TILT)

    drawings = (
        worm("-14,-9 -11,-19 2,-23 13,-14 7,-3 0,4 0,11", CALM),
        worm("8,-20 -8,-14 8,-4 -8,4 0,11", HAPPY),
        worm("-8,-20 8,-14 -8,-4 8,4 0,11", HAPPY),
        worm("0,-24 0,-8 0,10", AMAZED),
        worm("-7,17 -18,0 -8,-16 10,-12 12,4", CROSS),
        worm("-4,-22 2,-12 4,-4 2,10 -8,20", HAPPY, fed=True),
    )
    return Act("wriggle", drawings, "000121212333444555550")


def _hedgehog() -> Act:
    """Granny once blew him up with her bellows, and he has kept the knack."""

    def hedgehog(radius: float, feeling: Feeling) -> Svg:
        spines = star(0, 0, radius + 8, "#8c5c44", tips=18, waist=radius / (radius + 8))
        paws = both_sides(ball(radius * 0.5, radius * 0.85, 5, 3.4, SNOUT))
        front = ellipse(0, radius * 0.15, radius * 0.78, radius * 0.74, SNOUT)
        looks = face(0, -4, 4.8, SNOUT, feeling) + ellipse(0, 1.4, 3.2, 2.4, INK)
        return inked(spines, "#8c5c44", front, 0.7) + paws + looks

    drawings = (
        risen(hedgehog(18, CALM), -8),
        place(hedgehog(20, CROSS), 0, -24),
        place(hedgehog(29, AMAZED), 2, -46, angle=8),
        place(hedgehog(38, HAPPY), -4, -84, angle=-12),
        place(hedgehog(15, HAPPY), 44, -130, angle=120) + puff(4, -104, 13),
        risen(place(hedgehog(18, HAPPY), angle=180), -6) + burst(0, -10, 28),
    )
    return Act("inflate", drawings, "00111222333333445550")


def _bats() -> Act:
    def bat(x: float, y: float, beat: int) -> Svg:
        wing = blob([(2, 0), (10, -8 * beat), (22, -9 * beat), (17, 3), (11, 2), (6, 6)], "#58407c")
        body = inked(both_sides(wing + polygon("1,-4 6,-13 7,-2", "#58407c")), INK, width=0.5)
        return place(body + ball(0, 0, 7, 7, "#58407c") + stare(0, -1, 3, INK), x, y, angle=x / 8)

    flights = ((-150, -110), (-70, -170), (40, -150))
    drawings = [
        "".join(bat(x * step / 5, y * step / 5, (-1) ** (step + x // 10)) for x, y in flights)
        for step in range(1, 6)
    ]
    return Act("idle", drawings, "01234", 7)


BARRIER_ANGLES = (toll.DOWN, -12, -52, -94, toll.UP)
DOOR_ANGLES = (18, 48, 76, bridge_door.WIDE_OPEN)


def performers() -> list[Performer]:
    return [
        Performer(
            "lily_frog",
            river.FROG_SEAT,
            [_ballooning(), _refusing_the_crown()],
            Box(1000, 470, 170, 170),
            feet=FROG.foot,
        ),
        Performer(
            "river_life",
            (1130, 596),
            [pondlife.shark(), pondlife.parachuting()],
            Box(1060, 450, 160, 160),
            glowing=True,
        ),
        Performer("captain", (1284, 596), [_bailing()], Box(1232, 506, 134, 94), glowing=True),
        Performer("toll_worm", toll.SIGN, [_wriggling()], Box(746, 266, 84, 84)),
        Performer("hedgehog", (376, 408), [_hedgehog()], Box(316, 248, 134, 196)),
        Performer("cellar_bats", (940, 548), [_bats()], Box(760, 356, 250, 192), glowing=True),
        Performer(
            "toll_pole",
            BARRIER.foot,
            [Act("lift", painted(toll.paint_barrier, BARRIER_ANGLES), "01233434", 10, holds=True)],
            BARRIER,
        ),
        Performer(
            "troll_door",
            bridge_door.BOX.foot,
            [
                Act(
                    "open",
                    painted(bridge_door.paint_open_door, DOOR_ANGLES),
                    "0001123",
                    7,
                    holds=True,
                )
            ],
            bridge_door.BOX,
        ),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM, performers(), assets, SOFT)
