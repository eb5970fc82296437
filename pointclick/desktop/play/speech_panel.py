"""Draws a page of a line as it types out: on a panel with a portrait, or over a head."""

from pygame import Rect

from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_lines, draw_tag, tag_place, widest
from pointclick.engine.scope import costume_in_mood, speakers_name
from pointclick.performance.tableau import Line, Tableau
from pointclick.render.fonts import Font
from pointclick.render.look import colour_of
from pointclick.render.painter import Painter
from pointclick.story.theme import Ink, mixed

PORTRAIT_JUTS = 62

_PORTRAIT = 112
_SYLLABLE_SECONDS = 0.11
_OPENS_THE_MOUTH = 0.3
_BLINK_EVERY, _BLINK_SECONDS = 3.2, 0.14
_LEAST_BRIGHTNESS = 150


def draw_on_panel(
    painter: Painter, tableau: Tableau, page: list[str], font: Font, place: Rect, shell: Shell
) -> None:
    line = tableau.line
    assert line is not None
    inside = Rect(0, 0, widest(page, font), len(page) * font.line_height).move_to(
        center=place.center
    )
    if line.speaker:
        inside = inside.move_to(x=place.x + 72, width=place.width - 116).move(0, 3)
        _draw_speaker(painter, line.speaker, place, tableau, line)
    draw_lines(painter, page, font, inside, letters=line.letters, spoken=shell.reader.lit(line))
    if line.is_waiting:
        nudge = 3 * shell.settings.sway(5 * tableau.clock)
        painter.picture(
            painter.look.art("more", 36), center=place.move(nudge - 16, -10).bottomright
        )


def draw_overhead(
    painter: Painter, tableau: Tableau, page: list[str], font: Font, place: Rect, shell: Shell
) -> None:
    line, colour = tableau.line, None
    assert line is not None
    if shell.settings.high_contrast:
        painter.box(painter.colours.dark, place.inflate(16, 8))
    elif line.speaker:
        colour = _bright(colour_of(tableau.stage.story.speaker(line.speaker, tableau.state.scene)))
    spoken = shell.reader.lit(line)
    draw_lines(painter, page, font, place, colour, True, 3, line.letters, spoken)


def _bright(colour: Ink) -> Ink:
    """Enough so to show against a dark rim."""
    brightness = 0.3 * colour[0] + 0.6 * colour[1] + 0.1 * colour[2]
    if max(colour) > 220 or brightness >= _LEAST_BRIGHTNESS:
        return colour
    return mixed(
        colour, (255, 255, 255), (_LEAST_BRIGHTNESS + 20 - brightness) / (255 - brightness)
    )


def _draw_speaker(painter: Painter, id: str, place: Rect, tableau: Tableau, line: Line) -> None:
    story, state = tableau.stage.story, tableau.state
    character, name = story.speaker(id, state.scene), speakers_name(id, story, state)
    tag = tag_place(painter.look, name, bottomleft=(place.x + 54, place.y + 17))
    draw_tag(painter, name, tag, colour_of(character))
    costume = costume_in_mood(character, state, tableau.moods.get(id))
    face, *others = painter.look.faces(character, costume, _PORTRAIT)
    mouths = [*others[1:], face]
    if line.heard and line.heard.level > _OPENS_THE_MOUTH:
        face = mouths[int(line.heard.seconds / _SYLLABLE_SECONDS) % max(1, len(mouths) - 1)]
    elif line.letters is not None:
        face = mouths[int(tableau.clock / _SYLLABLE_SECONDS) % len(mouths)]
    elif others and tableau.clock % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS:
        face = others[0]
    painter.picture(face, center=(place.x - 7, place.y + 34))
