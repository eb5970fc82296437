"""Reads text aloud through the system's own speech."""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress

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


class SystemSpeech:
    """It begins at once. With no program to say it, it is over at once."""

    def __init__(self, text: str, code: str) -> None:
        code = code.replace("_", "-")
        code = code if re.fullmatch(r"[a-z]+(-[a-z]+)?", code) else "en"
        self._speaking: subprocess.Popen[bytes] | None = None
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

    @property
    def is_over(self) -> bool:
        return self._speaking is None or self._speaking.poll() is not None

    def stop(self) -> None:
        if self._speaking:
            self._speaking.kill()
            self._speaking.wait()
