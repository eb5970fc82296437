"""Draws the play screen's parts, from the back to the front."""

import pygame
from pygame import Surface

from pointclick.desktop.buttons import Button, button_at, draw_button, draw_focus
from pointclick.desktop.play import hover, hud
from pointclick.desktop.play.bag import ROOM_IN_VIEW
from pointclick.desktop.play.focus import Stop
from pointclick.desktop.play.loop import PlayLoop
from pointclick.desktop.shell import Shell
from pointclick.render import picking
from pointclick.story.world import Target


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

        director.theatre.draw(screen, lit=None if button else target)
        if hand.destination and (stage := director.theatre.stage):
            hover.draw_ripple(screen, stage.camera.to_screen(hand.destination), hand.since_click)
        self._draw_belongings(screen)
        if hand.reveals and loop.in_control:
            self._draw_reveal(screen)
        if loop.choices:
            loop.choices.draw(screen)
        self._draw_buttons(screen, loop.corner_buttons)
        self._draw_captions(screen, has_focus=stop is not None)
        director.duel.draw(screen)
        if name := hand.name_of(button, target):
            hover.draw_name(screen, self._shell.skin, name, pointer)
        director.aside.draw(screen)
        director.speech.draw(screen)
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
        if target is None or view is None or self._loop.hand.held:
            return skin.cursor("point")
        if button and not button.label:
            return skin.cursor("hand")
        return hover.cursor_over(skin, target, picking.place_of(view, target))

    def _draw_belongings(self, screen: Surface) -> None:
        """A conversation hides them all, and a fight all but the portraits and gauges."""
        director, hand = self._loop.director, self._loop.hand
        shown, settled = director.theatre.state, self._shell.session.state
        if settled.dialogue is not None and shown.dialogue is not None:
            return
        buttons = [each for each in hand.buttons() if each.target]
        portraits = [each for each in buttons if each.picture]
        signs = [each for each in buttons if each.label and shown.encounter is None]
        if shown.encounter is None:
            director.bag.draw(screen, hand.held)
        self._draw_buttons(screen, portraits + signs)
        hud.draw_gauges(screen, self._shell, shown)

    def _draw_captions(self, screen: Surface, has_focus: bool) -> None:
        loop, director = self._loop, self._loop.director
        card, speech, stage = director.room_card, director.speech, director.theatre.stage
        if not (loop.choices and loop.choices.as_cards):
            above = (each.place.bottom + 22 for each in (speech, director.aside) if each.showing)
            card.draw(screen, max(above, default=16))
        if loop.choices is None:
            loop.errands.sentence.draw(screen)
        if stage and loop.in_control and not (has_focus or card.showing or speech.showing):
            loop.errands.coach.draw(screen, stage.clock)
        director.sound_caption.draw(screen)

    def _draw_reveal(self, screen: Surface) -> None:
        if view := self._loop.director.theatre.view:
            name, state = self._shell.session.narrator.name, self._shell.session.state
            named = [(name(each, state), place) for each, place in picking.targets(view)]
            hover.draw_reveal(screen, self._shell.skin, named, ROOM_IN_VIEW)

    def _draw_buttons(self, screen: Surface, buttons: list[Button]) -> None:
        for button in buttons:
            is_lit = button.place.collidepoint(self._shell.pointer)
            draw_button(screen, self._shell.skin, button, is_lit)
