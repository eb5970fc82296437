"""Smoulder with a story, without one, and trying to manage by himself."""

from tools.art.cast.rig.feelings import drop
from tools.art.cast.rig.part import Figure, Part, darker, flat, inked, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.smoulder import body
from tools.art.cast.smoulder.breath import SMOKE
from tools.art.cast.smoulder.head import FAR_EYE, NEAR_EYE, head
from tools.art.cast.smoulder.palette import BELLY, PLUM, RED, TEAL
from tools.art.cutaways import captive, setting
from tools.art.kit import (
    STENCIL,
    Canvas,
    Point,
    blob,
    clip,
    ellipse,
    fade,
    limb,
    line,
    place,
    rectangle,
    ring,
    stroke_frame,
)
from tools.art.pieces.basics import CREAM, around
from tools.art.pieces.critters import mouse, snores
from tools.art.pieces.furnishings import heart
from tools.art.rooms.lesson.figures import paint_figure, paw, scales, teddy

HEAD_SIZE = 1.9


def _paint_neck(canvas: Canvas, top: Point) -> None:
    """It only just fits through the door."""
    x, y = top
    joints = [(96, 610, 210), (150, 480, 200), ((x + 130) / 2, y + 50, 170), (x, y + 6, 140)]
    centres, offsets = stroke_frame(joints)

    def across(n: int, share: float) -> Point:
        """From his throat at -1 to his nape at 1."""
        spot = centres[n] + offsets[n] * share
        return spot[0], spot[1]

    throat = limb([(*across(n, -0.7), 74) for n in range(0, 25, 4)], BELLY)
    throat += "".join(
        line([centres[n] - offsets[n] * 0.3, centres[n] - offsets[n] * 1.1], darker(BELLY), 2.4)
        for n in range(1, 24, 2)
    )
    spots = "".join(
        place(scales((0, 0)), *across(n, 0.15 + 0.4 * (n % 2)), 1.7) for n in range(3, 22)
    )
    spine = inked(blob("-15,6! -13,-12 -5,-27! 8,-14 15,6!", TEAL), TEAL)
    spines = "".join(
        place(spine, *across(n, 0.96), 1.6, turn) for n, turn in ((9, -52), (12, -38), (15, -28))
    )
    neck = spines + inked(limb(joints, PLUM), PLUM, throat + spots, 2.4)
    setting.paint_door(canvas)
    paint_figure(canvas, [Part(setting.through_door(neck), 20, 5, 0.45)])
    canvas.wash(
        setting.through_door(ellipse(90, 620, 150, 110, STENCIL)),
        softness=18,
        colour="#281838",
        strength=0.85,
    )


def paint_story(canvas: Canvas) -> None:
    _paint_neck(canvas, (490, 340))
    setting.paint_candle(canvas, 1160, 670)
    canvas.shade(850, 664, 200, 22)
    paint_figure(canvas, moved(captive.reading(), 850, 662))
    bliss = Face("starry", "ee", brows=3, worry=2.5, gaze=(0.7, 1))
    paint_figure(canvas, moved(head(bliss, 0.4), 520, 336, HEAD_SIZE, 9))
    for x, y, size in ((806, 270, 1.7), (850, 222, 2.4), (906, 176, 3.1)):
        canvas.paint(place(heart(0, 0), x, y, size, 12), glowing=True, wobble=0.2)
    # The mice have come for the story too, and one has not lasted.
    for x, y, size, angle in ((470, 668, 1.7, 0), (540, 682, 1.3, 8), (400, 668, 1.3, -84)):
        canvas.shade(x, y + 4, 26, 6)
        paint_figure(canvas, [skin(place(mouse("#d0c0c8"), x, y, size, angle))])
    canvas.paint(place(snores(0.6), 356, 640, 1.2))


def _bloodshot() -> Figure:
    veins = around(line("13,0 10.5,1 9,-1", "#e02838", 0.8), 9)
    eye = ellipse(0, 0, 14, 16.5, "#ff4050", 0.26) + veins + ring(0, 0, 14.6, 17, "#e84858", 2)
    eye = clip(rectangle(-20, -1, 40, 30, STENCIL), eye)
    return [flat(place(eye, *NEAR_EYE) + place(eye, *FAR_EYE, 0.8, squash=1.25))]


def paint_hoarse(canvas: Canvas) -> None:
    _paint_neck(canvas, (360, 360))
    canvas.shade(980, 664, 230, 24)
    paint_figure(canvas, moved(captive.poorly(), 980, 666))
    for x, y in ((740, 676), (706, 690), (1206, 684), (790, 700)):
        hanky = place(blob("-18,4! -12,-12! -2,-8 8,-18! 12,-6 20,4! 0,8", CREAM), x, y, angle=x)
        paint_figure(canvas, [skin(inked(hanky, CREAM))])
    sleepless = Face("open", "wry", brows=0, worry=4, gaze=(0.2, 0.6))
    paint_figure(canvas, moved(head(sleepless, -1) + _bloodshot(), 384, 356, HEAD_SIZE, 4))
    canvas.shade(430, 690, 130, 14)
    paint_figure(canvas, moved(teddy(), 450, 584, 0.95, 14))
    arm = limb("130,520,104 200,600,84 270,650,70 350,644,62 410,628,60", PLUM) + ellipse(
        130, 520, 52, 52, PLUM
    )
    paint_figure(
        canvas, [Part(inked(arm, PLUM, width=2), 12, 4, 0.45), *moved(paw(0), 424, 626, 1.35, 78)]
    )


def paint_alone(canvas: Canvas) -> None:
    setting.paint_moonbeam(canvas)
    canvas.shade(540, 676, 380, 24, softness=9)
    sad = Face("wide", "wry", brows=1, worry=5.5, gaze=(0.7, 1))
    steam = limb("0,0,2 -8,-12,5 -2,-26,6 -14,-42,7 -8,-58,5 -16,-70,1", SMOKE)
    weeping = [
        flat(line("2,-13 -2,-2 -2,8", "#a8dcf8", 3) + drop(-2, 20, 3.1)),
        flat(fade(place(steam, -15, 14, 1.15, -6) + place(steam, -22, 24, 0.85, -26), 0.9)),
    ]
    dragon = [
        body.tail(-1),
        body.far_paw(),
        body.trunk(),
        body.neck((104, -232)),
        body.quilt(),
        *body.hind_leg(),
        *body.wings(-0.9),
        *moved(head(sad, -0.8) + weeping, 104, -232, angle=13),
        *moved(captive.storybook(RED, captive.castle()), 258, -126, 0.3, 172),
        body.near_paw(0.85),
    ]
    paint_figure(canvas, moved(dragon, 490, 678, 1.55))
    canvas.shade(1050, 680, 70, 10)
    paint_figure(canvas, moved(teddy(), 1050, 602, 0.66, -6))
