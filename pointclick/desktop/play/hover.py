"""What the pointer shows of whatever it is over: a cursor and a name."""

from pygame import Rect

from pointclick.desktop.cursors import Cursor
from pointclick.desktop.play.clearance import clearest
from pointclick.engine.clicks import main_command
from pointclick.render.fonts import Font
from pointclick.render.lettering import shortened, width_of
from pointclick.render.painter import WHOLE_SCREEN, Painter
from pointclick.story.layout import SCREEN
from pointclick.story.media import Spot
from pointclick.story.verbs import HANDS_FREE, Verb
from pointclick.story.world import Target, Thing

_ROWS_TRIED = (0, -1.3, 1, -2.3, 2, -3.3, -4.3)
_EDGE = 130
_RIPPLE_SECONDS = 0.5


def cursor_over(target: Target, place: Rect | None) -> Cursor:
    verb = main_command(target).verb
    if isinstance(target, Thing) and target.is_hands_on:
        return Cursor("hand")
    if verb is Verb.GO:
        return Cursor("exit", _way_out(place) if place else 0)
    return Cursor("talk" if verb is Verb.TALK else "look" if verb in HANDS_FREE else "hand")


def _way_out(door: Rect) -> int:
    """An arrow's angle: off the side that the door is at, or else into the picture."""
    if door.left < _EDGE:
        return 180
    if door.right > SCREEN[0] - _EDGE:
        return 0
    return 270 if door.top > 0.75 * SCREEN[1] else 90


def draw_name(painter: Painter, name: str, pointer: Spot, faces: list[Rect]) -> None:
    """Over the pointer, unless a face is there."""
    font = painter.look.heading(24)
    name = shortened(name, font, SCREEN[0] - 40)
    above = _label_for(name, font).move_to(midbottom=(pointer[0], pointer[1] - 28))
    over_heads = (
        above.move_to(bottom=face.top - face.height // 5)
        for face in faces
        if face.colliderect(above)
    )
    places = [above, *over_heads, above.move_to(top=pointer[1] + 30)]
    on_screen = [each.clamp(WHOLE_SCREEN) for each in places if each.top >= 0]
    _draw_label(painter, name, font, clearest(on_screen, faces))


def draw_reveal(painter: Painter, named: list[tuple[str, Rect]], room: Rect) -> None:
    """A spot on each thing that is in view, and its name wherever that covers no other."""
    font, colours = painter.look.heading(18), painter.colours
    seen = [
        (name, place.clip(WHOLE_SCREEN)) for name, place in named if place.colliderect(WHOLE_SCREEN)
    ]
    spots = [Rect(0, 0, 22, 22).move_to(center=place.center).clamp(room) for _, place in seen]
    taken = [*spots]
    for (name, _), spot in zip(seen, spots, strict=True):
        below = _label_for(name, font).move_to(midtop=spot.midbottom)
        tries = [below.move(0, n * (below.height + 12)).clamp(room) for n in _ROWS_TRIED]
        taken.append(place := clearest(tries, taken))
        painter.lines(colours.light, (spot.center, (spot.centerx, place.centery)), 2)
        for radius, colour in ((11, colours.dark), (8, colours.bright)):
            painter.disc(colour, spot.center, radius)
        _draw_label(painter, name, font, place)


def draw_ripple(painter: Painter, spot: Spot, age: float) -> None:
    """Marks where a walk will end."""
    if age < _RIPPLE_SECONDS:
        share = age / _RIPPLE_SECONDS
        ring = Rect(0, 0, 20 + 44 * share, 8 + 16 * share).move_to(center=spot)
        painter.ring(painter.colours.bright, ring, max(1, round(4 * (1 - share))))


def _label_for(name: str, font: Font) -> Rect:
    return Rect(0, 0, width_of(name, font) + 8, font.line_height + 8)


def _draw_label(painter: Painter, name: str, font: Font, place: Rect) -> None:
    if painter.look.high_contrast:
        painter.box(painter.colours.dark, place)
    painter.text(name, font, rim=3, center=place.center)
