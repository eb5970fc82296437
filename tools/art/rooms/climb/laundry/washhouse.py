"""The tiles, the plumbing and the suds."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Jitter,
    Loop,
    Svg,
    blob,
    ellipse,
    line,
    place,
    polygon,
    rectangle,
    ring,
    star,
)
from tools.art.pieces.basics import (
    BRASS,
    CREAM,
    INK,
    SCARLET,
    STEEL,
    around,
    boards,
    both_sides,
    slab,
)
from tools.art.pieces.furnishings import sock
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.slapstick import goldfish, rimmed_bubble
from tools.art.pieces.solid import stand
from tools.art.pieces.vaulting import flat
from tools.art.pieces.water import wavelet
from tools.art.rooms.climb import landing
from tools.art.rooms.climb.laundry.tiles import paint_tiled_floor, tiles

COPPER, DELFT, FOAM = "#e08c58", "#4880c8", "#fcfcff"
PORTHOLE = (530, 440)


def suds(x: float, y: float, half: float, height: float) -> Svg:
    """A heap of foam resting on (x, y)."""
    jitter, lobes = Jitter("suds", x, y), []
    for _ in range(int(half * height / 110) + 7):
        across = jitter.spread(1)
        lobes.append((y - jitter.random() * height * (1 - across**2), x + across * half))
    svg = ellipse(x, y - height * 0.25, half * 0.8, height * 0.4, FOAM)
    for top, middle in sorted(lobes):
        radius = jitter.uniform(7, 12 + height / 9)
        svg += ellipse(middle, top, radius, radius, jitter.choice(("#c4dcf8", "#dcd4f8")))
        svg += ellipse(middle - 1, top - 2.5, radius * 0.94, radius * 0.88, FOAM)
    for top, middle in lobes[::4]:
        svg += ring(middle, top - 6, 5, 5, "#a8c8f0", 1.4)
    return svg


def paint_shell(canvas: Canvas) -> None:
    wall = rectangle(*landing.WALL, "#f4f4ec")
    wall += tiles(flat, Box(-10, -16, 1300, 350), (54, 50), ("#90c0d4", "#a4d0dc"))
    wall += tiles(flat, Box(-10, 370, 1300, 100), (54, 50), ("#d8ecf8", "#f4f8fc"))
    wall += rectangle(-10, 334, 1300, 34, DELFT)
    for x in range(-10, 1290, 54):
        curl = blob("-2,26! 14,20 26,8 40,7 45,15! 36,15 38,23 56,26! 56,30! -2,30!", "#e0f0fc")
        wall += place(curl, x, 334) + star(x + 25, 394, 10, "#88b4e4", waist=0.45)
    canvas.paint(wall, mottle=0.015)
    canvas.paint(
        "".join(slab(-10, y, 1300, 22, "#c89868") for y in (-6, 22, 50)), drop=4, mottle=0.015
    )
    canvas.wash(rectangle(-10, -30, 1300, 120, STENCIL), softness=22, strength=0.6)
    paint_tiled_floor(canvas, ("#80a8c8", "#f4f0e4"), "#8898b0")
    puddles = blob("380,500 540,484 680,506 620,540 690,570 520,584 440,548", "#98dcf8", 0.65)
    puddles += blob("1040,520 1200,496 1290,540 1220,600 1090,580", "#98dcf8", 0.65)
    for x, y in ((500, 524), (590, 560), (470, 540), (1120, 556), (1190, 574)):
        puddles += wavelet(x, y, 46, FOAM)
    canvas.paint(puddles, mottle=0)


def paint_pipes(canvas: Canvas) -> None:
    pipes = line("-10,84 400,88 900,84 1290,88", COPPER, 20) + line("-10,44 1290,40", "#a8b8d8", 30)
    pipes += line("690,86 690,200 696,226 724,232 750,240 754,270 754,466", COPPER, 15)
    pipes += line("400,88 400,396 406,418 430,424 490,424", COPPER, 15)
    pipes += "".join(
        slab(x, 73, 9, 26, BRASS) + slab(x + 70, 24, 12, 36, STEEL) for x in range(80, 1280, 180)
    )
    canvas.paint(pipes, form=6, rim=2, drop=6, mottle=0.015)
    valve = ring(0, 0, 20, 20, SCARLET, 6) + around(line("0,0 0,-19", SCARLET, 4), 5)
    valve += ellipse(0, 0, 6, 6, BRASS)
    canvas.paint(place(valve, 400, 260) + place(valve, 754, 300), form=3, rim=1, drop=4)


def paint_machine(canvas: Canvas) -> None:
    body = both_sides(slab(26, -6, 10, 6, INK)) + slab(-42, -106, 84, 98, "#ff9c98", 8)
    body += slab(-42, -106, 84, 15, CREAM, 8) + ellipse(-28, -98, 6, 6, DELFT)
    body += "".join(ellipse(x, -98, 3, 3, SCARLET) for x in (10, 20, 30))
    body += ellipse(0, -48, 37, 37, "#e8ecf8") + ellipse(0, -48, 31, 31, "#2860a0")
    stand(canvas, body, PORTHOLE[0], PORTHOLE[1] + 48, 50)


def _paint_drum(canvas: Canvas, phase: float) -> None:
    load = place(goldfish(), 0, -12, 1.15) + place(sock((CREAM, SCARLET)), 14, 10, 0.6, 90)
    load += around(line("-10,-25 0,-27 10,-25", "#a8e0f8", 2), 3)
    canvas.paint(place(load, *PORTHOLE, angle=-360 * phase), mottle=0, wobble=0)


DRUM = Loop("drum", Box(PORTHOLE[0] - 32, PORTHOLE[1] - 32, 64, 64), 8, _paint_drum)


def paint_tub(canvas: Canvas) -> None:
    canvas.paint(suds(1198, 446, 54, 26), form=5, form_strength=0.3, mottle=0)
    fin = blob("-20,0! -10,-26 16,-46! 12,-22 22,0!", "#586c98")
    fleeing = (
        place(toy_duck(), 36, -86, 0.85, -24)
        + line("14,-70 6,-62", FOAM)
        + line("26,-64 20,-56", FOAM)
    )
    tub = boards(polygon("-64,-52 64,-52 54,0 -54,0", INK))
    tub += line("-62,-42 0,-39 62,-42", STEEL, 5) + line("-56,-12 0,-9 56,-12", STEEL, 5)
    stand(canvas, place(fin, -24, -54, mirror=True) + fleeing + tub, 1198, 504, 66)
    canvas.paint(suds(1198, 454, 58, 5), form=3, form_strength=0.3, drop=2, mottle=0)


def paint_suds(canvas: Canvas) -> None:
    heaps = (
        (36, 490, 60, 110), (250, 478, 50, 26), (470, 490, 26, 22), (600, 484, 40, 30),
        (530, 378, 30, 14), (770, 482, 60, 50), (1100, 492, 50, 30), (1262, 550, 40, 30),
        (90, 696, 130, 60), (1190, 700, 140, 74),
    )  # fmt: skip
    canvas.paint(
        "".join(suds(*heap) for heap in heaps), form=7, form_strength=0.3, drop=4, mottle=0
    )
    jitter = Jitter("bubbles")
    spots = [(x + jitter.spread(90), jitter.uniform(190, 420)) for x in landing.DOORS * 5]
    spots += [(508, 344), (552, 326), (1150, 400), (1248, 384), (60, 384), (1226, 610)]
    canvas.paint(
        "".join(rimmed_bubble(x, y, jitter.uniform(6, 15)) for x, y in spots), mottle=0, wobble=0
    )
