"""What the next line may refer back to, by id."""

from msgspec import Struct

from pointclick.engine.references import CommandRef, Order, TargetRef
from pointclick.story.verbs import Verb


class Asked(Struct, frozen=True):
    """A command about which the player has been asked "which one?"."""

    verb: Verb | None
    slots: dict[str, list[TargetRef]]


class Antecedents(Struct, frozen=True):
    """`last` is what `again` means, and `offered` what `yes` does."""

    it: TargetRef | None = None
    last: CommandRef | None = None
    asked: Asked | None = None
    offered: CommandRef | None = None

    def after(self, command: CommandRef | None) -> "Antecedents":
        """Play has moved on, whether by a typed line or by a click."""
        it = command.target if isinstance(command, Order) and command.verb else self.it
        return Antecedents(it, command)
