"""The menu that a right click opens."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import column
from pointclick.desktop.menu import Menu
from pointclick.desktop.play.tray import ROOM_IN_VIEW
from pointclick.desktop.shell import Shell
from pointclick.engine.commands import Command
from pointclick.render.lettering import width_of
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot

_ROW = 44


def verb_menu(
    shell: Shell, commands: Sequence[Command], spot: Spot, order: Callable[[Command], None]
) -> Menu:
    look, session = shell.look, shell.session
    entries = [(session.narrator.sentence(e, session.state), partial(order, e)) for e in commands]
    width = min(900, max(width_of(label, look.heading(20)) for label, _ in entries) + 48)
    height = _ROW + (look.sized(20) - 20) // 2
    place = Rect(spot[0] - 24, spot[1] + 12, width, len(entries) * height)
    place.clamp_ip(Rect(8, 8, SCREEN[0] - 16, ROOM_IN_VIEW.height - 4))
    return Menu(shell, column(entries, place.midtop, (width, height), gap=0))
