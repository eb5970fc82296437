"""A stout, fluffy bat, dressed for dinner, whose wings are only just up to the job."""

import math
from dataclasses import replace

from tools.art.cast.rig.face import TONGUE, EyeStyle, blush, eyes, mouth
from tools.art.cast.rig.feelings import bonk, dizzy, hearts
from tools.art.cast.rig.monster import AWED, STARTLED, Acts, Beat, Monster, Tempo, Wish
from tools.art.cast.rig.part import CREAM, Figure, Part, darker, flat, inked, lighter, moved, skin
from tools.art.cast.rig.pose import Face
from tools.art.cast.rig.sheets import Medallion
from tools.art.cast.rig.trimmings import frond
from tools.art.kit import (
    Cell,
    Clip,
    Colour,
    Jitter,
    Svg,
    blob,
    ellipse,
    gradient,
    limb,
    line,
    mix,
    place,
)

FUR = "#ac80c4"
DOWN = "#e4c4dc"
PINK = "#f498a8"
MEMBRANE = ("#68408c", "#e0709c")
GINGHAM = "#48a8c8"
SMITTEN = "#ff80ac"
JAM = "#d82848"
EYES = EyeStyle(10, 11.4, "#a85428", brow="#503070", iris=0.84, brow_width=3, brow_gap=4)
# The height of his middle, which is the origin of everything drawn here.
HOVER = 104
TUFTS = 26


def _fluff(rx: float, ry: float, colour: Colour) -> Svg:
    """A ball whose tufts all hang downwards."""
    jitter = Jitter("bat", rx)
    outline = []
    for tuft in range(TUFTS):
        turn = math.tau * tuft / TUFTS
        tip, reach = (
            turn + math.tau / TUFTS * (0.5 + 0.45 * math.cos(turn)),
            jitter.uniform(1.07, 1.13),
        )
        outline += [(rx * math.cos(turn), ry * math.sin(turn))]
        outline += [(rx * reach * math.cos(tip), ry * reach * math.sin(tip))] * 2
    return blob(outline, colour)


def _wing(angle: float, *, mirror: bool) -> Part:
    outline = "0,-8! 14,-22 30,-28! 52,-20 68,2! 56,0 49,15! 39,8 28,21! 18,11 0,14!"
    fingers = "".join(
        line(f"30,-27 {finger}", darker(FUR, 0.45), 1.5)
        for finger in ("43,-8 49,15", "31,-2 28,21")
    )
    arm = limb("-2,-6,9 14,-21,6 30,-28,5 52,-20,3.4 68,2,1", FUR) + frond(29, -27, 10, -75, FUR)
    wing = inked(gradient(outline, MEMBRANE, (26, -26), (36, 22)), FUR, fingers) + inked(arm, FUR)
    side = -1 if mirror else 1
    return Part(place(wing, 42 * side, 0, 0.9, angle * side, mirror=mirror), depth=0.35)


def _ear(x: float, angle: float, size: float) -> Part:
    hollow = blob("-8,0 -11,-20 0,-42! 10,-20 8,0", PINK)
    hollow += "".join(
        line([(-5, y), (0, y - 2), (5, y)], darker(PINK, 0.2), 1) for y in (-14, -20, -26)
    )
    flap = inked(blob("-13,6 -18,-20 0,-52! 17,-22 13,6", FUR), FUR, hollow)
    return Part(place(flap, x, -36, size, angle))


