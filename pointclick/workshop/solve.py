"""`pointclick solve`: a walkthrough, to read or to pipe into `pointclick text`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pointclick.analysis.budget import Budget, TooHardError
from pointclick.analysis.model.essence import essence_of
from pointclick.analysis.proof import runaways
from pointclick.analysis.study import Study, within_limits
from pointclick.analysis.walkthrough import solve
from pointclick.session.files import user_home
from pointclick.session.opening import open_session
from pointclick.session.wording import Wording
from pointclick.story.problems import GameError, Source, fault
from pointclick.story.world import Story
from pointclick.workshop.progress import Progress


@contextmanager
def studying(story: Story, seconds: float) -> Iterator[Study]:
    """A game that cannot be won, or that is past a limit, is a GameError."""
    try:
        with within_limits():
            study = Study(essence_of(story), Budget(seconds, Progress()))
            if not study.graph.ended.satisfiable():
                if doubts := runaways(study.graph):
                    raise GameError(doubts)
                raise fault(Source("scenes"), "no ending can be reached; run `pointclick check`")
            yield study
    except TooHardError as error:
        raise fault(error.source, f"cannot work this game out: {error}") from None


def print_walkthrough(root: Path, lang: str | None, seed: int, seconds: float) -> None:
    session = open_session(root, user_home(), seed, lang)
    with studying(session.story, seconds) as study:
        played = solve(session.story, study, seed)
    if played is None:
        raise fault(Source("scenes"), f"found no ending with seed {seed}; run `pointclick check`")
    wording = Wording(session.story, session.language)
    lines = (line for each in played for line in wording.lines(each.command, each.state))
    # `text` reads piped input as UTF-8, whatever the system's own encoding.
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode())
