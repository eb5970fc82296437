"""`pointclick translate`: writes or updates a PO file with every line of a game."""

import re
from pathlib import Path

import polib

from pointclick.loading.catalogue import LANGUAGES, Catalogue, Line, read_po, translations
from pointclick.loading.context import Context
from pointclick.loading.folder import Folder
from pointclick.loading.game import read_game
from pointclick.story.languages import code_of, gettext_form
from pointclick.story.problems import GameError, Source, fault, trying_to

_HEADER = """Keep {hero} and {lead}. {hero|he|she} is one form for a boy and one for a girl.
Where the language has genders, begin each thing's name with its article.
A name may add the forms that sentences ask for: der Hund {acc: den Hund} {dat: dem Hund}.
Aliases are other words that a player might type, between commas: give as many as you like."""


def write_translation(root: Path, lang: str) -> None:
    folder, lang = Folder(root), code_of(lang)
    if not re.fullmatch(r"[a-z]{2,3}(_[a-z0-9]{2,8})*", lang):
        raise fault(Source(LANGUAGES), f"`{lang}` is not a language code, such as `fr` or `pt_BR`")
    path = translations(folder).get(lang, folder.root / LANGUAGES / f"{gettext_form(lang)}.po")
    folder.confine(path, Source(LANGUAGES))
    old = read_po(folder, path) if path.exists() else polib.POFile()
    context = Context(folder)
    read_game(context)
    if context.report.errors:
        raise GameError(context.report.errors)
    po = _merged(old, context.catalogue.asked, gettext_form(lang))
    with trying_to("write it", folder.name(path)):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}")
        draft.write_text(str(po), encoding="utf-8", newline="\n")
        draft.replace(path)
    print(
        f"{folder.name(path)}: {len(po.translated_entries())} translated, "
        f"{len(po.fuzzy_entries())} to review, {len(po.untranslated_entries())} missing."
    )


def _merged(old: polib.POFile, lines: dict[Line, Source], lang: str) -> polib.POFile:
    """No translation is lost: one whose line has gone is kept at the end, as obsolete."""
    po = polib.POFile(wrapwidth=0)
    po.header = old.header or _HEADER
    po.metadata = old.metadata | {"Language": lang, "Content-Type": "text/plain; charset=UTF-8"}
    live_last = sorted(old, key=lambda each: not each.obsolete)
    own = {Line(each.msgctxt or "", each.msgid): each for each in live_last}
    unclaimed = [each for line, each in own.items() if line not in lines and each.msgstr]
    strays, carried = Catalogue(unclaimed), set()
    for line, source in sorted(lines.items(), key=lambda each: each[1]):
        entry = own.get(line) or polib.POEntry(msgctxt=line.context or None, msgid=line.text)
        if entry.obsolete and not entry.fuzzy:
            entry.flags.append("fuzzy")
        entry.obsolete, entry.occurrences = False, [(source.file, str(source.line))]
        if line not in own and (earlier := strays.find(line)):
            carried.add(id(earlier))
            entry.msgstr, entry.tcomment = earlier.msgstr, earlier.tcomment
            entry.previous_msgid, entry.flags = earlier.msgid, ["fuzzy"]
        po.append(entry)
    for entry in (each for each in unclaimed if id(each) not in carried):
        entry.obsolete, entry.occurrences = True, []
        po.append(entry)
    return po
