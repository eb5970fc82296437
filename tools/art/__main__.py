"""`python -m tools.art [NAME ...]` repaints everything, or the named pictures."""

import argparse
import importlib
import pkgutil
import time
from functools import partial
from pathlib import Path

from tools.art.delivery import ASSETS, Build, deliver

__all__ = ["ASSETS", "GROUPS", "find_builds"]

# Each heading of the help, and the package whose modules are listed under it.
GROUPS = {
    "rooms": "tools.art.rooms",
    "cast": "tools.art.cast",
    "props": "tools.art.props",
    "antics": "tools.art.antics",
    "sets": "tools.art",
}


def find_builds(package: str) -> dict[str, Build]:
    """Each module's `build`, by name, made to spare the pictures that an artist has replaced.

    Antics are named after their rooms: `antics/mill.py` is called `mill_antics`.
    """
    suffix = "_antics" if package == GROUPS["antics"] else ""
    return {name + suffix: partial(deliver, build) for name, build in _builds_in(package).items()}


def _builds_in(package: str) -> dict[str, Build]:
    """A module without a `build` holds parts that others share.

    A package without one is a family: `cellar/vault/` is called `cellar_vault`.
    """
    builds: dict[str, Build] = {}
    for found in pkgutil.iter_modules(importlib.import_module(package).__path__):
        if not found.name.startswith("_"):
            module = importlib.import_module(f"{package}.{found.name}")
            if hasattr(module, "build"):
                builds[found.name] = module.build
            elif found.ispkg and module.__name__ not in GROUPS.values():
                for name, build in _builds_in(module.__name__).items():
                    builds[f"{found.name}_{name}"] = build
    return builds


def main() -> None:
    groups = {heading: find_builds(package) for heading, package in GROUPS.items()}
    builds = {name: build for group in groups.values() for name, build in group.items()}
    parser = argparse.ArgumentParser(
        prog="python -m tools.art",
        description="Repaint pictures.",
        epilog="\n".join(f"{heading}: {', '.join(group)}" for heading, group in groups.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="any of those below; default all")
    parser.add_argument("--assets", type=Path, default=ASSETS, help="the folder to write into")
    arguments = parser.parse_args()
    for name in arguments.names:
        if name not in builds:
            parser.error(f"nothing is called {name!r}; choose from {', '.join(sorted(builds))}")

    for name in arguments.names or builds:
        started = time.perf_counter()
        builds[name](arguments.assets)
        print(f"{name}: {time.perf_counter() - started:.1f} s", flush=True)


if __name__ == "__main__":
    main()
