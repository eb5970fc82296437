import subprocess
import sys

import pygame

from pointclick.cli import main
from pointclick.inspection import inspect_game
from tests.support.programs import run


def test_a_new_game_is_sound_and_passes_its_own_tests(tmp_path):
    folder = tmp_path / "Zoé's game #1"
    assert main(["new", str(folder)]) == 0
    inspection = inspect_game(folder)
    assert (inspection.story.title, inspection.problems) == (folder.name, [])
    assert main(["check", str(folder)]) == 0
    assert (folder / "maps/pointclick.tiled-project").is_file()
    assert (folder / "maps/templates/door.tx").is_file()
    result = subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True)
    assert b"2 passed" in result.stdout


def test_the_pixel_template_is_a_finished_game_with_saves_of_its_own(tmp_path):
    folder = tmp_path / "mine"
    assert main(["new", str(folder), "--template", "pixel"]) == 0
    inspection = inspect_game(folder)
    assert (inspection.story.id, inspection.problems) == ("mine", [])
    assert main(["check", str(folder)]) == 0
    result = subprocess.run([sys.executable, "-m", "pytest"], cwd=folder, capture_output=True)
    assert b"3 passed" in result.stdout


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["new", str(tmp_path)]) == 1
    assert "not empty" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_shot_draws_a_room_with_or_without_outlines(tmp_path):
    main(["new", str(tmp_path / "game")])
    for name, options in {"plain.png": [], "lined.png": ["--outlines"]}.items():
        main(["shot", str(tmp_path / "game/maps/garden.tmx"), "-o", str(tmp_path / name), *options])
        assert pygame.image.load(tmp_path / name).size == (1280, 720)
    assert (tmp_path / "plain.png").read_bytes() != (tmp_path / "lined.png").read_bytes()


def test_names_outside_a_windows_code_page_can_be_printed(tmp_path):
    folder = tmp_path / "ogród_ż"
    assert "ogród_ż" in run("new", folder, PYTHONIOENCODING="cp1252").stdout
    (folder / "scenes/ż.yaml").write_text("żółw: 1", "utf-8")
    assert "`żółw`" in run("check", folder, PYTHONIOENCODING="cp1252").stderr
