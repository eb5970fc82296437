"""Draws the play screen's parts, from the back to the front."""

from collections.abc import Iterable

from pointclick.desktop.buttons import Button, button_at, draw_button, draw_focus
from pointclick.desktop.cursors import Cursor
from pointclick.desktop.play import hover, hud
from pointclick.desktop.play.clearance import faces_in
from pointclick.desktop.play.flourishes import draw_flourishes
from pointclick.desktop.play.focus import Stop
from pointclick.desktop.play.gauges import draw_area_map, draw_hearts
from pointclick.desktop.play.loop import PlayLoop
from pointclick.desktop.play.tactics import Tactics
from pointclick.desktop.play.tray import ROOM_IN_VIEW
from pointclick.desktop.shell import Shell
from pointclick.engine.vitals import foe_health
from pointclick.performance.figure import Figure, Role
from pointclick.performance.tableau import Turning
from pointclick.render import picking
from pointclick.render.kept import Kept
from pointclick.render.painter import Painter, Strokes
from pointclick.story.media import Spot
from pointclick.story.world import Item, Target

_SLIDE = 260


class Drawing:
    """`cursor` suits whatever the pointer was over in the last picture."""

    def __init__(self, shell: Shell, loop: PlayLoop) -> None:
        self._shell = shell
        self._loop = loop
        self.cursor = Cursor()
        self._interface = Kept[Strokes]()

    def draw(self, painter: Painter) -> None:
        loop, director, hand = self._loop, self._loop.director, self._loop.hand
        stop = loop.focus.stop if loop.in_control and not hand.verbs else None
        pointer = stop.place.move(0, 24).midtop if stop else self._shell.pointer
        button, target = self._hovered(stop)
        self.cursor = self._cursor_over(button, target)

        tableau = director.tableau
        director.theatre.draw(painter, lit=None if button else target)
        if hand.destination:
            hover.draw_ripple(painter, tableau.camera.to_screen(hand.destination), hand.since_click)
        self._draw_interface(painter, button)
        director.bag.draw_flights(painter, tableau, are_named=not director.hides_words)
        self._draw_foes_health(painter)
        loop.timers.draw(painter)
        if loop.offers_a_skip:
            self._draw_buttons(painter, loop.corner_buttons)
        painter.dim(tableau.darkness)
        if hand.reveals and loop.in_control:
            self._draw_reveal(painter)
        if loop.choices and loop.choices.as_cards:
            painter.dim(0.35)
        draw_flourishes(painter, self._shell, tableau, lambda figure: self._above(figure, 0.35))
        if not director.hides_words:
            self._draw_captions(painter, has_focus=stop is not None)
            director.speech.draw_panel(painter, has_answers=loop.choices is not None)
        if loop.choices and not director.hides_words:
            loop.choices.draw(painter)
        if not (isinstance(tableau.grip, Turning) or self._watches_an_antic) and (
            name := hand.name_of(button, target)
        ):
            hover.draw_name(painter, name, pointer, faces_in(director.theatre.view))
        if not director.hides_words:
            director.speech.draw(painter, tableau)
        loop.line.draw(painter)
        if hand.verbs:
            hand.verbs.draw(painter)
        if stop:
            draw_focus(painter, stop.place)
        if isinstance(hand.held, Item):
            director.bag.draw_icon(painter, hand.held, (pointer[0] + 26, pointer[1] + 24))

    @property
    def _watches_an_antic(self) -> bool:
        """What was just clicked is performing, and its name would hide that."""
        is_playing = any(each.gesture for each in self._loop.director.tableau.in_role(Role.PROP))
        return is_playing and self._loop.hand.is_where_it_clicked

    def _hovered(self, stop: Stop | None) -> tuple[Button | None, Target | None]:
        loop, pointer = self._loop, self._shell.pointer
        if loop.in_control and not loop.hand.verbs:
            return (stop.button, stop.target) if stop else loop.hand.under(pointer)
        offered = loop.choices.menu.buttons if loop.choices else []
        button = button_at([*loop.corner_buttons, *offered], pointer)
        if isinstance(loop.choices, Tactics) and (button is None or button.target):
            view = loop.director.theatre.view
            return button, button.target if button else picking.target_at(view, pointer)
        return button, None

    def _cursor_over(self, button: Button | None, target: Target | None) -> Cursor:
        if target is None or self._loop.hand.held:
            return Cursor()
        if button and not button.label:
            return Cursor("hand")
        return hover.cursor_over(target, picking.place_of(self._loop.director.theatre.view, target))

    def _draw_interface(self, painter: Painter, lit: Button | None) -> None:
        """For a scene, its top slides up and its bottom slides down."""
        loop, hand, tableau = self._loop, self._loop.hand, self._loop.director.tableau
        if tableau.stowed == 1:
            return
        is_sliding_away = tableau.stowed and loop.director.busy and tableau.state.dialogue is None
        buttons = [*hand.round_buttons().values()] if is_sliding_away else loop.corner_buttons
        if loop.offers_a_skip and not tableau.stowed:
            buttons = []
        is_talk = None not in (self._shell.session.state.dialogue, tableau.state.dialogue)
        gone = _SLIDE * tableau.stowed**2

        def draw(painter: Painter) -> None:
            top, bottom = painter.moved(0, -2 * gone), painter.moved(0, gone / 2)
            for button in [*([] if is_talk else self._draw_belongings(bottom, lit)), *buttons]:
                is_high = button.place.bottom < ROOM_IN_VIEW.bottom
                draw_button(top if is_high else bottom, button, button is lit)

        basis = hand.buttons(), buttons, lit, hand.held, tableau.overlays, is_talk, gone, painter
        painter.replay(self._interface.get(basis, lambda: painter.recorded(draw)))
        plan = tableau.stage.story.plan_around(tableau.state.room)
        if plan and not (is_talk or tableau.state.encounter) and painter.look.shows("area_map"):
            draw_area_map(painter.moved(0, -2 * gone), plan, tableau.state)

    def _draw_belongings(self, painter: Painter, lit: Button | None) -> list[Button]:
        """Returns their buttons."""
        director, hand = self._loop.director, self._loop.hand
        state = director.tableau.state
        director.bag.draw(painter, hand.held, lit, director.tableau)
        hud.draw_health(painter, self._shell, state)
        buttons = (each for each in hand.buttons() if each.target)
        return [each for each in buttons if each.picture or each.label]

    def _draw_foes_health(self, painter: Painter) -> None:
        tableau = self._loop.director.tableau
        story, fight = tableau.stage.story, tableau.state.encounter
        if fight and tableau.opponent and not (tableau.is_dark or tableau.shot):
            x, y = self._above(tableau.opponent, 1)
            left, most = foe_health(story, tableau.state), story.monsters[fight.monster].hp
            draw_hearts(painter, left, most, (x, y - 28))

    def _above(self, figure: Figure, share: float) -> Spot:
        view = self._loop.director.theatre.view
        return view.camera.enlarged(view.above(figure, share))

    def _draw_captions(self, painter: Painter, has_focus: bool) -> None:
        loop, director = self._loop, self._loop.director
        card, words, view = director.room_card, director.speech.places, director.theatre.view
        if not (loop.choices or director.tableau.picture):
            card.draw(painter, view, words)
        if loop.choices is None and not any(
            each.bottom > ROOM_IN_VIEW.bottom - 40 for each in words
        ):
            loop.orders.sentence.draw(painter)
        if director.tableau.hero and loop.in_control and not (has_focus or card.showing or words):
            loop.orders.coach.draw(painter, director.tableau.clock)
        director.sound_caption.draw(painter)

    def _draw_reveal(self, painter: Painter) -> None:
        name, state = self._shell.session.narrator.name, self._shell.session.state
        targets = picking.targets(self._loop.director.theatre.view)
        hover.draw_reveal(painter, [(name(e, state), place) for e, place in targets], ROOM_IN_VIEW)

    def _draw_buttons(self, painter: Painter, buttons: Iterable[Button]) -> None:
        for button in buttons:
            draw_button(painter, button, button.place.collidepoint(self._shell.pointer))
