"""The shop at the foot of the tower."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import grid, row
from pointclick.desktop.inputs import Click, Input, Key
from pointclick.desktop.modes.tower.context import Tower
from pointclick.desktop.modes.tower.pieces import WARE, draw_stat, draw_veil, draw_ware
from pointclick.desktop.modes.tower.stage import VISITOR, TowerStage, figure_of
from pointclick.desktop.scenes.panel import PanelScene
from pointclick.desktop.typesetting import draw_note
from pointclick.render.painter import Painter

_PANEL = Rect(350, 10, 916, 700)
_SPEECH = Rect(20, 190, 316, 150)
_WALLET = Rect(1040, 36, 190, 48)


class ShopScene(PanelScene):
    frame_rate = 20

    def __init__(self, tower: Tower) -> None:
        super().__init__(tower.shell)
        self._tower = tower
        pedlar = figure_of(tower, VISITOR, tower.art.pedlar, (190, 640))
        self._set = TowerStage(tower, tower.art.shop, pedlar)
        self._wares = [*tower.book.training, *tower.book.supplies]
        self._note = ""
        self.refresh()

    def refresh(self) -> None:
        narrator = self._tower.narrator
        entries = [
            (f"{narrator.words.title(id)}. {narrator.about(id)}", partial(self._buy, id))
            for id in self._wares
        ]
        cards = grid(entries, (_PANEL.centerx, 100), WARE, across=2, bare=True)
        self.set_buttons(cards + row([self.back], (_PANEL.centerx, 622)))

    def update(self, seconds: float) -> None:
        self._set.update(seconds)

    def draw(self, painter: Painter) -> None:
        tower = self._tower.session
        say = tower.narrator.words.say
        self._set.draw(painter)
        self.draw_page(painter, _PANEL, say("shop"), darkness=0)
        draw_note(painter, self._note, 22, _SPEECH, margins=36)
        draw_stat(painter, self._tower, "coin", str(tower.career.coins), _WALLET)
        self.menu.draw(painter)
        for id, button in zip(self._wares, self.menu.buttons, strict=False):
            cost, owned = tower.prices.get(id), tower.career.bought.get(id, 0)
            training = tower.book.training.get(id)
            note = say("next_climb", owned=owned)
            if training:
                note = say("for_good", owned=owned, most=training.most)
            draw_ware(painter, self._tower, id, str(cost or "–"), note, button.place)
            if cost is None or cost > tower.career.coins:
                draw_veil(painter, button.place)

    def handle(self, event: Input) -> None:
        if isinstance(event, Click | Key):
            self._note = ""
        super().handle(event)

    def _buy(self, id: str) -> None:
        shell, tower = self.shell, self._tower.session
        if tower.buy(id):
            shell.audio.play(self._tower.art.sounds["coins"])
            self._note = tower.take_trouble()
        else:
            shell.audio.play("refuse")
            self._note = self._tower.words.say("too_dear" if id in tower.prices else "sold_out")
        shell.reader.read(self._note)
