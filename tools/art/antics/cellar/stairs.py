"""The hall: a bat, a coat, a trunk, a doormat, a signpost, and a bone with the giggles."""

import math
from functools import partial
from pathlib import Path

from tools.art.antics.cellar.bystanders import stairs as bystanders
from tools.art.cast.rig.part import inked
from tools.art.kit import (
    FLAT,
    RAISED,
    Act,
    Box,
    Canvas,
    Cutout,
    Performer,
    Svg,
    blob,
    ellipse,
    limb,
    line,
    place,
    save_performers,
)
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import eyes, sleeping_bat
from tools.art.pieces.furnishings import glint, sock
from tools.art.pieces.slapstick import (
    PARTY,
    SLIME,
    bang,
    gape,
    hand,
    notes,
    puff,
    risen,
    seeing_stars,
    smile,
    spotty_pants,
    tongue,
)
from tools.art.rooms.cellar.stairs import BAT_BOX, ROOM, ROOST, SIGNPOST, SIGNPOST_BOX
from tools.art.rooms.cellar.stairs.belongings import doormat, footprint, signpost, trapeze
from tools.art.rooms.cellar.stairs.cloakroom import COAT, MAT, PEGS_SCALE, TRUNK, TRUNK_SCALE

BAT_FUR = "#9478ac"
BONE_BOX = Box(452, 314, 100, 84)


def _woken_bat() -> Svg:
    return sleeping_bat() + ellipse(0, 63, 16, 10, BAT_FUR) + eyes(0, 65, 6) + gape(0, 53, 4, 4)


def _flying_bat(flap: float) -> Svg:
    """With his wings open, there is nothing to hide his underwear."""
    wing = blob("0,0! 30,22 62,14! 52,0! 48,-14! 32,-10! 22,-24! 0,-16!", "#74589c")
    body = _woken_bat() + ellipse(0, 34, 21, 20, BAT_FUR) + place(spotty_pants(), 0, 38, 0.95, 180)
    return both_sides(place(wing, 14, 44, angle=flap)) + body


def _bat_slips() -> Act:
    fallen = place(_woken_bat(), 0, 370, 1.2, squash=0.55)
    bats = (
        place(sleeping_bat(), 5, angle=24),
        place(_woken_bat(), 0, 70, 0.9, squash=1.3),
        place(_woken_bat(), 0, 230, 0.85, squash=1.5),
        fallen + seeing_stars(0, 420, 0),
        fallen + seeing_stars(0, 420, 1),
        place(_flying_bat(-30), -20, 220, angle=20),
        place(_flying_bat(30), 14, 90, angle=-14),
        sleeping_bat(),
    )
    return Act("slip", [*map(trapeze, bats)], "00012343434556677")


def _bat_stretches() -> Act:
    blushing = _woken_bat() + both_sides(ellipse(13, 56, 6, 4, SCARLET))
    bats = (_woken_bat(), _flying_bat(-20), _flying_bat(10), blushing)
    return Act("stretch", [*map(trapeze, bats)], "00121222223333")


def _coat_juggles() -> Act:
    def lodger(rise: float) -> Svg:
        head = ellipse(0, -14, 19, 19, SLIME) + eyes(0, -20, 6) + gape(0, -6, 8, 4, 2)
        return place(risen(head, 34 - rise), 0, 12)

    def juggling(beat: int) -> Svg:
        lift = 14 if beat % 2 else -14
        arms = ""
        for side, cuff in ((-1, 60), (1, 60), (-1, 96), (1, 96)):
            x, y = side * 66, cuff - 8 + side * lift * (1 if cuff < 80 else -1)
            arms += line([(side * 39, cuff), (side * 50, cuff + 8), (x, y)], SLIME, 8)
            arms += hand(x, y, SLIME, side * 30)
        turns = (math.pi * (index + beat / 3) / 4 for index in range(4))
        balls = "".join(
            ellipse(68 * math.cos(turn), 30 - 96 * math.sin(turn), 9, 9, PARTY[1]) for turn in turns
        )
        return lodger(34) + arms + balls

    return Act("juggle", [lodger(20), *map(juggling, range(3))], "0001231231231200")