def _bib(swing: float) -> Part:
    cloth = blob("-27,-2! 0,5 27,-4! 26,18 14,33 -2,36 -17,31 -27,17", CREAM)
    pattern = line("-25,0 -24,17 -15,29 -2,33 13,30 23,17 25,-2", GINGHAM, 3.4)
    pattern += blob("-7,15 0,13 7,15 4,24 0,27 -4,24", JAM)
    pattern += "".join(frond(0, 14, 7, angle, "#48984c") for angle in (-160, -90, -20))
    pattern += "".join(ellipse(x, y, 0.7, 1, CREAM) for x, y in ((-3, 18), (3, 18), (0, 22)))
    pattern += limb("15,2,5 15,8,3 15,13,3.6", JAM) + ellipse(-14, 13, 2.4, 2, JAM)
    tape = line("-58,-12 -42,-5 -26,-1", GINGHAM, 3) + line("26,-3 34,-7 39,-11", GINGHAM, 3)
    return Part(place(tape + place(inked(cloth, GINGHAM, pattern), angle=swing), 10, 19), depth=0.3)


def _features(face: Face) -> Svg:
    snout = inked(blob("5,-7 12,-13! 20,-7 18,-1 7,-1", PINK), PINK, width=0.8)
    snout += ellipse(10, -4.6, 1.3, 1.9, darker(PINK, 0.6)) + ellipse(
        15.4, -4.6, 1.3, 1.9, darker(PINK, 0.6)
    )
    fang = inked(blob("-2.6,0! 2.6,0! 0,7!", CREAM), FUR, width=0.6)
    lip = 4.5 if face.mouth not in ("smile", "wry") else 9
    apart = 4 if face.mouth == "oh" else 7.5
    fangs = place(fang, 12 - apart, lip) + place(fang, 12 + apart, lip - 0.5)
    grin = place(mouth(face.mouth, teeth=False), 12, 8, 1.6, squash=0.85)
    return eyes(EYES, face, (-7, -17), (29, -18), turn=0.5) + grin + fangs + snout


def _body(beat: Beat, wings: float, ears: float = 0, kick: float = 0, pricked: float = 1) -> Figure:
    """`wings` and `ears` are how far they are lowered, in degrees. `pricked` scales the ears."""
    markings = place(_fluff(34, 26, DOWN), 8, 30) + ellipse(12, 2, 23, 15, DOWN)
    markings += blush(-19, 1, 10, "#ff78a0") + blush(41, -1, 7, "#ff78a0")
    markings += "".join(
        frond(x, y, 11, 110, lighter(FUR, 0.25), 0.14)
        for x, y in ((-34, -24), (-40, -12), (-28, -34), (-38, 20), (-31, 28), (-16, -42))
    )
    quiff = "".join(
        frond(6, -44, size, angle, FUR) for size, angle in ((19, -118), (24, -88), (17, -56))
    )
    foot = limb("0,-8,7 0,8,5", PINK) + "".join(
        frond(0, 6, 10, angle, PINK) for angle in (50, 90, 130)
    )
    feet = "".join(
        place(inked(foot, PINK), x, 54, angle=swing) for x, swing in ((-14, kick), (22, -kick))
    )
    return [
        _wing(wings, mirror=False),
        _wing(wings, mirror=True),
        _ear(27, 20 + ears, pricked),
        _ear(-22, -20 - ears, pricked),
        skin(feet, form=2),
        Part(inked(_fluff(50, 49, FUR) + quiff, FUR, markings), form=9, depth=0.42),
        _bib(4 * beat.wave(0.3)),
        flat(_features(beat.face)),
    ]


def idle(beat: Beat) -> Figure:
    """Each flap hoists him up, and he sags again."""
    body = _body(beat, 44 * beat.wave(-0.25) + 4, 5 * beat.wave(), 14 * beat.wave(0.05))
    return moved(body, 0, -HOVER - 7 * beat.wave(-0.1), angle=-6 * beat.effort)


def attack(beat: Beat) -> Figure:
    body = _body(beat, beat.lunge(-56, 0, 44), 24 * beat.strike, 30 * beat.effort)
    height = beat.lunge(HOVER + 26, HOVER, HOVER - 14)
    return moved(
        body, beat.lunge(-24, 0, 84), -height, beat.lunge(0.94, 1, 1.1), beat.lunge(-20, 0, 24)
    )


