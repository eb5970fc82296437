"""A theme as one player sees it: its colours, fonts and pictures, in their language and size."""

import colorsys
import functools
import zlib
from pathlib import Path

import imagesize
from msgspec.structs import replace

from pointclick.engine.scope import costume_of
from pointclick.engine.state import State
from pointclick.engine_files import PLAIN, STORYBOOK
from pointclick.render.fonts import Font, fonts_for
from pointclick.render.prints import Art, Prints
from pointclick.story.media import Costume, Spot
from pointclick.story.theme import Ink, Palette, Theme, plain_palette
from pointclick.story.world import Character, Item

FRAME_CORNERS = {"panel": 32, "button": 21, "button_lit": 21, "tag": 16, "tray": 28}
"""The pictures that are stretched to any size, and how large their corners are drawn."""

_HIGH_CONTRAST = plain_palette({"ink": (0, 0, 0), "paper": (255,) * 3, "accent": (0, 40, 200)})


class Look:
    """`words` are a sample of the game's text, by which fonts are chosen."""

    def __init__(
        self,
        theme: Theme,
        language: str = "en",
        words: str = "",
        text_size: int = 100,
        high_contrast: bool = False,
    ) -> None:
        self.theme = theme
        self.high_contrast = high_contrast
        self.colours = _HIGH_CONTRAST if high_contrast else theme.colours or Palette()
        self.prints = Prints()
        self._fonts = fonts_for(theme, language, words)
        self._text_size = text_size
        self.art = functools.lru_cache(maxsize=256)(self._art)
        self._size_of = functools.cache(imagesize.get)

    def sized(self, length: int) -> int:
        """As large as the player likes their text."""
        return round(length * self._text_size / 100)

    def body(self, points: int, grows: bool = True) -> Font:
        return self._fonts["body"].at(self.sized(points) if grows else points)

    def italic(self, points: int) -> Font:
        return self._fonts["italic"].at(self.sized(points))

    def heading(self, points: int, grows: bool = True) -> Font:
        return self._fonts["heading"].at(self.sized(points) if grows else points)

    def shows(self, part: str) -> bool:
        return part not in self.theme.hidden

    def _art(self, name: str, size: int | Spot) -> Art:
        """The interface's picture of that name."""
        colours, is_stark = self.colours, self.high_contrast and name in FRAME_CORNERS
        if name in self.theme.pictures and not is_stark:
            return self.fitted(self.theme.pictures[name], size)
        if self.theme.colours or is_stark:
            inks = colours.ink, colours.paper, colours.accent
            return replace(self.fitted(PLAIN / f"{name}.png", size), inks=inks)
        return replace(self.fitted(STORYBOOK / f"{name}.png", size), is_hard=False)

    def dyed(self, name: str, size: int | Spot, colour: Ink) -> tuple[Art, Ink]:
        """Only the storybook's pictures take a dye. The second is the colour to write on it in."""
        art = self.art(name, size)
        if art.file.parent != STORYBOOK:
            return art, self.colours.ink
        return replace(art, dye=colour), self.colours.light

    def fitted(self, file: Path, size: int | Spot) -> Art:
        box = (size, size) if isinstance(size, int) else size
        return Art(file, box, is_hard=self.theme.pixel_art or None)

    def cells(self, strip: Art) -> list[Art]:
        """Of a row of pictures, each of which has the shape of its box."""
        (width, height), box = self._size_of(strip.file), strip.box
        count = max(1, int(width * box[1] / max(1, height * box[0]) + 0.02))
        return [replace(strip, cell=(index, count)) for index in range(count)]

    def icon(self, item: Item, size: int | Spot) -> Art:
        return self.fitted(item.icon, size) if item.icon else self.art("parcel", size)

    def face(self, character: Character, state: State, size: int) -> Art:
        return self.faces(character, costume_of(character, state), size)[0]

    def faces(self, character: Character, costume: Costume, size: int) -> list[Art]:
        """A portrait's cells: at rest, then blinking, then its mouths."""
        if costume.portrait:
            return self.cells(self.fitted(costume.portrait, size))
        medallion, ink = self.dyed("medallion", size, colour_of(character))
        font = self.heading(round(0.54 * size), grows=False)
        return [replace(medallion, lettering=(character.name[:1].upper(), font, ink))]


def colour_of(character: Character) -> Ink:
    """Their own colour, or one that follows from their id."""
    if character.colour:
        return character.colour[:3]
    hue = zlib.crc32(character.id.encode()) % 360 / 360
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, 0.62, 0.62))
    return red, green, blue
