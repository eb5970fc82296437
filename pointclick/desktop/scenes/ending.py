"""The last picture, which draws back to make room for the epilogue, the credits and a menu."""

import math

import pygame
from pygame import Rect, Vector2

from pointclick.desktop.buttons import column, row
from pointclick.desktop.controls import Control
from pointclick.desktop.epilogue import Credits, Deck
from pointclick.desktop.inputs import Click, Input, Key, Typed, Wheel, control_of
from pointclick.desktop.menu import Menu
from pointclick.desktop.play.flourishes import draw_banner
from pointclick.desktop.scenes.pause import PauseScene
from pointclick.desktop.shell import Scene, Screen, Shell
from pointclick.desktop.typesetting import draw_fitted
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.session.scrapbook import JournalEntry, epilogue

_TITLE, _PICTURE, _CAPTION = Rect(28, 8, 864, 62), Rect(28, 80, 864, 486), Rect(20, 582, 880, 128)
_CARD, _CREDITS = Rect(914, 76, 352, 404), Rect(914, 484, 352, 100)
_BUTTONS_TOP, _BUTTON_HEIGHT = 590, 55
_CREST, _CREST_TITLE = Rect(10, 0, 900, 130), Rect(208, 38, 504, 52)
_PICTURE_UNDER_CREST = Rect(76, 134, 768, 432)
_PRAISE, _BANNER_ZOOM = Rect(914, 11, 352, 62), 0.4
_MOUNT = 5
_DRAWING_BACK_SECONDS = 0.9
_DIMNESS = 0.86


class EndingScene(Scene):
    frame_rate = 30

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._clock = 0.0
        self._sheets: tuple[Painter, Painter] | None = None
        """A dim still to lie behind the words, and room to shrink each frame into."""
        self.refresh()
        ending = shell.session.narrator.ending(shell.session.state)
        shell.tell(ending.title, ending.text)
        self.cards.tell()

    def refresh(self) -> None:
        shell, session = self.shell, self.shell.session
        self._ending = session.narrator.ending(session.state)
        self.caption = Deck(
            shell, [JournalEntry(self._ending.text)] if self._ending.text else [], _CAPTION
        )
        self.cards = Deck(shell, epilogue(session.story, session.state), _CARD, is_told=True)
        self.credits = Credits(shell, _CREDITS if self.cards else _CREDITS.union(_CARD))
        entries = [
            (shell.label("play_again"), self._play_again),
            (shell.label("to_title"), lambda: shell.switch_to(Screen.TITLE)),
            *([(shell.label("undo"), self._undo)] if shell.look.shows("undo") else []),
        ]
        share = (_CARD.width + 10) // len(entries[1:]) - 10
        self.menu = Menu(
            shell,
            column(entries[:1], (_CARD.centerx, _BUTTONS_TOP), (_CARD.width, _BUTTON_HEIGHT))
            + row(entries[1:], (_CARD.centerx, _BUTTONS_TOP + 63), (share, _BUTTON_HEIGHT)),
        )

    def handle(self, event: Input) -> None:
        if control_of(event) is Control.BACK:
            self.shell.push(PauseScene)
        elif control_of(event) is Control.UNDO:
            self._undo()
        elif isinstance(event, Typed) and event.text.strip():
            # `undo` and `load` can still be typed, on the line that this opens beneath.
            self.shell.stack[0].handle(event)
            self.shell.pop()
        elif not self.menu.handle(event):
            self._turn_a_page(event)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        # The picture goes on moving, and its music playing.
        self.shell.stack[0].update(seconds)
        self.caption.update(seconds)
        self.cards.update(seconds)
        if self.shell.session.state.ending is None:
            self.shell.pop()

    def draw(self, painter: Painter) -> None:
        """What is on the screen already is the last picture, or the last room."""
        is_calm = self.shell.settings.reduced_motion
        progress = 1 if is_calm else min(1, self._clock / _DRAWING_BACK_SECONDS)
        rest = _PICTURE_UNDER_CREST if self._has_crest else _PICTURE
        place = _between(WHOLE_SCREEN, rest, (1 - math.cos(math.pi * progress)) / 2)
        if self._sheets is None or self._sheets[0].scale != painter.scale:
            self._sheets = painter.blank(), painter.blank()
            self._sheets[0].paste(painter)
            self._sheets[0].dim(_DIMNESS)
        surround, picture = self._sheets
        picture.stretch(painter, place)
        painter.paste(surround)
        self._draw_words(painter)
        painter.box(painter.colours.light, place.inflate(2 * _MOUNT, 2 * _MOUNT))
        with painter.clipped(place):
            painter.paste(picture)

    @property
    def _has_crest(self) -> bool:
        """A theme with its own banner and no crest keeps to that, as the engine's would clash."""
        own = self.shell.look.theme.pictures
        return self._ending.victory and ("crest" in own or "banner" not in own)

    def _draw_words(self, painter: Painter) -> None:
        self._draw_heading(painter)
        self.caption.draw(painter)
        self.cards.draw(painter)
        self.credits.draw(painter, self._clock)
        self.menu.draw(painter)

    def _draw_heading(self, painter: Painter) -> None:
        font, praise = painter.look.heading(44, grows=False), self.shell.label("well_done")
        if self._has_crest:
            painter.picture(painter.look.art("crest", _CREST.size), center=_CREST.center)
            draw_fitted(painter, self._ending.title, font, _CREST_TITLE, rim=3)
            draw_fitted(painter, praise, font, _PRAISE, painter.colours.bright, rim=3)
            return
        draw_fitted(painter, self._ending.title, font, _TITLE, rim=3)
        if self._ending.victory:
            draw_banner(painter, praise, _PRAISE.center, _BANNER_ZOOM)

    def _turn_a_page(self, event: Input) -> None:
        match event:
            case Click(spot) if _CAPTION.collidepoint(spot):
                self.caption.turn(1)
            case Click() | Key(pygame.K_SPACE | pygame.K_PAGEDOWN) | Wheel(True):
                self.cards.turn(1)
            case Key(pygame.K_PAGEUP) | Wheel():
                self.cards.turn(-1)

    def _undo(self) -> None:
        self.shell.session.submit(Request(MetaCommand.UNDO))

    def _play_again(self) -> None:
        self.shell.session.submit(Request(MetaCommand.RESTART))
        self.shell.switch_to(Screen.PLAY)


def _between(start: Rect, end: Rect, share: float) -> Rect:
    corner = Vector2(start.topleft).lerp(end.topleft, share)
    return Rect(round(corner), round(Vector2(start.size).lerp(end.size, share)))
