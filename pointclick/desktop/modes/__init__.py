"""Other ways to play. A package here that defines `MODE` gets a button on the title screen."""

import importlib
import pkgutil
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from pointclick.desktop.shell import Opener


class Mode(NamedTuple):
    """`key` names its label. It is asked about before the first picture, so it must be light."""

    key: str
    is_in: Callable[[Path], bool]
    open: "Opener"


def modes_of(game: Path) -> dict[str, Mode]:
    names = (f"{__name__}.{each.name}" for each in pkgutil.iter_modules(__path__))
    modes: list[Mode] = [importlib.import_module(name).MODE for name in names]
    return {mode.key: mode for mode in modes if mode.is_in(game)}
