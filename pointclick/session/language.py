"""The engine's own words in one language.

They are English, overlaid by pointclick/languages/CODE.yaml and then by the game's own
assets/languages/CODE.yaml, so a new language needs no Python and can start small.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import msgspec
import yaml

from pointclick.engine.events import Reason
from pointclick.loading.catalogue import LANGUAGES
from pointclick.loading.folder import Folder
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Listing, Node, Table, Text
from pointclick.loading.yaml_file import read_yaml
from pointclick.parser.grammar import Grammar, words_of
from pointclick.parser.phrasings import is_among
from pointclick.parser.readings import Trouble
from pointclick.session.endonyms import endonym
from pointclick.story.fighting import Tactic
from pointclick.story.languages import best_match, code_of, lineage
from pointclick.story.problems import Source, fault

_FOLDER = Path(__file__).resolve().parent.parent / "languages"
_OPEN_TABLES: dict[str, object] = {
    **dict.fromkeys(("languages", "sounds", "contractions", "stats", "keycaps"), ""),
    "forms": {},
}
"""Those that take any keys, and the shape of their values."""
_NAMES = ("thing", "things", "item", "monster", "foe", "place")
_TYPED = ("name", "words")
_KEPT_SPACE = "\ue000"


def verbatim(text: str) -> str:
    """A player's own words, which `fill` will not run together."""
    return text.replace(" ", _KEPT_SPACE)


class Phrase(str):
    """A blank such as `{thing:acc}` takes it in that form."""

    in_form: Callable[[str], str]

    def __new__(cls, in_form: Callable[[str], str]) -> "Phrase":
        phrase = super().__new__(cls, in_form(""))
        phrase.in_form = in_form
        return phrase


def _in_form(text: str, form: str) -> str:
    return text.in_form(form) if isinstance(text, Phrase) else text


class _Filler(Formatter):
    def format_field(self, value: object, spec: str) -> str:
        return _in_form(value, spec) if isinstance(value, str) else format(value, spec)


