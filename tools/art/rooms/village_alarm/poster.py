"""A wanted poster, nailed to the bakery, by a witness who had their eyes shut."""

from tools.art.kit import Canvas, Svg, blob, ellipse, line, place, polygon
from tools.art.letters import crayon
from tools.art.letters.crayon import BARE, DARK, GREEN, ORANGE, RED, YELLOW
from tools.art.pieces.basics import INK, both_sides

TOP = (368, 124)


def _monster() -> Svg:
    """Green, with two heads and six legs. Smoulder is purple, and wears a nightcap."""
    legs = "".join(
        crayon.stroke([(x, 40), (x + 2, 84), (x + 2, 84), (x - 10, 88)]) for x in range(-26, 70, 17)
    )
    spikes = crayon.shape("10,10! 22,-22! 34,6! 52,-16! 56,14! 78,0! 68,30!", RED)
    tail = crayon.stroke("60,44 88,36 90,8", GREEN, 10) + polygon("80,12 92,-12 100,12", RED)
    body = crayon.shape(crayon.oval(20, 34, 52, 30), GREEN)
    necks = crayon.stroke("-6,24 -14,0 -14,-30", GREEN, 20)
    necks += crayon.stroke("30,10 52,-34 58,-60", GREEN, 10)
    spare_head = place(_head(), 60, -72, 0.48, mirror=True)
    fire = crayon.shape("-56,-34! -98,-52! -84,-30! -104,-14! -82,-12! -92,14! -54,-18!", ORANGE)
    fire += crayon.stroke("-60,-26 -84,-20", YELLOW, 7)
    return legs + necks + spikes + tail + body + spare_head + fire + place(_head(), -18, -44)


def _head() -> Svg:
    horns = crayon.shape("-8,-24! -4,-56! 8,-26! 26,-52! 24,-16!", RED)
    jaws = crayon.shape("-54,-14! -14,-30 24,-22 30,12 4,34 -46,34! -2,10!", GREEN)
    teeth = polygon("-50,-12 -46,8 -36,-6 -30,12 -22,1 -14,16 -6,8", BARE)
    teeth += line("-50,-12 -46,8! -36,-6! -30,12! -22,1! -14,16! -6,8", DARK, 3)
    eye = ellipse(4, -10, 10, 10, YELLOW) + ellipse(1, -8, 4.5, 5, RED)
    return horns + jaws + teeth + eye + crayon.stroke("-12,-14 18,-26", DARK, 6)


def paint(canvas: Canvas) -> None:
    paper = blob("-60,0! 0,3 60,0! 61,70 59,124! 46,140! 0,138 -60,141! -62,70", "#fff0cc")
    paper += polygon("59,124 46,140 45,126", "#d8b888")
    border = line("-54,9 54,9! 54,108! -54,108! -54,9", RED, 2.6)
    # The reward is three buns.
    reward = "".join(
        ellipse(x, 124, 10, 7.5, "#d08840")
        + ellipse(x, 120, 7, 3.6, BARE)
        + ellipse(x, 116, 2.6, 2.6, RED)
        for x in (-25, 0, 25)
    )
    nails = both_sides(ellipse(52, 9, 3.4, 3.4, INK) + ellipse(48, 118, 3.4, 3.4, INK))
    canvas.paint(place(paper, *TOP, angle=5), form=4, form_strength=0.3, rim=1.5, drop=3)
    drawing = border + place(_monster(), 1, 60, 0.5) + reward + nails
    canvas.paint(place(drawing, *TOP, angle=5), wobble=0.25, mottle=0.05)
