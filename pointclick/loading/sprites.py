"""Reads the `sprites` section, and finds the pictures of anyone who is not in it."""

from pathlib import Path

from pointclick.loading import values
from pointclick.loading.animations import SpriteReader
from pointclick.loading.context import Context
from pointclick.loading.nodes import Node, Text
from pointclick.loading.sections import Entry
from pointclick.story.ids import fold
from pointclick.story.media import Costume, Sprite
from pointclick.story.problems import Source


class Wardrobe:
    def __init__(self, entries: list[Entry], context: Context) -> None:
        self._context = context
        self.costumes: dict[str, Costume] = {}
        for entry in entries:
            self.costumes[fold(entry.name.value)] = Costume()
            with context.report.carrying_on():
                self.costumes[fold(entry.name.value)] = self._described(entry)
        # A prop or an item is animated by the sheet of its own name, which nothing else mentions.
        for file in context.folder.within("assets/sprites", ".json"):
            name = Text(file.stem, Source(context.folder.name(file)))
            self.costumes[fold(file.stem)] = self.of(name)

    def of(self, name: Text) -> Costume:
        """Anyone in assets/sprites/ has a costume, with no entry in `sprites`."""
        if fold(name.value) in self.costumes:
            return self.costumes[fold(name.value)]
        context, sheet = self._context, self._painted("sprites", name)
        sprite = (
            SpriteReader(sheet, context.fields(), name.source, context).read() if sheet else None
        )
        return self._with_moods(sprite, self._painted("portraits", name), name)

    def named(self, node: Node) -> Costume:
        name = values.text(node)
        if self.of(name) == Costume():
            self._context.names.resolve(name, "sprite")
        return self.of(name)

    def _with_moods(self, sprite: Sprite | None, portrait: Path | None, name: Text) -> Costume:
        """Beside ada.png, ada.happy.png is her portrait in that mood."""
        moods, folder = {}, self._context.folder
        for path in folder.beside(portrait) if portrait else ():
            owner, _, mood = path.stem.rpartition(".")
            is_theirs = path.with_name(f"{owner}{path.suffix}") == portrait if owner else False
            if is_theirs and self._context.picture_if_painted(folder.name(path), name.source):
                moods[fold(mood)] = path
        return Costume(sprite, portrait, moods)

    def _painted(self, directory: str, name: Text) -> Path | None:
        return self._context.picture_if_painted(f"assets/{directory}/{name.value}.png", name.source)

    def _described(self, entry: Entry) -> Costume:
        context, source = self._context, entry.name.source
        fields = context.fields(entry.body)
        sheet = context.picture(
            fields.node("image") or Text(f"assets/sprites/{entry.name.value}.png", source)
        )
        sprite = SpriteReader(sheet, fields, source, context).read()
        portrait = fields.get("portrait", context.picture, None)
        fields.refuse_others()
        return self._with_moods(
            sprite, portrait or self._painted("portraits", entry.name), entry.name
        )
