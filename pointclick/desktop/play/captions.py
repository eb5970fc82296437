"""Words that come and go without a click: a room's card, a click's sentence and a caption."""

import math

from pygame import Rect

from pointclick.desktop.play.clearance import clearest, faces_in
from pointclick.desktop.reader import Said
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import (
    continued,
    draw_lines,
    draw_tag,
    pages_of,
    tag_place,
    widest,
)
from pointclick.performance.recording import letters_in
from pointclick.render.lettering import shortened, width_of
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.render.room_view import RoomView
from pointclick.story.media import Sound, Spot

_FADE_SECONDS = 0.4
_AFTER_READING = 1.5
_WIDEST_CARD, _TALLEST_TEXT = 880, 165
# The log is there for anyone who needs longer.
_LONGEST_PAGE_SECONDS = 16
_CARD_ROOM = Rect(150, 14, 1120, 590)


class _Fading:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._left = 0.0
        self.text = ""

    @property
    def showing(self) -> bool:
        return 0 < self._left < math.inf

    @property
    def _opacity(self) -> float:
        return min(1, self._left / _FADE_SECONDS)

    def hide(self) -> None:
        self._left = min(self._left, _FADE_SECONDS)

    def clear(self) -> None:
        self._left = 0

    def update(self, seconds: float) -> None:
        self._left -= seconds


class RoomCard(_Fading):
    _name, _age = "", 0.0
    _placed: tuple[list[Rect], Rect] | None = None

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._told: set[str] = set()

    def show(self, name: str, look: str, stays: bool) -> None:
        """A storyteller does not describe a room again to someone who is only passing through."""
        shell, is_passing = self._shell, look in self._told and name != self._name
        said = Said(f"{name}. {look}" if look else name, (name, look) if look else (name,))
        shell.transcript.append(said)
        self._told.add(look)
        if not (is_passing and shell.reader.reads_the_story and shell.reader.can_repeat(said)):
            shell.reader.tell(said)
        elif shell.reader.reads_everything:
            shell.reader.read(name)
        self._name, self.text, self._age, self._placed = name, look, 0, None
        self._left = math.inf if stays else 1 + self._seconds_a_page * len(self._pages)

    def make_way(self) -> None:
        """The player has moved on. A card that stands in for a room's picture stays."""
        if self._left < math.inf:
            self.hide()

    def update(self, seconds: float) -> None:
        spoken = self._shell.reader.spoken
        if spoken and spoken.letters == letters_in(self.text) and self._left > _FADE_SECONDS:
            self._left = max(self._left, _AFTER_READING)
        super().update(seconds)
        self._age += seconds

    def draw(self, painter: Painter, view: RoomView, words: list[Rect]) -> None:
        """Clear of faces. It gives way to any other `words` that leave it no room."""
        if self._left <= 0:
            return
        look, colours, pages = painter.look, painter.colours, self._pages
        heading, body = look.heading(32), look.body(22)
        name = shortened(self._name, heading, _WIDEST_CARD)
        page = int(self._age / self._seconds_a_page)
        lines = continued(pages, page if self._left == math.inf else min(page, len(pages) - 1))
        if self._placed is None or any(each not in self._placed[0] for each in words):
            width = max(width_of(name, heading), *(widest(each, body) for each in pages))
            height = heading.line_height + (
                len(pages[0]) * body.line_height + 6 if self.text else 0
            )
            self._placed = words, _place_for(Rect(0, 0, width + 64, height + 22), view, words)
        place = self._placed[1]
        if place.collidelist(words) >= 0:
            return
        with painter.layer(place, self._opacity) as layer:
            shade = *colours.fade, 255 if look.high_contrast else 190
            layer.box(shade, place, radius=0 if look.theme.pixel_art else 22)
            layer.text(name, heading, colours.bright, midtop=place.move(0, 11).midtop)
            below = place.move(0, 12 + heading.line_height)
            spoken = self._shell.reader.lit()
            draw_lines(layer, lines, body, below, colours.light, centred=True, spoken=spoken)

    @property
    def _pages(self) -> list[list[str]]:
        font = self._shell.look.body(22)
        return pages_of(self.text, font, _WIDEST_CARD, _TALLEST_TEXT // font.line_height)

    @property
    def _seconds_a_page(self) -> float:
        letters = sum(map(len, self._pages[0]))
        return min(_LONGEST_PAGE_SECONDS, self._shell.settings.seconds_to_read(letters))


def _place_for(card: Rect, view: RoomView, words: list[Rect]) -> Rect:
    top = card.move_to(midtop=(WHOLE_SCREEN.centerx, _CARD_ROOM.top))
    rows = [top, *(top.move_to(top=each.bottom + 14) for each in words if each.top < 100)]
    rows += [top.move_to(bottom=_CARD_ROOM.bottom)]
    lefts = top.left, _CARD_ROOM.left, _CARD_ROOM.right - top.width
    return clearest(
        [row.move_to(x=x) for row in rows for x in lefts], [*faces_in(view), *words * 20]
    )


class _Tag(_Fading):
    spot: Spot

    def draw(self, painter: Painter) -> None:
        if self._left > 0:
            place = tag_place(painter.look, self.text, center=self.spot)
            with painter.layer(place, self._opacity) as layer:
                draw_tag(layer, self.text, place)


class SentenceLine(_Tag):
    spot = WHOLE_SCREEN.centerx, 620

    def show(self, text: str) -> None:
        self.text, self._left = text, 2 + len(text) / 20

    def keep_up(self) -> None:
        self._left = max(self._left, 1.2)


class SoundCaption(_Tag):
    spot = WHOLE_SCREEN.centerx, 578

    def show(self, sound: Sound) -> None:
        shell = self._shell
        if shell.settings.captions and (words := shell.session.story.captions.get(sound)):
            self.text, self._left = f"[{words}]", 1 + shell.settings.seconds_to_read(len(words))
            shell.transcript.append(Said(self.text))
