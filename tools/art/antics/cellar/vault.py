"""The vault: a flying pig, a prize sock, a hungry chest, the needle's case and the way out."""

import math
from pathlib import Path

from tools.art.antics.cellar.bystanders import vault as bystanders
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Box,
    Performer,
    Svg,
    blob,
    ellipse,
    fade,
    leaf,
    line,
    place,
    polygon,
    ring,
    rounded,
    save_performers,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab
from tools.art.pieces.critters import eyes, mouse
from tools.art.pieces.furnishings import glint
from tools.art.pieces.slapstick import (
    PARTY,
    SLIME,
    SUDS,
    coil,
    gape,
    puff,
    seeing_stars,
    smile,
    splash,
    tongue,
)
from tools.art.rooms.cellar.vault import PIGGY_BANK_BOX, ROOM
from tools.art.rooms.cellar.vault.coins import COCOA
from tools.art.rooms.cellar.vault.hoard import CHEST, HEAP, PIGGY_BANK, TROPHY, piggy_bank
from tools.art.rooms.cellar.vault.plan import GOLD, MARBLE, PRIZE

CASE_BOX = Box(576, 258, 128, 132)
FLAGSTONE = (880, 596)


def _pig_flies() -> Act:
    def flying(height: float, flap: float) -> Svg:
        wing = "".join(leaf(0, 0, 40, angle + flap, "#ffffff") for angle in (-170, -145, -120))
        return place(piggy_bank() + place(wing, -6, -44), 0, -height, angle=-height / 12)

    flat = place(piggy_bank(), scale=1.2, squash=0.6) + splash(0, -30, 64, GOLD[2])
    drawings = [flying(0, 20), flying(30, -50), flying(70, 20), flat]
    return Act("fly", drawings, "000101212121213333", 9)


def _sock_fells_a_fly() -> Act:
    def fly(x: float, y: float, angle: float, face: Svg) -> Svg:
        wings = both_sides(ellipse(11, -12, 10, 6, SUDS, angle=-30))
        return place(wings + ellipse(0, 0, 11, 10, "#4878a8") + face, x, y, 1.5, angle)

    def pong(size: float) -> Svg:
        return fade(puff(18, -20, size, "#b8e060") + puff(46, -34, size * 0.8, "#b8e060"), 0.8)

    keen, out_cold = eyes(0, -3, 5, -1), eyes(0, -3, 7) + tongue(0, 6, 8, 3, 5)
    drawings = [
        pong(10) + fly(160, -50, -10, keen),
        pong(16) + fly(110, -10, 14, keen),
        pong(26) + fly(64, -30, 0, out_cold),
        pong(20) + fly(70, 110, 140, out_cold),
        fly(76, 250, 180, out_cold) + seeing_stars(76, 226, 0),
    ]
    return Act("pong", drawings, "0011222233444444")


def _chest_licks_its_lips() -> Act:
    stare = eyes(0, -34, 10, -0.8)
    jaws = stare + gape(0, 0, 54, 17, 7)
    drawings = [stare, jaws, jaws + tongue(0, 6, 40, -30, 22), jaws + tongue(0, 6, 40, 30, 22)]
    return Act("lick", drawings, "0001123232311")


def _mouse_swims() -> Act:
    swimmer = mouse() + both_sides(ring(5, -27, 4.4, 4.4, PARTY[2], 2))
    leaps = ((-80, -16, 20), (-40, -70, 60), (20, -84, 110), (70, -40, 160))
    dives = [
        place(swimmer, x, y, 1.2, angle) + splash(math.copysign(80, x), 0, 26, GOLD[2])
        for x, y, angle in leaps
    ]
    return Act("swim", [*dives, splash(80, 0, 44, GOLD[2])], "001122334400112233444", 12)


def _mouse_gorges() -> Act:
    def glutton(girth: float, coin: Svg) -> Svg:
        belly = ellipse(0, -9, 11 * girth, 10 * girth**0.5, "#b4a0ac") + ellipse(
            0, -7, 7 * girth, 7, CREAM
        )
        return place(mouse() + belly + ellipse(0, -20, 6, 3, COCOA) + coin, 30, 10, 1.5)

    coin = ellipse(0, -13, 8, 8, COCOA) + ring(0, -13, 8, 8, GOLD[2], 2)
    drawings = [
        glutton(1, coin),
        glutton(1.4, ""),
        glutton(1.6, coin),
        glutton(2.3, ""),
        glutton(2.3, puff(16, -34, 10, SLIME)),
    ]
    return Act("gorge", drawings, "00112233334444")


def _glass_case(eye: Svg) -> Svg:
    outline = "-46,0! -46,-70 -28,-98 0,-104 28,-98 46,-70 46,0!"
    frame = (
        line(outline, GOLD[1], 4) + slab(-50, -3, 100, 6, GOLD[1]) + ellipse(0, -108, 6, 5, GOLD[1])
    )
    lock = ellipse(0, 0, 17, 17, GOLD[1]) + ellipse(0, 0, 13, 13, "#c8a8e8") + eye
    return (
        blob(outline, "#98b8f8", 0.16)
        + frame
        + line("36,-18 37,-64 28,-84", "#ffffff", 3, 0.6)
        + place(lock, -40, -48)
    )


def _case_wakes() -> Act:
    staring = (
        ellipse(0, 0, 14, 15, "#ffffff")
        + ellipse(-4, 0, 8, 9, "#38a0c8")
        + ellipse(-5, 0, 4, 5, INK)
    )
    drawings = [
        _glass_case(smile(0, 0, 10, 6)),
        _glass_case(place(staring, scale=1.4) + glint(16, -20, 14)),
    ]
    return Act("wake", drawings, "00101111", 6, holds=True)


def _flagstone_springs() -> list[Act]:
    stone = rounded("-96,-14 96,-14 112,14 -112,14", MARBLE[1]) + both_sides(
        polygon("24,8 44,-10 64,8", SCARLET)
    )
    hole = rounded("-96,-14 96,-14 112,14 -112,14", INK)
    sprung = [
        hole + place(coil(height / 2), scale=2) + place(stone, 0, -height, angle=tilt)
        for height, tilt in ((150, -4), (96, 4))
    ]
    return [
        Act("appear", [stone], "0", holds=True),
        Act("spring", sprung, "0010101011", 10),
    ]


def _case() -> Performer:
    return Performer("glass_case", PRIZE, [_case_wakes()], still=CASE_BOX, glowing=True)


def performers() -> list[Performer]:
    return [
        Performer("flying_pig", PIGGY_BANK, [_pig_flies()], feet=PIGGY_BANK_BOX.foot, shadow=44),
        Performer(
            "sock_pong",
            (TROPHY[0] + 8, TROPHY[1] - 76),
            [_sock_fells_a_fly()],
            scale=0.9,
            glowing=True,
        ),
        Performer("hungry_chest", (CHEST[0], CHEST[1] - 60), [_chest_licks_its_lips()], feet=CHEST),
        Performer("hoard_mouse", (HEAP[0], HEAP[1] - 28), [_mouse_swims(), _mouse_gorges()]),
        _case(),
        Performer(
            "quick_way_up", FLAGSTONE, _flagstone_springs(), feet=(FLAGSTONE[0], FLAGSTONE[1] - 48)
        ),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, RAISED)
    save_performers(ROOM.without_grain(), bystanders.performers(), assets, FLAT)