class Language(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    code: str
    name: str
    grammar: Grammar
    contractions: dict[str, str]
    definite: str
    forms: dict[str, dict[str, str]]
    all_of: str
    one_of: str
    speech: str
    sentences: dict[str, str]
    shrugs: dict[str, tuple[str, ...]]
    refusals: dict[Reason, str]
    troubles: dict[Trouble, str]
    stats: dict[str, str]
    tactics: dict[Tactic, str]
    banners: dict[str, str]
    messages: dict[str, str]
    keycaps: dict[str, str]
    interface: dict[str, str]

    def fill(self, pattern: str, **blanks: object) -> str:
        typed = {key: verbatim(str(blanks[key])) for key in _TYPED if key in blanks}
        text = _Filler().format(pattern, **blanks | typed)
        for apart, together in self.contractions.items():
            text = text.replace(apart, together)
        return text.replace(_KEPT_SPACE, " ")

    def message(self, key: str, **blanks: object) -> str:
        return self.fill(self.messages[key], **blanks).strip()

    def label(self, key: str, **blanks: object) -> str:
        return self.fill(self.interface[key], **blanks)

    def by_rule(self, name: str, form: str) -> str:
        """Each rule changes a first word, or after a hyphen an ending."""
        first, space, rest = name.partition(" ")
        for old, new in self.forms.get(form, {}).items():
            if old.startswith("-") and name.endswith(old[1:]):
                return name.removesuffix(old[1:]) + new.removeprefix("-")
            if space and first == old:
                return f"{new} {rest}"
        return name

    def the(self, name: str) -> Phrase:
        if name[:1].isupper() or is_among(words_of(name)[:1], self.grammar.articles):
            return Phrase(lambda form: _in_form(name, form))
        return Phrase(lambda form: self.definite.format(name=_in_form(name, form)))

    def listed(self, names: Sequence[str], joiner: str | None = None) -> Phrase:
        def in_form(form: str) -> str:
            *others, last = (_in_form(name, form) for name in names)
            pattern = joiner or self.all_of
            return pattern.format(others=", ".join(others), last=last) if others else last

        return Phrase(in_form)


def built_in_codes() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.yaml"))


def known_codes(told_in: Sequence[str]) -> list[str]:
    return list(dict.fromkeys([*told_in, *built_in_codes()]))


def chosen_code(told_in: Sequence[str], lang: str | None, preferred: Iterable[str]) -> str:
    """With no `lang`, the first `preferred` one that the story is told in, or else its own."""
    if not lang:
        return best_match(preferred, told_in) or told_in[0]
    codes = known_codes(told_in)
    if code := best_match([lang], told_in) or best_match([lang], codes):
        return code
    raise fault(Source("--lang"), f"no language `{code_of(lang)}`; there is: {', '.join(codes)}")


def load_language(code: str, game: Path | None = None) -> Language:
    words, folder = _built_in("en"), Folder(game) if game else None
    if lineage(code)[-1] != "en":
        # English sentences may stand in, but neither English's name nor its article.
        announcement = {"language_set": words["messages"]["language_named"]}
        words = _overlaid(words, {"definite": "{name}", "messages": announcement})
    own = {code_of(each.stem): each for each in folder.within(LANGUAGES, ".yaml")} if folder else {}
    for each in reversed(lineage(code)):
        words = words | {"name": endonym(each)}
        if each in built_in_codes():
            words = _overlaid(words, _built_in(each))
        for node in read_yaml(folder, own[each]) if folder and each in own else ():
            written = _checked(node, _built_in("en"))
            assert isinstance(written, dict)
            words = _overlaid(words, written)
    try:
        return msgspec.convert(words | {"code": code}, Language)
    except msgspec.ValidationError as error:
        raise fault(Source(f"{LANGUAGES}/{code}.yaml"), str(error)) from None


@cache
def _built_in(code: str) -> dict[str, Any]:
    words: dict[str, Any] = yaml.load((_FOLDER / f"{code}.yaml").read_bytes(), yaml.CBaseLoader)
    return words


def _overlaid(below: dict[str, Any], above: dict[str, Any]) -> dict[str, Any]:
    return below | {
        key: _overlaid(below[key], value)
        if isinstance(value, dict) and key != "sounds" and key in below
        else value
        for key, value in above.items()
    }


def _checked(node: Node, english: object, stranger: object = None) -> object:
    """A game's words, which must have the shape and the blanks of the English ones."""
    match node, english:
        case Text(text), str():
            if strays := _blanks(text, node.source) - _blanks(english, node.source):
                raise fault(node.source, f"`{{{min(strays)}}}` cannot be filled in here")
            return text
        case Listing(entries), list() if entries:
            return [_checked(entry, " ".join(english)) for entry in entries]
        case Table(entries), dict():
            for key, _ in entries:
                if key.value not in english and stranger is None:
                    raise fault(
                        key.source, f"unknown key `{key.value}`{did_you_mean(key.value, english)}"
                    )
            return {
                key.value: _checked(
                    value,
                    english.get(key.value, stranger),
                    _OPEN_TABLES.get(key.value) if stranger is None else "",
                )
                for key, value in entries
            }
    shapes: dict[type, str] = {str: "a line of text", list: "a list", dict: "`key: value` lines"}
    raise fault(node.source, f"expected {shapes[type(english)]}, as in the engine's en.yaml")


def _blanks(text: str, source: Source) -> set[str]:
    try:
        parts = list(Formatter().parse(text))
    except ValueError:
        raise fault(source, "a { or } is not closed") from None
    # A date may be laid out in any way, and a name given any form. No other blank has a format.
    return {
        name
        if name == "time" or (name in _NAMES and not flag and (spec or "").isidentifier())
        else f"{name}{'!' * bool(flag)}{':' * bool(spec)}{spec}"
        for _, name, spec, flag in parts
        if name is not None
    }
