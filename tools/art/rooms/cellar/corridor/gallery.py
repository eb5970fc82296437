"""The stonework: bay behind bay under a starry vault, painted from the far end."""

from functools import partial
from itertools import pairwise

from tools.art.kit import (
    Box,
    Canvas,
    Colour,
    Jitter,
    Point,
    Svg,
    clip,
    ellipse,
    line,
    mix,
    place,
    polygon,
    ramp,
    rectangle,
    ring,
    rounded,
    star,
)
from tools.art.pieces.basics import BRASS, around
from tools.art.pieces.vaulting import JOINT, courses
from tools.art.rooms.cellar.corridor.perspective import (
    APEX,
    MIDDLE,
    MIST,
    RIBS,
    SPRING,
    air,
    lancet,
    project,
    shell,
    size_at,
    steps,
)

WALL = ("#94788c", "#b08c8c", "#c0a090")
TRIM = ("#b89c94", "#dcc0a0", "#ecd8b4")
VAULT = ("#243c78", "#2c5490", "#3868a0")
PANELS = ("#1c4c5c", "#2c7078", "#48948c")
DADO = 130


def paint_far_end(canvas: Canvas) -> None:
    """Mist, and a rose window."""
    canvas.paint(rectangle(0, 0, 1280, 720, MIST), glowing=True)
    rose = ring(0, 0, 15, 15, "#a4d0dc", 2) + around(ellipse(0, -8, 3, 5.5, "#ffffff"), 8)
    canvas.paint(place(rose, *project(MIDDLE, RIBS[-1], 640)), glowing=True, wobble=0.1)


def paint_bays(canvas: Canvas) -> None:
    for near, far in reversed(list(pairwise(RIBS))):
        haze = air((near + far) / 2)
        for side in (-1, 1):
            canvas.paint(_vault(side, near, far), haze=haze, mottle=0.04)
            canvas.paint(_wall(side, near, far) + _panelling(side, near, far), haze=haze)
            canvas.paint(_groins(side, near, far), haze=haze, drop=5 * size_at(near))
        _paint_rib(canvas, far)


def _patch(side: int, near: float, far: float, low: float, high: float) -> list[Point]:
    climbs = steps(low, high, 16 if high - low > 200 else 2)
    return [shell(side, near, up) for up in climbs] + [shell(side, far, up) for up in climbs[::-1]]


def _vault(side: int, near: float, far: float) -> Svg:
    jitter = Jitter("vault", side, near)
    svg = ""
    for low, high in pairwise(steps(SPRING - 60, APEX, 22)):
        svg += rounded(_patch(side, near, far, low, high), ramp(VAULT, jitter.random()), 1.5)
    for row, climb in enumerate(steps(SPRING + 40, APEX - 20, 13)):
        for along in steps(near + 30 + row % 2 * 40, far - 70 + row % 2 * 40, 4):
            at = shell(side, along + jitter.spread(12), climb + jitter.spread(10))
            svg += star(*at, jitter.vary(15, 0.3) * size_at(along), "#ffd878", tips=5, waist=0.45)
    return svg


def _lunette(side: int, near: float, far: float) -> list[Point]:
    joints = lancet((near + far) / 2, (far - near) / 2, SPRING - 20, 215)
    return [shell(side, *joint) for joint in joints]


def _wall(side: int, near: float, far: float) -> Svg:
    outline = polygon(_lunette(side, near, far), "#64486c")
    area = Box(int(near), -700, int(far - near), 700 - DADO + 20)
    size = size_at(near)
    if size < 0.2:
        return polygon(_lunette(side, near, far), WALL[1])
    block = (64 / size**0.4, 34 / size**0.4)
    return outline + clip(outline, courses(lambda x, y: shell(side, x, -y), area, block, WALL))


