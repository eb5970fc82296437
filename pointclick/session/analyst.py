"""Analyses a game in a process of its own, which leaves the game's frames and memory alone."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from pointclick.analysis.budget import Budget, TooHardError
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.study import packed_signposts
from pointclick.engine.areas import with_areas
from pointclick.loading.game import load_game
from pointclick.session.analysis_cache import key_of
from pointclick.story.problems import GameError

_TOO_HARD, _OTHER_RULES = 3, 4
_NICENESS = 10


def analyse_aside(folder: Path, seed: int, key: str) -> bytes | None:
    """None if the folder no longer holds the rules of that key. Raises TooHardError."""
    command = [sys.executable, "-m", __name__, str(folder.resolve()), str(seed), key]
    for _ in range(2):
        with subprocess.Popen(
            command,
            cwd=Path(__file__).parents[2],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=_windows_flags(),
        ) as process:
            assert process.stdout is not None
            data = process.stdout.read()
            status = process.wait()
        if status in (0, _OTHER_RULES):
            return data or None
        if status == _TOO_HARD:
            break
    raise TooHardError("its analysis did not finish")


def _windows_flags() -> int:
    if sys.platform == "win32":
        return subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    return 0


def main(folder: str, seed: str, key: str) -> int:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_game, daemon=True).start()
    try:
        essence = essence_of(with_areas(load_game(Path(folder)), int(seed)))
        if key_of(essence) != key:
            return _OTHER_RULES
        # Being put off by other programs does not count against its time.
        sys.stdout.buffer.write(packed_signposts(essence, Budget(clock=time.process_time)))
    except GameError:
        return _OTHER_RULES
    except TooHardError:
        return _TOO_HARD
    return 0


def _end_with_the_game() -> None:
    """However the game ends, its end of this pipe closes."""
    os.read(sys.stdin.fileno(), 1)
    os._exit(1)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
