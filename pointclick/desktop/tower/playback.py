"""Acts out a move's events. The rules have settled them all already."""

from collections.abc import Sequence

from pointclick.desktop.shell import Shell
from pointclick.desktop.tower.acting import DoorOpened, Reached, score
from pointclick.desktop.tower.landing import Landing
from pointclick.desktop.tower.report import News, Report
from pointclick.performance.effects import Sounded
from pointclick.tower import events as e
from pointclick.tower.rulebook import Happening

_ICONS = {
    e.Cause.POISON: "poison",
    e.Cause.LINGERING: "poisoned",
    e.Cause.HEAL: "heal",
    e.Cause.MENDING: "health",
    e.Cause.REVIVAL: "health",
    e.Cause.PURSE: "purse",
    e.Cause.MILESTONE: "trophy",
}


class Playback:
    """`shown` is the climb as far as it has been acted out, and `remark` the latest of a fight."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.shown = shell.tower.current.climb
        self.landing = Landing(shell, self.shown)
        self.remark = ""
        self.report: Report | None = None
        self._news: list[News] = []
        self._is_under_way = False

    @property
    def busy(self) -> bool:
        return self._is_under_way or self.landing.sliding

    def play(self, beats: Sequence[e.Beat]) -> None:
        self._shell.reader.hush()
        self.remark, self._is_under_way = "", True
        self.landing.set.player.play(score(beats, self.landing.set, self._shell.tower_art.sounds))
        self.update(0)

    def advance(self) -> None:
        """A click turns the report's page, or else hurries on to it."""
        if self.report:
            self._shell.reader.hush()
            self.report.turn_page()
        self.landing.set.player.skip()
        self.landing.end_the_slide()
        self.update(0)

    def update(self, seconds: float) -> None:
        player = self.landing.set.player
        player.update(seconds)
        self.landing.update(seconds)
        for effect in player.take_effects():
            match effect:
                case Sounded(sound):
                    self._shell.audio.play(sound)
                case DoorOpened(risk):
                    self.landing.open(risk)
                case Reached(beat):
                    self._tell(beat)
        if self.report:
            self.report.update(seconds)
        if self._is_under_way and not player.busy:
            self._wind_up()

    def _tell(self, beat: e.Beat) -> None:
        shell, self.shown = self._shell, beat.climb
        if isinstance(beat.event, e.Met):
            shell.audio.set_loops(shell.tower_art.fight_music)
        if text := shell.tower.narrator.tell(beat):
            shell.tell(text)
            if _is_in_passing(beat.event):
                self.remark = f"{self.remark} {text}".strip()
            else:
                self._news.append(News(text, _icon_of(beat.event)))

    def _wind_up(self) -> None:
        """Once any news has been read, on to the next floor."""
        if trouble := self._shell.tower.take_trouble():
            self._news.append(News(trouble))
        if self._news:
            self.report, self._news, self.remark = Report(self._shell, self._news), [], ""
        if self.report is None or self.report.is_read:
            self.report, self._is_under_way = None, False
            self.shown = final = self._shell.tower.current.climb
            if not (final.foe or final.over):
                self.landing.go_to(final)


def _is_in_passing(event: e.Event) -> bool:
    """Whether it is told without stopping for a click."""
    match event:
        case e.Opened(_, doorway):
            return doorway.behind is Happening.ENEMY
        case e.Hurt(_, cause) | e.Healed(_, cause):
            return cause in (e.Cause.ENEMY, e.Cause.TONIC)
    return isinstance(event, e.Met | e.Struck) or event == e.Fled(got_away=False)


def _icon_of(event: e.Event) -> str | None:
    match event:
        case e.Hurt(_, cause) | e.Healed(_, cause) | e.Paid(_, cause):
            return _ICONS.get(cause, "coins")
        case e.Tried(id) | e.Got(id) | e.WoreOff(id):
            return id
        case e.Moved(floors):
            return "floors_up" if floors > 0 else "floors_down"
        case e.Won():
            return "attack"
        case e.Fled():
            return "speed"
    return None
