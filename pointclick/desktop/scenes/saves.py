"""The save and load screens."""

from abc import abstractmethod
from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Action, Entry, grid, row
from pointclick.desktop.scenes.form import Form
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.scenes.save_card import SaveCard
from pointclick.desktop.scenes.save_care import DeleteScene, RenameScene
from pointclick.desktop.shell import Screen, Shell
from pointclick.desktop.text_field import TextField
from pointclick.desktop.typesetting import draw_fitted
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.render.painter import Painter
from pointclick.session.keeper import complaint
from pointclick.session.save_labels import LONGEST_NAME
from pointclick.session.saves import Save

_PANEL = Rect(40, 12, 1200, 696)
_CARD = (560, 146)
_A_PAGE = 6
_NOTE = Rect(80, 556, 1120, 62)
_BUTTONS = (640, 624)
_BUTTON = (272, 58)
_FIELD = Rect(300, 552, 680, 66)


class _SavesScene(PanelScene):
    kind: MetaCommand

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._page = 0
        self.read_saves()

    def read_saves(self) -> None:
        self.saves = self.shell.session.keeper.saves.readable()
        self.note = ""
        self._cards = self.cards()
        self._page = min(self._page, max(0, len(self._cards) - 1) // _A_PAGE)
        self.refresh()

    @abstractmethod
    def cards(self) -> list[tuple[SaveCard, Action]]: ...

    def entries(self) -> list[Entry]:
        return [(self.shell.label("more"), self._turn_page)] if len(self._cards) > _A_PAGE else []

    def refresh(self) -> None:
        self._shown = self._cards[self._page * _A_PAGE :][:_A_PAGE]
        entries = [(card.summary, action) for card, action in self._shown]
        cards = grid(entries, (640, 92), _CARD, across=2, bare=True)
        self.set_buttons(cards + row([*self.entries(), self.back], _BUTTONS, _BUTTON))

    def update(self, seconds: float) -> None:
        """One thumbnail at a time."""
        all(card.develop() for card, _ in self._shown)

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, _PANEL, self.note or self.shell.label(self.kind))
        self.menu.draw(painter)
        for (card, _), button in zip(self._shown, self.menu.buttons, strict=False):
            card.draw(painter, button.place)

    def pick(self, name: str) -> None:
        reply = self.shell.session.submit(Request(self.kind, name))
        if reply.failed:
            self.shell.audio.play("refuse")
            self.note = reply.lines[0]
            self.shell.reader.read(self.note)
        else:
            self.shell.switch_to(Screen.PLAY)

    def _turn_page(self) -> None:
        self._page = self._page + 1 if (self._page + 1) * _A_PAGE < len(self._cards) else 0
        self.refresh()


class SaveScene(_SavesScene, Form):
    """A click on a save takes its name, so it takes a second click to replace it."""

    kind = MetaCommand.SAVE

    def __init__(self, shell: Shell) -> None:
        self.field = TextField(_FIELD, LONGEST_NAME)
        super().__init__(shell)
        taken = {save.name.casefold() for save in self.saves}
        slots = (shell.label("slot", number=number + 1) for number in range(len(taken) + 1))
        self._suggested = next(name for name in slots if name.casefold() not in taken)

    def cards(self) -> list[tuple[SaveCard, Action]]:
        own = (save for save in self.saves if not save.is_auto)
        return [(SaveCard(self.shell, save), partial(self._take_name, save.name)) for save in own]

    def entries(self) -> list[Entry]:
        return [(self.shell.label("save"), self.submit), *super().entries()]

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        if not self._shown:
            draw_fitted(
                painter, self.shell.label("name_it"), painter.look.body(25), _NOTE.move(0, -80)
            )
        self.field.draw(painter, self._suggested, self.is_typing)

    def _take_name(self, name: str) -> None:
        if self.field.text == name:
            self.submit()
        self.field.set(name)

    def submit(self) -> None:
        self.pick(self.field.text.strip() or self._suggested)


class LoadScene(_SavesScene):
    """After Rename or Delete, the next click on a save does that in place of loading it."""

    kind = MetaCommand.LOAD
    _task: type[RenameScene | DeleteScene] | None = None

    def entries(self) -> list[Entry]:
        orders: dict[str, type[RenameScene | DeleteScene]] = (
            {"rename": RenameScene, "delete": DeleteScene} if self.saves and not self._task else {}
        )
        starts = [
            (self.shell.label(key), partial(self._start, key, scene))
            for key, scene in orders.items()
        ]
        return [*starts, *super().entries()]

    def close(self) -> None:
        if self._task:
            self._stop()
        else:
            super().close()

    def cards(self) -> list[tuple[SaveCard, Action]]:
        shell, language = self.shell, self.shell.session.language
        cards: list[tuple[SaveCard, Action]] = [
            (SaveCard(shell, save), partial(self._choose, save)) for save in self.saves
        ]
        for spoiled in shell.session.keeper.saves.spoiled():
            why = complaint(spoiled.error, spoiled.file, language)
            cards.append((SaveCard(shell, None, why), partial(shell.audio.play, "refuse")))
            if spoiled.earlier:
                name = language.message("earlier_save", name=spoiled.earlier.name)
                cards.append((SaveCard(shell, spoiled.earlier, name), partial(self.pick, name)))
        self.note = "" if cards else shell.label("no_saves")
        return cards

    def pick(self, name: str) -> None:
        if self._task:
            self.shell.audio.play("refuse")
        else:
            super().pick(name)

    def _choose(self, save: Save) -> None:
        if task := self._task:
            self._stop()
            self.shell.stack.append(task(self.shell, save, self._after_a_change))
        else:
            self.pick(save.name)

    def _start(self, key: str, task: type[RenameScene | DeleteScene]) -> None:
        self._task, self.note = task, self.shell.label(f"{key}_which")
        self.shell.reader.read(self.note)
        self.refresh()

    def _stop(self) -> None:
        self._task, self.note = None, ""
        self.refresh()

    def _after_a_change(self) -> None:
        """The title screen may have nothing left to continue."""
        self.read_saves()
        self.shell.refresh()
