"""Everything in a room that is sorted by depth: figures, props, things and what is held."""

import math
from collections.abc import Iterator

from msgspec.structs import replace
from pygame import Rect, Vector2

from pointclick.engine.scope import foe
from pointclick.engine.truth import holds
from pointclick.performance.cels import cel_of, hand_of
from pointclick.performance.figure import Figure, Role, Who
from pointclick.performance.tableau import Carrying, Tableau
from pointclick.render.figures import Figures
from pointclick.render.fittings import Fittings, seconds_into
from pointclick.render.kept import Kept
from pointclick.render.lens import Lens
from pointclick.render.painter import Painter
from pointclick.render.pictures import turned, with_alpha
from pointclick.render.piece import Piece
from pointclick.render.scenery import Scenery
from pointclick.stage.sights import LOOSE_ITEM_SIZE, Sight
from pointclick.story.ids import fold
from pointclick.story.layout import Shape, bounds, centre, foot
from pointclick.story.media import Point
from pointclick.story.verbs import Facing
from pointclick.story.world import Character, Item, Target, Thing

_HELD_SIZE = 60
_A_HAIR = 0.01
_LIFTED = 1e6


class Pieces:
    def __init__(self, scenery: Scenery, figures: Figures, painter: Painter) -> None:
        self._scenery, self._figures, self._painter = scenery, figures, painter
        self._fittings = Fittings(painter.look)
        self._unmoving = Kept[dict[int, Piece]]()
        self._last: tuple[Tableau | None, list[Piece]] = None, []

    def back_to_front(self, tableau: Tableau, clock: float) -> list[Piece]:
        """Drawing and picking both ask. Equal baselines go by id, so that nothing flickers."""
        if self._last[0] is not tableau:
            held = {fold(each.who.id): each for each in tableau.in_role(Role.PROP)}
            pieces = [*self._props(tableau, held, clock), *self._sights(tableau, held, clock)]
            pieces += (
                *self._the_rest(tableau, held),
                *self._in_hand(tableau),
                *self._words(tableau),
            )
            pieces.sort(key=lambda piece: (piece.baseline, piece.surface is None, piece.id))
            self._last = tableau, pieces
        return self._last[1]

    @property
    def _lens(self) -> Lens:
        return self._scenery.lens

    def _props(self, tableau: Tableau, moved: dict[str, Figure], clock: float) -> Iterator[Piece]:
        """Each prop that a script has hold of is taken out of `moved`."""
        stage, shown = tableau.stage, tableau.stage.props
        stamped = {fold(each.target.id) for each in stage.sights if moved and each.shape.stamp}
        for name in moved.keys() - stamped:
            if alike := [each for each in stage.layout.props if each.name == name]:
                figure = moved.pop(name)
                visible = [each for each in shown if each.name == name]
                shown = [each for each in shown if each.name != name]
                if cel_of(figure, tableau):
                    yield self._figure(figure, tableau)
                    continue
                for prop in visible or (alike[:1] if figure.spot != alike[0].foot else []):
                    surface, place = self._scenery.placed(prop.stamp, clock, is_scenery=False)
                    piece = Piece(prop.baseline, prop.id, place, surface)
                    yield _displaced(piece, alike[0].foot, figure, self._lens)
        for prop in shown:
            seconds = seconds_into(prop.stamp, prop.follower, tableau, clock)
            surface, place = self._scenery.placed(prop.stamp, seconds, is_scenery=not prop.follower)
            piece = Piece(prop.baseline, prop.id, place, surface)
            shift = tableau.shifts.get(prop.number)
            yield self._fittings.shifted(piece, shift, prop.stamp.centre, self._lens)

    def _words(self, tableau: Tableau) -> Iterator[Piece]:
        layout = tableau.stage.layout
        for order, words in enumerate(layout.inscriptions):
            if holds(words.when, tableau.state):
                piece = self._fittings.written(words, order, tableau, self._lens)
                if shape := next((e for e in layout.shapes if e.number == words.host), None):
                    piece = self._in_its_place(piece, shape, tableau)
                elif prop := next((e for e in layout.props if e.number == words.host), None):
                    shift = tableau.shifts.get(prop.number)
                    piece = self._fittings.shifted(piece, shift, prop.stamp.centre, self._lens)
                yield piece

    def _in_its_place(self, piece: Piece, shape: Shape, tableau: Tableau) -> Piece:
        """What the player is carrying is in front of all else."""
        if shape.number not in tableau.shifts:
            return piece
        shift, grip = tableau.shifts[shape.number], tableau.grip
        piece = self._fittings.shifted(piece, shift, centre(shape.outline), self._lens)
        is_carried = isinstance(grip, Carrying) and grip.thing == shape.id
        return replace(piece, baseline=piece.baseline + _LIFTED) if is_carried else piece

    def _sights(self, tableau: Tableau, moved: dict[str, Figure], clock: float) -> Iterator[Piece]:
        x, y = self._lens.camera.origin
        unmoving, drawn = self._unmoving.get(tableau.stage, dict), set[Who]()
        for order, sight in enumerate(tableau.stage.sights):
            if isinstance(sight.target, Item) and sight.target.id in tableau.held.values():
                continue
            figure = tableau.figure_of(sight.target) if sight.shape.kind == "npc" else None
            figure = figure or (moved.get(fold(sight.target.id)) if moved else None)
            if figure and cel_of(figure, tableau):
                if figure.who not in drawn:
                    yield replace(
                        self._figure(figure, tableau, sight.target), sight=sight, order=order
                    )
            else:
                if sight.shape.stamp or order not in unmoving:
                    piece = self._shaped(sight, order, tableau, clock)
                    unmoving[order] = replace(piece, place=piece.place.move(-x, -y))
                else:
                    piece = replace(unmoving[order], place=unmoving[order].place.move(x, y))
                if figure and figure.who not in drawn:
                    piece = _displaced(piece, foot(sight.shape.outline), figure, self._lens)
                yield self._in_its_place(piece, sight.shape, tableau)
            drawn |= {figure.who} if figure else set()
        for who in drawn:
            moved.pop(fold(who.id), None)

    def _the_rest(self, tableau: Tableau, moved: dict[str, Figure]) -> Iterator[Piece]:
        """Heroes, people in a picture, a monster, thrown items, and what plays at a mark."""
        story = tableau.stage.story
        for figure in () if tableau.stage.is_close_up else tableau.in_role(Role.HERO):
            yield self._figure(figure, tableau, story.heroes[figure.who.id])
        for figure in tableau.in_role(Role.NPC) if tableau.stage.is_picture else ():
            yield self._figure(figure, tableau)
        for figure in tableau.in_role(Role.FOE):
            yield self._figure(figure, tableau, foe(story, tableau.state))
        for figure in moved.values():
            if cel_of(figure, tableau):
                yield self._figure(figure, tableau)
            elif figure.who.id in story.items:
                size, (x, y) = LOOSE_ITEM_SIZE * tableau.stage.unit, figure.position
                piece = self._icon(story.items[figure.who.id], (x, y - size / 3), size, tableau)
                yield _displaced(piece, figure.position, figure, self._lens)

    def _in_hand(self, tableau: Tableau) -> Iterator[Piece]:
        for id, item in tableau.in_hand.items():
            if (figure := tableau.find(id)) and not tableau.stage.is_close_up:
                icon = tableau.stage.story.items[item]
                piece = self._icon(
                    icon, hand_of(figure, tableau), _HELD_SIZE * figure.span, tableau
                )
                before = -_A_HAIR if figure.facing is Facing.UP else _A_HAIR
                yield replace(piece, baseline=figure.baseline + before)

    def _icon(self, item: Item, middle: Point, size: float, tableau: Tableau) -> Piece:
        # In steps, so that a walk does not make a picture of every size.
        side = 4 * math.ceil(size * tableau.camera.zoom / 4)
        surface = self._painter.print_of(self._painter.look.icon(item, side))
        place = surface.get_rect(center=self._lens.camera.to_screen(middle))
        return Piece(0, item.id, place, surface, is_premultiplied=True)

    def _figure(self, figure: Figure, tableau: Tableau, target: Target | None = None) -> Piece:
        id, characters = figure.who.id, tableau.stage.story.characters
        character = target.character if isinstance(target, Thing) else characters.get(id)
        surface, place = self._figures.placed(
            figure, character or Character(id, id), tableau, self._lens, self._painter.look
        )
        return Piece(
            figure.baseline, id, place, surface, target, figure=figure, is_premultiplied=True
        )

    def _shaped(self, sight: Sight, order: int, tableau: Tableau, clock: float) -> Piece:
        shape, target, camera = sight.shape, sight.target, self._lens.camera
        left, top, width, height = bounds(shape.outline)
        size = math.ceil(width * camera.zoom), math.ceil(height * camera.zoom)
        surface, place = None, Rect(camera.to_screen((left, top)), size)
        if shape.stamp:
            seconds = seconds_into(shape.stamp, shape.follower, tableau, clock)
            surface, place = self._scenery.placed(shape.stamp, seconds, is_scenery=False)
        elif isinstance(target, Item) and (target.icon or tableau.stage.layout.painted):
            box = math.ceil(width * tableau.camera.zoom), math.ceil(height * tableau.camera.zoom)
            surface = self._painter.print_of(self._painter.look.icon(target, box))
            place = surface.get_rect(center=place.center)
        return Piece(
            shape.baseline, shape.id, place, surface, target, sight, None, order, not shape.stamp
        )


