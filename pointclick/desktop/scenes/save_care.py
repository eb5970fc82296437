"""The Load screen's two questions: a new name for a save, and whether to delete one."""

from collections.abc import Callable

from pygame import Rect

from pointclick.desktop.buttons import row
from pointclick.desktop.scenes.form import Form
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.scenes.save_card import SaveCard
from pointclick.desktop.shell import Shell
from pointclick.desktop.text_field import TextField
from pointclick.render.painter import Painter
from pointclick.session.keeper import KeeperError
from pointclick.session.save_labels import LONGEST_NAME
from pointclick.session.saves import Save

_PANEL = Rect(240, 140, 800, 440)
_CARD = Rect(360, 226, 560, 146)
_FIELD = Rect(300, 392, 680, 66)
_BUTTONS = (640, 484)


class _SaveQuestion(PanelScene):
    """It shows the save that it is about. `then` is called once that has been changed."""

    def __init__(self, shell: Shell, save: Save, then: Callable[[], None]) -> None:
        super().__init__(shell)
        self.save, self._then = save, then
        self.card = SaveCard(shell, save)
        self.heading = ""

    def update(self, seconds: float) -> None:
        self.card.develop()

    def draw(self, painter: Painter) -> None:
        self.draw_page(painter, _PANEL, self.heading)
        self.card.draw(painter, _CARD)
        self.menu.draw(painter)

    def change(self, how: Callable[[], None]) -> None:
        try:
            how()
        except KeeperError as error:
            self.shell.audio.play("refuse")
            self.heading = str(error)
            self.shell.reader.read(self.heading)
        else:
            self.close()
            self._then()


class RenameScene(_SaveQuestion, Form):
    def __init__(self, shell: Shell, save: Save, then: Callable[[], None]) -> None:
        super().__init__(shell, save, then)
        self.heading = shell.label("new_name", name=self.card.title)
        self.field = TextField(_FIELD, LONGEST_NAME)
        self.set_buttons(row([(shell.label("rename"), self.submit), self.back], _BUTTONS))

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        self.field.draw(painter, self.card.title, self.is_typing)

    def submit(self) -> None:
        session, name = self.shell.session, self.field.text.strip() or self.save.name
        self.change(lambda: session.keeper.rename(self.save, name, session.language))


class DeleteScene(_SaveQuestion):
    def __init__(self, shell: Shell, save: Save, then: Callable[[], None]) -> None:
        super().__init__(shell, save, then)
        self.heading = shell.label("delete_it", name=self.card.title)
        entries = [(shell.label("keep_it"), self.close), (shell.label("delete"), self._delete)]
        self.set_buttons(row(entries, (_BUTTONS[0], _BUTTONS[1] - 40)))

    def _delete(self) -> None:
        session = self.shell.session
        self.change(lambda: session.keeper.delete(self.save.name, session.language))