def _panelling(side: int, near: float, far: float) -> Svg:
    on_wall, size = partial(shell, side), size_at(near)
    svg = polygon(_patch(side, near, far, 0, DADO), PANELS[1])
    for start, end in pairwise(steps(near, far, 8)):
        joints = lancet((start + end) / 2, (end - start) * 0.33, 56, 32, 1)
        panel = [on_wall(along, up + 24) for along, up in joints]
        svg += place(polygon(panel, PANELS[2]), -1.6 * size, 1.6 * size) + polygon(panel, PANELS[0])
    for low, high, colour in (
        (0, 14, TRIM[0]),
        (DADO - 6, DADO, JOINT),
        (DADO, DADO + 11, TRIM[1]),
    ):
        svg += polygon(_patch(side, near, far, low, high), colour)
    return svg


def _groins(side: int, near: float, far: float) -> Svg:
    """The thin ribs, which cross at a gilded boss."""
    middle, size = (near + far) / 2, size_at((near + far) / 2)
    head = _lunette(side, near, far)[6:-6]
    paths = [head[:5], head[4:]] + [
        [
            shell(side, start + (middle - start) * share, SPRING + (APEX - SPRING) * share, 6)
            for share in steps(0, 1, 9)
        ]
        for start in (near, far)
    ]
    svg = "".join(line(path, TRIM[0], 15 * size) + line(path, TRIM[2], 5 * size) for path in paths)
    boss = around(ellipse(0, -18, 11, 13, BRASS), 6) + ellipse(0, 0, 12, 12, "#c8484c")
    return svg + place(boss, *shell(side, middle, APEX, 10), size)


def _paint_rib(canvas: Canvas, along: float) -> None:
    size = size_at(along)
    for side in (-1, 1):
        svg = _order(side, along + 16, 34, 62, 0.34) + _order(side, along, -4, 40, 0)
        svg += _mouldings(side, along)
        canvas.paint(
            svg, haze=air(along), form=9 * size, rim=2.4 * size, drop=9 * size, mottle=0.05
        )


def _order(side: int, along: float, outer: float, inner: float, gloom: float) -> Svg:
    """One band of a pier and its half of the arch, stone by stone."""
    jitter = Jitter("order", side, along)
    climbs = steps(0, SPRING, 10)[:-1] + steps(SPRING, APEX, 19)
    svg = ""
    for index, (low, high) in enumerate(pairwise(climbs)):
        colour = ramp(TRIM, jitter.random())
        if low >= SPRING and index % 2:
            colour = mix(colour, "#c86860", 0.6)
        corners = [(low, outer), (high, outer), (high, inner), (low, inner)]
        stone = [shell(side, along, *corner) for corner in corners]
        svg += rounded(stone, mix(colour, JOINT, gloom), 0.8)
        svg += line([stone[0], stone[3]], JOINT, 2.2 * size_at(along), 0.5)
    roll = [shell(side, along, climb, inner - 10) for climb in climbs]
    return svg + line(roll[:-1], JOINT, 3 * size_at(along), 0.3)


def _mouldings(side: int, along: float) -> Svg:
    """A pier's base and its leafy capital."""

    def band(low: float, high: float, below: float, above: float, colour: Colour) -> Svg:
        corners = ((low, -below), (high, -above), (high, 60 + above), (low, 60 + below))
        points = [shell(side, along, *corner) for corner in corners]
        return rounded(points, colour, 5 * size_at(along))

    svg = band(-4, 40, 12, 12, TRIM[0]) + band(42, 54, 11, 4, TRIM[2])
    svg += band(SPRING - 58, SPRING - 14, 2, 16, mix(TRIM[0], JOINT, 0.35))
    for inset in steps(-4, 64, 5):
        x, y = shell(side, along, SPRING - 34, inset)
        svg += ellipse(
            x, y, 7 * size_at(along), 18 * size_at(along), BRASS, angle=side * (30 - inset) / 2
        )
    svg += band(SPRING - 62, SPRING - 56, 6, 6, TRIM[2])
    return svg + band(SPRING - 14, SPRING, 18, 20, TRIM[2])
