"""The mouse in the room: what is under it, and what its clicks and drags mean."""

import math
from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Button, button_at, column
from pointclick.desktop.menu import Menu
from pointclick.desktop.play import hud
from pointclick.desktop.play.director import Director
from pointclick.desktop.play.errands import Errands
from pointclick.desktop.play.tray import ROOM_IN_VIEW
from pointclick.desktop.shell import Shell
from pointclick.engine import clicks
from pointclick.engine.commands import Act, Command, SwitchTo
from pointclick.render import picking
from pointclick.render.lettering import width_of
from pointclick.story.layout import SCREEN
from pointclick.story.media import Point, Spot
from pointclick.story.verbs import Verb
from pointclick.story.world import Hero, Item, Target

_DOUBLE_CLICK_SECONDS = 0.4
_STEADY_HAND = 14
_VERB_ROW = 44


class Hand:
    def __init__(self, shell: Shell, director: Director, errands: Errands) -> None:
        self._shell = shell
        self._director = director
        self._errands = errands
        self.held: Item | None = None
        self.verbs: Menu | None = None
        self.destination: Point | None = None
        self.since_click = math.inf
        self._clicked: Spot = (0, 0)
        self._dragging = False
        self.reveals = False
        self.refresh()

    def refresh(self) -> None:
        self._round: dict[str, Button] = {}
        self._buttons: tuple[object, list[Button]] = None, []

    def round_buttons(self) -> dict[str, Button]:
        self.buttons()
        return self._round

    def buttons(self) -> list[Button]:
        bag = self._director.bag
        basis = self._director.tableau.stage, bag.on_page(), self._shell.look
        if self._buttons[0] != basis:
            self._buttons = basis, self._lay_out_buttons()
        return self._buttons[1]

    def _lay_out_buttons(self) -> list[Button]:
        shell, bag, stage = self._shell, self._director.bag, self._director.tableau.stage
        hint = self._errands.ask_for_hint
        self._round = hud.round_buttons(shell, stage.state, hint, self.toggle_reveal)
        return [
            *self._round.values(),
            *hud.portraits(shell, stage.state, self._pick_hero),
            *bag.buttons(self._pick_up),
            *hud.signs(shell, stage, self._act_on),
        ]

    def under(self, spot: Spot) -> tuple[Button | None, Target | None]:
        """Only the topmost layer answers."""
        if button := button_at(self.buttons(), spot):
            return button, button.target
        view = self._director.theatre.view
        return None, None if self._director.bag.covers(spot) else picking.target_at(view, spot)

    def name_of(self, button: Button | None, target: Target | None) -> str:
        """What to show beside the pointer."""
        narrator, state = self._shell.session.narrator, self._shell.session.state
        if self.held and target and target is not self.held:
            return narrator.sentence(clicks.item_commands(self.held, target, state)[0], state)
        if self.held:
            return self._shell.label("holding", item=narrator.name(self.held, state))
        if button and button.label:
            return button.label if button.picture else ""
        return narrator.name(target, state) if target else ""

    def click(self, spot: Spot) -> None:
        if self._hurries(spot):
            return
        self._clicked, self.since_click = spot, 0
        self.destination = None
        button, target = self.under(spot)
        tableau = self._director.tableau
        if button or target:
            self.press(button, target)
        else:
            self.put_away()
            if tableau.hero and not (
                self._director.bag.covers(spot) or tableau.stage.layout.close_up
            ):
                self.destination = self._errands.walk_to(tableau.camera.to_map(spot))
                self._shell.audio.play("click")

    def press(self, button: Button | None, target: Target | None) -> None:
        if self.held and target:
            self._use_held_on(target)
        elif button:
            button.action()
        elif target:
            self._act_on(target)

    def toggle_reveal(self) -> None:
        self.reveals = not self.reveals
        self._shell.audio.play("click")

    def release(self, spot: Spot) -> None:
        dragged, self._dragging = self._dragging, False
        _, target = self.under(spot)
        if dragged and self.held and self.held.click and target is self.held:
            self._order(clicks.main_command(target))
        elif (
            dragged
            and self.held
            and target is not self.held
            and math.dist(spot, self._clicked) > _STEADY_HAND
        ):
            if target:
                self._use_held_on(target)
            else:
                self.put_away()

    def right_click(self, spot: Spot) -> None:
        self.offer_verbs(*self.under(spot), spot)

    def offer_verbs(self, button: Button | None, target: Target | None, spot: Spot) -> None:
        state, look = self._shell.session.state, self._shell.look
        held, self.held = self.held, None
        if target is None or target is held:
            return
        commands = (
            clicks.item_commands(held, target, state)
            if held
            else clicks.other_commands(
                target, state, is_portrait=bool(button) and isinstance(target, Hero)
            )
        )
        sentence = self._shell.session.narrator.sentence
        entries = [(sentence(each, state), partial(self._order, each)) for each in commands]
        width = min(900, max(width_of(label, look.heading(20)) for label, _ in entries) + 48)
        height = _VERB_ROW + (look.sized(20) - 20) // 2
        place = Rect(spot[0] - 24, spot[1] + 12, width, len(entries) * height)
        place.clamp_ip(Rect(8, 8, SCREEN[0] - 16, ROOM_IN_VIEW.height - 4))
        self.verbs = Menu(self._shell, column(entries, place.midtop, (width, height), gap=0))
        self._errands.cancel()
        self._shell.audio.play("click")

    def put_away(self) -> None:
        self.held = self.verbs = None

    def _hurries(self, spot: Spot) -> bool:
        """The second click of a pair speeds up the walk that the first began."""
        paired = (
            self.since_click < _DOUBLE_CLICK_SECONDS
            and math.dist(spot, self._clicked) < _STEADY_HAND
        )
        if paired and self._director.player.is_strolling:
            self._director.player.hurry()
            return True
        return False

    def _order(self, command: Command) -> None:
        self.put_away()
        self.reveals = False
        self._errands.attempt(command)

    def _act_on(self, target: Target) -> None:
        self._shell.audio.play("click")
        self._order(clicks.main_command(target))

    def _use_held_on(self, target: Target) -> None:
        self._shell.audio.play("click")
        if self.held is None or target is self.held:
            self.put_away()
        else:
            self._order(clicks.item_commands(self.held, target, self._shell.session.state)[0])

    def _pick_up(self, item: Item) -> None:
        self._errands.cancel()
        self.held, self._dragging = item, True
        self._shell.audio.play("click")

    def _pick_hero(self, hero: Hero) -> None:
        is_active = hero.id == self._shell.session.state.hero
        self._order(Act(Verb.LOOK, hero) if is_active else SwitchTo(hero))
