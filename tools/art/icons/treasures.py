"""Gold, jewels, a key, and the Sparkly Compass with its needle."""

from tools.art.icons.finish import solid, sparkle
from tools.art.kit import (
    Canvas,
    Jitter,
    Svg,
    blob,
    clip,
    ellipse,
    gradient,
    limb,
    line,
    place,
    polygon,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS

RUBY_FACETS = (
    ("10,52 34,22 42,52", "#ff7888"),
    ("34,22 64,22 42,52", "#f84468"),
    ("64,22 86,52 42,52", "#ffa0a8"),
    ("64,22 94,22 86,52", "#f03860"),
    ("94,22 118,52 86,52", "#c81c50"),
    ("10,52 42,52 64,114", "#dc2454"),
    ("42,52 86,52 64,114", "#f84064"),
    ("86,52 118,52 64,114", "#981448"),
)


def _coin(x: float, y: float, radius: float, squash: float = 1) -> Svg:
    face = ellipse(0.6, 1.4, 10.6, 10.6, "#b06c20") + ellipse(0, 0, 10, 10, "#ffd448")
    face += ring(0, 0, 7.6, 7.6, "#e09c2c", 1) + star(0, 0, 5.4, "#e09c2c", tips=5, waist=0.48)
    return place(face, x, y, radius / 10, squash=squash)


def _needle() -> Svg:
    """Star uppermost, 100 px long."""
    return (
        polygon("0,-38 9,0 -9,0", "#ff5878")
        + polygon("0,-38 9,0 0,0", "#d82c5c")
        + polygon("0,44 9,0 -9,0", "#f4f8ff")
        + polygon("0,44 9,0 0,0", "#a8b8dc")
        + ellipse(0, 0, 5.4, 5.4, BRASS)
        + star(0, -38, 19, "#e89c28", tips=5, waist=0.5)
        + star(0, -38, 15, "#ffec78", tips=5, waist=0.48)
    )


def paint_gold(canvas: Canvas) -> None:
    solid(canvas, ellipse(58, 30, 31, 10, "#78402c"))
    canvas.paint(_coin(44, 25, 12) + _coin(72, 24, 12) + _coin(58, 19, 13), wobble=0.1)
    pouch = "26,30! 42,36 58,33 74,36 90,30! 79,52! 98,74 101,102 84,117 32,117 13,102 17,74 37,52!"
    folds = (
        line("44,58 34,74", "#84482c", 2.2)
        + line("60,60 60,72", "#84482c", 2.2)
        + line("42,40 46,50", "#84482c", 2)
    )
    shine = limb("27,76,1 22,90,5 26,104,1", "#f4c888")
    canvas.paint(
        gradient(pouch, ("#dc9c58", "#a8603c"), (20, 50), (90, 110)) + folds + shine,
        form=7,
        drop=1.5,
        wobble=0.2,
    )
    solid(canvas, line("36,52 58,56 80,52", "#dc483c", 6) + line("72,54 84,62 86,74", "#dc483c", 4))
    stack = "".join(_coin(102, y, 17, 0.45) for y in (113, 106, 99, 92))
    canvas.paint(stack + _coin(72, 102, 17), drop=1.5, wobble=0.1)
    sparkle(canvas, (108, 62, 11))


def paint_ruby(canvas: Canvas) -> None:
    facets = "".join(rounded(corners, colour, 1) for corners, colour in RUBY_FACETS)
    edges = line("12,52 116,52", "#ffd0d0", 1.4, 0.8) + line(
        "35,24 42,52! 63,110", "#ffd0d0", 1.4, 0.7
    )
    canvas.paint(facets + edges, rim=1.2, wobble=0.12)
    sparkle(canvas, (38, 32, 17), (104, 92, 9))


def paint_cellar_key(canvas: Canvas) -> None:
    iron = "#f0983c"
    key = "".join(ring(x, y, 12, 12, iron, 9) for x, y in ((0, -54), (-15, -35), (15, -35)))
    key += (
        line("0,-24 0,62", iron, 13) + line("-9,-13 9,-13", iron, 7) + line("-7,-3 7,-3", iron, 5)
    )
    key += rounded("4,30 29,30 29,38 19,38 19,47 29,47 29,57 4,57", iron, 3)
    jitter = Jitter("rust")
    sites = ((11, -58), (-26, -32), (-8, -44), (23, -26), (1, 12), (0, 44), (23, 53), (12, 34))
    rust = "".join(
        ellipse(
            x + jitter.spread(2),
            y + jitter.spread(4),
            2.8,
            2.8,
            jitter.choice(("#b04c28", "#c86030", "#843828")),
        )
        for x, y in sites
        for _ in range(9)
    )
    solid(canvas, place(key + line("-3,4 -3,30", "#ffe0a8", 2) + rust, 61, 66, 0.95, -45))
    # It lies on any cellar's floor, and must not be missed.
    sparkle(canvas, (94, 44, 17), (36, 96, 12))


def paint_compass(canvas: Canvas) -> None:
    solid(canvas, ring(64, 15, 10, 8.5, BRASS, 5) + rounded("58,20 70,20 70,30 58,30", "#d8982c"))
    solid(canvas, ellipse(64, 74, 49, 49, BRASS))
    dial = ellipse(64, 74, 39, 39, "#3c3c94")
    rose = place(star(0, 0, 27, "#6464c4", waist=0.26), 64, 74, angle=45) + star(
        64, 74, 36, "#90a0f0", waist=0.2
    )
    ticks = "".join(
        place(ellipse(0, -34, 1.6, 1.6, "#fff0b0"), 64, 74, angle=turn)
        for turn in range(0, 360, 30)
    )
    glass = limb("31,72,1 37,54,5 56,41,1", "#ffffff", 0.55)
    canvas.paint(
        dial + clip(dial, rose + ticks + glass) + ring(64, 74, 39, 39, "#b87828", 2.4), wobble=0.12
    )
    canvas.paint(place(_needle(), 64, 74, 0.68, 38), drop=1.5, wobble=0.1)
    sparkle(canvas, (109, 29, 14), (17, 35, 10), (113, 113, 8))


def paint_star_needle(canvas: Canvas) -> None:
    tassels = "".join(
        ellipse(x, y, 5.5, 6.5, BRASS) for x, y in ((12, 112), (116, 112), (24, 78), (104, 78))
    )
    solid(canvas, tassels + blob("14,108! 64,104 114,108! 96,119 64,122 32,119", "#58348c"))
    top = gradient(
        "26,79! 64,75 102,79! 106,94 114,108! 64,111 14,108! 22,94",
        ("#b078e0", "#7c48b8"),
        (40, 76),
        (70, 112),
    )
    solid(
        canvas,
        top + line("15,108 64,111 113,108", BRASS, 3) + ellipse(52, 96, 20, 5, "#58348c", 0.6),
    )
    canvas.paint(place(_needle(), 64, 60, 1, 24), drop=2, wobble=0.1)
    sparkle(canvas, (36, 28, 12), (112, 52, 9), (22, 56, 6))


ICONS = {
    "gold": paint_gold,
    "ruby": paint_ruby,
    "cellar_key": paint_cellar_key,
    "compass": paint_compass,
    "star_needle": paint_star_needle,
}