def _displaced(piece: Piece, home: Point, figure: Figure, lens: Lens) -> Piece:
    """Something that has no sheet, where its figure has got to. It is scaled about its foot."""
    if (figure.spot, figure.turn, figure.size) == (home, 0, 1) and piece.baseline:
        return piece
    was, now = (Vector2(lens.camera.to_screen(each)) for each in (home, figure.spot))
    middle = now + (piece.place.center - was) * figure.size
    # A large picture that only slides would be costly to make afresh in every frame.
    surface, is_redrawn = piece.surface, (figure.turn, figure.size) != (0, 1)
    if surface and is_redrawn:
        surface = surface if piece.is_premultiplied else with_alpha(surface).premul_alpha()
        surface = turned(surface, figure.turn, figure.size, lens.is_hard)
    place = (surface.get_rect() if surface else piece.place.scale_by(figure.size)).move_to(
        center=middle
    )
    if sight := piece.sight:
        start, end = Vector2(home), Vector2(figure.spot)
        outline = tuple(
            (x, y) for x, y in (end + (each - start) * figure.size for each in sight.shape.outline)
        )
        sight = replace(sight, shape=replace(sight.shape, outline=outline))
    return replace(
        piece,
        baseline=figure.baseline,
        place=place,
        surface=surface,
        sight=sight,
        is_premultiplied=piece.is_premultiplied or is_redrawn,
    )
