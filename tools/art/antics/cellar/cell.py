"""The cell: a spider who cheats, a chalk runaway, sheep, a pea and a tunneller."""

from pathlib import Path

from tools.art.antics.cellar.bystanders import cell as bystanders
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Performer,
    Svg,
    blob,
    ellipse,
    leaf,
    line,
    place,
    polygon,
    ring,
    save_performers,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, OAK, STEEL, both_sides, striped, strokes
from tools.art.pieces.critters import PINK, eyes
from tools.art.pieces.furnishings import glint
from tools.art.pieces.slapstick import PARTY, gape, puff, risen, smile, splash
from tools.art.rooms.cellar.cell import ROOM, SPIDER_BOX
from tools.art.rooms.cellar.cell.chamber import MOLEHILL, WINDOW, WINDOW_SIZE
from tools.art.rooms.cellar.cell.comforts import BUNK, BUNK_SIZE
from tools.art.rooms.cellar.cell.scribbles import CHALK, SPIDER, SPIDER_SIZE, champion

PEA = "#90d850"
MOLE = "#786888"


def _hanging(x: float, y: float, angle: float) -> Svg:
    return line([(0, -76), (x, y)], CHALK, 1, 0.7) + place(
        champion(angle / 30 % 2 - 1), x, y, angle=angle
    )


def _spider_cheats() -> Act:
    spots = (
        (-46, -12),
        (-98, 14),
        (-72, 40),
        (-20, 66),
        (-126, 60),
        (-130, -20),
        (10, 40),
        (-84, 76),
    )

    def scribbling(count: int) -> Svg:
        return "".join(ring(*spot, 9, 9, "#ffe070", 3) for spot in spots[:count])

    goes = [
        scribbling(count) + _hanging(spots[count - 1][0] + 30, spots[count - 1][1], count * 7)
        for count in (1, 3, 6, 8)
    ]
    cup = (
        blob("-12,-44! 12,-44! 8,-28 0,-24 -8,-28", BRASS)
        + line("0,-26 0,-16", BRASS, 5)
        + glint(14, -46, 10)
    )
    return Act("cheat", [*goes, scribbling(8) + _hanging(0, 0, 0) + cup], "00112233444444")


def _spider_yoyos() -> Act:
    drops = ((0, 0), (80, 130), (190, 250), (210, 30))
    return Act("yoyo", [_hanging(0, y, angle) for y, angle in drops], "0123321012333210", 10)


def _tally_escapes() -> Act:
    def runner(x: float, y: float, stride: float) -> Svg:
        limbs = (
            [(0, -36), (0, -14)],
            [(-stride, 0), (0, -14), (0, -14), (stride, -2)],
            [(-14, -28 - stride / 2), (14, -28 + stride / 2)],
        )
        return place(strokes(limbs, CHALK, 2.4) + ring(0, -44, 8, 8, CHALK, 2.4), x, y, 1.3)

    door = line("136,60 136,-14! 176,-14! 176,60", CHALK, 3)
    drawings = [
        runner(56, 60, 4),
        runner(84, 52, 14),
        runner(112, 60, 5) + line("136,60 136,-14", CHALK, 3),
        runner(112, 60, -8) + door + ring(144, 26, 3, 3, CHALK),
        polygon("136,60 136,-14 176,-14 176,60", "#a8e0a0") + door + runner(156, 58, 14),
        door + puff(156, 24, 22, CHALK),
    ]
    return Act("escape", drawings, "00112233344455", 7)


def _sheep_gets_stuck() -> Act:
    def sheep(x: float, y: float, size: float, kick: float) -> Svg:
        legs = both_sides(line([(8, 8), (12 + kick, 24)], INK, 3.4))
        face = both_sides(leaf(6, -4, 11, 10, INK)) + ellipse(0, 0, 8, 10, INK) + eyes(0, -3, 3)
        return place(legs + puff(0, 0, 17, "#ffffff") + face, x, y, size)

    stuck = (sheep(0, -4, 1.8, kick) + gape(0, 8, 5, 2 + kick / 3) for kick in (0, 10))
    drawings = [
        sheep(-34, 12, 0.5, 8),
        sheep(-14, -26, 0.6, 8),
        sheep(16, -34, 0.8, 8),
        *stuck,
        puff(0, -4, 26, "#ffffff"),
    ]
    return Act("sheep", drawings, "0011223434343455")


def _pea_gets_out() -> Act:
    def pea(x: float, y: float, squash: float, mouth: Svg) -> Svg:
        return place(
            ellipse(0, -14, 15, 15, PEA) + eyes(0, -18, 4.4) + mouth,
            x,
            y,
            1.3 / squash**0.5,
            squash=squash,
        )

    puffed, glad = gape(0, -7, 5, 4), smile(0, -9, 6)
    drawings = [
        pea(-60, 10, 0.25, puffed),
        pea(-70, 54, 0.3, puffed),
        pea(-70, 54, 1, glad),
        pea(-50, -160, 1.3, glad),
        pea(-30, -102, 0.7, glad),
        pea(-20, -130, 1, puffed),
    ]
    return Act("pea", drawings, "00111122234545454")


def _mole_tunnels_in() -> Act:
    def mole(sunk: float, glance: float, mouth: Svg) -> Svg:
        body = striped(ellipse(0, 0, 24, 30, INK), (CREAM, INK), 6) + ellipse(0, -36, 21, 20, MOLE)
        helmet = blob("-22,-46! 0,-64 22,-46!", PARTY[1]) + glint(0, -56, 13)
        spoon = line("26,0 32,-30", STEEL, 3) + ellipse(33, -37, 6, 9, "#d0d8e8")
        return risen(
            body + helmet + eyes(0, -39, 5, glance) + ellipse(0, -30, 6, 4.4, PINK) + mouth + spoon,
            sunk,
        )

    drawings = [
        splash(0, -14, 34, OAK[1]),
        mole(26, 0, ""),
        mole(0, -1, smile(0, -24, 6)),
        mole(0, 1, smile(0, -24, 6)),
        mole(0, 0, gape(0, -20, 7, 7)),
    ]
    return Act("tunnel", [place(each, scale=1.4) for each in drawings], "00122233344441000")


def performers() -> list[Performer]:
    return [
        Performer(
            "chalk_spider",
            SPIDER,
            [_spider_cheats(), _spider_yoyos()],
            feet=SPIDER_BOX.foot,
            scale=SPIDER_SIZE,
            glowing=True,
        ),
        Performer("chalk_runaway", (410, 418), [_tally_escapes()], scale=0.8, glowing=True),
        Performer("moon_sheep", WINDOW, [_sheep_gets_stuck()], scale=WINDOW_SIZE, glowing=True),
        Performer("squashed_pea", (BUNK[0], BUNK[1] - 6), [_pea_gets_out()], scale=BUNK_SIZE),
        Performer("jailbird_mole", MOLEHILL, [_mole_tunnels_in()], scale=0.9, glowing=True),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, RAISED)
    save_performers(ROOM.without_grain(), bystanders.performers(), assets, FLAT)
