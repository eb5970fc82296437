"""A fight's choices, over the bag, whose items can be tried on the monster."""

from functools import partial

from pygame import Rect

from pointclick.desktop.buttons import Button, draw_button
from pointclick.desktop.menu import Menu
from pointclick.desktop.play.bag import Bag
from pointclick.desktop.play.hand import Hand
from pointclick.desktop.shell import Shell
from pointclick.engine import clicks, scope
from pointclick.engine.commands import Act, Choose
from pointclick.render.painter import Painter
from pointclick.story.verbs import Trigger, Verb
from pointclick.story.world import Item

_FIRST = Rect(384, 580, 168, 58)
_PITCH = 172


class Tactics:
    """Stands in for `Choices`. It is laid out for one `page` of the bag."""

    as_cards = False
    more = None

    def __init__(self, shell: Shell, bag: Bag, hand: Hand, focus: int | None) -> None:
        self._session, self._hand = shell.session, hand
        says = shell.session.narrator.choices(shell.session.state)
        self.rows = {
            n: Button(
                _FIRST.move((n - 1) * _PITCH, 0), partial(hand.order, Choose(n)), f"{n}. {say}"
            )
            for n, say in enumerate(says, start=1)
        }
        self.page = bag.on_page()
        self.menu = Menu(shell, [*self.rows.values(), *bag.buttons(self._pick)], focus)

    def __len__(self) -> int:
        return len(self.rows)

    def draw(self, painter: Painter) -> None:
        for button in self.rows.values():
            draw_button(painter, button, button is self.menu.lit)
        self.menu.draw_focus(painter)

    def _pick(self, item: Item) -> None:
        """A potion is drunk at once, unless the monster might want it. A key skips the aiming."""
        hand, state = self._hand, self._session.state
        foe = scope.foe(self._session.story, state)
        assert foe is not None
        is_wanted = any(Trigger(verb, item.id) in foe.reactions for verb in (Verb.USE, Verb.GIVE))
        if item.heals and (hand.held is item or not is_wanted):
            hand.order(Act(Verb.USE, item))
        elif self.menu.focus is not None:
            hand.order(clicks.item_commands(item, foe, state)[0])
        elif hand.held is item:
            hand.put_away()
        else:
            hand.pick_up(item)
