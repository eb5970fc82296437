"""Turns the YAML parser's complaints into something that a writer can act on."""

import re

import yaml

from pointclick.loading import limits
from pointclick.story.problems import GameError, Source, fault

QUOTE_IT = "put this line in quotes"

_MISALIGNED = "this line does not line up with those above it; check its indentation"
_LEAD_IN = re.compile(r"""\s*(?:-\s+)*(?:\w[^:"']*:\s+)?""")
_NO_BREAK_SPACE = re.compile(r" *(-|(- +)*[\w ]+:)\xa0")
_OPENERS = {
    '"': "a double quote",
    "'": "an apostrophe",
    "*": "*",
    "&": "&",
    "[": "[",
    "{": "{",
    "@": "@",
    "`": "a backtick",
    "%": "%",
    "!": "!",
    ">": ">",
    "|": "|",
}


def advise(error: yaml.YAMLError, text: str, file: str) -> GameError:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        position = getattr(error, "position", 0)
        line = text.encode().count(b"\n", 0, position) + 1
        return fault(
            Source(file, line), "this line holds a control character; save the file as plain UTF-8"
        )
    lines = text.split("\n")
    context = error.context or ""
    # An unclosed quote or bracket is noticed far below the line that opened it.
    opened_above = any(part in context for part in ("quoted scalar", "flow", "simple key"))
    mark = error.context_mark if opened_above and error.context_mark else error.problem_mark
    number = min(mark.line, len(lines) - 1)
    if (
        "block" in context
        and (opener := _stray_quote_above(lines, number, error.problem_mark.column)) is not None
    ):
        number = opener
    for suspect in range(max(0, number - 1), number + 1):
        if _NO_BREAK_SPACE.match(lines[suspect]):
            advice = "a no-break space follows the colon or dash; use an ordinary one"
            return fault(Source(file, suspect + 1), advice)
    if number == error.problem_mark.line and _is_misaligned(lines[number], error):
        return fault(Source(file, number + 1), _MISALIGNED)
    return fault(Source(file, number + 1), _advice(lines[number], error.problem or "", context))


def _is_misaligned(line: str, error: yaml.MarkedYAMLError) -> bool:
    """The parser stops at the start of a line too far out, and after the key of one too far in."""
    assert error.problem_mark is not None
    before = line[: error.problem_mark.column]
    if "mapping values" in (error.problem or ""):
        return bool(re.fullmatch(r" +(- +)*\w[\w ]*", before))
    return (
        "block" in (error.context or "")
        and not before.strip(" ")
        and "\xa0" not in line[: len(before) + 1]
    )


def _stray_quote_above(lines: list[str], number: int, column: int) -> int | None:
    """`'Tis` opens a quote that the next apostrophe closes, however many lines later."""
    if not lines[number][:column].rstrip().endswith("'") or _value(lines[number]).startswith("'"):
        return None
    return next((n for n in range(number, -1, -1) if _value(lines[n]).startswith("'")), None)


def _value(line: str) -> str:
    return _LEAD_IN.sub("", line, count=1).strip()


def _advice(line: str, problem: str, context: str) -> str:
    value = _value(line)
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or "tab" in problem:
        return "this line is indented with a tab; use spaces"
    if "\xa0" in indent:
        return "this line is indented with no-break spaces; use ordinary ones"
    if "nesting" in problem:
        return f"nested deeper than the limit of {limits.SCENE_NESTING} levels"
    if "escape" in problem:
        return "a backslash inside double quotes must be doubled; or use single quotes"
    if "flow" in context:
        return f"a bracket is not closed, or a comma is missing; if this is text, {QUOTE_IT}"
    if value[:1] in _OPENERS:
        return f"text that starts with {_OPENERS[value[0]]} confuses YAML; {QUOTE_IT}, whole"
    if "mapping values" in problem and (": " in value or value.endswith(":")):
        return f"text with a colon in it confuses YAML; {QUOTE_IT}"
    if "simple key" in context:
        return "expected `key: value` here; is a colon, or the space after it, missing?"
    return f"{_MISALIGNED} ({problem})"
