"""The Endless Tower in the window."""

from typing import TYPE_CHECKING

from pointclick.desktop.modes import Mode
from pointclick.loading.tower import has_tower

if TYPE_CHECKING:
    from pointclick.desktop.shell import Scene, Shell


def _open(shell: "Shell") -> "Scene":
    from pointclick.desktop.modes.tower.gate import enter

    return enter(shell)


MODE = Mode("tower", has_tower, _open)
