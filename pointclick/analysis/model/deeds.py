"""What a move of the model is, by id."""

from typing import TypeAlias

from msgspec import Struct

from pointclick.engine.commands import CloseView, LookAround, Wait
from pointclick.engine.references import Order
from pointclick.story.fighting import Result


class Pick(Struct, frozen=True, tag=True):
    dialogue: str
    choice: str


class Settle(Struct, frozen=True, tag=True):
    fight: str
    result: Result


class WorkOut(Struct, frozen=True, tag=True):
    """Any number of moves in a close-up."""

    view: str


class ChanceEvent(Struct, frozen=True, tag=True):
    """Something that may happen, but that a player cannot count on."""

    what: str


Deed: TypeAlias = Order | LookAround | CloseView | Wait | Pick | Settle | WorkOut | ChanceEvent
