"""What a session hands to a front end: events with their words."""

from msgspec import Struct

from pointclick.engine.commands import Command
from pointclick.performance.actions import Action, InTurn
from pointclick.performance.cues import Cue, Notice


class Reply(Struct, frozen=True):
    """`hint` is the exact next command, in reply to a request for a hint."""

    cues: tuple[Cue, ...] = ()
    hint: str | None = None
    command: Command | None = None
    """What it answers, if that was done in the game's world."""
    reminder: tuple[Cue, ...] = ()
    """The question, monster or ending that still stands, if the cues do not show it."""
    action: Action = InTurn()
    """How it is acted out."""

    @property
    def lines(self) -> list[str]:
        return [line for cue in (*self.cues, *self.reminder) for line in cue.lines]

    @property
    def is_only_news(self) -> bool:
        """Such as of a save, which interrupts nothing."""
        is_told = all(cue.event in (Notice.TOLD, Notice.FAILED) for cue in self.cues)
        return is_told and self.command is None

    @property
    def jumps(self) -> bool:
        return any(cue.event is Notice.JUMPED for cue in self.cues)

    @property
    def quits(self) -> bool:
        return any(cue.event is Notice.QUIT for cue in self.cues)

    @property
    def failed(self) -> bool:
        return any(cue.event is Notice.FAILED for cue in self.cues)
