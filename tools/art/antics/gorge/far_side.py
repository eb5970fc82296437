"""The castle's side: a sock that wants washing, a postbox with hiccups, and a snore."""

from tools.art.kit import Act, Performer, Svg, ellipse, leaf, line, place
from tools.art.pieces.basics import CREAM, INK, SCARLET, both_sides, slab
from tools.art.pieces.rooftop_life import pigeon
from tools.art.pieces.slapstick import puff, seeing_stars
from tools.art.rooms.gorge import oddments

PONG, SMOKE = "#b8f048", "#e8e0f4"


def windsock() -> Performer:
    """A pigeon lands on it, and takes one sniff."""
    wing = "".join(leaf(0, -26, 34, -130 + fan, CREAM, 0.2) for fan in (-16, 0, 16))
    bird, green = pigeon(), pigeon(PONG, nod=-1)
    fumes = "".join(
        line([(x + 5 * (-1) ** step, -4 - 13 * step) for step in range(5)], PONG, 5)
        for x in (48, 64, 80)
    )
    peg = slab(20, -58, 4, 20, SCARLET, 1)
    scenes = (
        place(bird + wing, -70, -70, 1.1, 14),
        place(bird, 22, -10, 1.1),
        place(pigeon(nod=1), 26, -10, 1.1, 30) + fumes,
        place(green, 22, -14, 1.1, -24, squash=1.25) + place(fumes, 4, -8),
        place(green, 6, 20, 1.1, -130) + fumes,
        place(green, 22, 82, 1.1, 180) + seeing_stars(16, 72, 0),
        place(bird + wing + peg, 100, -60, 1.1, -20),
    )
    drawings = [oddments.windsock(beat / 3) + scene for beat, scene in enumerate(scenes)]
    pong = Act("pong", drawings, "001112222333455555666")
    return Performer("windsock_flying", oddments.SOCK_RING, [pong], feet=(1065, 410))


def postbox() -> Performer:
    """It has caught something from the dragon, and the post comes out done on both sides."""
    fire = "".join(
        leaf(0, 0, length * size, -150 + fan, colour, 0.22)
        for colour, size in (("#f05830", 1), ("#ffb030", 0.75), ("#fff0a0", 0.45))
        for fan, length in ((-22, 64), (0, 92), (22, 68))
    )
    letter = slab(-11, -7, 22, 14, CREAM, 1) + line("-11,-7 0,2! 11,-7", INK, 1)
    letter += ellipse(9, 5, 7, 6, "#50302c") + leaf(10, 0, 14, -80, "#ffb030")

    def post(age: float) -> Svg:
        return "".join(
            place(letter, drift * age, -190 * age + 200 * age**2, 1.1, drift * age * 3)
            for drift in (-90, -34, 40)
        )

    drawings = (
        puff(-6, -6, 7, SMOKE),
        puff(-14, -14, 11, SMOKE),
        place(fire, scale=0.6),
        fire + post(0.2),
        puff(-44, -34, 18, SMOKE) + post(0.5),
        puff(-56, -56, 12, SMOKE) + post(0.85),
        post(1.15),
    )
    hiccup = Act("hiccup", drawings, "01100110232334455666", 9)
    return Performer("postbox_fire", (966, 422), [hiccup], feet=(966, 490), glowing=True)


def snore() -> Performer:
    """The smoke from a window is counting sheep."""
    legs = both_sides(line("9,10 17,22", INK, 3))
    head = ellipse(-24, -6, 9, 7, INK, angle=-20) + ellipse(-26, -8, 2, 2, CREAM)
    sheep = legs + place(puff(0, 0, 22, SMOKE), squash=0.75) + head
    hops = ((-50, -16, 20), (-110, -44, 8), (-170, -30, -16), (-220, 4, -30))
    wisp = puff(-6, -4, 8, SMOKE)
    drawings = (
        wisp,
        wisp + puff(-26, -12, 15, SMOKE),
        *(wisp + place(sheep, x, y, 1, angle) for x, y, angle in hops),
        "".join(
            puff(-230 + x, 12 + y, 7, SMOKE) for x, y in ((-22, 0), (0, -18), (20, 4), (0, 18))
        ),
    )
    dream = Act("dream", drawings, "0011011223344556", 7)
    return Performer("castle_snore", (892, 188), [dream], glowing=True)
