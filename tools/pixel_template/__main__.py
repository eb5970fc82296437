"""`python -m tools.pixel_template [FOLDER]` writes every asset of the pixel template."""

import argparse
from pathlib import Path

from . import basement, close_ups, exhibits, icons, interface, outdoors, people
from .aseprite import save_sprite
from .canvas import Canvas, strip
from .chip import save_sound
from .effects import effects
from .font import save_font
from .gallery import flame, gallery
from .hall import hall
from .hatchling import meep
from .music import tiptoe

_ASSETS = Path(__file__).resolve().parents[2] / "pointclick/templates/pixel/assets"


def _pictures() -> dict[str, Canvas]:
    return {
        "rooms/hall": hall(),
        "rooms/gallery": gallery(),
        "rooms/store": basement.store(),
        "rooms/boiler_room": basement.boiler_room(),
        "rooms/museum": outdoors.museum(),
        "rooms/roof": outdoors.roof(),
        "rooms/note_page": close_ups.note(),
        "rooms/keys": close_ups.keypad(),
        "props/dodo": strip([exhibits.dodo(blinking) for blinking in (False, True)]),
        "props/snake": strip([exhibits.snake(tongue) for tongue in range(3)]),
        "props/spider": strip([exhibits.spider(drop) for drop in range(4)]),
        "props/flame": strip([flame(frame) for frame in range(4)]),
        "props/furnace": strip([basement.furnace(frame) for frame in range(4)]),
        "props/box": strip([basement.lost_property(peek) for peek in (0, 2, 4)]),
        "props/empty_box": basement.lost_property(0),
        "props/shutter": strip([basement.shutter(height) for height in (56, 8)]),
        "props/lever": strip([basement.lever(pulled) for pulled in (False, True)]),
        "props/wedge": icons.wedged_crook(),
        "icons/sock": icons.sock(),
        "icons/crook": icons.crook(),
        "icons/sandwich": icons.sandwich(),
        "logo": interface.logo(),
    } | {f"skin/{name}": picture for name, picture in interface.skin().items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Writes every asset of the pixel template.")
    parser.add_argument("folder", nargs="?", type=Path, default=_ASSETS)
    assets: Path = parser.parse_args().folder
    for name, picture in _pictures().items():
        picture.save(assets / f"{name}.png")
    save_sprite(assets / "sprites/juno.png", people.juno(), hand=(27, 42))
    save_sprite(assets / "sprites/grandpa.png", people.grandpa())
    save_sprite(assets / "sprites/mummy.png", people.mummy())
    save_sprite(assets / "sprites/meep.png", meep())
    save_font(assets / "fonts/midnight.ttf")
    print(save_sound(assets / "music/tiptoe.ogg", tiptoe(), -21, loops=True))
    for name, (wave, decibels) in effects().items():
        print(save_sound(assets / f"{name}.ogg", wave, decibels))


if __name__ == "__main__":
    main()
