import pygame
from PIL import Image

from tests.support import playhouse
from tests.support.games import BOATHOUSE
from tests.support.programs import run


def test_a_png_is_a_contact_sheet_and_no_save_is_left(tmp_path, home):
    result = run("film", BOATHOUSE, "-o", tmp_path / "sheet.png", typed="take bread\nwest\n")
    sheet = pygame.image.load(tmp_path / "sheet.png")
    stills = {
        pygame.image.tobytes(sheet.subsurface(6 + 486 * n, 6, 480, 270), "RGB") for n in range(4)
    }
    assert (result.returncode, len(stills), home.exists()) == (0, 4, False)


def test_a_gif_moves_and_with_no_commands_is_of_the_opening(tmp_path):
    run("film", BOATHOUSE, "-o", tmp_path / "opening.gif")
    with Image.open(tmp_path / "opening.gif") as film:
        assert film.n_frames > 10


def test_any_other_name_is_refused(tmp_path):
    result = run("film", BOATHOUSE, "-o", tmp_path / "film.mp4", typed="look")
    assert (result.returncode, "name it .png" in result.stderr) == (1, True)


def test_a_short_picture_between_long_walks_has_a_still_and_a_typo_is_told(game, tmp_path):
    script = [
        {"walk": "far"},
        {"picture": "card"},
        {"wait": 0.1},
        {"picture": "none"},
        {"walk": "near"},
    ]
    folder = game(playhouse.scenes(script), playhouse.files())
    result = run("film", folder, "-o", tmp_path / "sheet.png", typed="xyzzy\npull bell\n")
    card = pygame.mask.from_threshold(
        pygame.image.load(tmp_path / "sheet.png"), (9, 99, 9), (6, 6, 6)
    )
    assert (card.count() > 100_000, result.stderr.startswith("xyzzy: ")) == (True, True)
