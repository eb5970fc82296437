"""What the parser and the hints remember between one line and the next, by id."""

from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.model.deeds import Deed
from pointclick.engine.attempts import Attempt, attempt_of
from pointclick.engine.references import CommandRef
from pointclick.engine.state import State
from pointclick.parser.antecedents import Antecedents

ATTEMPTS_KEPT = 8
HINTS_BEFORE_SOLVING = 3


class LastHint(Struct, frozen=True):
    """It was about doing `aim` in `room`, or else about leaving a talk, and had gone `depth` deep.

    `steps` lead there, each with a digest of the state that it is given in.
    """

    aim: Deed | None
    room: str | None
    is_to_leave: bool
    depth: int
    steps: tuple[tuple[str, CommandRef], ...]


class Memory(Struct, frozen=True):
    """`attempts` are the player's own. `followed` is the last that a hint led them to."""

    antecedents: Antecedents = Antecedents()
    attempts: tuple[Attempt, ...] = ()
    followed: Attempt | None = None
    hint: LastHint | None = None
    hints_at: dict[str, int] = {}
    """How many have been given about the hands-on puzzle of each room."""

    def may_solve(self, state: State) -> bool:
        return state.is_free and self.hints_at.get(state.scene or "", 0) >= HINTS_BEFORE_SOLVING

    @property
    def in_mind(self) -> tuple[Attempt, ...]:
        """The likeliest puzzle last. A hint's errand does not displace what it was for."""
        return (self.followed, *self.attempts) if self.followed else self.attempts

    def hinted(self, hint: LastHint | None, puzzle: str | None) -> "Memory":
        counted = {puzzle: self.hints_at.get(puzzle, 0) + 1} if puzzle else {}
        return replace(self, hint=hint, hints_at=self.hints_at | counted)

    def after(self, command: CommandRef | None, before: State, after: State) -> "Memory":
        noted = replace(self, antecedents=self.antecedents.after(command))
        if not command or not (attempt := attempt_of(command, before, after)):
            return noted
        if self.hint and all(step != command for _, step in self.hint.steps):
            # They have turned to something else.
            noted = replace(noted, hint=replace(self.hint, steps=()))
        elif self.hint and not any({*each.nouns} & {*attempt.nouns} for each in self.attempts):
            return replace(noted, followed=attempt)
        others = (each for each in self.attempts if each != attempt)
        return replace(noted, attempts=(*others, attempt)[-ATTEMPTS_KEPT:])
