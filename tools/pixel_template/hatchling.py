"""Meep, a triceratops one hour old, who still wears the top of her shell."""

from .aseprite import Tag
from .canvas import Canvas
from .palette import PLUM, RED, TEAL


def _meep(bob: int = 0, step: int = 0, face: str = "calm", socks: bool = False) -> Canvas:
    baby = Canvas(36, 32)
    baby.shape(f"9,20 1,{17 + bob * 2} 4,23 9,26", TEAL + 5)
    for x, swing, shade in ((12, -step, 4), (20, step, 4), (8, step, 5), (16, -step, 5)):
        baby.box(x + swing, 24, 3, 7, TEAL + shade)
        baby.stamp("rrr www rrr rrr" if socks else "... ... ... e.e", x + swing, 27)
    baby.ball(6, 16, 17, 11, TEAL + 5)
    baby.stamp("g...g. ..g...", 10, 18)
    baby.ball(14, 7 + bob, 14, 16, RED + 6)
    for x, y in ((14, 9), (13, 13), (14, 18)):
        baby.box(x, y + bob, 2, 2, PLUM + 7)
    baby.ball(18, 11 + bob, 13, 12, TEAL + 6)
    baby.oval(25, 16 + bob, 9, 7, TEAL + 6)
    baby.stamp(".w ww", 31, 14 + bob)
    baby.stamp("... k.k .k." if face == "blink" else "wkk kkk kkk", 24, 14 + bob)
    baby.stamp("kkkk .kr. ..k." if face == "meep" else "t... .ttt", 28, 19 + bob)
    baby.stamp("pp", 23, 18 + bob)
    baby.stamp("...wwww... ..wwwbww.. .ewbwwwww. eewwwwwbww eeewwwwwww e.ee.ww.ww", 19, 6 + bob)
    return baby.outlined()


def meep() -> list[Tag]:
    tags = [Tag("walk_right", [_meep(abs(step), step) for step in (-1, 0, 1, 0)], (90,))]
    for still, talking, socks in (("idle", "talk", False), ("snug", "snug_talk", True)):
        breath = [_meep(bob, socks=socks) for bob in (0, 1, 0)] + [_meep(0, 0, "blink", socks)]
        tags.append(Tag(f"{still}_right", breath, (500, 500, 500, 140)))
        tags.append(Tag(f"{talking}_right", [_meep(-1, 0, "meep", socks), _meep(socks=socks)]))
    return tags
