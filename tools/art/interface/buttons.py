"""The round buttons that open the sheet, the map and the rest."""

from tools.art.interface.emblems import round_button
from tools.art.interface.ink import CREAM, GOLD, INK
from tools.art.kit import Canvas, Svg, blob, ellipse, line, place, polygon, rounded, star
from tools.art.pieces.equipment import SHIELD


def _sheet() -> Svg:
    figure = ellipse(32, 26.5, 5, 5, CREAM) + blob("24,40! 27,34 32,32.6 37,34 40,40! 32,45", CREAM)
    return place(blob(SHIELD, INK), 32, 33, 0.7) + figure


def _map() -> Svg:
    folds = rounded("16,21 26,18 38,22 48,19 48,43 38,46 26,42 16,45", INK, 4)
    folds += polygon("17,22 25,19.6 25,41 17,43.4", CREAM) + polygon(
        "27,19.6 37,23 37,44.4 27,41", GOLD
    )
    folds += polygon("39,23 47,20.6 47,42 39,44.4", CREAM)
    trail = "".join(
        ellipse(x, y, 1.4, 1.4, INK) for x, y in ((20.5, 37), (23, 32.5), (29.5, 32), (34, 34))
    )
    return (
        folds
        + trail
        + line("40.5,27 45.5,33", "#d03838", 2.4)
        + line("45.5,27 40.5,33", "#d03838", 2.4)
    )


def _hint() -> Svg:
    bulb = "27,41! 25,36 22,29 25,21.5 32,18.5 39,21.5 42,29 39,36 37,41!"
    rays = (
        place(line("0,-15.5 0,-19", INK, 2.8), 32, 29, angle=turn) for turn in (-90, -45, 0, 45, 90)
    )
    base = rounded("28,42 36,42 35,49 29,49", INK, 4)
    return (
        blob(bulb, "#ffd030")
        + line(bulb, INK, 3.2)
        + line("29,30 32,33! 35,30", INK, 2)
        + line("32,33 32,41", INK, 2)
        + base
        + "".join(rays)
    )


def _journal() -> Svg:
    book = rounded("21,17 44,17 44,46 21,46", INK, 5) + rounded("29,23 40,23 40,29 29,29", CREAM, 2)
    rings = "".join(
        line([(16.5, y), (23, y)], INK, 5) + line([(17, y), (23, y)], GOLD, 2)
        for y in (22, 31.5, 41)
    )
    return book + rings + polygon("34,41 40,41 40,53 37,50 34,53", "#e0503e")


def _undo() -> Svg:
    return line("24,26 36,26 45,31 45,41 37,46 27,46", INK, 5.4) + rounded("14,26 25,17 25,35", INK)


def _reveal() -> Svg:
    eye = blob("11,34! 21,24.5 32,21.5 43,24.5 53,34! 43,43 32,46 21,43", INK)
    eye += blob("16.5,34! 24,27.5 32,25.4 40,27.5 47.5,34! 40,40 32,42.2 24,40", CREAM)
    return (
        eye
        + ellipse(32, 34, 9, 9, INK)
        + star(32, 34, 7, GOLD, waist=0.36)
        + star(43, 16.5, 5.5, INK)
    )


def _log() -> Svg:
    bubble = rounded("19,22 45,22 45,38 19,38", INK, 10) + rounded("22,40 33,40 21,50", INK, 2)
    return bubble + "".join(
        line([(21, y), (end, y)], CREAM, 2.8) for y, end in ((24, 43), (30, 43), (36, 35))
    )


def _listen() -> Svg:
    horn = rounded("16,27 23,27 32,19 32,45 23,37 16,37", INK, 4)
    waves = line("38,27 40.4,32 38,37", "#d03838", 3) + line("43,21.5 48,32 43,42.5", "#d03838", 3)
    return horn + polygon("25,28.4 30,24 30,40 25,35.6", GOLD) + waves


def _book() -> Svg:
    cover = rounded("13,24 51,24 51,44 36,44 32,46 28,44 13,44", INK, 4)
    leaf = blob("0,-8! -6,-11.6 -16.4,-11! -16.4,9! -6,8.4 0,11.4!", CREAM)
    edge = line("0,-8! -6,-11.6 -16.4,-11! -16.4,9! -6,8.4 0,11.4! 0,-8!", INK, 1.8)
    rows = "".join(
        line([(-13, y), (-8, y - 0.2), (-3.6, y + 1.2)], INK, 1.5) for y in (-6, -1.5, 3)
    )
    other = f'<g transform="scale(-1 1)">{leaf + edge}</g>' + star(8.4, -0.6, 5.6, "#d03838")
    return cover + place(leaf + edge + rows + other, 32, 32)


def buttons() -> dict[str, Canvas]:
    return {
        "sheet": round_button(_sheet()),
        "map": round_button(_map()),
        "hint": round_button(_hint()),
        "journal": round_button(_journal()),
        "undo": round_button(_undo()),
        "reveal": round_button(_reveal()),
        "log": round_button(_log()),
        "listen": round_button(_listen()),
        "book": round_button(_book()),
    }
