"""A scene that is there to be read and put away again."""

from pygame import Rect

from pointclick.desktop.buttons import Button, Entry
from pointclick.desktop.controls import Control
from pointclick.desktop.inputs import Input, RightClick, control_of
from pointclick.desktop.menu import Menu
from pointclick.desktop.shell import Scene
from pointclick.desktop.typesetting import draw_fitted
from pointclick.render.painter import Painter


class PanelScene(Scene):
    frame_rate = 10
    menu: Menu

    @property
    def back(self) -> Entry:
        return self.shell.label("back"), self.close

    def close(self) -> None:
        self.shell.pop()

    def set_buttons(self, buttons: list[Button]) -> None:
        """The keyboard keeps its place."""
        focus = self.menu.focus if hasattr(self, "menu") else None
        self.menu = Menu(self.shell, buttons, focus)

    def handle(self, event: Input) -> None:
        if isinstance(event, RightClick) or control_of(event) is Control.BACK:
            self.close()
        else:
            self.menu.handle(event)

    def update(self, seconds: float) -> None:
        """It stands still."""

    def draw_page(
        self, painter: Painter, panel: Rect, heading: str, darkness: float = 0.55
    ) -> None:
        painter.dim(darkness)
        painter.frame("panel", panel)
        place = Rect(panel.x + 30, panel.y + 22, panel.width - 60, 56)
        draw_fitted(painter, heading, painter.look.heading(38), place)
