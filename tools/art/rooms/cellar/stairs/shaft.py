"""The shaft's wall, and the daylight that falls across it."""

from tools.art.kit import (
    STENCIL,
    Box,
    Canvas,
    Haze,
    Jitter,
    Svg,
    ellipse,
    limb,
    line,
    mix,
    polygon,
    ramp,
    rectangle,
)
from tools.art.pieces.vaulting import courses, cut_stone
from tools.art.rooms.cellar.stairs.plan import (
    BRICKS,
    DOOR,
    MORTAR,
    SUNLIGHT,
    TRIM,
    WALL,
    arc,
    at,
    wall,
)

LEDGE = 500


def paint_wall(canvas: Canvas) -> None:
    canvas.paint(rectangle(0, 0, 1280, 720, MORTAR))
    air = Haze("#5c8c94", 0, 330, 0.45, 0)
    canvas.paint(courses(wall, Box(-1200, -720, 2400, 720), (70, 36), WALL), mottle=0.06, haze=air)
    canvas.paint(_patches(), mottle=0.07, drop=1.5)
    jitter, streaks = Jitter("damp"), ""
    for _ in range(34):
        bearing, top = jitter.spread(100), jitter.choice((LEDGE, LEDGE, 250))
        drip = [
            (*at(bearing, 1, top - fall * jitter.uniform(50, 90)), 22 - 10 * fall)
            for fall in range(3)
        ]
        streaks += limb(drip, STENCIL)
    canvas.wash(streaks, softness=4, strength=0.35, colour="#407868")
    _paint_ledge(canvas)
    canvas.wash(line(arc(-110, 110), STENCIL, 60), softness=18, strength=0.6)


def _patches() -> Svg:
    """Where the wall has been mended with brick."""
    jitter, svg = Jitter("patches"), ""
    for along, down in ((700, -350), (-640, -170)):
        for row, count in enumerate((3, 4, 3, 4, 2)):
            for column in range(count):
                left, top = along + (column + row % 2 / 2 - row // 3) * 32, down + row * 15
                corners = [wall(left + x, top + y) for x, y in ((0, 0), (26, 0), (26, 9), (0, 9))]
                svg += cut_stone(corners, mix(ramp(BRICKS, jitter.random()), WALL[1], 0.4))
    return svg


def _paint_ledge(canvas: Canvas) -> None:
    """A ring of corbels, which shows that the wall is round."""
    corbels, ledge = "", ""
    for bearing in range(-112, 112, 7):
        tone = mix(ramp(TRIM, Jitter("ledge", bearing).random()), WALL[1], 0.45)
        corbel = ((1.8, 0.97, 0), (4.8, 0.97, 0), (4.6, 0.98, -20), (3.3, 1, -32), (2, 0.98, -20))
        corbels += cut_stone(
            [at(bearing + a, r, LEDGE + h) for a, r, h in corbel], mix(tone, MORTAR, 0.25)
        )
        block = ((0.2, 0), (6.8, 0), (6.8, 17), (0.2, 17))
        ledge += cut_stone([at(bearing + a, 0.96, LEDGE + h) for a, h in block], tone)
    canvas.paint(corbels + ledge, drop=8, rim=1.5, mottle=0.06)


def paint_sunbeam(canvas: Canvas) -> None:
    x, y = DOOR
    canvas.wash(
        ellipse(560, 572, 140, 32, STENCIL),
        softness=5,
        strength=0.5,
        mode="dodge",
        colour="#ffd070",
    )
    # Glazes would be dimmed with the wall behind them, so the rays are thin, glowing paint.
    rays = ""
    for across, foot, width in ((-26, 440, 250), (-22, 450, 44), (-6, 530, 60), (14, 630, 40)):
        for spread in (0, 4, 8):
            top = [(x + across, y + across), (x + across + width / 5, y + across + width / 5)]
            pool = [(foot + width + spread, 574), (foot + width / 2, 582), (foot - spread, 572)]
            rays += polygon([*top, *pool], SUNLIGHT, 0.06)
    canvas.paint(rays, glowing=True, mottle=0, wobble=0.8)
