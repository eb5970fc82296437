"""A climber's moves as things to click: doors, a fight's buttons or the pedlar's wares."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Button, Entry, draw_button, grid, row
from pointclick.desktop.menu import Menu
from pointclick.desktop.shell import Shell
from pointclick.desktop.tower.dashboard import TONIC_SLOT, kit
from pointclick.desktop.tower.landing import DOORS
from pointclick.desktop.tower.pieces import WARE, draw_ware
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter
from pointclick.tower import powers
from pointclick.tower.moves import Buy, Deed, Move, Open
from pointclick.tower.rulebook import Risk

_HINT = Rect(0, 490, 312, 140)
_DEEDS = (640, 572)
_STALL = (640, 270)


class Offers:
    """The menu's first buttons are the moves, in their numbered order."""

    def __init__(
        self, shell: Shell, make: Callable[[Move], None], extras: list[Button], focus: int | None
    ) -> None:
        self._shell = shell
        self._make = make
        self._climb = climb = shell.tower.current.climb
        self.moves = shell.tower.offers
        self._wares = dict(zip(climb.stall, self._stall(), strict=True))
        self._deeds = [move for move in self.moves if isinstance(move, Deed)]
        too_dear = [each for ware, each in self._wares.items() if Buy(ware) not in self.moves]
        moves = [self._button(move) for move in self.moves]
        self._moves = dict(zip(self.moves, moves, strict=True))
        # Between fights, the tonic's own slot is the button that drinks it.
        self._tonic = None if climb.foe else self._moves.get(Deed.DRINK)
        worn = [each for each in kit(shell, climb) if not self._tonic or each.place != TONIC_SLOT]
        self.menu = Menu(shell, [*moves, *too_dear, *worn, *extras], focus)

    @property
    def lit_door(self) -> Risk | None:
        lit = (move for move, button in self._moves.items() if button is self.menu.lit)
        return next((move.risk for move in lit if isinstance(move, Open)), None)

    @property
    def tip(self) -> str:
        lit = self.menu.lit
        return lit.label if lit and (lit.picture or lit is self._tonic) else ""

    def draw(self, painter: Painter) -> None:
        shell, lit = self._shell, self.menu.lit
        for number, (move, button) in enumerate(self._moves.items(), start=1):
            if isinstance(move, Open):
                self._draw_hint(painter, number, move.risk, button is lit)
            elif isinstance(move, Deed) and button is not self._tonic:
                draw_button(painter, button, button is lit)
        for ware, button in self._wares.items():
            is_on_offer = Buy(ware) in self.moves
            draw_button(painter, button, button is lit and is_on_offer)
            note = self._gain(ware) if is_on_offer else shell.tower.narrator.words.say("too_dear")
            draw_ware(painter, shell, ware, str(self._climb.stall[ware]), note, button.place)
        self.menu.draw_focus(painter)

    def _entry(self, move: Move) -> Entry:
        return self._shell.tower.narrator.label(move, self._climb), partial(self._make, move)

    def _stall(self) -> list[Button]:
        entries = [self._entry(Buy(ware)) for ware in self._climb.stall]
        return grid(entries, _STALL, WARE, max(1, min(2, len(entries))), bare=True)

    def _button(self, move: Move) -> Button:
        label, action = self._entry(move)
        match move:
            case Open(risk):
                return Button(DOORS[risk].union(_hint_place(risk)), action, label)
            case Buy(ware):
                return self._wares[ware]
            case Deed.DRINK if self._climb.foe is None:
                return Button(TONIC_SLOT, action, label)
        deeds = [self._entry(deed) for deed in self._deeds]
        return row(deeds, _DEEDS, (290, 60))[self._deeds.index(move)]

    def _gain(self, ware: str) -> str:
        tower = self._shell.tower
        if ware not in tower.book.gear:
            return ""
        before, after = powers.trial(tower.book, self._climb, ware).might
        words = tower.narrator.words
        return words.say("change", stat=words.names["might"], before=before, after=after)

    def _draw_hint(self, painter: Painter, number: int, risk: Risk, is_lit: bool) -> None:
        look, words, place = painter.look, self._shell.tower.narrator.words, _hint_place(risk)
        painter.frame("button_lit" if is_lit else "panel", place)
        heading = Rect(place.x + 20, place.y + 14, place.width - 40, 38)
        title = f"{number}. {words.names[risk]}"
        colour = {Risk.HIGH: look.colours.bad, Risk.LOW: look.colours.good}.get(risk)
        draw_fitted(painter, title, look.heading(22), heading, colour)
        hint = words.hints[self._climb.doors[risk].hint]["hint"]
        draw_fitted(painter, hint, look.body(23), heading.move_to(y=heading.bottom - 4, height=78))


def _hint_place(risk: Risk) -> Rect:
    return _HINT.move_to(centerx=DOORS[risk].centerx)
