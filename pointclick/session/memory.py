"""What the parser and the hints remember between one line and the next, by id."""

from msgspec import Struct
from msgspec.structs import replace

from pointclick.analysis.model.deeds import Deed
from pointclick.engine.attempts import Attempt, attempt_of
from pointclick.engine.references import CommandRef
from pointclick.engine.state import State
from pointclick.parser.antecedents import Antecedents

ATTEMPTS_KEPT = 8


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
    antecedents: Antecedents = Antecedents()
    attempts: tuple[Attempt, ...] = ()
    hint: LastHint | None = None

    def after(self, command: CommandRef | None, before: State, after: State) -> "Memory":
        """A player who turns to something else is no longer led along the last hint's steps."""
        noted = replace(self, antecedents=self.antecedents.after(command))
        attempt = command and attempt_of(command, before, after)
        if not attempt:
            return noted
        others = (each for each in self.attempts if each != attempt)
        hint = self.hint
        if hint and all(step != command for _, step in hint.steps):
            hint = replace(hint, steps=())
        return replace(noted, attempts=(*others, attempt)[-ATTEMPTS_KEPT:], hint=hint)
