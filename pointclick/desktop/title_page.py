"""The title screen's picture. It needs no session, so it is up while the game is still loading."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from pointclick.desktop.buttons import Button, column
from pointclick.desktop.modes import modes_of
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.render.scenery import Scenery
from pointclick.session.language import Language
from pointclick.session.saves import Saves
from pointclick.stage.camera import camera_for
from pointclick.story.conditions import Condition
from pointclick.story.layout import SCREEN, Layout, Motes
from pointclick.story.world import FrontPage

_TITLE = Rect(80, 20, 1120, 220)


class TitlePage:
    def __init__(
        self, front: FrontPage, game: Path, painter: Painter, earlier: "TitlePage | None" = None
    ) -> None:
        """The pictures of an `earlier` page are kept, if they are the same."""
        self._front = front
        self._game = game
        motes = Motes((0, 0, *SCREEN), (*painter.colours.bright, 255), 40)
        plain = Layout(
            colour=(*painter.colours.wall, 255), motes=() if front.theme.colours else (motes,)
        )
        self._cover: Layout = front.cover or plain
        self._scenery: Scenery = (
            earlier._scenery
            if earlier and earlier._cover == self._cover
            else Scenery(self._cover, camera_for(self._cover.box), painter)
        )
        self._scenery.hurry_first_frame()

    def warm_up(self) -> None:
        self._scenery.warm_up()

    def buttons(
        self, saves: Saves, language: Language, look: Look, choose: Callable[[str], object]
    ) -> list[Button]:
        """Each hands its label's key to `choose`."""
        can_continue = bool(saves.readable())
        offered = {
            "continue": can_continue,
            "new_game": True,
            "load": can_continue or bool(saves.spoiled()),
            **dict.fromkeys(modes_of(self._game), True),
            "settings": True,
            "language": self._front.languages != (language.code,),
            "quit": True,
        }
        entries = [
            (language.label(key, name=language.name), partial(choose, key))
            for key, is_offered in offered.items()
            if is_offered and look.shows(key)
        ]
        return column(
            entries, (SCREEN[0] // 2, 470 - 30 * len(entries)), (look.sized(320), 54), gap=6
        )

    def draw_cover(
        self, painter: Painter, seconds: float, holds: Callable[[Condition], bool]
    ) -> None:
        self._scenery.draw_empty(painter, seconds, holds)

    def draw_title(self, painter: Painter) -> None:
        look, title = painter.look, self._front.title
        if not look.shows("title"):
            return
        if logo := look.theme.logo:
            painter.picture(look.fitted(logo, _TITLE.size), center=_TITLE.center)
        else:
            font = look.heading(96 if len(title) < 22 else 60, grows=False)
            draw_fitted(painter, title, font, _TITLE, painter.colours.bright, rim=6)
