"""The panel at the top: lines that type out, and passing remarks."""

import math

from msgspec import Struct
from pygame import Rect, Surface

from pointclick.desktop.shell import Shell
from pointclick.desktop.typesetting import draw_lines, line_height
from pointclick.render.figures import colour_of
from pointclick.render.lettering import width_of, wrapped
from pointclick.story.layout import SCREEN
from pointclick.story.media import Costume
from pointclick.story.world import Character

_WIDEST_TEXT = 860
_LINES_A_PAGE = 3
_MOST_REMARK_LINES = 12
_PORTRAIT = 112
_ECHO_SECONDS = 0.7
_SYLLABLE_SECONDS = 0.11
_BLINK_EVERY, _BLINK_SECONDS = 3.2, 0.14


class Speaker(Struct, frozen=True):
    name: str
    character: Character
    costume: Costume


class Speech:
    def __init__(self, shell: Shell, below: "Speech | None" = None) -> None:
        self._shell = shell
        self._above = below
        self._pages: list[list[str]] = []
        self._speaker: Speaker | None = None
        self._letters = 0.0
        self._age = 0.0
        self._is_remark = self._is_echo = False
        self._read_for = 0.0
        self._font = shell.skin.body(25)
        self.is_question = False

    @property
    def showing(self) -> bool:
        return bool(self._pages)

    @property
    def typing(self) -> bool:
        return self.showing and self._letters < sum(map(len, self._pages[0]))

    @property
    def all_told(self) -> bool:
        return len(self._pages) <= 1 and not self.typing

    @property
    def holds_a_question(self) -> bool:
        return self.showing and self.is_question and self.all_told

    @property
    def place(self) -> Rect:
        font = self._font
        lines = self._pages[0] if self._pages else []
        width = (
            max([300, *(width_of(line, font) for line in lines)]) + 96 + 40 * bool(self._speaker)
        )
        height = max(70, len(lines) * line_height(font) + 40)
        shift = 28 * bool(self._speaker)
        top = self._shell.skin.sized(26) if self._speaker else 14
        if self._above and self._above.showing:
            top = self._above.place.bottom + 8
        return Rect(0, 0, width, height).move_to(midtop=(SCREEN[0] // 2 + shift, top))

    def say(self, text: str, speaker: Speaker | None, is_echo: bool = False) -> None:
        """Types the text out a page at a time. An echo, read already, goes by itself."""
        self._open(text, speaker, _LINES_A_PAGE)
        self._is_echo = is_echo

    def ask_again(self, text: str, speaker: Speaker | None) -> None:
        """Shows a question as it was once it had been typed out."""
        self.say(text, speaker)
        self.is_question = True
        self.jump_to_end()

    def remark(self, text: str) -> None:
        """Shows the text whole. Play goes on beneath it."""
        if text:
            self._open(text, None, _MOST_REMARK_LINES)
            self._pages, self._letters, self._is_remark = self._pages[:1], math.inf, True
        else:
            self.close()

    def advance(self) -> None:
        """Finishes the page if it is still typing, and otherwise turns it. A question stays."""
        if self.typing:
            self._letters = math.inf
        elif not self.holds_a_question:
            self._pages, self._letters, self._read_for = self._pages[1:], 0, 0

    def jump_to_end(self) -> None:
        self._pages, self._letters = self._pages[-1:], math.inf

    def close(self) -> None:
        self._pages = []

    def update(self, seconds: float) -> None:
        syllable = self._age // _SYLLABLE_SECONDS
        self._age += seconds
        settings = self._shell.settings
        if self.typing:
            self._letters += seconds * settings.letters_a_second
            is_new_syllable = self._age // _SYLLABLE_SECONDS > syllable
            if self._speaker and is_new_syllable and not settings.read_aloud:
                voice = self._speaker.character.voice
                self._shell.audio.play("voice" if voice is None else voice, is_voice=True)
        elif self.showing and not (self.holds_a_question or self._shell.reader.busy):
            self._read_for += seconds
            if self._read_for > self._seconds_to_read():
                self.advance()

    def draw(self, screen: Surface) -> None:
        if not self.showing:
            return
        skin, place, font = self._shell.skin, self.place, self._font
        skin.draw_panel(screen, place)
        page = self._pages[0]
        top = place.centery - len(page) * line_height(font) // 2 + (3 if self._speaker else 0)
        widest = max(width_of(line, font) for line in page or [""])
        left = place.x + 72 if self._speaker else place.centerx - widest // 2
        draw_lines(screen, _first_letters(page, self._letters), font, Rect(left, top, 0, 0))
        if self._speaker:
            self._draw_speaker(screen, self._speaker, place)
        waits_for_click = not (self._is_remark or self._is_echo or self.holds_a_question)
        if waits_for_click and not self.typing:
            arrow = skin.picture("more", 36)
            screen.blit(
                arrow,
                arrow.get_rect(center=place.bottomright).move(
                    -16 + 3 * skin.sway(5 * self._age), -10
                ),
            )

    def _seconds_to_read(self) -> float:
        settings = self._shell.settings
        if self._is_echo and len(self._pages) == 1:
            return _ECHO_SECONDS
        if not settings.auto_advance:
            return math.inf
        return settings.seconds_to_read(sum(map(len, self._pages[0])))

    def _open(self, text: str, speaker: Speaker | None, lines_a_page: int) -> None:
        self._font, self._speaker = self._shell.skin.body(25), speaker
        lines = wrapped(text, self._font, _WIDEST_TEXT)
        self._pages = [
            lines[top : top + lines_a_page] for top in range(0, len(lines), lines_a_page)
        ]
        self._letters = self._age = self._read_for = 0
        self.is_question = self._is_remark = self._is_echo = False
        self._shell.tell(text, speaker.name if speaker else "")

    def _draw_speaker(self, screen: Surface, speaker: Speaker, place: Rect) -> None:
        skin = self._shell.skin
        tag = skin.tag(speaker.name, colour_of(speaker.character))
        screen.blit(tag, tag.get_rect(bottomleft=(place.x + 62, place.y + 17)))
        rest, *others = skin.faces(speaker.character, speaker.costume, _PORTRAIT)
        face = rest
        if self.typing:
            mouths = [*others[1:], rest]
            face = mouths[int(self._age / _SYLLABLE_SECONDS) % len(mouths)]
        elif others and self._age % _BLINK_EVERY > _BLINK_EVERY - _BLINK_SECONDS:
            face = others[0]
        screen.blit(face, face.get_rect(center=(place.x + 2, place.y + 36)))


def _first_letters(lines: list[str], count: float) -> list[str]:
    shown = []
    for line in lines:
        shown.append(line[: int(min(max(0, count), len(line)))])
        count -= len(line)
    return shown
