"""The spreadsheet that actors record from: by character, with the line before and the mood."""

import csv
from collections.abc import Iterator
from pathlib import Path

import xlsxwriter
from xlsxwriter.exceptions import FileCreateError

from pointclick.story.problems import Source, fault, trying_to
from pointclick.story.steps import ACTIVE_HERO
from pointclick.story.text import capitalised, fill_blanks
from pointclick.story.world import Story
from pointclick.voices.register import Register

_WIDTHS = {
    "Character": 18,
    "Line before": 50,
    "Mood": 12,
    "Line": 60,
    "Status": 10,
    "File": 60,
    "Where": 36,
}
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def write_script(file: Path, story: Story, register: Register) -> None:
    writers = {".xlsx": _write_workbook, ".csv": _write_csv}
    if file.suffix.lower() not in writers:
        raise fault(Source(str(file)), "give the script a name that ends in .xlsx or .csv")
    rows = sorted(_rows(story, register), key=lambda row: row[0].casefold())
    with trying_to("write it", file, FileCreateError):
        writers[file.suffix.lower()](file, [[*_WIDTHS], *rows])


def _rows(story: Story, register: Register) -> Iterator[list[str]]:
    def name(id: str | None) -> str:
        return capitalised(story.speaker(id, None).name) if id else "Narrator"

    for entry in register.entries:
        passage, speaker = entry.line.passage, entry.line.speaker
        hero = story.characters[speaker if speaker in story.heroes else next(iter(story.heroes))]
        cue = ""
        if before := passage.before:
            who = hero.id if before.speaker == ACTIVE_HERO else before.speaker
            cue = f"{name(who)}: {fill_blanks(before.text, hero, hero, {})}"
        file = register.clip_folder.name_of(entry.file)
        yield [name(speaker), cue, passage.mood, entry.line.text, entry.status, file, passage.place]


def _write_workbook(file: Path, rows: list[list[str]]) -> None:
    with xlsxwriter.Workbook(file) as book:
        sheet = book.add_worksheet("Script")
        as_text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        plain, bold = book.add_format(as_text), book.add_format(as_text | {"bold": True})
        for column, width in enumerate(_WIDTHS.values()):
            sheet.set_column(column, column, width)
        for number, row in enumerate(rows):
            for column, text in enumerate(row):
                sheet.write_string(number, column, str(text), plain if number else bold)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows) - 1, len(_WIDTHS) - 1)


def _write_csv(file: Path, rows: list[list[str]]) -> None:
    """CSV has no types, so whatever would be read as a formula or a number gains an apostrophe."""

    def guarded(text: str) -> str:
        is_a_number = text[:1].isdigit() and sum(map(str.isalpha, text)) <= len("Mar")
        return f"'{text}" if text.lstrip().startswith(_STARTS_A_FORMULA) or is_a_number else text

    with file.open("w", encoding="utf-8-sig", newline="") as written:
        csv.writer(written).writerows(map(guarded, row) for row in rows)
