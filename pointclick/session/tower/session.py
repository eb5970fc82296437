"""A player's runs and purchases, kept on disk after every move."""

from collections.abc import Callable
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from pointclick.engine.dice import Dice
from pointclick.loading.tower import load_rulebook
from pointclick.session import play_log
from pointclick.session.files import FORMAT, RecordStore, SaveError, Versioned
from pointclick.session.keeper import complaint
from pointclick.session.session import Session
from pointclick.session.stopwatch import Stopwatch
from pointclick.session.tower.narrator import TowerNarrator
from pointclick.session.tower.words import load_words
from pointclick.tower import rules
from pointclick.tower.career import (
    CUSTOM,
    DAILY,
    NORMAL,
    Career,
    Climber,
    Result,
    Run,
    fitted,
    price,
)
from pointclick.tower.events import Beat
from pointclick.tower.moves import Move
from pointclick.tower.rulebook import Difficulty, Rulebook

LONGEST_NAME = 16


class _CareerFile(Versioned, frozen=True):
    career: Career


class TowerSession:
    """Unless it `keeps_runs`, a run that was left for later is not touched.

    With no `home`, keeping the `career` is left to whoever sets it.
    """

    def __init__(
        self,
        adventure: Session,
        home: Path | None,
        keeps_runs: bool = True,
        book: Rulebook | None = None,
        narrators: dict[str, TowerNarrator] | None = None,
        seed: int | None = None,
    ) -> None:
        story = adventure.story
        self.book = book or load_rulebook(story.folder)
        self.career = Career()
        self.run: Run | None = None
        self.is_record = False
        self.trouble = ""
        """Why the career could not be read or kept, until a front end has said so."""
        self._adventure = adventure
        self._seed = adventure.seed if seed is None else seed
        self._keeps_runs = keeps_runs
        self._narrators = {} if narrators is None else narrators
        self._store = RecordStore(home / "tower", _CareerFile, story.id) if home else None
        self._stopwatch = Stopwatch()
        self._is_unkept = False
        self._read()

    @property
    def narrator(self) -> TowerNarrator:
        """In whichever language the adventure is in now."""
        if (code := self._adventure.language.code) not in self._narrators:
            words = load_words(self._adventure.story.folder, code)
            self._narrators[code] = TowerNarrator(self.book, words)
        return self._narrators[code]

    @property
    def current(self) -> Run:
        assert self.run is not None
        return self.run

    @property
    def offers(self) -> list[Move]:
        return rules.offers(self.book, self.current.climb)

    @property
    def prices(self) -> dict[str, int]:
        """Of the wares that are not sold out."""
        wares = *self.book.training, *self.book.supplies
        return {id: cost for id in wares if (cost := price(self.book, self.career, id))}

    def best(self, level: str) -> list[Result]:
        """For the climb of the day, they are today's."""
        return self.career.best(level, date.today().isoformat() if level == DAILY else "")

    def begin(self, climber: Climber, difficulty: Difficulty) -> None:
        """Takes the supplies. A run that was left goes into the table as far as it got."""
        climber = self._named(climber)

        def set_out(career: Career) -> Career:
            seed = Dice(self._seed, career.climbs, "runs").roll(2**32)
            climb = rules.begin(self.book, seed, difficulty, career.coins, career.bought)
            career = self._setting_out(replace(career, bought=climb.training), Run(climber, climb))
            if not self._keeps_runs:
                return career
            custom = difficulty if climber.level == CUSTOM else career.custom
            return replace(career, climber=climber, custom=custom, climbs=career.climbs + 1)

        self._update(set_out)

    def begin_daily(self, climber: Climber, day: date) -> None:
        """With no savings, training or supplies, which are left for another climb."""
        climb = rules.begin(self.book, day.toordinal(), self.book.difficulties[NORMAL], 0, {})
        run = Run(replace(self._named(climber), level=DAILY), climb, day=day.isoformat())
        self._update(lambda career: self._setting_out(career, run))

    def resume(self) -> None:
        left = self.career.run
        assert left is not None
        coins = left.climb.coins if left.day else self.career.coins
        self.run = replace(left, climb=replace(fitted(self.book, left.climb), coins=coins))
        self._stopwatch, self.is_record = Stopwatch(left.seconds), False

    def make(self, move: Move) -> tuple[Beat, ...]:
        before = self.current
        outcome = rules.perform(self.book, before.climb, move)
        play_log.note_move(move, (beat.event for beat in outcome.beats))
        run = self.run = replace(before, climb=outcome.climb, seconds=self._stopwatch.lap())

        def record(career: Career) -> Career:
            coins = max(0, career.coins + run.climb.coins - before.climb.coins)
            if run.climb.over:
                best = career.best(run.climber.level, run.day)
                self.is_record = run.climb.highest > (best[0].floor if best else 1)
                career = career.with_result(run)
            left = (None if run.climb.over else run) if self._keeps_runs else career.run
            seen = career.having_seen((before.climb, *(beat.climb for beat in outcome.beats)))
            return replace(seen, coins=coins, run=left)

        self._update(record)
        return outcome.beats

    def make_and_tell(self, move: Move) -> list[str]:
        """For a front end that acts nothing out."""
        lines = [line for beat in self.make(move) for line in self.narrator.tell(beat).splitlines()]
        return lines + ([self.narrator.words.say("record")] if self.is_record else [])

    def buy(self, ware: str) -> bool:
        """Whether the shop had it, at a price that could be paid."""
        self._read()
        cost = price(self.book, self.career, ware)
        if cost is None or cost > self.career.coins:
            return False
        self._update(
            lambda career: replace(
                career,
                coins=max(0, career.coins - cost),
                bought=career.bought | {ware: career.bought.get(ware, 0) + 1},
            )
        )
        return True

    def take_trouble(self) -> str:
        trouble, self.trouble = self.trouble, ""
        return trouble

    def _named(self, climber: Climber) -> Climber:
        name = " ".join(climber.name.split())[:LONGEST_NAME]
        return replace(climber, name=name or self.narrator.words.say("nameless"))

    def _setting_out(self, career: Career, run: Run) -> Career:
        self.run, self._stopwatch, self.is_record = run, Stopwatch(), False
        if not self._keeps_runs:
            return career
        return replace(career.with_result(career.run) if career.run else career, run=run)

    def _update(self, change: Callable[[Career], Career]) -> None:
        """Starts from the file, which another running copy may have changed."""
        game = self._adventure.story.id
        self._read(quietly=True)
        self.career = change(self.career)
        if self._store is None:
            return
        try:
            self._store.write(game, _CareerFile(FORMAT, game, self.career))
            self._is_unkept = False
        except SaveError as error:
            if not self._is_unkept:
                self._complain(error)
            self._is_unkept = True

    def _read(self, quietly: bool = False) -> None:
        if self._store is None or self._is_unkept:
            return
        for earlier in (False, True):
            try:
                self.career = self._store.read(self._adventure.story.id, earlier).career
                return
            except SaveError as error:
                if error.kind == "missing":
                    return
                if not quietly:
                    self._complain(error)

    def _complain(self, error: SaveError) -> None:
        self.trouble = complaint(error, self.narrator.words.say("title"), self._adventure.language)
