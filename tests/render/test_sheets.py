import pytest
from PIL import Image

from pointclick.render.sheets import Sheet
from pointclick.story.media import Cell, Sprite

ORANGE = (200, 100, 20)


def indexed():
    picture = Image.new("P", (4, 1))
    picture.putpalette([9, 9, 9, *ORANGE])
    picture.putdata([0, 1, 1, 0])
    return picture


@pytest.mark.parametrize(
    ("picture", "saving", "width", "colour"),
    [
        (indexed(), {"transparency": bytes([0, 128])}, 2, (100, 50, 10, 128)),
        (indexed(), {"transparency": 0}, 2, (*ORANGE, 255)),
        (indexed(), {}, 4, (*ORANGE, 255)),
        (indexed().convert("RGB"), {"transparency": (9, 9, 9)}, 2, (*ORANGE, 255)),
        (Image.new("RGBA", (4, 1), (*ORANGE, 128)), {}, 4, (100, 50, 10, 128)),
        (Image.new("LA", (4, 1), (200, 128)), {}, 4, (100, 100, 100, 128)),
    ],
)
def test_a_cell_is_trimmed_and_premultiplied_in_any_kind_of_png(
    tmp_path, picture, saving, width, colour
):
    picture.save(file := tmp_path / "sheet.png", **saving)
    surface, feet = Sheet(Sprite(file, {}, 1)).cut(Cell((0, 0, 4, 1), (2, 1)))
    assert (surface.width, feet, surface.get_at((1, 0))) == (width, (width / 2, 1), colour)


def test_a_cell_that_overhangs_its_sheet_has_nothing_there(tmp_path):
    indexed().save(file := tmp_path / "sheet.png", transparency=0)
    assert Sheet(Sprite(file, {}, 1)).cut(Cell((0, 0, 9, 9), (0, 0)))[0].size == (2, 1)
