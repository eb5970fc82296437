"""Times the proof and hints: `python -m tools.bench.proof`. Each game runs in a fresh process."""

import argparse
import os
import resource
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from pointclick.analysis.budget import Budget
from pointclick.analysis.proof import prove
from pointclick.loading.game import load_game
from pointclick.session.opening import open_session
from pointclick.session.typed_lines import TypedLines
from pointclick.shipped_game import SHIPPED_GAME
from tools.bench.games import chained_puzzles, hands_on_puzzles, independent_puzzles


def time_proof(folder: Path) -> str:
    began = time.perf_counter()
    verdict = prove(load_game(folder), Budget()).verdict
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    return f"{verdict} in {time.perf_counter() - began:.1f} s, {megabytes} MiB"


def time_hints(folder: Path) -> str:
    """Follows hints to the end. The first one makes the analysis, or finds it in the cache."""
    with tempfile.TemporaryDirectory() as home:
        session = open_session(folder, Path(home), 0, "en")
        session.begin()
        typed_lines, seconds = TypedLines(session), []
        while session.state.ending is None:
            began = time.perf_counter()
            command = typed_lines.run("hint").hint
            seconds.append(time.perf_counter() - began)
            typed_lines.run(command or "")
    first, *rest = seconds
    return f"first {first:.2f} s, then mean {statistics.mean(rest):.2f} s, worst {max(rest):.2f} s"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    generated = {"40 independent": independent_puzzles(40), "100 chained": chained_puzzles(50, 100)}
    generated |= {f"{n} hands-on": hands_on_puzzles(n) for n in (3, 6, 12)}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["POINTCLICK_CACHE"] = str(Path(scratch, "cache"))
        folders = {"Shipped game": SHIPPED_GAME}
        for name, scene in generated.items():
            folders[name] = Path(scratch, name)
            (folders[name] / "scenes").mkdir(parents=True)
            (folders[name] / "scenes/game.yaml").write_text(scene)
        with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
            for name, folder in folders.items():
                jobs = time_proof, time_hints, time_hints
                proof, hints, again = (pool.submit(job, folder).result() for job in jobs)
                print(f"{name}: {proof}. Hints: {hints}. On a second run: {again}.", flush=True)


if __name__ == "__main__":
    main()
