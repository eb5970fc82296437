"""Which frame of its sheet a figure shows, and where its hand is."""

import zlib

from msgspec import Struct

from pointclick.performance.figure import Figure, Role
from pointclick.performance.tableau import Tableau
from pointclick.stage.poses import find_animation, first_animation
from pointclick.story.media import Animation, Cell, Point
from pointclick.story.verbs import Facing

FIDGET = "fidget"
_PATIENCE_SECONDS = 12


class Cel(Struct, frozen=True):
    """`count` is how many frames of the `pose` have gone by."""

    pose: str
    animation: Animation
    count: int
    mirrored: bool

    @property
    def frame(self) -> int:
        frames = len(self.animation.cells)
        return self.count % frames if self.animation.loops else min(self.count, frames - 1)

    @property
    def cell(self) -> Cell:
        return self.animation.cells[self.frame]


def seconds_of(pose: str, figure: Figure) -> float:
    """0 if it has no such pose."""
    found = figure.sprite and find_animation(figure.sprite, pose, figure.facing)
    return found[0].seconds if found else 0


def cel_of(figure: Figure, tableau: Tableau) -> Cel | None:
    """None if it has no sheet, or is a prop that its own picture shows."""
    if (sprite := figure.sprite) is None:
        return None
    poses, age = _poses(figure, tableau)
    for pose in poses:
        if found := find_animation(sprite, pose, figure.facing):
            break
    else:
        if figure.who.role is Role.PROP:
            return None
        pose, found = "idle", first_animation(sprite, ["idle"], figure.facing)
    animation, mirrored = found
    if figure.gait == "walk" and not figure.flies:
        # Driven by distance, so that feet do not slide.
        return Cel(pose, animation, int(figure.strides * len(animation.cells)), mirrored)
    return Cel(pose, animation, animation.frames_in(age), mirrored)


def pose_of(figure: Figure, tableau: Tableau) -> str:
    """For a stand-in, the one that it would be in."""
    cel = cel_of(figure, tableau)
    return cel.pose if cel else _poses(figure, tableau, with_mood=False)[0][0]


def hand_of(figure: Figure, tableau: Tableau) -> Point:
    """In the map. If its sheet does not say, before its chest."""
    (x, y), cel = figure.spot, cel_of(figure, tableau)
    if cel and cel.cell.hand and figure.sprite:
        (across, down), feet = cel.cell.hand, cel.cell.feet
        side, scale = -1 if cel.mirrored else 1, figure.scale / figure.sprite.density
        return x + side * (across - feet[0]) * scale, y + (down - feet[1]) * scale
    side = -1 if figure.facing is Facing.LEFT else 1
    return x + side * 0.25 * figure.height, y - 0.42 * figure.height


def _poses(figure: Figure, tableau: Tableau, with_mood: bool = True) -> tuple[list[str], float]:
    """The most fitting first, and how long it has been so."""
    clock, habit = tableau.clock, zlib.crc32(figure.who.id.encode()) % 1000 / 250
    if figure.gait:
        return [figure.gait, "walk"], clock - figure.since
    if figure.gesture and (age := clock - figure.gestured) < seconds_of(figure.gesture, figure):
        return [figure.gesture], age
    if figure.who.role is Role.PROP:
        return [figure.pose], clock - figure.since
    pose = figure.pose or figure.rest
    mood = tableau.moods.get(figure.who.id, figure.mood) if with_mood else ""
    moody = [mood if pose == "idle" else f"{pose}_{mood}"] if mood else []
    talk = [*(f"{each}_talk" for each in moody), "talk" if pose == "idle" else f"{pose}_talk"]
    idled = (clock - figure.since) % (patience := _PATIENCE_SECONDS + habit)
    if (
        pose == "idle"
        and tableau.is_free
        and idled > patience - (length := seconds_of(FIDGET, figure))
    ):
        return [FIDGET], idled - patience + length
    # Figures that stand together should not blink together.
    age = clock - figure.since if figure.pose else clock + habit
    return [*(talk if figure.is_talking else []), *moody, pose], age
