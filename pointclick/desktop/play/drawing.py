"""Draws the play screen's parts, from the back to the front."""

import pygame
from pygame import Rect, Surface

from pointclick.desktop.buttons import Button, button_at, draw_button, draw_focus
from pointclick.desktop.play import hover, hud
from pointclick.desktop.play.bag import ROOM_IN_VIEW
from pointclick.desktop.play.flourishes import draw_flourishes
from pointclick.desktop.play.focus import Stop
from pointclick.desktop.play.gauges import draw_hearts
from pointclick.desktop.play.loop import PlayLoop
from pointclick.desktop.shell import Shell
from pointclick.desktop.skin import dim
from pointclick.engine.vitals import foe_health
from pointclick.performance.figure import Figure
from pointclick.render import picking
from pointclick.render.pictures import canvas
from pointclick.story.media import Spot
from pointclick.story.world import Target

_SLIDE = 200


class Drawing:
    """`cursor` suits whatever the pointer was over in the last picture."""

    def __init__(self, shell: Shell, loop: PlayLoop) -> None:
        self._shell = shell
        self._loop = loop
        self.cursor = shell.skin.cursor("point")

    def draw(self, screen: Surface) -> None:
        loop, director, hand = self._loop, self._loop.director, self._loop.hand
        stop = loop.focus.stop if loop.in_control and not hand.verbs else None
        pointer = stop.place.move(0, 24).midtop if stop else self._shell.pointer
        button, target = self._hovered(stop)
        self.cursor = self._cursor_over(button, target)

        tableau = director.tableau
        director.theatre.draw(screen, lit=None if button else target)
        if hand.destination:
            hover.draw_ripple(screen, tableau.camera.to_screen(hand.destination), hand.since_click)
        self._draw_interface(screen)
        director.bag.draw_flights(screen, tableau)
        self._draw_foes_health(screen)
        if loop.offers_a_skip:
            self._draw_buttons(screen, loop.corner_buttons)
        dim(screen, tableau.darkness)
        if hand.reveals and loop.in_control:
            self._draw_reveal(screen)
        if loop.choices:
            loop.choices.draw(screen)
        if not director.hides_words:
            self._draw_captions(screen, has_focus=stop is not None)
        draw_flourishes(screen, self._shell, tableau, lambda figure: self._above(figure, 0.55))
        if name := hand.name_of(button, target):
            hover.draw_name(screen, self._shell.skin, name, pointer)
        if not director.hides_words:
            director.speech.draw(screen, tableau)
        loop.line.draw(screen)
        if hand.verbs:
            hand.verbs.draw(screen)
        if stop:
            draw_focus(screen, stop.place)
        if hand.held:
            director.bag.draw_icon(screen, hand.held, (pointer[0] + 26, pointer[1] + 24))

    def _hovered(self, stop: Stop | None) -> tuple[Button | None, Target | None]:
        loop, pointer = self._loop, self._shell.pointer
        if loop.in_control and not loop.hand.verbs:
            return (stop.button, stop.target) if stop else loop.hand.under(pointer)
        offered = loop.choices.menu.buttons if loop.choices else []
        return button_at([*loop.corner_buttons, *offered], pointer), None

    def _cursor_over(self, button: Button | None, target: Target | None) -> pygame.Cursor:
        view, skin = self._loop.director.theatre.view, self._shell.skin
        if target is None or self._loop.hand.held:
            return skin.cursor("point")
        if button and not button.label:
            return skin.cursor("hand")
        return hover.cursor_over(skin, target, picking.place_of(view, target))

    def _draw_interface(self, screen: Surface) -> None:
        """For a scene, its top slides up and its bottom slides down."""
        loop, stowed = self._loop, self._loop.director.tableau.stowed
        if stowed == 1:
            return
        layer = canvas(screen.size) if stowed else screen
        self._draw_belongings(layer)
        is_sliding_away = (
            stowed and loop.director.busy and loop.director.tableau.state.dialogue is None
        )
        buttons = [*loop.hand.corner, *loop.hand.aids] if is_sliding_away else loop.corner_buttons
        self._draw_buttons(layer, buttons if stowed or not loop.offers_a_skip else [])
        if stowed:
            half, gone = Rect(0, 0, screen.width, screen.height // 2), round(_SLIDE * stowed**2)
            screen.blit(layer, (0, -gone), half)
            screen.blit(layer, (0, half.bottom + gone), half.move(0, half.height))

    def _draw_belongings(self, screen: Surface) -> None:
        """A conversation hides them all, and a fight all but the portraits and gauges."""
        director, hand = self._loop.director, self._loop.hand
        shown, settled = director.tableau.state, self._shell.session.state
        if settled.dialogue is not None and shown.dialogue is not None:
            return
        buttons = [each for each in hand.buttons() if each.target]
        portraits = [each for each in buttons if each.picture]
        signs = [each for each in buttons if each.label and shown.encounter is None]
        if shown.encounter is None:
            director.bag.draw(screen, hand.held, director.tableau)
        self._draw_buttons(screen, portraits + signs)
        hud.draw_gauges(screen, self._shell, shown)

    def _draw_foes_health(self, screen: Surface) -> None:
        tableau = self._loop.director.tableau
        story, fight = tableau.stage.story, tableau.state.encounter
        if fight and tableau.foe in tableau.figures and not tableau.is_dark:
            x, y = self._above(tableau.figures[tableau.foe], 1)
            left, most = foe_health(story, tableau.state), story.monsters[fight.monster].hp
            draw_hearts(screen, self._shell.skin, left, most, (x, y - 28))

    def _above(self, figure: Figure, share: float) -> Spot:
        view = self._loop.director.theatre.view
        return view.camera.enlarged(view.above(figure, share))

    def _draw_captions(self, screen: Surface, has_focus: bool) -> None:
        loop, director = self._loop, self._loop.director
        card, words = director.room_card, director.speech.lowest(director.tableau)
        if not (loop.choices and loop.choices.as_cards) and not director.tableau.picture:
            card.draw(screen, words.bottom + 22 if words else 16)
        if loop.choices is None:
            loop.errands.sentence.draw(screen)
        if director.tableau.hero and loop.in_control and not (has_focus or card.showing or words):
            loop.errands.coach.draw(screen, director.tableau.clock)
        director.sound_caption.draw(screen)

    def _draw_reveal(self, screen: Surface) -> None:
        name, state = self._shell.session.narrator.name, self._shell.session.state
        targets = picking.targets(self._loop.director.theatre.view)
        named = [(name(each, state), place) for each, place in targets]
        hover.draw_reveal(screen, self._shell.skin, named, ROOM_IN_VIEW)

    def _draw_buttons(self, screen: Surface, buttons: list[Button]) -> None:
        for button in buttons:
            is_lit = button.place.collidepoint(self._shell.pointer)
            draw_button(screen, self._shell.skin, button, is_lit)
