"""What the princess and the prince share: a repertoire, done without dropping the book."""

from pathlib import Path

from tools.art.cast.rig import acting, clips
from tools.art.cast.rig.moods import mood_clips, save_mood_portraits
from tools.art.cast.rig.part import CREAM, Part, darker, inked
from tools.art.cast.rig.pose import Arm, Pose
from tools.art.cast.rig.sheets import Medallion, save_portrait, save_sheet
from tools.art.cast.rig.trimmings import GILT
from tools.art.cast.royal_manners import Royal
from tools.art.kit import Cell, Clip, Colour, line, place, rounded, star

CELL = Cell(250, 296, feet=(116, 284))


def save_royal(
    assets: Path, name: str, royal: Royal, gesture: Arm, walk: list[Pose], medallion: Medallion
) -> None:
    puppet, rest = royal.puppet, royal.rest
    waving = [
        pose.with_arm(0, rest.arms[0]).with_arm(1, Arm(96, pose.arms[1].bend, "open", length=1.25))
        for pose in acting.rejoice(rest)
    ]
    acts = [
        clips.idle(acting.idle(rest)),
        clips.talk(acting.talk(rest, gesture)),
        clips.reach(acting.reach(rest, stoop=8), fps=8),
        clips.cheer(waving),
        Clip("walk_right", walk),
    ]
    moods = royal.moods()
    # One talking mouth is enough at the figure's size.
    brief = [mood.with_one_mouth() for mood, _ in moods]
    save_sheet(assets, name, CELL, [*puppet.film(acts), *mood_clips(brief), *royal.business()])
    x, y = medallion.centre
    for mood, (across, down) in moods:
        following = medallion._replace(centre=(x + across, y + down))
        save_mood_portraits(assets, name, following, [mood])
    save_portrait(assets, name, medallion, puppet.portraits(rest))


def book(x: float, y: float, angle: float, colour: Colour) -> Part:
    """A fat book with its spine down, as it is carried under an arm."""
    back = inked(rounded("-19,-18 24,-18 24,10 -19,10", darker(colour)), colour)
    pages = rounded("-20,-15 21,-16 21,10 -20,10", CREAM, 2) + line(
        "-18,-14 20,-14.4", "#c8a888", 0.7
    )
    ribbon = line("20,-8 28,-5 29,5", "#e04858", 3)
    cover = inked(rounded("-23,-11 18,-11 18,15 -23,15", colour), colour, width=2.4)
    tooling = "".join(line([(end, -10), (end, 14)], GILT, 1.4) for end in (-19, 15))
    return Part(
        place(back + pages + ribbon + cover + tooling + star(6, -2, 6, GILT), x, y, angle=angle)
    )
