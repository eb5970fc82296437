"""Mr Tatters himself: a sack, a hat, a coat and not quite enough straw."""

from functools import partial

from tools.art.cast.rig.face import blush, mouth
from tools.art.cast.rig.limbs import Legwear, Sleeve
from tools.art.cast.rig.motion import at_wrists
from tools.art.cast.rig.part import CREAM, INK, Part, darker, flat, inked, lighter, skin
from tools.art.cast.rig.pose import Face, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Puppet, Skeleton
from tools.art.cast.rig.trimmings import GILT
from tools.art.kit import Colour, Svg, blob, clip, ellipse, limb, line, place, polygon, ring, star
from tools.art.pieces.basics import around

SACK = "#ecca94"
THREAD = "#7c4c34"
STRAW = "#fcd858"
HAT = "#7c5c70"
COAT = "#4c8c74"
TROUSERS = "#6474ac"
RED = "#dc4444"
BRASS = "#e8a834"
WELLINGTON = "#ffd024"
HEAD = "0,-66 24,-61 34,-44 36,-24 27,-7 8,1 -12,-3 -27,-16 -31,-38 -23,-59"


def straw(x: float, y: float, angle: float, length: float) -> Svg:
    """A tuft, which hangs straight down at an angle of 0."""
    stalks = "".join(
        limb([(spread * 2, 0, 3.4), (spread * length * 0.2, length * share, 1)], STRAW)
        for spread, share in ((-2, 0.7), (-1, 1), (0, 0.8), (1, 1.05), (2, 0.66))
    )
    return place(inked(stalks, BRASS, width=0.6), x, y, angle=angle)


def _patch(x: float, y: float, angle: float, colour: Colour) -> Svg:
    stitches = "".join(
        line([(n, side * 4.4), (n, side * 8)], CREAM, 0.9) for n in (-4, 0, 4) for side in (-1, 1)
    )
    return place(
        inked(polygon("-7,-6 7,-6 7,6 -7,6", colour), colour, width=0.5) + stitches,
        x,
        y,
        angle=angle,
    )


def _button_eye(face: Face, colour: Colour, outward: int) -> Svg:
    brow = limb(
        [
            (-outward * 6, -14 - face.brows - face.worry, 2),
            (0, -12.5 - face.brows, 2.6),
            (outward * 9, -8 - face.brows, 1),
        ],
        THREAD,
    )
    if face.eyes in ("shut", "happy"):
        return brow + line([(-7, 1), (0, 5 if face.eyes == "shut" else -4), (7, 1)], INK, 2.2)
    disc = ellipse(0, 0, 8, 8, colour)
    # The thread is one bright knot, since a cross would make him look dead.
    knot = ellipse(-0.6, -0.2, 1.9, 1.9, CREAM) + ellipse(3, 3.4, 0.9, 0.9, CREAM)
    button = inked(disc, colour, ellipse(0.8, 1.2, 5, 5, INK) + knot, 0.8)
    edge = [(-10, -4.4 - outward * 2), (10, -4.4 + outward * 2)]
    lid = polygon([*edge, (10, -11), (-10, -11)], darker(SACK, 0.14)) + line(edge, THREAD, 1.6)
    bag = line("-6,10 0,11.8 6,10", THREAD, 0.9, 0.55)
    if face.eyes == "wide":
        return (
            brow
            + inked(ellipse(0, 0, 10.4, 11, CREAM), THREAD, width=0.7)
            + place(button, scale=0.7)
        )
    return brow + button + clip(ellipse(0, 0, 9.2, 9.2, INK), lid) + bag


def _mouth(face: Face) -> Svg:
    if face.mouth != "smile":
        return place(mouth(face.mouth, teeth=False), 12, -13, 1.15)
    stitches = "".join(
        line([(x + 0.5, y - 2.4), (x - 0.5, y + 2.4)], THREAD, 1.1)
        for x, y in ((0, -14), (6, -11), (12, -10), (18, -11), (24, -14))
    )
    return line("-3,-17 4,-11.6 13,-10 21,-12 26,-17", THREAD, 1.6) + stitches


def _hat(flounce: float) -> Part:
    crown = blob("-25,0! -23,-20 -27,-34! -10,-33 4,-37 20,-32! 21,-16 26,0!", HAT)
    brim = blob("-52,14! -44,0 -22,-6 8,-7 36,-5 53,5! 44,6! 45,10! 26,4 0,3 -26,6", HAT)
    petals = around(ellipse(0, -5, 2.2, 4, CREAM), 8)
    daisy = line("-20,-8 -30,-24 -40,-23", "#68a048", 1.8) + place(
        inked(petals, SACK, width=0.5) + ellipse(0, 0, 2.8, 2.8, BRASS), -42, -20
    )
    felt = inked(crown, HAT, line("-26,-8 0,-11 26,-9", RED, 7) + _patch(8, -24, 10, BRASS))
    return Part(
        place(felt + daisy + inked(brim, HAT), 0, -60 - 4 * max(0, flounce), angle=-7), 4, 2.4
    )


