"""What is read at an ending: cards that turn by themselves, and credits that roll."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pygame import Rect

from pointclick.desktop.reader import Said
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_lines, fitted, pages_of
from pointclick.render.fonts import Font
from pointclick.render.lettering import wrapped
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.session.scrapbook import JournalEntry, credits_of

_POINTS, _LEAST_SHARE = 22, 0.85
_MARGINS = 52, 36
_PICTURE, _FOOT = 160, 26
_SECONDS_TO_LOOK, _SECONDS_TO_APPEAR = 1.5, 0.25
_ROLL_SPEED = 20
_SOFT_EDGE = 16


class Card(NamedTuple):
    lines: list[str]
    font: Font
    picture: Path | None
    opens: tuple[str, ...] = ()
    """The whole text, on the first of its cards."""


class Deck:
    """Cards in one `place`, round and round. If it `is_told`, each is logged and read aloud once.

    Words that are too many for one card go on to the next.
    """

    def __init__(
        self, shell: Shell, entries: Sequence[JournalEntry], place: Rect, is_told: bool = False
    ) -> None:
        self._shell, self._place = shell, place
        self._inside = place.inflate(-_MARGINS[0], -_MARGINS[1])
        self._cards = [card for each in entries for card in self._cards_for(each, shell.look)]
        self._untold = set(range(len(self._cards) if is_told else 0))
        self._number, self._age = 0, _SECONDS_TO_APPEAR

    def __len__(self) -> int:
        return len(self._cards)

    @property
    def card(self) -> Card:
        return self._cards[self._number]

    def update(self, seconds: float) -> None:
        self._age += seconds
        if len(self) > 1 and not self._shell.reader.busy:
            reading = self._shell.settings.seconds_to_read(sum(map(len, self.card.lines)))
            if self._age > _SECONDS_TO_LOOK + reading:
                self.turn(1)

    def turn(self, step: int) -> None:
        if len(self) > 1:
            self._number, self._age = (self._number + step) % len(self), 0
            self._shell.reader.hush()
            self.tell()

    def tell(self) -> None:
        if self._number in self._untold:
            self._untold.remove(self._number)
            said = Said(" ".join(line.strip() for line in self.card.lines), self.card.opens)
            self._shell.transcript.append(said)
            self._shell.reader.tell(said)

    def draw(self, painter: Painter) -> None:
        if not self:
            return
        painter.frame("panel", self._place)
        is_calm = self._shell.settings.reduced_motion
        opacity = 1 if is_calm else min(1, self._age / _SECONDS_TO_APPEAR)
        with painter.layer(self._place, opacity) as layer:
            self._draw_card(layer)
        if len(self) > 1:
            corner, look = self._place.move(-34, -28).bottomright, painter.look
            arrow = painter.picture(look.art("more", 30), center=corner)
            count, font = f"{self._number + 1}/{len(self)}", look.body(16, grows=False)
            painter.text(count, font, painter.colours.faded, midright=arrow.move(-4, 0).midleft)

    def _draw_card(self, painter: Painter) -> None:
        (lines, font, picture, _), look = self.card, painter.look
        if picture:
            first, *_ = look.cells(look.fitted(picture, _PICTURE))
            painter.picture(first, midtop=self._inside.move(0, 4).midtop)
        space = self._space_for_words(picture)
        top = space.centery - len(lines) * font.line_height // 2
        spoken = self._shell.reader.lit()
        draw_lines(painter, lines, font, space.move_to(y=top), centred=True, spoken=spoken)

    def _cards_for(self, entry: JournalEntry, look: Look) -> Iterator[Card]:
        """Enlarged text gives way a little, to keep to one card."""
        space = self._space_for_words(entry.picture)
        font, _ = fitted(entry.text, look.body(_POINTS), space.size)
        font = font.at(max(_POINTS, round(_LEAST_SHARE * look.sized(_POINTS)), font.points))
        lines_a_card = max(1, space.height // font.line_height)
        pages = pages_of(entry.text, font, space.width, lines_a_card)
        for number, lines in enumerate(pages or [[]]):
            yield Card(lines, font, entry.picture, () if number else (entry.text,))

    def _space_for_words(self, picture: Path | None) -> Rect:
        """A tall card keeps its foot clear for the count, and a wide one its sides."""
        space = self._inside.copy()
        if space.width > space.height:
            return space.inflate(-4 * _FOOT, 0)
        above = _PICTURE + 6 if picture else 0
        return space.move_to(y=space.y + above, height=space.height - above - _FOOT)


class Credits:
    def __init__(self, shell: Shell, place: Rect) -> None:
        self._shell, self._place, self._font = shell, place, shell.look.italic(19)
        story, state = shell.session.story, shell.session.state
        self.lines = [
            line
            for credit in (story.title, *credits_of(story, state, shell.session.language))
            for line in ("", *wrapped(credit, self._font, place.width - 20))
        ]

    def draw(self, painter: Painter, seconds: float) -> None:
        font, window = self._font, self._place
        length = len(self.lines) * font.line_height + window.height
        rolled = (seconds * _ROLL_SPEED + window.height * 0.8) % length
        if self._shell.settings.reduced_motion:
            # It jumps most of a window at a time.
            rolled += window.height * 0.7 - rolled % (window.height * 0.7)
        first = max(0, (round(rolled) - window.height) // font.line_height)
        place = window.move(0, window.height - round(rolled) + first * font.line_height)
        lines = self.lines[first:][: window.height // font.line_height + 2]
        with painter.layer(window, soft_edge=_SOFT_EDGE) as roll:
            draw_lines(roll, lines, font, place, centred=True, rim=2)
