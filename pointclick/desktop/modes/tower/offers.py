"""A climber's moves as things to click: three doors, or a row of cards."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from pygame import Rect

from pointclick.desktop.buttons import Button
from pointclick.desktop.menu import Menu
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.dashboard import TONIC_SLOT, kit
from pointclick.desktop.modes.tower.landing import DOORS
from pointclick.desktop.modes.tower.pieces import draw_veil
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.session.tower.explainer import Card
from pointclick.tower import powers
from pointclick.tower.climb import Climb
from pointclick.tower.moves import Buy, Deed, Move, Open, Use
from pointclick.tower.rulebook import FIGHT, GUARD, Risk, Rulebook

_HINT = Rect(0, 490, 312, 140)
_ROW, _WIDEST_CARD, _GAP = Rect(6, 528, 1268, 120), 410, 4
_ROOMY, _NARROW = 290, 190


class Offers:
    """The menu's first buttons are the `moves`. One that is not on offer keeps its place."""

    def __init__(
        self, tower: Tower, make: Callable[[Move], None], extras: list[Button], focus: int | None
    ) -> None:
        self._tower, climb = tower, tower.session.current.climb
        self._open = tower.session.offers
        self.moves = _with_the_closed(self._open, tower.book, climb)
        self._cards = {move: tower.narrator.card(move, climb) for move in self.moves}
        entries = [(tower.narrator.label(move, climb), partial(make, move)) for move in self._cards]
        self._is_at_the_doors = isinstance(self.moves[0], Open)
        if self._is_at_the_doors:
            # Between fights, the tonic's own slot is the button that drinks it.
            places = [*(DOORS[risk].union(_hint_place(risk)) for risk in climb.doors), TONIC_SLOT]
        else:
            places = _places_of([*self._cards])
        buttons = [
            Button(at, act, label) for at, (label, act) in zip(places, entries, strict=False)
        ]
        self._buttons = dict(zip(self._cards, buttons, strict=True))
        taken = [each.place for each in buttons]
        worn = [each for each, _ in kit(tower, climb) if each.place.collidelist(taken) < 0]
        self.menu = Menu(tower.shell, [*buttons, *worn, *extras], focus)

    @property
    def explanation(self) -> str:
        """More about whatever is pointed at."""
        tower, lit = self._tower, self.menu.lit
        card = next((self._cards[move] for move, e in self._buttons.items() if e is lit), None)
        if lit and (lit.picture or lit.place == TONIC_SLOT):
            return lit.label
        if card and (gear := tower.book.gear.get(card.icon)):
            name, about = tower.words.title(gear.family), tower.narrator.about(gear.family)
            return f"{card.more} {tower.words.say('offer', title=name, about=about)}"
        return card.more if card else ""

    @property
    def lit_door(self) -> Risk | None:
        lit = (move for move, button in self._buttons.items() if button is self.menu.lit)
        return next((move.risk for move in lit if isinstance(move, Open)), None)

    def draw(self, painter: Painter) -> None:
        lit = self.menu.lit
        for number, (move, button) in enumerate(self._buttons.items(), start=1):
            card = self._cards[move]
            if isinstance(move, Open):
                _draw_hint(painter, f"{number}. {card.title}", card.about, move.risk, button is lit)
            elif not self._is_at_the_doors:
                is_open = move in self._open
                painter.frame("button_lit" if button is lit and is_open else "panel", button.place)
                self._draw_card(painter, f"{number}. ", card, button.place)
                if not is_open:
                    draw_veil(painter, button.place)
        self.menu.draw_focus(painter)

    def _draw_card(self, painter: Painter, number: str, card: Card, place: Rect) -> None:
        """A narrow one has its icon beside the title, and a roomy one beside it all."""
        look, inside = painter.look, place.inflate(-28, -22)
        is_roomy = place.width >= _ROOMY
        size = 78 if is_roomy else 38
        middle = inside.centery if is_roomy else inside.y + size // 2
        icon = painter.picture(self._tower.icon(card.icon, size), midleft=(inside.x, middle))
        height = 26 if card.note else 30 if is_roomy else 38
        title = Rect(icon.right + 6, inside.y, inside.right - icon.right - 6, height)
        draw_fitted(painter, number + card.title, look.heading(21), title, centred=False)
        if card.note:
            title = title.move_to(y=title.bottom - 2, height=22)
            colour = look.colours.good if card.is_safe else look.colours.accent
            draw_fitted(painter, card.note, look.heading(17), title, colour, centred=False)
        left = title.x if is_roomy else inside.x + 2
        about = Rect(left, title.bottom, inside.right - left, inside.bottom - title.bottom + 2)
        draw_fitted(painter, card.about, look.body(18), about, centred=False)


def _places_of(moves: list[Move]) -> list[Rect]:
    """Moving on has little to say, and leaves its room to the rest."""
    spare, others = (
        _ROW.width - (_NARROW if Deed.MOVE_ON in moves else 0),
        {*moves} - {Deed.MOVE_ON},
    )
    share = min(_WIDEST_CARD, spare // max(1, len(others)))
    widths = [share if move in others else _NARROW for move in moves]
    lefts = accumulate(widths, initial=_ROW.centerx - sum(widths) // 2)
    return [_ROW.move_to(x=x, width=width - _GAP) for x, width in zip(lefts, widths, strict=False)]


def _draw_hint(painter: Painter, title: str, hint: str, risk: Risk, is_lit: bool) -> None:
    look, place = painter.look, _hint_place(risk)
    painter.frame("button_lit" if is_lit else "panel", place)
    heading = Rect(place.x + 20, place.y + 14, place.width - 40, 38)
    colour = {Risk.HIGH: look.colours.bad, Risk.LOW: look.colours.good}.get(risk)
    draw_fitted(painter, title, look.heading(22), heading, colour)
    draw_fitted(painter, hint, look.body(23), heading.move_to(y=heading.bottom - 4, height=78))


def _with_the_closed(offers: list[Move], book: Rulebook, climb: Climb) -> list[Move]:
    """Tricks that are spent, and wares that are too dear."""
    if climb.foe:
        tricks = map(Use, (FIGHT, GUARD, *powers.tricks_of(book, climb)))
        return [*tricks, *(move for move in offers if isinstance(move, Deed))]
    return [Deed.MOVE_ON, *map(Buy, climb.stall)] if climb.stall and not climb.finds else offers


def _hint_place(risk: Risk) -> Rect:
    return _HINT.move_to(centerx=DOORS[risk].centerx)
