"""What the starlight does to whoever is at the end of a wrong turning."""

from pathlib import Path

from tools.art.kit import TOON, Act, Performer, Svg, blob, ellipse, line, place, save_performers
from tools.art.pieces.basics import BRASS, CREAM, INK, SCARLET, both_sides, slab, striped
from tools.art.pieces.critters import PINK, eyes, mouse, sleeping_bat
from tools.art.pieces.furnishings import droplet, flame
from tools.art.pieces.nursery import toy_duck
from tools.art.pieces.slapstick import PARTY, bold_dashes, gape, notes, puff, splash
from tools.art.rooms.mirrors import ROOM
from tools.art.rooms.mirrors.bystanders import BATHROOM, COCOA, GREEN
from tools.art.rooms.mirrors.plan import CEILING

SOOT = "#b0a8c8"


def _dragon_sneezes() -> Act:
    """His nose lights up like a bulb, and then his ears smoke."""

    def nose(size: float) -> Svg:
        shine = ellipse(-size / 3, -size / 3, size / 4, size / 5, CREAM)
        rays = bold_dashes(0, 0, size + 6, range(20, 180, 35), BRASS)
        return ellipse(0, 0, size, size, SCARLET) + shine + rays

    def blast(size: float) -> Svg:
        return place(flame(0), 4, 0, size, 90) + gape(-14, 12, 12, 8)

    def smoke(rise: float) -> Svg:
        return both_sides(puff(24 + rise / 2, -44 - rise, 9 + rise / 4, SOOT))

    after = [place(smoke(rise), -24) + ellipse(0, -2, 7, 6, GREEN) for rise in (4, 22)]
    return Act("sneeze", [nose(9), nose(16), blast(2), blast(3), *after], "010111 2323 4455")


def _mouse_catches_drips() -> Act:
    def diner(girth: float, drip: float) -> Svg:
        tummy = ellipse(0, -girth, girth, girth, "#e8dce0")
        perched = place(mouse("#d0c0c8"), 0, 10 - girth * 1.1, 0.9)
        return tummy + perched + (place(droplet(COCOA), 0, drip, 1.6) if drip else "")

    drawings = [diner(girth, drip) for girth in (8, 15) for drip in (-66, -48)]
    full = diner(26, 0) + ellipse(0, -34, 8, 4, COCOA)
    return Act("gorge", [*drawings, full, full + puff(-34, -56, 12)], "0011 2233 444 555", 7)


def _bat_flaps() -> Act:
    def woken(beat: float) -> Svg:
        wing = blob("0,0! 34,-22 78,-14! 66,4 68,20! 48,12 38,26! 22,14 4,22!", "#a888d0")
        wings = both_sides(place(wing, 8, 22, angle=beat))
        face = eyes(0, 46, 8) + gape(0, 32, 7, 6, 2)
        return wings + place(sleeping_bat(), scale=0.7) + face

    yell = bold_dashes(0, 40, 62, (115, 140, 220, 245))
    return Act("flap", [woken(-16) + yell, woken(28)], "01" * 7)


def _piggy_sunbathes() -> Act:
    def holiday(tan: float, spread: float) -> Svg:
        canopy = blob("-58,0! -36,-24 0,-32 36,-24 58,0!", CREAM)
        shade = place(striped(canopy, (SCARLET, CREAM), 16, 90), 0, -84, spread)
        parasol = place(line("0,0 0,-88", CREAM, 4) + shade, -44, 10, angle=-6)
        drink = line("74,44 80,6 56,4", PARTY[2], 3) + slab(64, 26, 18, 26, "#ffa030", 3)
        return ellipse(-6, 4, 37, 30, "#a05820", tan) + parasol + drink

    basking = [holiday(0.75, 1) + notes(58, -46, beat) for beat in (0, 1)]
    return Act("bask", [holiday(0.15, 0.3), holiday(0.45, 1.1), *basking], "00 11 22332233", 5)


def _worm_draws_the_curtain() -> Act:
    def curtain(width: float) -> Svg:
        cloth = striped(slab(-46, -52, width, 48, CREAM, 3), (PARTY[2], CREAM), 8, 90)
        return line("-50,-53 50,-53", BRASS, 3) + cloth

    shriek = line("0,-24 0,-62", PINK, 14) + ellipse(0, -70, 16, 15, PINK)
    shriek += eyes(0, -76, 6) + gape(0, -62, 6, 6) + splash(0, -20, 52)
    glare = ellipse(28, -58, 13, 12, SCARLET) + eyes(28, -60, 5, -1)
    glare += line("17,-69 28,-64! 39,-69", INK, 2.4)
    duck = [place(toy_duck(), x, y, 0.7, x * 3) for x, y in ((56, -70), (92, -96), (124, -60))]
    drawings = [
        shriek + duck[0],
        curtain(40) + duck[1],
        curtain(92) + duck[2],
        glare + curtain(92),
    ]
    return Act("hide", drawings, "0000 1 222 33333333")


def build(assets: Path) -> None:
    performers = [
        Performer("lit_nose", (156, 320), [_dragon_sneezes()], glowing=True),
        Performer("chocolate_mouse", (956, 292), [_mouse_catches_drips()], glowing=True),
        Performer("woken_bat", (480, CEILING - 6), [_bat_flaps()], glowing=True),
        Performer("tanned_piggy", (146, 468), [_piggy_sunbathes()], glowing=True),
        Performer("bathing_worm", BATHROOM, [_worm_draws_the_curtain()], glowing=True),
    ]
    save_performers(ROOM.without_grain(), performers, assets, TOON)
