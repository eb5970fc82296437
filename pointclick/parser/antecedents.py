"""What the next line may refer back to, by id."""

from msgspec import Struct

from pointclick.engine.commands import Wait
from pointclick.engine.references import CommandRef, Order, TargetRef
from pointclick.story.verbs import Verb


class Asked(Struct, frozen=True):
    """A command about which the player has been asked "which one?"."""

    verb: Verb | None
    slots: dict[str, list[TargetRef]]
    number: int = 0


class Antecedents(Struct, frozen=True):
    """`last` is what `again` means, and `offered` what `yes` does."""

    it: TargetRef | None = None
    last: CommandRef | None = None
    asked: Asked | None = None
    offered: CommandRef | None = None

    def after(self, command: CommandRef | None) -> "Antecedents":
        """Play has moved on, whether by a typed line or by a click."""
        it = command.target if isinstance(command, Order) and command.verb else self.it
        is_the_clocks = isinstance(command, Wait) and command.timer is not None
        return Antecedents(it, self.last if is_the_clocks else command)
