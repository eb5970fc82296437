"""What every scene shares, and the stack that the scenes stand on."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace
from pygame import Rect

from pointclick.desktop.controls import Keymap
from pointclick.desktop.cursors import Cursor
from pointclick.desktop.display import Display
from pointclick.desktop.dressing import dress
from pointclick.desktop.inputs import Input
from pointclick.desktop.reader import Reader, Said
from pointclick.desktop.sound.audio import Audio
from pointclick.desktop.title_page import TitlePage
from pointclick.parser.grammar import MetaCommand
from pointclick.parser.readings import Request
from pointclick.render.fonts import forget_fonts
from pointclick.render.lettering import forget_lettering
from pointclick.render.look import Look
from pointclick.render.painter import Painter
from pointclick.session.background import Background
from pointclick.session.replies import Reply
from pointclick.session.session import Session
from pointclick.session.settings import read_settings, remember
from pointclick.story.media import Spot
from pointclick.story.world import Story

T = TypeVar("T")

_LINES_LOGGED = 400


class Screen(Enum):
    """The two that every scene can lead back to, and so cannot import."""

    TITLE = auto()
    PLAY = auto()


class InputDevice(StrEnum):
    """What the player last used. The keyboard goes with the mouse."""

    MOUSE = auto()
    GAMEPAD = auto()
    TOUCH = auto()


class Scene(ABC):
    """Only the top scene takes input and time. It is drawn over the one at the bottom."""

    frame_rate = 60
    """How often it is drawn while the player does nothing."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    @property
    def is_typing(self) -> bool:
        """Whether keys are text just now, whatever controls they are set to."""
        return False

    @property
    def takes_digits(self) -> bool:
        """Whether the number row picks something just now."""
        return False

    @property
    def typing_place(self) -> Rect | None:
        """Where what is typed appears, or would."""
        return None

    @abstractmethod
    def handle(self, event: Input) -> None: ...

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, painter: Painter) -> None: ...

    def refresh(self) -> None:
        """The story, the language or the settings have changed. What was laid out is stale."""
        self.update(0)

    def draw_as_backdrop(self, painter: Painter) -> None:
        self.draw(painter)

    def cursor(self) -> Cursor:
        return Cursor()


Opener = Callable[["Shell"], Scene]
"""Makes a scene. It is usually just the scene's class."""


class Shell:
    def __init__(
        self,
        session: Session,
        home: Path,
        display: Display,
        scenes: Mapping[Screen, Opener],
    ) -> None:
        self.session = session
        self.display = display
        self.home = home
        self.settings = read_settings(home)
        self.keymap = Keymap(self.settings.keys)
        self.audio = Audio(self.settings, session.story.theme)
        self._dressed_for: object = None
        self.reader = Reader(self.audio, session, lambda: self.settings)
        self.transcript: deque[Said] = deque(maxlen=_LINES_LOGGED)
        self.pointer: Spot = (-1, -1)
        self.device = InputDevice.MOUSE
        self.replies: deque[Reply] = deque()
        """Those that the play screen has yet to act out."""
        session.on_reply = self._hand_on
        self.stack: list[Scene] = []
        self.early_title: TitlePage | None = None
        """What was shown while the game loaded, until the title screen takes it over."""
        self.running = True
        self.keeps_real_time = False
        self._scenes = scenes

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def painter(self) -> Painter:
        story, language, settings = self.session.story, self.session.language, self.settings
        basis = id(story.theme), language.code, settings.text_size, settings.high_contrast
        if basis != self._dressed_for:
            self._dressed_for, layouts = basis, (room.layout for room in story.rooms.values())
            dress(self.display, story.theme, language, settings, story.lines.values(), layouts)
        return self.display.painter

    @property
    def look(self) -> Look:
        return self.painter.look

    def tell(self, *parts: str) -> None:
        """These words, after any heading, are being shown. They are logged, and may be read."""
        self.transcript.append(said := Said(". ".join(told := (*filter(None, parts),)), told))
        self.reader.tell(said)

    def change_settings(self, **changes: object) -> OSError | None:
        """They hold even if they cannot be kept, in which case this returns why."""
        self.settings = replace(self.settings, **changes)
        self.audio.set_volumes(self.settings)
        self.keymap = Keymap(self.settings.keys)
        self.display.set_full_screen(self.settings.full_screen)
        self.refresh()
        return remember(self.home, **changes)

    def label(self, key: str, **blanks: object) -> str:
        return self.session.language.label(key, **blanks)

    def read_aside(self, work: Callable[[], T]) -> Background[T]:
        """A simulated clock waits for it, so that a test plays the same every time."""
        reading = Background(work)
        if not self.keeps_real_time:
            reading.wait()
        return reading

    def is_showing(self, screen: Screen | Opener) -> bool:
        return type(self.top) is self._opener_of(screen)

    def push(self, opener: Opener) -> None:
        self.reader.hush()
        self.stack.append(opener(self))

    def pop(self) -> None:
        self.stack.pop()
        self.reader.hush()

    def switch_to(self, screen: Screen | Opener) -> None:
        """Clears the stack. If that scene was at its bottom, it is kept."""
        self.reader.hush()
        opener = self._opener_of(screen)
        self.stack = [scene for scene in self.stack[:1] if type(scene) is opener] or [opener(self)]

    def adopt(self, story: Story) -> None:
        """Plays on in an edited story, with every picture and sound read afresh."""
        forget_fonts()
        forget_lettering()
        self.audio.adopt(story.theme)
        self.session.reload(story)
        self.reader.forget_recordings()
        self.refresh()

    def refresh(self) -> None:
        for scene in [*self.stack]:
            scene.refresh()

    def language_entry(self) -> list[tuple[str, Callable[[], None]]]:
        """A menu's button for the next language, if the story is told in more than one."""
        language = self.session.language
        entry = self.label("language", name=language.name), self.next_language
        has_others = self.session.story.languages != (language.code,)
        return [entry] if has_others and self.look.shows("language") else []

    def next_language(self) -> None:
        codes, code = self.session.story.languages, self.session.language.code
        following = codes[(codes.index(code) + 1) % len(codes)] if code in codes else codes[0]
        self.session.submit(Request(MetaCommand.LANGUAGE, following))
        self.refresh()

    def quit(self) -> None:
        self.running = False

    def _opener_of(self, screen: Screen | Opener) -> Opener:
        return self._scenes[screen] if isinstance(screen, Screen) else screen

    def _hand_on(self, reply: Reply) -> None:
        if reply.jumps:
            self.replies.clear()
        self.replies.append(reply)
