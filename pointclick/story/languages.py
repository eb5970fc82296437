"""Language codes, however a system, a browser or a person writes them."""

import re
from collections.abc import Iterable, Sequence


def code_of(written: str) -> str:
    """`pt_BR`, `pt-BR` and `pt_BR.UTF-8` are all `pt_br`."""
    return re.sub(r"[.@].*", "", written.strip()).lower().replace("-", "_")


def lineage(code: str) -> list[str]:
    """Itself, and then each that it falls back on: `fr_ca`, `fr`."""
    parts = code.split("_")
    return ["_".join(parts[:count]) for count in range(len(parts), 0, -1)]


def best_match(wanted: Iterable[str], offered: Sequence[str]) -> str | None:
    """For the first that is wanted: itself, what it falls back on, or another region's form."""
    for code in map(code_of, wanted):
        cousins = (each for each in offered if lineage(each)[-1] == lineage(code)[-1])
        if found := next((each for each in (*lineage(code), *cousins) if each in offered), None):
            return found
    return None


def gettext_form(code: str) -> str:
    """`pt_BR`, as translators' tools write it."""
    language, *rest = code.split("_")
    return "_".join(
        [language, *(each.upper() if len(each) == 2 else each.title() for each in rest)]
    )
