"""Draws the room of a tableau, or the picture in front of one."""

import pygame
from pygame import Rect

from pointclick.engine.scope import costume_of
from pointclick.engine.truth import holds
from pointclick.performance.appearance import appearance_of
from pointclick.performance.figure import Figure
from pointclick.performance.tableau import Burst, Tableau
from pointclick.render import highlight, sketch
from pointclick.render.backdrop import Backdrop, draw_mount, draw_shrunk
from pointclick.render.figures import Figures
from pointclick.render.fittings import draw_bare_controls
from pointclick.render.kept import Kept
from pointclick.render.lamplight import draw_lamplight
from pointclick.render.lens import Lens
from pointclick.render.painter import Painter
from pointclick.render.pictures import stretch_over
from pointclick.render.piece import Piece
from pointclick.render.pieces import Pieces
from pointclick.render.scenery import Scenery
from pointclick.render.sheets import Sheet, sheet_of
from pointclick.stage.camera import Camera
from pointclick.stage.stage import Stage
from pointclick.story.conditions import Condition
from pointclick.story.media import Spot
from pointclick.story.world import Target


class RoomView:
    """It keeps one room's pictures. Give it each new `tableau` of that room."""

    def __init__(
        self, tableau: Tableau, painter: Painter, behind: "RoomView | None" = None
    ) -> None:
        self.tableau = tableau
        self.behind: RoomView | None = (
            (behind or RoomView(tableau.behind, painter)) if tableau.behind else None
        )
        """The view of the room that this one is a close-up over."""
        self._backdrop = Backdrop()
        self._painter = painter
        self.is_still = False
        """Whether the scenery's animations are stopped."""
        # Held so that the next room need not read them again.
        self._hero_sheets: list[Sheet] = []
        self._truths = Kept[dict[int, bool]]()
        self.cool_down()

    @property
    def stage(self) -> Stage:
        return self.tableau.stage

    @property
    def camera(self) -> Camera:
        return self.tableau.camera

    @property
    def lens(self) -> Lens:
        return self._scenery.aim(self.camera, self._painter)

    def warm_up(self) -> None:
        """Reads its pictures. Another thread may do this, before the view is shown."""
        stage = self.stage
        # A hero who is elsewhere may follow at any moment.
        heroes = (costume_of(hero.character, stage.state) for hero in stage.story.heroes.values())
        self._hero_sheets = [sheet_of(each.sprite) for each in heroes if each.sprite]
        for figure in self.tableau.people:
            self._figures.build_of(figure)
            # Those in a picture are acting, and the room behind it is in memory too.
            if not stage.is_picture:
                self._figures.warm_up(figure, self._scenery.lens)
        self._scenery.warm_up()

    def cool_down(self) -> None:
        """Lets go of every picture but the heroes'."""
        self._figures = Figures(self.stage.layout)
        self.let_go_of_the_scenery()

    def let_go_of_the_scenery(self) -> None:
        self._scenery = Scenery(self.stage.layout, self.camera, self._painter)
        self._pieces = Pieces(self._scenery, self._figures, self._painter)

    def pieces(self) -> list[Piece]:
        self._scenery.aim(self.camera, self._painter)
        return self._pieces.back_to_front(self.tableau, self._clock)

    def draw(self, painter: Painter, lit: Target | None = None) -> None:
        if (painter.scale, painter.look) != (self._painter.scale, self._painter.look):
            self._painter, self._pieces = painter, Pieces(self._scenery, self._figures, painter)
        if self.behind and self.tableau.behind:
            self.behind.tableau = self.tableau.behind
            looks, folded = appearance_of(self.tableau.behind), self.tableau.folded
            self._backdrop.draw(painter, looks, self.behind.draw, folded)
        if self.tableau.folded:
            draw_shrunk(painter, self.tableau, lambda whole: self._draw_room(whole, lit))
        else:
            self._draw_room(painter, lit)

    def _draw_room(self, painter: Painter, lit: Target | None) -> None:
        tableau, stage, pieces, lens = self.tableau, self.stage, self.pieces(), self.lens
        if not (stage.room or stage.is_picture):
            painter.dim(1)
            return
        if self.behind and not self._scenery.is_a_cut_out(self._holds):
            draw_mount(painter, tableau)
        self._scenery.draw_behind(painter, self._clock, self._holds, floats=bool(self.behind))
        if not stage.layout.painted:
            sketch.draw_ground(painter, tableau)
            sketched = [piece for piece in pieces if piece.surface is None]
            for piece in sorted(sketched, key=lambda each: (each.kind == "item", each.order)):
                assert piece.sight is not None
                sketch.draw_sight(painter, tableau, piece.sight)
        draw_lamplight(painter.surface, tableau, lens)
        in_view = painter.surface.get_rect().scale_by(1.2)
        for piece in (each for each in pieces if each.surface or each.target is lit):
            if piece.place.colliderect(in_view):
                self._draw_piece(
                    painter, piece, lens, is_lit=lit is not None and piece.target is lit
                )
        draw_bare_controls(painter, tableau)
        self._scenery.draw_ahead(painter, self._clock, self._holds)
        for overlay in tableau.overlays:
            if isinstance(overlay.what, Burst):
                age = tableau.clock - overlay.since
                self._figures.draw_burst(painter.surface, overlay.what, age, lens)
        if self.camera.closeness != 1:
            screen, whole = painter.surface, painter.surface.get_rect()
            crop = screen.subsurface(Rect(lens.camera.crop).clamp(whole).clip(whole))
            stretch_over(crop, screen, lens.is_hard)

    def above(self, figure: Figure, share: float = 1) -> Spot:
        """The point on the screen at that share of a figure's height."""
        return self._figures.above(figure, share, self.camera)

    def body_of(self, figure: Figure) -> Rect:
        """The box on the screen that a figure at rest fills."""
        (x, top), (_, feet) = self.above(figure), self.above(figure, 0)
        width = self._figures.build_of(figure)[0] * figure.scale * self.camera.zoom
        return Rect(x - width / 2, top, width, max(1, feet - top))

    @property
    def _clock(self) -> float:
        return 0 if self.is_still else self.tableau.clock

    def _holds(self, condition: Condition) -> bool:
        known = self._truths.get(self.stage, dict)
        if id(condition) not in known:
            known[id(condition)] = holds(condition, self.stage.state)
        return known[id(condition)]

    def _draw_piece(self, painter: Painter, piece: Piece, lens: Lens, is_lit: bool) -> None:
        screen, bright = painter.surface, painter.colours.bright
        if piece.figure:
            self._figures.draw_shadow(painter, piece.figure, lens)
        if piece.surface:
            if is_lit:
                highlight.draw_rim(screen, piece.surface, piece.place, bright, lens.scale)
            blend = pygame.BLEND_PREMULTIPLIED if piece.is_premultiplied else 0
            screen.blit(piece.surface, piece.place, special_flags=blend)
        elif is_lit and piece.sight:
            points = [*map(lens.camera.to_screen, piece.sight.shape.outline)]
            grain = max(2 * lens.scale, lens.camera.zoom if lens.is_hard else 0)
            highlight.draw_glow(screen, points, bright, grain, lens.is_hard)
