"""Notices a line that a comma inside [ ] has cut in two."""

from collections.abc import Sequence

from pointclick.loading import values
from pointclick.loading.nodes import Node, Table, Text
from pointclick.loading.report import Report
from pointclick.loading.yaml_file import SENTENCE_ENDS
from pointclick.story import steps as s


def warn_of_a_comma(before: Node, steps: Sequence[s.Step], rest: Node, report: Report) -> None:
    """`steps` end with those that were read from `before`."""
    if steps and _is_cut_by_a_comma(before, steps[-1], rest):
        report.warn(
            rest.source,
            f"inside [ ], a comma ends a line, so `{values.string(rest)}` is narrated "
            "by itself; put the whole line in quotes",
        )


def _is_cut_by_a_comma(before: Node, step: s.Step, rest: Node) -> bool:
    words = before.entries[-1][1] if isinstance(before, Table) and before.entries else before
    if not (isinstance(words, Text) and isinstance(rest, Text) and words.source == rest.source):
        return False
    is_open = not (words.is_quoted or rest.is_quoted or words.value.endswith(SENTENCE_ENDS))
    runs_on = isinstance(step, s.Narrate) and rest.value[:1].islower()
    return is_open and (isinstance(step, s.Say) or runs_on)
