import pygame
from PIL import Image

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
