"""Reads text aloud through the system's own speech."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections import deque
from contextlib import suppress

_MOST_WAITING = 12
_WINDOWS_SCRIPT = (
    "Add-Type -AssemblyName System.Speech; $v = New-Object Speech.Synthesis.SpeechSynthesizer; "
    "$v.SelectVoiceByHints(0, 0, 0, [cultureinfo]'{code}'); "
    "[Console]::InputEncoding = [Text.Encoding]::UTF8; $v.Speak([Console]::In.ReadToEnd())"
)
# Each takes its text on standard input, where it cannot be mistaken for an option or for code.
_SPEAKERS = {
    "darwin": [["say"]],
    "win32": [["powershell", "-NoProfile", "-Command", _WINDOWS_SCRIPT]],
}.get(sys.platform, [[name, "-v", "{code}", "--stdin"] for name in ("espeak-ng", "espeak")])


def system_speaker() -> list[str] | None:
    return next((command for command in _SPEAKERS if shutil.which(command[0])), None)


class Reader:
    def __init__(self) -> None:
        self._speaking: subprocess.Popen[bytes] | None = None
        self._waiting: deque[tuple[str, str]] = deque(maxlen=_MOST_WAITING)

    @property
    def busy(self) -> bool:
        return self._speaking is not None or bool(self._waiting)

    def say(self, text: str, code: str) -> None:
        """After whatever is being read now."""
        code = code.replace("_", "-")
        self._waiting.append((text, code if re.fullmatch(r"[a-z]+(-[a-z]+)?", code) else "en"))

    def hush(self) -> None:
        self._waiting.clear()
        if self._speaking:
            self._speaking.kill()
            self._speaking.wait()
        self._speaking = None

    def update(self) -> None:
        if self._speaking and self._speaking.poll() is not None:
            self._speaking = None
        if self._waiting and not self._speaking:
            self._start(*self._waiting.popleft())

    def _start(self, text: str, code: str) -> None:
        if command := system_speaker():
            with suppress(OSError), tempfile.TemporaryFile() as words:
                words.write(text.encode(errors="replace"))
                words.seek(0)
                self._speaking = subprocess.Popen(
                    [part.replace("{code}", code) for part in command],
                    stdin=words,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
