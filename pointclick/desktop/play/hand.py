"""The mouse in the room: what is under it, and what its clicks and drags mean."""

import math
from collections.abc import Sequence

from pygame import Rect

from pointclick.desktop.buttons import Button, button_at
from pointclick.desktop.menu import Menu
from pointclick.desktop.play import hud
from pointclick.desktop.play.director import Director
from pointclick.desktop.play.grip import Grip
from pointclick.desktop.play.orders import Orders
from pointclick.desktop.play.verb_menu import verb_menu
from pointclick.desktop.shell import Shell
from pointclick.engine import clicks
from pointclick.engine.commands import Act, CloseView, Command
from pointclick.render import picking
from pointclick.render.kept import Kept
from pointclick.story.media import Point, Spot
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Hero, Item, Target, Thing

_DOUBLE_CLICK_SECONDS = 0.4
_STEADY_HAND = 14


class Hand:
    def __init__(self, shell: Shell, director: Director, orders: Orders) -> None:
        self._shell = shell
        self._director = director
        self._orders = orders
        self.held: Item | Thing | None = None
        self.grip = Grip(shell, director)
        self.verbs: Menu | None = None
        self.destination: Point | None = None
        self.since_click = math.inf
        self._clicked: Spot = (0, 0)
        self._dragging = False
        self.reveals = False
        self._pointed_at = ""
        self.refresh()

    def refresh(self) -> None:
        self._round: dict[str, Button] = {}
        self._buttons = Kept[list[Button]]()

    def round_buttons(self) -> dict[str, Button]:
        self.buttons()
        return self._round

    def buttons(self) -> list[Button]:
        shell, director = self._shell, self._director
        offers = shell.session.may_solve, shell.settings.timers
        basis = director.tableau.stage, director.bag.on_page(), shell.look, offers
        return self._buttons.get(basis, self._lay_out_buttons)

    def _lay_out_buttons(self) -> list[Button]:
        shell, bag, stage = self._shell, self._director.bag, self._director.tableau.stage
        hint = self._orders.ask_for_hint
        self._round = hud.round_buttons(shell, stage.state, hint, self.toggle_reveal)
        self._round |= hud.offers(shell, stage.state, self.order, self._orders.ask_for_solution)
        return [
            *self._round.values(),
            *hud.portraits(shell, stage.state, self._pick_hero),
            *bag.buttons(self.pick_up),
            *hud.signs(shell, stage, self._act_on),
        ]

    def under(self, spot: Spot) -> tuple[Button | None, Target | None]:
        """Only the topmost layer answers."""
        if button := button_at(self.buttons(), spot):
            return button, button.target
        if self._director.bag.covers(spot):
            return None, None
        past = self.held if self._dragging else None
        return None, picking.target_at(self._director.theatre.view, spot, past)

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

    @property
    def is_where_it_clicked(self) -> bool:
        return math.dist(self._shell.pointer, self._clicked) < _STEADY_HAND

    def move(self, spot: Spot) -> None:
        self.grip.follow(spot)
        if (reader := self._shell.reader).reads_everything:
            button, target = self.under(spot)
            name = self.name_of(button, target) or (button.label if button else "")
            if name != self._pointed_at and (button or target):
                reader.point_at(name)
            self._pointed_at = name

    def click(self, spot: Spot) -> None:
        if self._hurries(spot):
            return
        self._clicked, self.since_click, self._dragging = spot, 0, False
        self.destination = None
        button, target = self.under(spot)
        tableau = self._director.tableau
        if target and not (button or self.held) and self._takes_hold(target, spot):
            self._orders.cancel()
        elif button or target:
            self.press(button, target)
        elif not self.held and self._is_outside_the_view(spot):
            self.order(CloseView())
        else:
            self.put_away()
            if tableau.hero and not (self._director.bag.covers(spot) or tableau.stage.is_close_up):
                self.destination = self._orders.walk_to(tableau.camera.to_map(spot))
                self._shell.audio.play("click")

    def press(self, button: Button | None, target: Target | None) -> None:
        if isinstance(target, Thing) and target is self.held and _has_a_deed(target):
            self.order(clicks.main_command(target))
        elif self.held and target:
            self._use_held_on(target)
        elif button:
            button.action()
        elif target:
            self._act_on(target)

    def toggle_reveal(self) -> None:
        self.reveals = not self.reveals
        self._shell.audio.play("click")

    def release(self, spot: Spot) -> None:
        self.grip.follow(spot)
        held, (_, target), is_dragged = self.held, self.under(spot), self._dragging
        has_moved = target is not held and math.dist(spot, self._clicked) > _STEADY_HAND
        self._dragging = False
        if setting := self.grip.setting():
            self.order(setting)
        elif not (held and is_dragged):
            return
        elif has_moved:
            self._use_held_on(target or held)
        elif held.click:
            self.order(Act(held.click, held))
        elif isinstance(held, Thing):
            self.grip.hold_up(held)

    def click_in_a_fight(self, spot: Spot) -> None:
        """On anything but the bag or a tactic."""
        target = picking.target_at(self._director.theatre.view, spot)
        if target and self.held:
            self._use_held_on(target)
        elif target and Trigger(Verb.LOOK) in target.reactions:
            self.order(Act(Verb.LOOK, target))
        else:
            self.put_away()

    def right_click(self, spot: Spot) -> None:
        self.offer_verbs(*self.under(spot), spot)

    def offer_verbs(self, button: Button | None, target: Target | None, spot: Spot) -> None:
        story, state, held = self._shell.session.story, self._shell.session.state, self.held
        self.put_away()
        if target is None or target is held:
            return
        is_portrait = bool(button) and isinstance(target, Hero)
        commands: Sequence[Command] = (
            clicks.item_commands(held, target, state)
            if held
            else clicks.other_commands(target, story, state, is_portrait)
        )
        if isinstance(target, Thing) and target.click and not held:
            commands = [*commands, *clicks.tool_commands(target, story, state)]
        self.verbs = verb_menu(self._shell, commands, spot, self.order)
        self._orders.cancel()
        self._shell.audio.play("click")

    def put_away(self) -> None:
        self.held = self.verbs = None
        self.grip.let_go()

    def _takes_hold(self, target: Target, spot: Spot) -> bool:
        if isinstance(target, Thing) and target.is_tool:
            self.pick_up(target)
            self.grip.carry(target, spot)
            return True
        return self.grip.turn(target, spot)

    def _is_outside_the_view(self, spot: Spot) -> bool:
        tableau = self._director.tableau
        is_inside = Rect(tableau.camera.frame).collidepoint(spot) or self._director.bag.covers(spot)
        return tableau.behind is not None and not is_inside

    def _hurries(self, spot: Spot) -> bool:
        """The second click of a pair speeds up the walk that the first began."""
        paired = (
            self.since_click < _DOUBLE_CLICK_SECONDS
            and math.dist(spot, self._clicked) < _STEADY_HAND
        )
        if paired and self._director.player.is_walking_freely:
            self._director.player.hurry()
            return True
        return False

    def order(self, command: Command) -> None:
        self.put_away()
        self.reveals = False
        self._orders.attempt(command)

    def _act_on(self, target: Target) -> None:
        session = self._shell.session
        self._shell.audio.play("click")
        if isinstance(target, Thing) and target.is_tool and not target.click:
            self.held = target
            self.grip.hold_up(target)
        else:
            self.order(clicks.click_command(target, None, session.story, session.state))

    def _use_held_on(self, target: Target) -> None:
        self._shell.audio.play("click")
        if self.held is None or target is self.held:
            self.put_away()
        else:
            self.order(clicks.item_commands(self.held, target, self._shell.session.state)[0])

    def pick_up(self, item: Item | Thing) -> None:
        self._orders.cancel()
        self._clicked = self._shell.pointer
        self.held, self._dragging = item, True
        self._shell.audio.play("click")

    def _pick_hero(self, hero: Hero) -> None:
        self.order(clicks.portrait_command(hero, None, self._shell.session.state))


def _has_a_deed(tool: Thing) -> bool:
    return clicks.main_command(tool).verb is not Verb.LOOK
