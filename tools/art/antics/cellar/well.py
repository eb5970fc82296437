"""The grotto: an echo in the bath, a pirate duck, a runny nose, a big catch and a clam."""

from pathlib import Path

from tools.art.antics.cellar.bystanders import well as bystanders
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Performer,
    Svg,
    blob,
    clip,
    ellipse,
    leaf,
    limb,
    line,
    place,
    polygon,
    save_performers,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, STEEL, both_sides, slab
from tools.art.pieces.critters import PINK, eyes, shut_eyes
from tools.art.pieces.furnishings import glint, heart
from tools.art.pieces.slapstick import PARTY, TONGUE, bang, bubble, gape, notes, puff, risen, splash
from tools.art.rooms.cellar.well import DUCK_BOX, ROOM
from tools.art.rooms.cellar.well.dwellers import CLAM, FLOAT, GARGOYLE
from tools.art.rooms.cellar.well.well import DUCK, DUCK_SIZE, pirate_duck

ECHO = "#c880e0"
SHARK = "#88a8c8"


def _echo(face: Svg, arm: float, held: Svg) -> Svg:
    """She turns out to be an octopus in a shower cap."""
    cap = ellipse(0, -86, 32, 18, PARTY[1]) + "".join(
        ellipse(x, -74, 6, 6, CREAM) for x in range(-30, 31, 10)
    )
    tentacle = limb([(30, 0, 18), (58, -24, 14), (54, -arm, 8)], ECHO) + place(held, 54, -arm)
    foam = "".join(puff(x, -6, 13, "#ffffff") for x in (-26, 0, 28))
    return tentacle + ellipse(0, -42, 34, 46, ECHO) + cap + face + foam


def _echo_scrubs() -> Act:
    brush = line("8,8 -26,-22", OAK[2], 5) + puff(-30, -28, 12, "#ffffff")
    singing = shut_eyes(0, -54, 1.6) + gape(0, -34, 8, 9)
    shocked = _echo(eyes(0, -54, 12, 1) + gape(0, -26, 13, 14), 110, brush)
    drawings = [
        risen(_echo(singing, 60, brush), 60),
        *(_echo(singing, 60 + 22 * beat, brush) + notes(-54, -90, beat) for beat in (0, 1)),
        shocked,
        splash(0, 0, 50) + splash(0, 0, 26),
    ]
    return Act("scrub", drawings, "01212121233333044")


def _echo_drops_the_soap() -> Act:
    soap = slab(-11, -12, 22, 12, PINK, 6)
    watching = eyes(0, -56, 8, 0.8) + gape(0, -34, 4, 5)
    drawings = [
        risen(_echo(watching, 60, soap), 50),
        _echo(watching, 70, soap),
        _echo(watching, 80, "") + place(soap, 40, -150, angle=60),
        _echo(watching, 80, "") + place(soap, 10, -190, angle=150),
        risen(_echo(shut_eyes(0, -54, 1.6), 90, "") + bang(0, -104, 26) + place(soap, 0, -104), 20),
        splash(0, 0, 50) + bubble(10, -70, 12),
    ]
    return Act("soap", drawings, "0111223324440555")


def _duck_fires() -> Act:
    cannon = limb("4,-10,17 46,-16,13", INK) + ellipse(46, -16, 4, 9, STEEL)
    armed = pirate_duck() + cannon
    feet = both_sides(line("7,-14 11,-30", "#f86828", 3) + leaf(11, -28, 16, -60, "#f86828", 0.5))
    capsized = risen(ellipse(0, 0, 24, 18, "#ffd838"), 0) + feet
    drawings = [
        armed + glint(0, -24, 9),
        place(armed, -16, -6, angle=-30) + bang(52, -44, 36),
        place(armed, -24, -40, angle=-120) + puff(60, -50, 24) + ellipse(150, -90, 8, 8, INK),
        place(capsized, -14, 4) + splash(-14, 0, 44),
        place(capsized, -14, 4, angle=10),
    ]
    return Act("fire", drawings, "000012233444344")


def _gargoyle_sniffles() -> Act:
    blowing = [bubble(6 + size * 0.6, 18 + size * 0.6, size, "#b8f088") for size in (8, 18, 32, 48)]
    sneeze = gape(0, 28, 18, 14) + place(
        splash(0, 0, 60, "#b8f088") + splash(0, 0, 36), 0, 24, angle=180
    )
    return Act("sniffle", [*blowing, sneeze], "0011021132333444")


def _frog_catches_a_shark() -> Act:
    shark = both_sides(leaf(26, -30, 36, 20, SHARK)) + blob(
        "-36,4! -36,-60 0,-136! 36,-60 36,4!", SHARK
    )
    shark += blob("-24,4! -26,-50 0,-84 26,-50 24,4!", CREAM) + eyes(0, -96, 7, 1)
    kiss = shark + both_sides(ellipse(14, -56, 6, 6, TONGUE)) + place(heart(0, 0), 52, -70, 1.6)
    drawings = [
        splash(0, 0, 16),
        polygon("-12,0 8,-30 14,0", SHARK),
        risen(shark + gape(0, -50, 22, 26, 4), 0) + splash(0, -10, 70),
        risen(kiss + gape(8, -56, 5, 5), 0),
        splash(0, 0, 44),
    ]
    return Act("shark", drawings, "00111222223333344")


def _clam_grins() -> Act:
    def grin(height: float) -> Svg:
        mouth = ellipse(0, 0, 50, height, INK)
        teeth = "".join(
            slab(x, y, 13, 15, BRASS if (x, y) == (19, -17) else "#ffffff", 2)
            for x in range(-49, 50, 17)
            for y in (-17, 2)
        )
        return (
            ellipse(0, 0, 55, height + 5, TONGUE)
            + mouth
            + clip(mouth, teeth)
            + eyes(0, -height - 14, 9)
        )

    return Act("grin", [grin(8), grin(20), grin(20) + glint(26, -10, 34)], "001112212210")


def _clam_juggles() -> Act:
    def bounce(height: float) -> Svg:
        bat = line([(0, 6), (-50, 10), (-74, height / 5 - 20)], TONGUE, 14)
        return bat + bubble(-76, -22 - height, 12, "#fff4f8", 1)

    return Act("pearl", [bounce(0), bounce(60), bounce(100)], "0121012101210", 10)


def performers() -> list[Performer]:
    return [
        Performer(
            "bathing_echo",
            (516, 362),
            [_echo_scrubs(), _echo_drops_the_soap()],
            scale=0.85,
            glowing=True,
        ),
        Performer(
            "pirate_duck", DUCK, [_duck_fires()], feet=DUCK_BOX.foot, scale=DUCK_SIZE, glowing=True
        ),
        Performer("runny_nose", GARGOYLE, [_gargoyle_sniffles()], glowing=True),
        Performer("frogs_catch", FLOAT, [_frog_catches_a_shark()]),
        Performer("clam_mouth", (CLAM[0], CLAM[1] - 44), [_clam_grins(), _clam_juggles()]),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, RAISED)
    save_performers(ROOM.without_grain(), bystanders.performers(), assets, FLAT)
