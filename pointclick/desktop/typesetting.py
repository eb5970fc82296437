"""Sets text in lines, in boxes, on tags and on pages."""

import functools
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace
from pygame import Rect
from pygame.typing import Point

from pointclick.performance.recording import Spoken, letters_in
from pointclick.render.fonts import Font
from pointclick.render.lettering import runs_leftward, shortened, width_of, wrapped
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.render.writing import pieces_of
from pointclick.story.theme import Ink

_SMALLEST = 14
_WIDEST_TAG = 1200
_MID_GREY = 384


class Passage(Struct, frozen=True):
    """Lines of the text at `index`, and how far down their page they start."""

    index: int
    lines: list[str]
    top: int


def draw_lines(
    painter: Painter,
    lines: Sequence[str],
    font: Font,
    place: Rect,
    colour: Ink | None = None,
    centred: bool = False,
    rim: int = 0,
    letters: float | None = None,
    spoken: Spoken | None = None,
) -> None:
    """From the top of the place, on the side where they begin. Only that many `letters` are out.

    If these lines are some of what is being `spoken`, the word that the voice is at is lit.
    """
    lit_row, before, word = _word_at(spoken, lines) if spoken else (-1, "", "")
    if is_leftward := runs_leftward(" ".join(lines), font):
        # Even a line that begins with a foreign word follows its paragraph.
        font = replace(font, is_habitually_leftward=True)
    for row, line in enumerate(lines):
        box = place.move(0, row * font.line_height)
        box = box.inflate(width_of(line, font) - box.width, 0) if centred else box
        if row == lit_row:
            lit = box.move_to(size=(width_of(word, font), font.line_height))
            indent = width_of(before + word, font) - lit.width
            lit.x += box.width - lit.width - indent if is_leftward else indent
            _light(painter, lit, colour, rim)
        if letters is not None:
            line, letters = line[: int(max(0, min(letters, len(line))))], letters - len(line)
        anchor = {"topright": box.topright} if is_leftward else {"topleft": box.topleft}
        painter.text(line, font, colour, rim, **anchor)


def _word_at(spoken: Spoken, lines: Sequence[str]) -> tuple[int, str, str]:
    """Its row, what is before it there, and the word."""
    shown = letters_in("".join(lines))
    start = spoken.letters.find(shown, max(0, spoken.at - len(shown) + 1))
    # A short line that is only found inside another text is no page of it.
    is_a_page = start >= 0 and (len(lines) > 1 or spoken.letters.endswith(shown))
    at = spoken.at - start if is_a_page else -1
    for row, line in enumerate(lines if at >= 0 else ()):
        for number, piece in enumerate(pieces := pieces_of(line)):
            if (at := at - len(letters_in(piece))) < 0:
                return row, "".join(pieces[:number]), piece.rstrip()
    return -1, "", ""


def _light(painter: Painter, word: Rect, colour: Ink | None, rim: int) -> None:
    colours, place = painter.colours, word.inflate(10, 0)
    is_on_dark = bool(rim) or sum(colour or colours.ink) > _MID_GREY
    radius = 0 if painter.look.theme.pixel_art else 8
    painter.box((*colours.bright, 70 if is_on_dark else 220), place, radius=radius)
    underline = word.move_to(top=word.bottom - 3, height=3)
    painter.box(colours.bright if is_on_dark else colours.accent, underline)


def draw_fitted(
    painter: Painter,
    text: str,
    font: Font,
    place: Rect,
    colour: Ink | None = None,
    centred: bool = True,
    rim: int = 0,
) -> None:
    """Halfway down the box, at that size or as near to it as fits."""
    font, lines = fitted(text, font, place.size)
    top = place.centery - len(lines) * font.line_height // 2
    draw_lines(painter, lines, font, place.move_to(y=top), colour, centred, rim)


def draw_note(painter: Painter, text: str, points: int, place: Rect, margins: int) -> None:
    """On a panel of its own, if there is any text. `margins` are above and below it, together."""
    if text:
        painter.frame("panel", place)
        draw_fitted(painter, text, painter.look.body(points), place.inflate(-50, -margins))


@functools.lru_cache(maxsize=256)
def fitted(text: str, font: Font, box: tuple[int, int]) -> tuple[Font, list[str]]:
    words = [piece.strip() for paragraph in text.split("\n") for piece in pieces_of(paragraph)]
    for smaller in map(font.at, range(font.points, _SMALLEST - 1, -1)):
        lines = wrapped(text, smaller, box[0])
        fits = len(lines) * smaller.line_height <= box[1]
        if fits and all(width_of(word, smaller) <= box[0] for word in words):
            return smaller, lines
    font = font.at(_SMALLEST)
    return font, wrapped(text, font, box[0], most=max(1, box[1] // font.line_height))


def tag_place(look: Look, text: str, **anchor: Point) -> Rect:
    font = look.heading(21)
    size = min(_WIDEST_TAG, width_of(text, font)) + 36, font.line_height + 10
    return Rect((0, 0), size).move_to(**anchor)


def draw_tag(painter: Painter, text: str, place: Rect, colour: Ink | None = None) -> None:
    font = painter.look.heading(21)
    art, ink = painter.look.dyed("tag", 0, colour or painter.colours.tag)
    painter.frame("tag", place, art)
    painter.text(shortened(text, font, _WIDEST_TAG), font, ink, center=place.center)


def paged(
    texts: Sequence[str], font: Font, box: tuple[int, int], gap: int, least: int = 0
) -> list[list[Passage]]:
    """Each text takes `least` of the height, or more. Only one taller than a page is split."""
    pages: list[list[Passage]] = [[]]
    most, top = box[1] // font.line_height, 0
    for index, text in enumerate(texts):
        whole = wrapped(text, font, box[0])
        for lines in (whole[start : start + most] for start in range(0, len(whole), most)):
            height = max(least, len(lines) * font.line_height)
            if pages[-1] and top + height > box[1]:
                pages.append([])
                top = 0
            pages[-1].append(Passage(index, lines, top))
            top += height + gap
    return pages


@functools.lru_cache(maxsize=8)
def pages_of(text: str, font: Font, width: int, lines_a_page: int) -> list[list[str]]:
    lines = wrapped(text, font, width)
    return [lines[top : top + lines_a_page] for top in range(0, len(lines), lines_a_page)]


def continued(pages: list[list[str]], number: int) -> list[str]:
    """For pages that turn by themselves, round and round: one, marked if there is more."""
    *lines, last = pages[number % len(pages)]
    return [*lines, last + (" …" if number % len(pages) < len(pages) - 1 else "")]


def widest(lines: Sequence[str], font: Font) -> int:
    return max((width_of(line, font) for line in lines), default=0)
