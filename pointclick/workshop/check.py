"""`pointclick check`: every problem in a game, and the proof that nobody can get stuck in it."""

import json
import os
import sys
from pathlib import Path

import pygame

from pointclick.analysis.budget import Budget
from pointclick.analysis.proof import DeadEnd, Proof, Verdict, given_up, prove
from pointclick.engine.commands import Choose
from pointclick.inspection import inspect_game
from pointclick.session.background import Background
from pointclick.session.language import load_language
from pointclick.session.narrator import Narrator
from pointclick.session.wording import Wording
from pointclick.story.problems import Problem
from pointclick.voices.audit import Audit, audit_voices
from pointclick.voices.register import Tally
from pointclick.workshop.progress import Progress

_MEANINGS = {
    Verdict.PROVED: "from every state that a player can reach, an ending can still be reached",
    Verdict.DEAD_END: "a player can get stuck",
    Verdict.UNWINNABLE: "no ending can be reached",
    Verdict.UNKNOWN: "nothing is proved, for the reason above",
}
# One operation on a large diagram cannot be interrupted, and can outlast any limit.
_GRACE_SECONDS = 0.5


def check_game(root: Path, as_json: bool, seconds: float) -> int:
    budget = Budget(seconds, Progress())
    # Left to itself, SDL turns SIGTERM into an event that nothing here reads.
    os.environ.update(SDL_AUDIODRIVER="dummy", SDL_NO_SIGNAL_HANDLERS="1")
    pygame.mixer.init()
    proving: list[Background[Proof]] = []
    inspection = inspect_game(
        root,
        has_time=lambda: budget.left > 0,
        meanwhile=lambda story: proving.append(Background(lambda: prove(story, budget))),
    )
    story = inspection.story
    voices = audit_voices(story, lambda: budget.left > 0) if story else Audit({}, [])
    proof = _in_time(proving[0], budget) if story else Proof(Verdict.UNKNOWN, [])
    problems = sorted({*inspection.problems, *voices.problems, *proof.problems})
    (_print_json if as_json else _print_text)(problems, proof, voices.tallies)
    return 0 if proof.verdict is Verdict.PROVED else 1


def _in_time(work: Background[Proof], budget: Budget) -> Proof:
    is_done = work.wait(max(budget.left, 0) + _GRACE_SECONDS)
    return work.result if is_done else given_up(budget.overrun())


def _trace(dead_end: DeadEnd) -> list[str]:
    story = dead_end.story
    wording = Wording(story, load_language(story.languages[0], story.folder))
    return [line for each in dead_end.played for line in wording.lines(each.command, each.state)]


def _last_command(dead_end: DeadEnd) -> str | None:
    """A choice's number alone would say little."""
    if not dead_end.played:
        return None
    story, last = dead_end.story, dead_end.played[-1]
    narrator = Narrator(story, load_language(story.languages[0], story.folder))
    if isinstance(last.command, Choose):
        return f"{last.command.number}. {narrator.choices(last.state)[last.command.number - 1]}"
    return narrator.sentence(last.command, last.state)


def _print_json(problems: list[Problem], proof: Proof, clips: dict[str, Tally]) -> None:
    listed = [
        {
            "file": each.source.file,
            "line": each.source.line,
            "severity": each.severity,
            "message": each.detail,
        }
        for each in problems
    ]
    report: dict[str, object] = {"problems": listed, "verdict": proof.verdict, "trace": []}
    if clips:
        report["clips"] = {code: tally._asdict() for code, tally in clips.items()}
    if dead_end := proof.dead_end:
        loss, trace = dead_end.loss, _trace(dead_end)
        report |= {"trace": trace, "seed": dead_end.seed, "lost": str(loss)}
        report["given_at"] = loss.source and {"file": loss.source.file, "line": loss.source.line}
        report["too_late_after"] = _last_command(dead_end)
    print(json.dumps(report))


def _print_text(problems: list[Problem], proof: Proof, clips: dict[str, Tally]) -> None:
    for problem in problems:
        print(problem, file=sys.stderr, flush=True)
    for code, tally in clips.items():
        print(f"Clips in {code} {tally}.")
    errors = sum(problem.severity == "error" for problem in problems)
    print(f"Errors: {errors}. Warnings: {len(problems) - errors}.")
    meaning = "mend the errors above" if errors else _MEANINGS[proof.verdict]
    print(f"Verdict: {proof.verdict}: {meaning}.")
    if dead_end := proof.dead_end:
        seed = "" if dead_end.seed is None else f", with --seed {dead_end.seed}"
        if last := _last_command(dead_end):
            print(f"These commands get there{seed}:", *_trace(dead_end), sep="\n    ")
            print(f"After `{last}` it is too late, and {dead_end.loss}.")
        else:
            print(f"It is too late from the start{seed}: {dead_end.loss}.")
