"""Asks a new player, aloud and in pictures, whether to be read to."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import grid
from pointclick.desktop.inputs import Input
from pointclick.desktop.reader import Said
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.shell import Screen, Shell
from pointclick.desktop.typesetting import draw_fitted
from pointclick.performance.recording import letters_in
from pointclick.render.painter import Painter

_PANEL = Rect(240, 120, 800, 480)
_CARD = (330, 330)
_PICTURE = 190
_ANSWERS = {"read_to_me": ("all", "listen"), "read_myself": ("none", "book")}


class HowToReadScene(PanelScene):
    frame_rate = 30

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        entries = [(shell.label(key), partial(self._answer, key)) for key in _ANSWERS]
        self.set_buttons(grid(entries, (_PANEL.centerx, 220), _CARD, len(entries), gap=40))
        self._lit_before = self.menu.lit
        self._question = shell.label("how_to_read")
        shell.reader.repeat(Said("", (self._question, *(e.label for e in self.menu.buttons))))

    def handle(self, event: Input) -> None:
        """Each answer is read whatever was chosen last time."""
        was_lit = self._lit_before
        super().handle(event)
        self._lit_before = self.menu.lit
        if self.shell.top is self and self.menu.lit and self.menu.lit is not was_lit:
            self.shell.reader.repeat(Said("", (self.menu.lit.label,)))

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, _PANEL, self._question)
        spoken, look = self.shell.reader.spoken, painter.look
        for card, (_, picture) in zip(self.menu.buttons, _ANSWERS.values(), strict=True):
            is_read = spoken is not None and spoken.letters == letters_in(card.label)
            is_lit = is_read or card is self.menu.lit
            place = card.place.move(0, -8 if is_lit else 0)
            painter.frame("button_lit" if is_lit else "button", place)
            painter.picture(look.art(picture, _PICTURE), midtop=place.move(0, 34).midtop)
            words = Rect(place.x + 15, place.y + 236, place.width - 30, 70)
            draw_fitted(painter, card.label, look.heading(34), words)
        self.menu.draw_focus(painter)

    def _answer(self, key: str) -> None:
        self.shell.change_settings(reading=_ANSWERS[key][0])
        self.shell.switch_to(Screen.PLAY)
