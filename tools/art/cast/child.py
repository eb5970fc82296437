"""What the two heroes share: their size, their scarves and their repertoire."""

from dataclasses import replace
from pathlib import Path

from tools.art.cast.rig import acting, clips, gait
from tools.art.cast.rig.moods import save_mood_portraits
from tools.art.cast.rig.part import Figure, Part, darker, inked, moved
from tools.art.cast.rig.pose import Arm, Pose, View
from tools.art.cast.rig.puppet import Joints, Layers, Skeleton
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.staging import (
    acrobatics,
    chores,
    gestures,
    handiwork,
    heaving,
    moods,
    outbursts,
    resting,
)
from tools.art.cast.staging.hero import Hero
from tools.art.kit import Cell, Clip, Colour, Svg, blob, limb, line, place

CELL = Cell(196, 276, feet=(98, 262))
STRIDE = 132
# Dangling legs need room below the seat, so sitting frames are drawn this far up the cell.
SEAT_HEIGHT = 60
WAYS = {"right": View.SIDE, "down": View.FRONT, "up": View.BACK}
SQUARE_ON = Joints((0, -58), ((-17, -46), (17, -46)), hips=(-9, 9), stance=(-12, 12))
SIDE_ON = Joints((1, -58), ((-7, -45), (10, -46)), hips=(-5, 5), stance=(-9, 8))
SKELETON = Skeleton(80, {View.FRONT: SQUARE_ON, View.BACK: SQUARE_ON, View.SIDE: SIDE_ON})
HANGING = Arm(20, -12, turned=True)


def scarf(pose: Pose, colour: Colour, stripe: Colour) -> Layers:
    """A striped scarf: one turn round the neck, and a fringed end that flies behind a walker."""
    knit = "".join(
        line([(x, -66), (x * 1.12 + 1, -56), (x, -44)], stripe, 3) for x in (-13, -4, 5, 14)
    )
    fold = line("-18,-56 -4,-52 17,-56", darker(colour, 0.4), 0.9, 0.7)
    turn = blob("-17,-64 0,-63 17,-64 20,-56 15,-49 1,-46 -15,-49 -20,-56", colour)
    collar = Part(inked(turn, colour, knit + fold), form=2.5)
    end = _scarf_end(colour, stripe, ripple=pose.flounce * 3)
    if pose.view is View.SIDE:
        flying = place(end, -13, -57, angle=32 - 62 * pose.sway + 9 * pose.flounce)
        return Layers([], over=[Part(flying, form=2), collar])
    x = 9 if pose.view is View.FRONT else -11
    angle = -x * (0.4 + 5 * max(0, pose.flounce - 0.5)) - 14 * pose.sway
    return Layers([], over=[Part(place(end, x, -55, angle=angle), form=2), collar])


def everyday_clips(hero: Hero) -> list[Clip[Figure]]:
    """What the engine plays with nothing written."""
    front, handy = hero.front, []
    for way, view in WAYS.items():
        rest = hero.rests[view]
        handy += [
            Clip(f"walk_{way}", gait.walk(rest, STRIDE, hero.verve)),
            clips.idle(acting.idle(rest), way=way),
            clips.talk(acting.talk(rest, hero.gesture), way=way),
            clips.reach(acting.reach(rest), fps=9, way=way),
        ]
    handy.append(Clip("cheer", acting.jump_for_joy(front), 10, (0, 1, 2, 2, 3, 4, 5, 5)))
    handy = [replace(clip, hands=hero.hands(clip.drawings)) for clip in handy]
    shrug = Clip("shrug", acting.shrug(front), 10, (0, 1, 2, 2, 2, 1, 0))
    return hero.puppet.film([*handy, shrug, Clip("leap", acting.leap(front))])


def sitting_clips(hero: Hero) -> list[Clip[Figure]]:
    seat = (0, -SEAT_HEIGHT)
    acts = [
        Clip("sit", acting.sit(hero.front), 7, clips.blinking(8, loops=2), feet=seat),
        Clip("sit_talk", acting.sit(hero.front, talking=True), feet=seat),
    ]
    return [act.redrawn(lambda pose: moved(hero.puppet.figure(pose), *seat)) for act in acts]


def staged_clips(hero: Hero) -> list[Clip[Figure]]:
    """Moods, then the deeds that scenes call for."""
    deeds = (
        gestures.point,
        gestures.call,
        chores.wind,
        chores.pump,
        chores.release,
        gestures.gaze,
        resting.sleep,
        resting.fidget,
    )
    feelings = [each for mood in moods.MOODS for each in moods.film(hero, mood)]
    repertoire = (acrobatics, handiwork, heaving, outbursts)
    poses = [each for family in repertoire for each in family.clips(hero)]
    return [*feelings, *(deed(hero) for deed in deeds), *poses]


def save_child(assets: Path, name: str, hero: Hero, medallion: Medallion) -> None:
    """Write a hero's sheet and portraits."""
    save_sheet(assets, name, CELL, everyday_clips(hero) + sitting_clips(hero) + staged_clips(hero))
    save_portrait(assets, name, medallion, hero.puppet.portraits(hero.front))
    sittings = [moods.in_portrait(hero, mood) for mood in moods.MOODS]
    save_mood_portraits(assets, name, medallion, sittings)


def _scarf_end(colour: Colour, stripe: Colour, ripple: float) -> Svg:
    cloth = limb([(0, 0, 9), (ripple, 10, 10), (-ripple * 0.6, 20, 11), (0, 28, 11.5)], colour)
    fringe = "".join(
        limb([(x, 27, 2.4), (x * 1.2, 33, 1.6)], colour) for x in (-4.4, -1.5, 1.5, 4.4)
    )
    bands = "".join(line([(-9, y), (0, y + 1), (9, y)], stripe, 3) for y in (10, 17, 24))
    return inked(cloth + fringe, colour, bands, width=0.85)
