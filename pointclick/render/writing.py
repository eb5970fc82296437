"""How the world's scripts run: which way, and where a line may break."""

import re
import unicodedata
from itertools import groupby

_UNSPACED = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_OPENS = "（「『【〈《〔［｛“‘(\\["
_CLOSES = (
    "、。，．！？：；・ー〜…々）」』】〉》〕］｝”’ぁぃぅぇぉっゃゅょァィゥェォッャュョ!?,.)\\]"
)
_PIECE = re.compile(
    f"(?:[{_OPENS}]*(?:[{_UNSPACED}]|[^ \u200b{_UNSPACED}]+)[{_CLOSES}]*)?[ \u200b]*"
)
_FIRST_SHAPED = "\u0590"
# Those whose letters change with their neighbours, by the first word of a letter's name.
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}
_KINDS = {"L": "L", "R": "R", "AL": "R", "EN": "1", "AN": "1", "NSM": "m", "CS": ",", "ET": "%"}


def pieces_of(paragraph: str) -> list[str]:
    """A line may break after each: a word with its spaces, or one Chinese or Japanese letter."""
    return [each for each in _PIECE.findall(paragraph) if each]


def is_simple(text: str) -> bool:
    return all(letter < _FIRST_SHAPED or letter in "‘’“”–—…" for letter in text)


def script_of(letter: str) -> str | None:
    return _SCRIPTS.get(unicodedata.name(letter, "").partition(" ")[0])


def is_right_to_left(text: str, by_habit: bool = False) -> bool:
    """By its first letter. In a language written so `by_habit`, by any letter."""
    if is_simple(text):
        return False
    kinds = [_KINDS.get(unicodedata.bidirectional(letter)) for letter in text]
    return "R" in kinds and (by_habit or "L" not in kinds[: kinds.index("R")])


def runs_of(line: str, right_to_left: bool) -> list[tuple[str, bool]]:
    """From left to right, each in the order that it is read, and whether that is leftward.

    This is Unicode's bidirectional algorithm, for text with no explicit embeddings.
    """
    base = "R" if right_to_left else "L"
    kinds = "".join(_KINDS.get(unicodedata.bidirectional(letter), " ") for letter in line)
    kinds = re.sub(r"([^m])m+", lambda marked: marked[1] * len(marked[0]), kinds)
    kinds = re.sub(r"%*1(,?1)*%*", lambda number: "1" * len(number[0]), kinds)
    # A number among Latin letters is one of them. Any other is an island in leftward text.
    kinds = re.sub(r"L[^R]*", lambda latin: latin[0].replace("1", "L"), base + kinds + base)
    kinds = re.sub(r"(?<=L)[^LR1]+(?=L)", lambda gap: "L" * len(gap[0]), kinds)
    kinds = re.sub(r"(?<=[R1])[^LR1]+(?=[R1])", lambda gap: "R" * len(gap[0]), kinds)
    kinds = re.sub(r"[^LR1]", base, kinds)[1:-1]
    runs = [
        ("".join(letter for _, letter in run), kind)
        for kind, run in groupby(zip(kinds, line, strict=True), key=lambda pair: pair[0])
    ]
    stretches = groupby(runs, key=lambda run: right_to_left or run[1] != "L")
    return [
        (text, kind == "R")
        for is_leftward, stretch in stretches
        for text, kind in [*stretch][:: -1 if is_leftward else 1]
    ]
