"""Who reads each part for `pointclick voice`, from assets/voices/LANG.yaml."""

import re
from pathlib import Path

from msgspec import Struct

from pointclick.loading import values
from pointclick.loading.fields import Fields
from pointclick.loading.folder import Folder
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Node
from pointclick.loading.report import Report
from pointclick.loading.yaml_file import read_yaml
from pointclick.story.ids import fold
from pointclick.story.languages import code_of, gettext_form, lineage
from pointclick.story.problems import GameError, Source, fault
from pointclick.story.world import Story
from pointclick.voices.clip_folder import VOICES
from pointclick.voices.lines import NARRATOR
from pointclick.voices.passages import things_of

HUB_VOICE = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")
"""Such as `en_US-john-medium`: a locale, a name and a quality."""

_WORD, _ELLIPSIS = re.compile(r"\w[\w']+"), re.compile(r"(…|\.{3})(?![?!])")
_UNSAID = re.compile(r"[“”«»\"()*_]")
_USUAL_VOICES = {"en": "en_US-ljspeech-medium"}


class Part(Struct, frozen=True):
    """A `voice` is a name at the hub, or a model in the game. `pitch` is in semitones."""

    voice: str = ""
    speaker: int | None = None
    pace: float = 1
    pitch: float = 0
    source: Source = Source("")


class Cast(Struct, frozen=True):
    """Whoever has no part is read as the `narrator` reads."""

    narrator: Part
    parts: dict[str, Part] = {}
    spellings: dict[str, str] = {}
    kilobits: float = 24

    def part_of(self, speaker: str | None) -> Part:
        return self.parts.get(fold(speaker or ""), self.narrator)

    def spelt(self, text: str) -> str:
        """As Piper is given it. A spelling in small letters stands for any case.

        Piper would spell out a word that is shouted in capitals, and run on through an ellipsis.
        """
        longest_first = sorted(self.spellings, key=len, reverse=True)
        options = "|".join(f"(?{'i' * e.islower()}:{re.escape(e)})" for e in longest_first)
        text = re.sub(rf"(?<!\w)({options or '(?!)'})(?!\w)", self._respelt, text)
        text = _WORD.sub(lambda word: word[0].capitalize() if word[0].isupper() else word[0], text)
        text = _ELLIPSIS.sub(",", _UNSAID.sub("", text)).strip(", ")
        return text + ("." if text[-1:].isalnum() else "")

    def _respelt(self, found: re.Match[str]) -> str:
        return self.spellings.get(found[0], self.spellings.get(found[0].lower(), found[0]))


def cast_files(folder: Folder) -> dict[str, Path]:
    return {code_of(each.stem): each for each in folder.within(VOICES, ".yaml")}


def load_cast(story: Story, code: str) -> Cast:
    folder, report = Folder(story.folder), Report()
    path = next(filter(None, map(cast_files(folder).get, lineage(code))), None)
    source = Source(folder.name(path) if path else f"{VOICES}/{gettext_form(code)}.yaml")
    fields = Fields(report, *(read_yaml(folder, path) if path else ()))
    usual = Part(_USUAL_VOICES.get(lineage(code)[-1], ""), source=source)
    narrator = fields.get(NARRATOR, lambda node: _part(node, usual, report), usual)
    if not narrator.voice:
        report.error(source, "give the narrator a voice here, as in `narrator: {voice: NAME}`")
    speakers = {*map(fold, story.characters), *(fold(e.id) for _, e in things_of(story))}
    parts = {}
    for name, body in fields.get("speakers", lambda node: Fields(report, node), ()):
        if fold(name.value) not in speakers:
            mend = did_you_mean(name.value, speakers)
            report.error(name.source, f"unknown speaker `{name.value}`{mend}")
        parts[fold(name.value)] = _part(body, narrator, report)
    cast = Cast(
        narrator,
        parts,
        fields.get("spellings", _spellings, {}),
        fields.get("kilobits", lambda node: values.number(node, 8, 128), 24),
    )
    fields.refuse_others()
    if report.errors:
        raise GameError(report.errors)
    return cast


def _part(node: Node, base: Part, report: Report) -> Part:
    with Fields(report, node) as fields:
        voice = fields.get("voice", _voice, base.voice)
        return Part(
            voice,
            fields.get("speaker", values.natural, base.speaker if voice == base.voice else None),
            fields.get("pace", lambda node: values.number(node, 0.5, 2), base.pace),
            fields.get("pitch", lambda node: values.number(node, -12, 12), base.pitch),
            node.source,
        )


def _voice(node: Node) -> str:
    name = values.text(node)
    if HUB_VOICE.fullmatch(name.value) or name.value.lower().endswith(".onnx"):
        return name.value
    raise fault(
        name.source,
        f"`{name.value}` is no voice; give a name such as `en_US-john-medium`, or an .onnx file",
    )


def _spellings(node: Node) -> dict[str, str]:
    return {key.value: values.string(each) for key, each in values.table(node).entries if key.value}