def _trumpet_toots() -> Act:
    def volley(age: float) -> Svg:
        socks = ""
        for index, colour in enumerate(PARTY[:4]):
            flown = age * (1 - index * 0.18)
            at = (92 + 110 * flown, -90 - 330 * flown + 360 * flown**2)
            socks += place(sock((colour, CREAM)), *at, 0.9, 500 * flown + 90 * index)
        return socks

    blast = bang(100, -86, 30) + notes(110, -130, 0)
    return Act("toot", [blast, *map(volley, (0.25, 0.5, 0.75, 1))], "0011223344", 10)


def _sock_puppet() -> Act:
    def puppet(height: float, face: Svg) -> Svg:
        wool = limb([(0, 0, 18), (-8, -height / 2, 24), (-6, -height, 30)], INK)
        wool += ellipse(-12, -height, 26, 19, INK)
        head = place(eyes(0, -16, 8, -0.8) + face, -12, -height)
        return striped(wool, (PARTY[4], PARTY[1]), 8) + head

    rude = (gape(-4, 5, 14, 6) + tongue(-8, 7, 26, waggle) for waggle in (-12, 6))
    poses = [puppet(20, ""), puppet(64, smile(-4, 4, 14)), *(puppet(70, face) for face in rude)]
    return Act("puppet", [place(each, 10, -68) for each in poses], "001111232323210")


def _footprint_dances() -> Act:
    def upright(lift: float, angle: float) -> Svg:
        foot = (
            place(footprint(), 0, -50, 0.9, -90, squash=2.2) + eyes(0, -60, 6) + gape(0, -42, 6, 5)
        )
        return doormat() + place(foot, 0, -lift, angle=angle)

    peeling = doormat() + place(footprint(), 0, -14, angle=-16, squash=1.5)
    flop = doormat() + footprint() + puff(-74, -8, 14) + puff(76, -8, 16)
    drawings = [peeling, upright(0, 0), upright(26, -18), upright(26, 18), flop]
    return Act("dance", drawings, "00111213121310444")


def _signpost_takes_off() -> Act:
    flight = ((0, 0), (70, 0), (190, 0.1), (320, 0.6), (80, 1.1), (200, 1.2))
    return Act("whirl", [signpost(*each) for each in flight], "012123454545321000", 10)


def paint_funny_bone(canvas: Canvas, rocking: float) -> None:
    """It lies on the stairs, shaking with laughter."""
    knuckles = both_sides(ellipse(28, -8, 10, 10, "#ffffff") + ellipse(28, 8, 10, 10, "#ffffff"))
    shape = knuckles + limb("-28,0,18 0,0,14 28,0,18", "#ffffff")
    label = line("0,0 8,14", SCARLET, 3) + place(slab(-9, 0, 18, 22, BRASS), 8, 14, angle=-20)
    bone = place(
        inked(shape, INK, width=1.6) + label, 500, 364 - 9 * abs(rocking), 0.86, 16 * rocking
    )
    canvas.paint(bone, form=3, form_strength=0.3, drop=5, wobble=0.15)
    canvas.paint(glint(532, 334, 8 + 8 * abs(rocking)), glowing=True, wobble=0)


def performers() -> list[Performer]:
    return [
        Performer("dozing_bat", ROOST, [_bat_slips(), _bat_stretches()], feet=BAT_BOX.foot),
        Performer("coat_lodger", COAT, [_coat_juggles()], scale=PEGS_SCALE),
        Performer(
            "trunk_lodger",
            TRUNK,
            [_trumpet_toots(), _sock_puppet()],
            scale=TRUNK_SCALE,
            glowing=True,
        ),
        Performer("muddy_print", MAT, [_footprint_dances()], feet=(MAT[0], MAT[1] - 16)),
        Performer(
            "cellar_signpost", SIGNPOST, [_signpost_takes_off()], feet=SIGNPOST_BOX.foot, shadow=26
        ),
    ]


def build(assets: Path) -> None:
    save_performers(ROOM.without_grain(), performers(), assets, RAISED)
    save_performers(ROOM.without_grain(), bystanders.performers(), assets, FLAT)
    bones = [
        Cutout(f"funny_bone_{frame}", BONE_BOX, partial(paint_funny_bone, rocking=rocking))
        for frame, rocking in enumerate((-1, 0.4))
    ]
    ROOM.save_cutouts(bones, assets)
