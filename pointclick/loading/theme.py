"""Reads the `theme` section."""

import re
from collections.abc import Iterator
from pathlib import Path

from pointclick.engine_files import SOUNDS, STORYBOOK
from pointclick.loading import values
from pointclick.loading.context import Context
from pointclick.loading.names import did_you_mean
from pointclick.loading.nodes import Node, Table, Text
from pointclick.loading.sounds import SOUND_SUFFIXES, find_sound
from pointclick.story.ids import fold
from pointclick.story.languages import code_of
from pointclick.story.media import Sound
from pointclick.story.problems import Source, fault
from pointclick.story.theme import ANY_LANGUAGE, FONT_ROLES, HIDEABLE, Palette, Theme, plain_palette

_PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg")
_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
_LITTER = ("thumbs.db", "desktop.ini")
_ALSO_CALLED = {"hearts": "health", "atlas": "map", "stats": "sheet", "inventory": "bag"}


def read_theme(nodes: list[Node], context: Context) -> Theme:
    with context.fields(*nodes) as fields:
        pictures, sounds = fields.get(
            "pictures", lambda node: _replacements(node, context), ({}, {})
        )
        return Theme(
            colours=fields.get("colours", lambda node: _palette(node, context), None),
            pictures=pictures,
            sounds=sounds,
            fonts=fields.get(
                "fonts", lambda node: _fonts(node, context), dict[str, dict[str, Path]]()
            ),
            logo=fields.get("logo", context.picture, None),
            pixel_art=fields.get("pixel_art", values.truth, False),
            speaks_overhead=fields.get(
                "speech", values.one_of({"overhead": True, "panel": False}), False
            ),
            hidden=fields.get(
                "hide", lambda node: frozenset(_hidden(node, context)), frozenset[str]()
            ),
        )


def _palette(node: Node, context: Context) -> Palette | None:
    with context.fields(node) as fields:
        colours = {e: fields.get(e, values.colour, None) for e in Palette.__struct_fields__}
    given = {name: colour[:3] for name, colour in colours.items() if colour}
    return plain_palette(given) if given else None


def _hidden(node: Node, context: Context) -> Iterator[str]:
    for name in map(values.text, values.listing(node)):
        if (part := _ALSO_CALLED.get(fold(name.value), fold(name.value))) in HIDEABLE:
            yield part
        else:
            mend = did_you_mean(name.value, HIDEABLE) or f"; there is: {', '.join(HIDEABLE)}"
            context.report.error(name.source, f"no button or gauge is called `{name.value}`{mend}")


def _fonts(
    node: Node, context: Context, language: str = ANY_LANGUAGE
) -> dict[str, dict[str, Path]]:
    """Any key that holds a table is a language."""
    fields = context.fields(node)
    roles = {role: fields.get(role, lambda at: _font(at, context), None) for role in FONT_ROLES}
    fonts = {language: {role: file for role, file in roles.items() if file}}
    for key, value in fields.unread() if language == ANY_LANGUAGE else ():
        if isinstance(value, Table):
            fields.node(fold(key.value))
            fonts |= _fonts(value, context, code_of(key.value))
    fields.refuse_others()
    return fonts


def _font(node: Node, context: Context) -> Path:
    folder = context.folder
    file = folder.required(values.text(node), folder.root / "assets", folder.root)
    if not folder.head(file).startswith(_FONT_SIGNATURES):
        raise fault(node.source, f"cannot read the font `{folder.name(file)}`; use a .ttf or .otf")
    folder.fonts[file] = node.source
    return file


def _replacements(node: Node, context: Context) -> tuple[dict[str, Path], dict[str, Sound]]:
    folder, name = context.folder, values.text(node)
    directory = folder.required_folder(name, folder.root / "assets", folder.root)
    engines = [each.stem for each in STORYBOOK.iterdir()]
    heard = {_without_take(each.stem) for each in SOUNDS.iterdir()}
    pictures, sounds = {}, dict[str, Sound]()
    for file in sorted(each for each in directory.rglob("*") if _is_meant(each, directory)):
        mention, stem, suffix = Text(folder.name(file), name.source), fold(file.stem), file.suffix
        with context.report.carrying_on():
            if suffix.lower() in _PICTURE_SUFFIXES and stem in engines and stem not in pictures:
                pictures[stem] = context.picture(mention)
            elif suffix.lower() in SOUND_SUFFIXES and (sound := _without_take(stem)) in heard:
                take = find_sound(folder, mention, "", folder.root)
                sounds[sound] = (*sounds.get(sound, ()), *take)
            else:
                known = [*(f"{each}.png" for each in engines), *(f"{each}.ogg" for each in heard)]
                mend = did_you_mean(file.name, known, 0.75) or "; docs/themes.md lists the names"
                folder.strays[file] = Source(mention.value), f"nothing reads this file{mend}"
    return pictures, sounds


def _is_meant(file: Path, directory: Path) -> bool:
    is_hidden = any(part.startswith(".") for part in file.relative_to(directory).parts)
    return file.is_file() and not is_hidden and file.name.lower() not in _LITTER


def _without_take(stem: str) -> str:
    return re.sub(r"-\d+$", "", stem)
