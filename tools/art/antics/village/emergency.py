"""The dragon's shadow, wish and tear, the fire that he starts, and the pan that puts it out."""

from tools.art.kit import (
    Act,
    Box,
    Canvas,
    Performer,
    Svg,
    blob,
    ellipse,
    fade,
    limb,
    place,
    star,
    tweened,
)
from tools.art.pieces.basics import CREAM, INK, SCARLET, around, both_sides
from tools.art.pieces.bookish import open_book
from tools.art.pieces.furnishings import droplet, flame
from tools.art.pieces.nursery import sleepy_moon
from tools.art.pieces.slapstick import small_puff
from tools.art.rooms.village.materials import WATER
from tools.art.rooms.village_alarm.damage import SINGE, paint_puddle
from tools.art.rooms.village_alarm.defences import COPPER, saucepan

SHADOW_AT, TEAR_AT = (900, 590), (824, 600)
NIGHT = "#343484"
TEAR_FALLS, TEAR_SPLASHES = (-190, -120, -40), (0.6, 1.1)


def _paint_shadow(canvas: Canvas) -> None:
    wing = blob("-30,-30! -10,-130 40,-170! 44,-124! 84,-128! 70,-84! 100,-70! 60,-26!", INK)
    body = ellipse(0, 0, 130, 62, INK) + limb("-100,0,70 -190,20,36 -270,-10,8", INK)
    body += limb("90,0,66 170,0,44 200,0,60 270,0,40", INK) + blob(
        "-262,-8! -280,-44 -320,-20! -290,16", INK
    )
    dragon = fade(body + wing + place(wing, squash=-1), 0.75)
    canvas.paint(place(dragon, *SHADOW_AT, 1.2, squash=0.5), mottle=0, wobble=0, glowing=True)


def _wish(twinkle: float) -> Svg:
    """He is thinking of a bedtime story. The smallest bubble is on the origin."""

    def cloud(puff: float, colour: str) -> Svg:
        puffs = around(ellipse(0, -112, puff, puff * 1.2, colour), 11)
        return place(puffs + ellipse(0, 0, 116, 116, colour), squash=0.6)

    trail = "".join(
        ellipse(x, y, size + 4, size + 3, CREAM) + ellipse(x, y, size, size - 1, NIGHT)
        for x, y, size in ((0, 0, 5), (14, -26, 10))
    )
    stars = "".join(
        star(x, y, 9 + twinkle * phase, "#ffe070")
        for x, y, phase in ((-40, -58, 1), (34, -62, -1), (116, -14, 1), (-92, 48, -1))
    )
    story = place(open_book(SCARLET), 34, 54, 1.45, twinkle) + place(sleepy_moon(), -88, -8, 1.05)
    return trail + place(cloud(46, CREAM) + cloud(39, NIGHT) + stars + story, 110, -126)


def _paint_tear(canvas: Canvas, progress: float) -> None:
    def crown(size: float) -> Svg:
        drops = (
            place(droplet(WATER[1]), x, y, 3, x / 2) for x, y in ((14, -66), (48, -52), (76, -22))
        )
        return place(both_sides("".join(drops)) + ellipse(0, 0, 70, 20, WATER[1]), scale=size)

    stages = [place(droplet(WATER[1]), 0, y, 5 + y / 90) for y in TEAR_FALLS]
    stages += map(crown, TEAR_SPLASHES)
    if progress < 1:
        canvas.paint(place(stages[round(progress * len(stages))], *TEAR_AT), form=4, rim=2)
    else:
        paint_puddle(canvas, 0)


def _paint_fire(canvas: Canvas, progress: float) -> None:
    tongues = ((-26, -12, 1.2, 0.3), (28, 30, 1.3, 0.6), (0, 14, 2.2, 0))
    fire = "".join(place(flame(progress * 0.75 + lag), x, y, size) for x, y, size, lag in tongues)
    canvas.paint(place(fire, *SINGE), glowing=True, mottle=0)


def _paint_dousing(canvas: Canvas, progress: float) -> None:
    steam = "".join(
        small_puff(x * (0.6 + progress), y - 54 * progress, 1.1 + progress, "#f4f0fc")
        for x, y in ((-34, 0), (36, 14), (4, -22))
    )
    spill = "".join(
        place(droplet(WATER[1]), x, 30 + 60 * progress + x / 2, 2) for x in (-30, -4, 22, 44)
    )
    canvas.paint(place(fade(steam + spill, 1 - 0.6 * progress), *SINGE), mottle=0)
    canvas.paint(place(saucepan(COPPER), SINGE[0], SINGE[1] + 12, 1.7, 30), form=4, rim=1.5)


def _full_pan() -> Svg:
    slop = blob("-18,0! -24,-16 -10,-10 0,-26 8,-10 24,-18 18,0!", WATER[1])
    return slop + place(saucepan(COPPER), squash=-1)


def performers() -> list[Performer]:
    return [
        Performer(
            "dragon_shadow",
            SHADOW_AT,
            [Act("glide", [_paint_shadow], fps=10)],
            Box(506, 480, 730, 220),
        ),
        Performer(
            "story_wish", (1076, 280), [Act("wish", [_wish(-3), _wish(3)], fps=3)], glowing=True
        ),
        Performer(
            "dragon_tear",
            TEAR_AT,
            [
                Act(
                    "fall",
                    tweened(_paint_tear, len(TEAR_FALLS + TEAR_SPLASHES) + 1),
                    fps=9,
                    holds=True,
                )
            ],
            Box(680, 380, 260, 260),
        ),
        Performer(
            "roof_fire",
            SINGE,
            [
                Act("burn", tweened(_paint_fire, 4), fps=10),
                Act("douse", tweened(_paint_dousing, 4), fps=4, holds=True),
            ],
            Box(580, 0, 230, 260),
        ),
        Performer(
            "flying_saucepan",
            (1246, 540),
            [Act("fly", [_full_pan()], "0")],
            Box(1196, 486, 144, 100),
            scale=1.7,
        ),
    ]
