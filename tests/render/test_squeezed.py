import random

import pytest
from PIL import Image

from pointclick.render.squeezed import Squeezed


@pytest.mark.parametrize("mode", ["P", "RGBA", "RGB", "LA", "1"])
def test_any_part_is_as_it_was_in_the_whole(mode):
    dice = random.Random(mode)
    noise = Image.frombytes("RGBA", (800, 500), dice.randbytes(4 * 800 * 500))
    whole = noise.quantize() if mode == "P" else noise.convert(mode)
    squeezed = Squeezed(whole)
    for _ in range(20):
        x, y, width, height = (dice.randrange(1, 480) for _ in range(4))
        wanted = whole.crop((x, y, x + width, y + height)).convert("RGBA")
        assert squeezed.part((x, y, width, height)).convert("RGBA").tobytes() == wanted.tobytes()
