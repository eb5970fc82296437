"""Real builds of the pixel template, played under Wine and on Linux."""

import importlib.util
import json
import os
import shutil
import subprocess
import time

import pytest

from tests.support.programs import do_without, need, run

pytestmark = pytest.mark.slow

NAME = "The Egg at Midnight"
# Wine 8 lacks this, which oxidd calls.
PRNG = """
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return SystemFunction036(data, size);
}
"""


@pytest.fixture(scope="module")
def egg(tmp_path_factory):
    if not (os.environ.get("POINTCLICK_TEST_BUILDS") and importlib.util.find_spec("rattler")):
        do_without("the build extra, and POINTCLICK_TEST_BUILDS=1 to fetch Python")
    run("new", game := tmp_path_factory.mktemp("builds") / "jajko_ż", "--template", "pixel")
    (game / "secret plans.txt").write_text("The sequel has two eggs.")
    return game


def built(game, target):
    """Unpacked."""
    done = run("build", game, "--target", target, "-o", output := game.parent / target)
    assert done.returncode == 0, done.stderr
    [archive] = output.iterdir()
    assert archive.stat().st_size < 50_000_000
    shutil.unpack_archive(archive, output)
    return output / NAME


def plays_to_the_end(game, command, environment, home):
    """With a hint that needs no analysis, and a save that is loaded."""
    first, *rest = (game / "walkthrough.txt").read_text("utf-8").splitlines()
    typed = "\n".join(["hint", first, "save één", "undo", "load één", *rest])
    played = subprocess.run(
        [*command, "text", "--json"],
        input=typed.encode(),
        env=environment | {"POINTCLICK_CACHE": str(home / "cache")},
        capture_output=True,
        timeout=200,
    )
    _, hinted, _, _, _, loaded, *_, last = map(json.loads, played.stdout.splitlines())
    assert hinted["hint"] and not (home / "cache").exists()
    assert "één" in loaded["text"][0]
    assert last["ending"]


@pytest.fixture(scope="module")
def windows(egg):
    """The command that starts its program, and Wine's settings."""
    need("wine", "wineserver", "x86_64-w64-mingw32-gcc")
    prefix, folder = egg.parent / "wine", built(egg, "windows")
    # Wine's own ucrtbase lacks what numpy needs, and its debugger would wait for ever.
    overrides = "ucrtbase=n,b;winedbg.exe=d;mscoree=d;mshtml=d"
    wine = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": overrides}
    subprocess.run(["wine", "wineboot", "-i"], env=os.environ | wine, input=b"", check=True)
    library = prefix / "drive_c/windows/system32/bcryptprimitives.dll"
    compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-o", library, "-x", "c", "-", "-ladvapi32"]
    subprocess.run(compiler, input=PRNG.encode(), check=True)
    yield ["wine", folder / f"{NAME}.exe"], wine
    subprocess.run(["wineserver", "-k"], env=os.environ | wine)


def test_the_windows_build_plays_to_the_end(egg, windows, home):
    command, wine = windows
    plays_to_the_end(egg, command, os.environ | wine, home)


def test_the_windows_build_takes_a_real_click(windows, x_screen, home):
    command, wine = windows
    log, environment = home / "logs/pointclick.log", x_screen | wine
    # Wine keeps to the screen that it first found.
    subprocess.run(["wineserver", "-k"], env=environment)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=environment, **pipes):
        for _ in range(60):
            time.sleep(1)
            search = ["xdotool", "search", "--onlyvisible", "--name", NAME]
            click = ["mousemove", "--window", "%1", "640", "407", "click", "1"]
            subprocess.run([*search, *click], env=environment)
            if has_begun := log.exists() and b"Jumped" in log.read_bytes():
                break
        subprocess.run(["wineserver", "-k"], env=environment)
    assert has_begun


def test_the_linux_build_plays_to_the_end_with_no_python_on_the_path(egg, home):
    folder = built(egg, "linux")
    plays_to_the_end(egg, [folder / NAME], {"PATH": "/nowhere", "POINTCLICK_HOME": str(home)}, home)
    assert {each.name for each in (folder / "game").iterdir()} == {"scenes", "maps", "assets"}
    assert not [*folder.glob("runtime/**/shipped")]
    licences = " ".join(each.name for each in (folder / "licences").iterdir())
    assert all(name in licences for name in ("python", "pygame_ce", "oxidd", "soundfile"))


def test_the_macos_build_holds_apples_python_and_a_way_to_start_it(egg):
    folder = built(egg, "macos")
    assert (folder / "runtime/bin/python3").read_bytes()[:4] == bytes.fromhex("cffaedfe")
    assert os.access(folder / f"{NAME}.command", os.X_OK)


def test_a_game_that_fails_its_check_is_not_built(egg, game, tmp_path):
    done = run("build", game("rooms: {hall: {}}"), "-o", tmp_path / "dist")
    assert (done.returncode, (tmp_path / "dist").exists()) == (1, False)
