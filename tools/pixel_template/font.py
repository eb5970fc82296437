"""Builds a TrueType font from the glyphs."""

import re
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from .glyphs import GLYPHS

_PIXEL = 128
_EM, _CAPITAL, _ASCENT, _DESCENT = (pixels * _PIXEL for pixels in (8, 7, 8, 2))
# Strokes are a little wider than a pixel, so that speech can be read over a busy picture.
_WEIGHT = 48
_MISSING = "#### #..# #..# #..# #..# #..# ####"
# A fixed date, in seconds since 1904, so that every build gives the same bytes.
_DATE = 3_850_000_000


def _outline(rows: list[str]) -> object:
    pen = TTGlyphPen(None)
    for down, row in enumerate(rows):
        top = _CAPITAL - down * _PIXEL
        for run in re.finditer("#+", row):
            left, right = run.start() * _PIXEL, run.end() * _PIXEL + _WEIGHT
            pen.moveTo((left, top - _PIXEL))
            for corner in ((left, top), (right, top), (right, top - _PIXEL)):
                pen.lineTo(corner)
            pen.closePath()
    return pen.glyph()


def _metrics(rows: list[str]) -> tuple[int, int]:
    bearing = min((row.index("#") for row in rows if "#" in row), default=0)
    return (len(rows[0]) + 1) * _PIXEL + _WEIGHT // 2, bearing * _PIXEL


def save_font(path: Path) -> None:
    names = {ord(letter): f"uni{ord(letter):04X}" for letter in sorted(GLYPHS)}
    drawn = {".notdef": _MISSING} | {name: GLYPHS[chr(code)] for code, name in names.items()}
    font = FontBuilder(_EM, isTTF=True)
    font.updateHead(created=_DATE, modified=_DATE)
    font.setupGlyphOrder(list(drawn))
    font.setupCharacterMap(names)
    font.setupGlyf({name: _outline(rows.split()) for name, rows in drawn.items()})
    font.setupHorizontalMetrics({name: _metrics(rows.split()) for name, rows in drawn.items()})
    font.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    font.setupNameTable({"familyName": "Midnight", "styleName": "Regular"})
    font.setupOS2(
        sTypoAscender=_ASCENT, sTypoDescender=-_DESCENT, usWinAscent=_ASCENT, usWinDescent=_DESCENT
    )
    font.setupPost(keepGlyphNames=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    font.save(path)
