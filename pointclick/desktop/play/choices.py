"""A dialogue's choices: a numbered list, or a row of portrait cards."""

import functools
from collections.abc import Callable
from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Button, draw_button
from pointclick.desktop.menu import Menu
from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import Passage, draw_fitted, draw_lines, paged, widest
from pointclick.engine.scope import choices_on_offer, costume_of
from pointclick.render.fonts import Font
from pointclick.render.lettering import runs_leftward
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.session.session import Session
from pointclick.story.layout import SCREEN

_WIDEST_TEXT = 740
_TALLEST_LIST = 370
_MARGIN, _PADDING = 18, 11
_NUMBER_WIDTH = 52
_MORE = 46
_CARD = (260, 300)
_MOST_CARDS = 4


def listed(session: Session) -> tuple[str, ...]:
    """What the player will be offered as a list."""
    if session.state.dialogue is None or _are_cards(session):
        return ()
    return tuple(session.narrator.choices(session.state))


def size_of(says: tuple[str, ...], look: Look) -> tuple[int, int]:
    """Of the list's panel, which is the same on each of its pages."""
    if not says:
        return 0, 0
    font = look.body(23)
    pages = _pages(says, font)
    width = max(240, *(widest(each.lines, font) for page in pages for each in page))
    height = max(page[-1].top + _height_of(page[-1], font) for page in pages)
    return (
        width + look.sized(_NUMBER_WIDTH) + 24 + 2 * _MARGIN,
        height + (_MORE if len(pages) > 1 else 0) + 2 * _MARGIN,
    )


class Choices:
    def __init__(self, shell: Shell, choose: Callable[[int], None], place: Rect) -> None:
        self._shell = shell
        self._choose = choose
        self._place = place
        self._says = tuple(shell.session.narrator.choices(shell.session.state))
        self._font = shell.look.body(23)
        self._page: list[Passage] = []
        self.as_cards = _are_cards(shell.session)
        self.rows: dict[int, Button] = {}
        self.more: Button | None = None
        if self.as_cards:
            self._deal_cards()
        else:
            self._turn_to(0)
        for number, say in enumerate(self._says, start=1):
            shell.reader.read(f"{number}. {say}")

    def __len__(self) -> int:
        return len(self._says)

    def draw(self, painter: Painter) -> None:
        if self.as_cards:
            self._draw_cards(painter)
        else:
            self._draw_list(painter)
        self.menu.draw_focus(painter)

    def _draw_list(self, painter: Painter) -> None:
        look, lit = painter.look, self.menu.lit
        indent = look.sized(_NUMBER_WIDTH)
        is_leftward = runs_leftward(" ".join(self._says), self._font)
        for passage, (number, row) in zip(self._page, self.rows.items(), strict=True):
            if row is lit:
                painter.frame("button_lit", row.place)
            words = row.place.inflate(-2 * indent, -_PADDING)
            words = words.move_to(
                x=row.place.x + (16 if is_leftward else indent), width=row.place.width - indent - 16
            )
            draw_lines(painter, passage.lines, self._font, words, spoken=self._shell.reader.lit())
            margin = row.place.inflate(-32, -_PADDING)
            label = {"topright": margin.topright} if is_leftward else {"topleft": margin.topleft}
            numeral = f".{number}" if is_leftward else f"{number}."
            painter.text(numeral, look.heading(22), painter.colours.accent, 0, **label)
        if self.more:
            draw_button(painter, self.more, self.more is lit)

    def _draw_cards(self, painter: Painter) -> None:
        story, state, look = self._shell.session.story, self._shell.session.state, painter.look
        for card, choice in zip(self.rows.values(), choices_on_offer(story, state), strict=False):
            is_lit, character = card is self.menu.lit, story.characters[choice.portrait or ""]
            place = card.place.move(0, -8 if is_lit else 0)
            faces = look.faces(character, costume_of(character, state), 192)
            painter.frame("button_lit" if is_lit else "panel", place)
            face = faces[min(2, len(faces) - 1) if is_lit else 0]
            painter.picture(face, midtop=place.move(0, 28).midtop)
            words = Rect(place.x + 15, place.y + 222, place.width - 30, 60)
            draw_fitted(painter, card.label, look.heading(34), words)

    def _deal_cards(self) -> None:
        # A pair stands well apart, so as not to cut in half whoever is behind them.
        pitch = _CARD[0] + (400 if len(self) == 2 else 40)
        first = Rect((0, 0), _CARD).move_to(
            center=((SCREEN[0] - pitch * (len(self) - 1)) // 2, 440)
        )
        self.rows = {
            number: Button(first.move(pitch * (number - 1), 0), partial(self._choose, number), say)
            for number, say in enumerate(self._says, start=1)
        }
        self.menu = Menu(self._shell, [*self.rows.values()])

    def _turn_to(self, number: int) -> None:
        pages = _pages(self._says, self._font)
        inside = self._place.inflate(-2 * _MARGIN, -2 * _MARGIN)
        self._page = pages[number % len(pages)]
        self.rows = {
            each.index + 1: Button(
                inside.move_to(y=inside.y + each.top, height=_height_of(each, self._font)),
                partial(self._choose, each.index + 1),
                self._says[each.index],
            )
            for each in self._page
        }
        if len(pages) > 1:
            place = inside.move_to(y=inside.bottom - _MORE + 4, height=_MORE - 4)
            self.more = Button(place, partial(self._turn_to, number + 1), self._shell.label("more"))
        self.menu = Menu(self._shell, [*self.rows.values(), *filter(None, [self.more])])


def _are_cards(session: Session) -> bool:
    offered = choices_on_offer(session.story, session.state)
    return len(offered) <= _MOST_CARDS and all(each.portrait for each in offered)


@functools.lru_cache(maxsize=4)
def _pages(says: tuple[str, ...], font: Font) -> list[list[Passage]]:
    return paged(says, font, (_WIDEST_TEXT, _TALLEST_LIST), gap=_PADDING)


def _height_of(passage: Passage, font: Font) -> int:
    return len(passage.lines) * font.line_height + _PADDING
