"""The `pointclick` command. Each subcommand imports what it needs only when it runs."""

import argparse
import importlib.util
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from pointclick.analysis.budget import SECONDS
from pointclick.shipped_game import SHIPPED_GAME
from pointclick.story.problems import GameError

if TYPE_CHECKING:
    from pointclick.playing import LocalPlayer

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        # On Windows a file or a pipe would otherwise get a code page that lacks most letters.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    arguments = _arguments().parse_args((sys.argv[1:] if argv is None else argv) or ["play"])
    try:
        return arguments.run(arguments) or 0
    except GameError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone; without this, Python complains again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pointclick",
        description="Point-and-click adventures. With no command, plays the shipped game.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    game = argparse.ArgumentParser(add_help=False)
    game.add_argument(
        "game",
        nargs="?",
        type=Path,
        default=SHIPPED_GAME,
        metavar="GAME",
        help="a game folder (default: the shipped game)",
    )
    luck = argparse.ArgumentParser(add_help=False)
    luck.add_argument("--lang", metavar="L", help="language code")
    luck.add_argument("--seed", type=int, metavar="N", help="makes chance repeatable")
    playing = argparse.ArgumentParser(add_help=False, parents=[game, luck])

    helped = argparse.ArgumentParser(add_help=False, parents=[playing])
    helped.add_argument("--llm", metavar="MODEL", help="ask this Ollama model about puzzling lines")
    helped.add_argument(
        "--narrate", action="store_true", help="let it word unscripted outcomes too"
    )

    play = commands.add_parser("play", parents=[helped], help="play in a window")
    play.add_argument("--dev", action="store_true", help="reload saved files; F1 to debug")
    play.set_defaults(run=_play)

    text = commands.add_parser("text", parents=[helped], help="play in the terminal")
    text.add_argument("--json", action="store_true", help="print one JSON object for each line")
    text.set_defaults(run=_text)

    tower = commands.add_parser("tower", parents=[luck], help="climb the Endless Tower")
    tower.add_argument("--text", action="store_true", help="play in the terminal, by numbers")
    tower.add_argument("--json", action="store_true", help="one normal run, as JSON objects")
    tower.add_argument("--daily", action="store_true", help="the climb of the day, in the terminal")
    tower.set_defaults(run=_tower, game=SHIPPED_GAME)

    serve = commands.add_parser("serve", parents=[game, luck], help="play in a browser")
    serve.add_argument("--port", type=int, default=8000, metavar="N")
    serve.add_argument("--host", default="127.0.0.1", help="default: this computer only")
    serve.set_defaults(run=_serve)

    thinking = argparse.ArgumentParser(add_help=False)
    thinking.add_argument(
        "--seconds", type=float, default=SECONDS, metavar="S", help="give up after this long"
    )

    solve = commands.add_parser("solve", parents=[playing, thinking], help="print a walkthrough")
    solve.set_defaults(run=_solve)

    chart = commands.add_parser("chart", parents=[game, thinking], help="chart the puzzles")
    chart.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="DOT if .dot, else Mermaid"
    )
    chart.set_defaults(run=_chart)

    check = commands.add_parser("check", parents=[game, thinking], help="lint, and seek dead ends")
    check.add_argument("--json", action="store_true", help="print one JSON object")
    check.set_defaults(run=_check)

    language = argparse.ArgumentParser(add_help=False)
    language.add_argument("lang", metavar="LANG", help="a language code, such as fr")
    translate = commands.add_parser("translate", parents=[language, game], help="write a PO file")
    translate.set_defaults(run=_translate)

    spoken = argparse.ArgumentParser(add_help=False, parents=[game])
    spoken.add_argument("--lang", metavar="L", help="default: the one that it is written in")

    lines = commands.add_parser("lines", parents=[spoken], help="list what can be spoken")
    lines.add_argument("--json", action="store_true", help="print a JSON list")
    lines.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write an actors' script: .xlsx or .csv"
    )
    lines.add_argument("--accept", action="store_true", help="let edited lines keep their clips")
    lines.set_defaults(run=_lines)

    voice = commands.add_parser("voice", parents=[spoken], help="record missing lines with Piper")
    voice.add_argument(
        "--takes", type=int, default=1, metavar="N", help="let a recogniser pick from up to N"
    )
    voice.add_argument(
        "--models", type=Path, action="append", default=[], metavar="DIR", help="a folder of voices"
    )
    voice.add_argument("--jobs", type=int, metavar="N", help="lines at once (default: one a core)")
    voice.set_defaults(run=_voice)

    build = commands.add_parser("build", parents=[game], help="pack a game to give to players")
    build.add_argument("--target", choices=("linux", "windows", "macos"), help="default: this one")
    build.add_argument("-o", "--output", type=Path, default=Path("dist"), metavar="DIR")
    build.set_defaults(run=_build)

    new = commands.add_parser("new", help="write a small game to build on")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--template", choices=("starter", "pixel"), default="starter")
    new.set_defaults(run=_new)

    shot = commands.add_parser("shot", help="draw a map as a picture")
    shot.add_argument("map", type=Path, metavar="MAP.tmx")
    shot.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")
    shot.add_argument("--bare", action="store_true", help="only its pictures, at its own size")
    shot.add_argument("--outlines", action="store_true", help="also floors, hotspots and points")
    shot.set_defaults(run=_shot)

    film = commands.add_parser("film", parents=[playing], help="record the last piped command")
    film.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help=".png for stills, or .gif"
    )
    film.add_argument("--no-words", action="store_true", help="leave out speech and captions")
    film.set_defaults(run=_film)
    return parser


