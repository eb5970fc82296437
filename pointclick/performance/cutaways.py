"""A full-screen picture is a small stage of its own, in front of the room."""

from msgspec.structs import replace

from pointclick.performance.actions import Action, Await, Leaf, Pace
from pointclick.performance.effects import Effect
from pointclick.performance.tableau import Tableau
from pointclick.story.layout import Layout


class InPicture(Leaf, frozen=True):
    """Plays that `leaf` in the picture of that `layout`, if it is still the one that is shown."""

    leaf: Leaf
    layout: Layout

    def begun(self, tableau: Tableau, pace: Pace) -> Action:
        picture = self._picture_in(tableau)
        return in_picture(self.leaf.begun(picture, pace), self.layout) if picture else Leaf()

    def during(self, tableau: Tableau, elapsed: float) -> Tableau:
        picture = self._picture_in(tableau)
        return replace(tableau, picture=self.leaf.during(picture, elapsed)) if picture else tableau

    def over(self, tableau: Tableau) -> Tableau:
        picture = self._picture_in(tableau)
        return replace(tableau, picture=self.leaf.over(picture)) if picture else tableau

    def _picture_in(self, tableau: Tableau) -> Tableau | None:
        picture = tableau.picture
        return picture if picture and picture.stage.layout is self.layout else None


def in_picture(action: Action, layout: Layout) -> Action:
    """What is asked of the window is left as it is, for the player to see."""
    if isinstance(action, Effect | Await):
        return action
    if isinstance(action, Leaf):
        return InPicture(action, layout, seconds=action.seconds)
    return replace(action, parts=tuple(in_picture(part, layout) for part in action.parts))


def picture_of(tableau: Tableau) -> Tableau | None:
    """As it is drawn: its people feel, hold and say whatever they do outside it."""
    if (picture := tableau.picture) is None:
        return None
    picture, line = replace(picture, moods=tableau.moods, held=tableau.held), tableau.line
    speaker = picture.find(line.speaker) if line and line.speaker and line.is_sounding else None
    return picture.changing(speaker.who, is_talking=True) if speaker else picture