def hurt(beat: Beat) -> Figure:
    reel = beat.effort
    body = _body(beat, -44 * beat.wave(-0.25, cycles=2), 34 * reel, 40 * reel)
    moult = "".join(
        inked(frond(x * (1 + beat.phase), y + 30 * beat.phase, 13, 300 * beat.phase + x, FUR), FUR)
        for x, y in ((-44, -52), (30, -70), (-30, -184))
    )
    return [*moved(body, -26 * reel, -HOVER, angle=-42 * reel), flat(moult), *bonk(beat, 30, -128)]


def sulk(beat: Beat) -> Figure:
    """He has dropped like a ripe plum."""
    dazed = replace(beat, face=replace(beat.face, gaze=(beat.wave(), beat.wave(0.25))))
    body = _body(dazed, 58, 62, 75)
    return moved(moved(body, y=-59), angle=4 * beat.wave()) + dizzy(beat, 4, -130, 44)


def cheer(beat: Beat) -> Figure:
    body = _body(beat, 44 * beat.wave(0.1, cycles=2) - 12, -8, 34 * beat.wave(cycles=2))
    swinging = moved(body, 12 * beat.wave(), -HOVER - 16 * beat.hop, angle=16 * beat.wave())
    return swinging + hearts(beat, (-84, -170), (88, -176))


def _blushing(figure: Figure, amount: float) -> Figure:
    return [replace(part, svg=part.svg.replace(FUR, mix(FUR, SMITTEN, amount))) for part in figure]


def smitten(beat: Beat) -> Figure:
    body = _blushing(_body(beat, 44 * beat.wave(-0.25), -6, 30 * beat.wave(), 1.2), 1)
    swooning = moved(body, 0, -HOVER - 8 * beat.hop, angle=10 * beat.wave())
    return swooning + hearts(beat, (-84, -150), (88, -156), (0, -190))


def _listening(face: Face, amount: float, wings: float) -> Figure:
    """His ears grow to catch the notes, and he goes pink."""
    note = ellipse(0, 0, 7, 5, CREAM, angle=-20) + limb("6,0,3 6,-22,3 6,-22,3 15,-14,2", CREAM)
    notes = "".join(
        place(inked(note, FUR), x - 50 * amount, y - 20 * amount, angle=x)
        for x, y in ((150, -170), (126, -146), (170, -130))
    )
    body = _body(Beat(face), wings, -8, 20, 1.2 + 0.7 * amount)
    return [*moved(_blushing(body, amount), y=-HOVER), flat(notes)]


def _licking(curl: float) -> Figure:
    tongue = limb([(12, 12, 14), (44, 30, 20), (76, 20 - curl, 20), (86, -2 * curl, 12)], TONGUE)
    tongue += ellipse(86, -2 * curl, 7, 7, TONGUE)
    body = _body(Beat(Face("happy", "ah")), 4 * curl - 40)
    return moved(
        [*body, Part(inked(tongue, TONGUE, ellipse(84, -1.6 * curl, 13, 16, JAM)))], y=-HOVER
    )


def deeds() -> list[Clip[Figure]]:
    moments = ((STARTLED, 0, -40), (AWED, 0.5, 40), (AWED, 1, -40))
    listening = [_listening(*moment) for moment in moments]
    return [
        Clip("listen_right", listening, 6, (0, 0, 0, 1, 1, 1, 2, 2, 2, 2)),
        Clip("lick_right", [_licking(0), _licking(18)], 6, (0, 1) * 4),
    ]


MONSTER = Monster(
    "bat",
    Cell(316, 264, feet=(124, 252)),
    Medallion("#f4d078", (5, -127), 1.22),
    Face(brows=1, worry=1),
    Acts(idle, attack, hurt, sulk, cheer),
    Wish(deeds, smitten),
    Tempo(idle=13, talk=12, sulk=8, cheer=11),
)
build = MONSTER.build
