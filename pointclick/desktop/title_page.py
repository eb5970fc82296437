"""The title screen's picture. It needs no session, so it is up while the game is still loading."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Surface

from pointclick.desktop.buttons import Button, column
from pointclick.desktop.skin import Skin
from pointclick.loading.tower import has_tower
from pointclick.render.lettering import GOLD, heading_font, outlined, wrapped
from pointclick.render.scenery import Scenery
from pointclick.session.language import Language
from pointclick.session.saves import Saves
from pointclick.stage.camera import camera_for
from pointclick.story.conditions import Condition
from pointclick.story.layout import SCREEN, Layout, Motes
from pointclick.story.world import FrontPage

_PLAIN_COVER = Layout(colour=(44, 48, 92, 255), motes=(Motes((0, 0, *SCREEN), (*GOLD, 255), 40),))


class TitlePage:
    def __init__(self, front: FrontPage, game: Path) -> None:
        self._front = front
        self._game = game
        cover = front.cover or _PLAIN_COVER
        self._scenery = Scenery(cover, camera_for(cover.box))

    def buttons(
        self, saves: Saves, language: Language, skin: Skin, choose: Callable[[str], object]
    ) -> list[Button]:
        """Each hands its label's key to `choose`."""
        can_continue = bool(saves.readable())
        offered = {
            "continue": can_continue,
            "new_game": True,
            "load": can_continue or bool(saves.spoiled()),
            "tower": has_tower(self._game),
            "settings": True,
            "language": self._front.languages != (language.code,),
            "quit": True,
        }
        entries = [
            (language.label(key, name=language.name), partial(choose, key))
            for key, is_offered in offered.items()
            if is_offered
        ]
        return column(
            entries, (SCREEN[0] // 2, 470 - 30 * len(entries)), (skin.sized(320), 54), gap=6
        )

    def draw_cover(
        self, screen: Surface, seconds: float, holds: Callable[[Condition], bool]
    ) -> None:
        self._scenery.draw_empty(screen, seconds, holds)

    def draw_title(self, screen: Surface) -> None:
        title = self._front.title
        font = heading_font(96 if len(title) < 22 else 60)
        lines = wrapped(title, font, SCREEN[0] - 160)[:3]
        for row, line in enumerate(lines):
            words = outlined(line, font, GOLD, rim=6)
            y = 130 + (row - (len(lines) - 1) / 2) * font.get_height()
            screen.blit(words, words.get_rect(center=(SCREEN[0] // 2, y)))
