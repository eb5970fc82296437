"""The sounds that follow from what is seen: footsteps, voices, and those of a sheet's frames."""

from collections.abc import Iterator

from pointclick.performance.cels import Cel, cel_of
from pointclick.performance.effects import Sounded
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.tableau import Tableau

_SYLLABLE_SECONDS = 0.11


class Foley:
    """It compares each tableau with the one before."""

    def __init__(self, tableau: Tableau) -> None:
        self._last = tableau
        self._cels: dict[Who, Cel] = {}
        self._in_the_picture: Foley | None = None

    def listen(self, tableau: Tableau) -> list[Sounded]:
        last, cels, self._last, self._cels = self._last, self._cels, tableau, {}
        sounds = [*_voice(last, tableau)]
        for who, figure in tableau.figures.items():
            sounds += _footstep(last.figures.get(who), figure, tableau)
            if (cel := cel_of(figure, tableau)) and cel.animation.sounds:
                self._cels[who] = cel
                sounds += _frames(cels.get(who), cel)
        if picture := tableau.picture:
            self._in_the_picture = self._in_the_picture or Foley(picture)
            return sounds + self._in_the_picture.listen(picture)
        self._in_the_picture = None
        return sounds


def _voice(last: Tableau, tableau: Tableau) -> Iterator[Sounded]:
    line = tableau.line
    is_new_syllable = tableau.clock // _SYLLABLE_SECONDS > last.clock // _SYLLABLE_SECONDS
    if line and line.speaker and line.letters is not None and is_new_syllable:
        voice = tableau.stage.story.speaker(line.speaker, tableau.state.scene).voice
        yield Sounded("voice" if voice is None else voice, is_voice=True)


def _footstep(was: Figure | None, figure: Figure, tableau: Tableau) -> Iterator[Sounded]:
    is_walking = figure.who.role is Role.HERO and figure.gait == "walk"
    if was and is_walking and int(2 * was.strides) != int(2 * figure.strides):
        steps = tableau.stage.footsteps_at(figure.position)
        yield Sounded("step" if steps is None else steps)


def _frames(was: Cel | None, cel: Cel) -> Iterator[Sounded]:
    animation, frames = cel.animation, len(cel.animation.cells)
    goes_on = was and was.animation is animation and was.count <= cel.count
    # A pose that has been going round unseen is heard only from this frame on.
    start = 0 if cel.count < frames else cel.count
    first = was.count + 1 if was and goes_on else start
    for count in range(max(first, cel.count - frames + 1), cel.count + 1):
        if (animation.loops or count < frames) and count % frames in animation.sounds:
            yield Sounded(animation.sounds[count % frames])