def head(pose: Pose) -> Layers:
    weave = "".join(
        line([(n, -70), (n * 1.15, -32), (n, 4)], THREAD, 0.6, 0.14)
        + line([(-34, n - 34), (4, n - 30), (38, n - 34)], THREAD, 0.6, 0.14)
        for n in range(-32, 36, 7)
    )
    cheeks = blush(-12, -20, 8) + blush(32, -21, 5)
    eyes = place(_button_eye(pose.face, "#4c84c0", -1), -1, -36) + place(
        _button_eye(pose.face, "#a0643c", 1), 24, -37, 0.82
    )
    nose = inked(blob("13,-30! 24,-26 35,-19! 22,-19 12,-21", "#f08434"), "#f08434", width=0.8)
    hair = straw(-26, -54, 40, 26) + straw(-24, -50, 8, 28)
    return Layers(
        [
            skin(inked(blob(HEAD, SACK), THREAD, weave + cheeks), 6),
            flat(eyes + _mouth(pose.face) + nose + hair),
            _hat(pose.flounce),
        ],
        [flat(straw(31, -58, -34, 24))],
    )


def _cog() -> Svg:
    teeth = around(polygon("-3,-9 -2.2,-14 2.2,-14 3,-9", BRASS), 8)
    wheel = inked(teeth + ellipse(0, 0, 10.4, 10.4, BRASS), THREAD, width=0.9)
    return (
        line("0,-20 0,-8", CREAM, 1.6)
        + wheel
        + ring(0, 0, 7, 7, lighter(BRASS, 0.7), 1.4)
        + ellipse(0, 0, 3.6, 3.6, INK)
        + line("-6,-20 6,-21", "#d8dce8", 2)
    )


def _medal() -> Svg:
    ribbon = inked(
        blob("-8,-22! 8,-22! 8,-12! 0,-5! -8,-12!", "#3858c0"),
        TROUSERS,
        line("0,-24 0,-4", CREAM, 7) + line("0,-24 0,-4", RED, 3.4),
        0.8,
    )
    disc = inked(
        ellipse(0, 2, 10.4, 10.4, GILT), THREAD, star(0, 2, 8, CREAM, tips=5, waist=0.48), 0.9
    )
    return ribbon + disc + star(10, -5, 5, "#ffffff")


def torso(pose: Pose, *, medal: bool) -> Layers:
    cloth = blob(
        "-10,-64 12,-64 23,-54 24,-26 28,10! 20,5! 15,14! 6,6! -4,15! -11,8!"
        " -22,26! -26,14! -34,20! -24,-22 -22,-54",
        COAT,
    )
    markings = _patch(-12, -2, -12, RED) + line("17,-58 19,-24 17,10", darker(COAT, 0.5), 1.2)
    rope = inked(
        limb("-25,-15,3.4 0,-11,3.6 25,-14,3.4", SACK) + limb("14,-12,3 12,-2,3 15,4,2", SACK),
        THREAD,
        width=0.6,
    )
    ruff = inked(
        blob(
            "-11,-66! -23,-55! -13,-56! -12,-50! -3,-55! 4,-50! 9,-55! 20,-52!"
            " 19,-58! 26,-58! 15,-67!",
            SACK,
        ),
        THREAD,
        width=0.8,
    )
    near_cuff, far_cuff = at_wrists(
        straw(-4, -3, 62, 11) + straw(4, -3, -62, 11), pose, SLEEVE, JOINTS
    )
    return Layers(
        [
            flat(far_cuff + straw(18, 2, -18, 20) + straw(-6, 6, 6, 18)),
            Part(inked(cloth, COAT, markings) + rope, form=6, mottle=0.01),
        ],
        over=[
            flat(near_cuff),
            skin(ruff, 2),
            skin(place(_medal() if medal else _cog(), 10, -29), 2),
        ],
    )


def _straw_foot(_view: View) -> Svg:
    return straw(0, -3, -52, 21) + straw(0, -2, 10, 12) + line("-6,-3 6,-3", THREAD, 2.4)


def _wellington(_view: View) -> Svg:
    rubber = blob("-8.4,-6 8,-6 12,-2 21,0 23,8.5! -9,8.5!", WELLINGTON)
    return inked(rubber, BRASS, line("-10,8 24,8", THREAD, 3.6) + ellipse(15, 2, 3.6, 1.3, CREAM))


BOOT_LEG = (
    straw(0, -24, 180, 11)
    + inked(
        blob("-10.4,-27! 10.4,-27! 8.4,-4! -8.4,-4!", WELLINGTON),
        BRASS,
        line("-11,-25 11,-25", BRASS, 3) + line("-4.6,-19 -4,-8", CREAM, 2),
    )
    + ellipse(0, -3, 8, 3.4, WELLINGTON)
)
JOINTS = Joints((2, -62), ((-16, -49), (17, -49)), hips=(-8, 9), stance=(-16, 16))
SKELETON = Skeleton(80, {View.SIDE: JOINTS})
SLEEVE = Sleeve(COAT, CREAM, length=52, widths=(14, 12, 14), cuff=darker(COAT), hand_size=1.2)


def puppet(*, booted: bool, medal: bool) -> Puppet:
    shoe, shaft = (_wellington, BOOT_LEG) if booted else (_straw_foot, "")
    legwear = Legwear(TROUSERS, (16, 13, 12), shoe, shaft)
    return Puppet(SKELETON, SLEEVE, legwear, partial(torso, medal=medal), head)
