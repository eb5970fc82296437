"""One length of the beam, which the map stretches and turns, and a dart to show its way."""

from tools.art.kit import Box, Canvas, line, place, rectangle
from tools.art.rooms.mirrors.plan import MIDDLE

BEAM_BOX = Box(480, 280, 160, 40)


def paint_beam(canvas: Canvas) -> None:
    left, _, length, _ = BEAM_BOX
    halo = "".join(
        rectangle(left - 20, MIDDLE[1] - half, length + 40, 2 * half, "#a8d0ff", 0.03 + 0.3 / half)
        for half in range(18, 4, -1)
    )
    core = rectangle(left - 20, MIDDLE[1] - 3.5, length + 40, 7, "#fffce8")
    canvas.paint(halo + core, wobble=0, mottle=0, glowing=True)


def paint_dart(canvas: Canvas) -> None:
    """Pointing right."""
    canvas.paint(
        place(line("-7,-12 7,0! -7,12", "#fffce8", 6), *MIDDLE), wobble=0, mottle=0, glowing=True
    )