def _player(arguments: argparse.Namespace) -> "LocalPlayer":
    from pointclick.playing import LocalPlayer

    llm, narrates = getattr(arguments, "llm", None), getattr(arguments, "narrate", False)
    return LocalPlayer(arguments.game, arguments.lang, arguments.seed, llm, narrates)


def _lacks(command: str, extra: str, *modules: str) -> bool:
    if is_lacking := not all(map(importlib.util.find_spec, modules)):
        print(f'`{command}` needs the {extra} extra: pip install -e ".[{extra}]"', file=sys.stderr)
    return is_lacking


def _play(arguments: argparse.Namespace) -> None:
    _player(arguments).play_in_window(arguments.dev)


def _text(arguments: argparse.Namespace) -> None:
    _player(arguments).play_as_text(arguments.json)


def _tower(arguments: argparse.Namespace) -> None:
    if arguments.text or arguments.json or arguments.daily:
        _player(arguments).climb_as_text(arguments.json, arguments.daily)
    else:
        _player(arguments).climb_in_window()


def _serve(arguments: argparse.Namespace) -> int:
    if _lacks("serve", "web", "flask", "limits", "segno"):
        return 1
    from pointclick.web.serving import serve

    return serve(arguments.game, arguments.host, arguments.port, arguments.lang, arguments.seed)


def _check(arguments: argparse.Namespace) -> int:
    from pointclick.workshop.check import check_game

    return check_game(arguments.game, arguments.json, arguments.seconds)


def _solve(arguments: argparse.Namespace) -> None:
    from pointclick.workshop.solve import print_walkthrough

    print_walkthrough(arguments.game, arguments.lang, arguments.seed or 0, arguments.seconds)


def _chart(arguments: argparse.Namespace) -> None:
    from pointclick.workshop.chart import write_chart

    write_chart(arguments.game, arguments.output, arguments.seconds)


def _translate(arguments: argparse.Namespace) -> None:
    from pointclick.workshop.translate import write_translation

    write_translation(arguments.game, arguments.lang)


def _lines(arguments: argparse.Namespace) -> None:
    from pointclick.workshop.lines import list_lines

    list_lines(arguments.game, arguments.lang, arguments.json, arguments.output, arguments.accept)


def _voice(arguments: argparse.Namespace) -> int:
    if _lacks("voice", "voice", "piper", "av", "huggingface_hub") or (
        arguments.takes > 1 and _lacks("voice --takes", "takes", "torch", "transformers")
    ):
        return 1
    from pointclick.workshop.voice import record_voices

    record_voices(arguments.game, arguments.lang, arguments.takes, arguments.models, arguments.jobs)
    return 0


def _build(arguments: argparse.Namespace) -> int:
    if _lacks("build", "build", "rattler", "distlib", "lief", "pip", "packaging"):
        return 1
    from pointclick.workshop.build.archive import build_game

    return build_game(arguments.game, arguments.target, arguments.output)


def _new(arguments: argparse.Namespace) -> None:
    from pointclick.workshop.new_game import write_new_game

    write_new_game(arguments.folder, arguments.template)


def _film(arguments: argparse.Namespace) -> None:
    from pointclick.filming import save_film

    seed = arguments.seed or 0
    save_film(arguments.game, arguments.output, seed, arguments.lang, arguments.no_words)


def _shot(arguments: argparse.Namespace) -> None:
    from pointclick.workshop.shot import save_shot

    save_shot(arguments.map, arguments.output, arguments.bare, arguments.outlines)
