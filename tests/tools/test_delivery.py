"""A rebuild spares the pictures that an artist has replaced."""

import json
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from tools.art import delivery
from tools.art.__main__ import find_builds
from tools.art.delivery import MANIFEST, deliver

SHEET, DATA, ICON = "sprites/ada.png", "sprites/ada.json", "icons/key.png"


def painting(content, *names):
    def build(assets):
        for name in names:
            (assets / name).parent.mkdir(parents=True, exist_ok=True)
            (assets / name).write_bytes(content)

    return build


def test_a_rebuild_replaces_what_the_tools_wrote(tmp_path, capsys):
    deliver(painting(b"first", ICON), tmp_path)
    deliver(painting(b"second", ICON), tmp_path)
    assert (tmp_path / ICON).read_bytes() == b"second"
    assert not capsys.readouterr().out


def test_a_replaced_picture_is_kept_until_it_is_deleted(tmp_path, capsys):
    deliver(painting(b"first", ICON, SHEET), tmp_path)
    (tmp_path / ICON).write_bytes(b"mine")
    for _ in range(2):
        deliver(painting(b"second", ICON, SHEET), tmp_path)
        assert (tmp_path / ICON).read_bytes() == b"mine"
        (line,) = capsys.readouterr().out.splitlines()
        assert "key.png" in line and "delete" in line
    assert (tmp_path / SHEET).read_bytes() == b"second"

    (tmp_path / ICON).unlink()
    deliver(painting(b"second", ICON), tmp_path)
    assert (tmp_path / ICON).read_bytes() == b"second"


def test_an_unlisted_picture_is_kept(tmp_path):
    painting(b"mine", ICON)(tmp_path)
    deliver(painting(b"first", ICON), tmp_path)
    assert (tmp_path / ICON).read_bytes() == b"mine"


def test_an_unlisted_copy_of_the_painting_is_adopted(tmp_path):
    painting(b"first", ICON)(tmp_path)
    deliver(painting(b"first", ICON), tmp_path)
    deliver(painting(b"second", ICON), tmp_path)
    assert (tmp_path / ICON).read_bytes() == b"second"


@pytest.mark.parametrize(("edited", "other"), [(SHEET, DATA), (DATA, SHEET)])
def test_a_sheet_and_its_json_are_kept_together(tmp_path, edited, other):
    deliver(painting(b"first", SHEET, DATA), tmp_path)
    (tmp_path / edited).write_bytes(b"mine")
    deliver(painting(b"second", SHEET, DATA), tmp_path)
    assert (tmp_path / other).read_bytes() == b"first"

    (tmp_path / other).unlink()
    deliver(painting(b"second", SHEET, DATA), tmp_path)
    assert not (tmp_path / other).exists()


def test_a_checkout_with_windows_line_ends_is_no_edit(tmp_path):
    deliver(painting(b"[\n]", DATA), tmp_path)
    (tmp_path / DATA).write_bytes(b"[\r\n]")
    deliver(painting(b"{}", DATA), tmp_path)
    assert (tmp_path / DATA).read_bytes() == b"{}"


def test_two_painters_at_once_both_reach_the_manifest(tmp_path, monkeypatch):
    meeting, copy = threading.Barrier(2), shutil.copyfile

    def dawdle(source, target):
        # Unless a lock keeps one out, both get here having read the same manifest.
        with suppress(threading.BrokenBarrierError):
            meeting.wait(0.3)
        copy(source, target)

    monkeypatch.setattr(shutil, "copyfile", dawdle)
    with ThreadPoolExecutor() as pool:
        list(pool.map(deliver, [painting(b"", ICON), painting(b"", SHEET)], [tmp_path] * 2))
    assert json.loads((tmp_path / MANIFEST).read_bytes()).keys() == {ICON, SHEET}


def test_the_theme_goes_to_the_engine_except_in_a_trial(tmp_path, monkeypatch):
    monkeypatch.setattr(delivery, "REPOSITORY", tmp_path)
    monkeypatch.setattr(delivery, "ASSETS", tmp_path / "assets")
    build = painting(b"", "theme/plain/tick.png")
    deliver(build, tmp_path / "trial")
    assert [path.name for path in tmp_path.iterdir()] == ["trial"]
    assert (tmp_path / "trial/theme/plain/tick.png").exists()

    deliver(build, tmp_path / "assets")
    assert (tmp_path / "pointclick/theme/plain/tick.png").exists()
    assert (tmp_path / "tools/art" / MANIFEST).exists()


def test_the_commands_builds_are_guarded(tmp_path):
    for module in ("resvg_py", "scipy", "oxipng"):
        pytest.importorskip(module, reason=f"painting needs {module}, from the `art` extra")
    painting(b"mine", "sprites/twinkle.png")(tmp_path)
    find_builds("tools.art.props")["twinkle"](tmp_path)
    assert (tmp_path / "sprites/twinkle.png").read_bytes() == b"mine"
