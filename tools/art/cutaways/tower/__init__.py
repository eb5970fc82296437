"""Meanwhile, in the tower: the room by night, and what Smoulder's three bad nights need."""

from pathlib import Path

from PIL import ImageFilter

from tools.art.cutaways.tower import props, setting, voice
from tools.art.kit import TOON, Box, Grade, Lamp, Lighting, Room, Style
from tools.art.kit.export import save_jpeg
from tools.art.rooms.tower import shell

SCREEN = Box(0, 0, 1280, 720)
# Shelves that are out of focus keep the eye on the story, and the file small.
BLUR = 3.5
ROOM = Room(
    "tower_night",
    background=(shell.paint_roof, shell.paint_shelves, shell.paint_floor, setting.paint_gloom),
    style=Style(sun=(1500, -900), rim="#d8e4ff", shadow="#4c3c80"),
    lighting=Lighting("#7c78b0", [Lamp(820, 470, 520, "#ffc880", 0.7)], ceiling=1.05),
    grade=Grade(vignette=0.4, bloom=0.12, grain=0),
)


def build(assets: Path) -> None:
    picture = ROOM.picture(SCREEN, ROOM.background).filter(ImageFilter.GaussianBlur(BLUR))
    picture.alpha_composite(ROOM.picture(SCREEN, [setting.paint_window, setting.paint_moonbeam]))
    save_jpeg(picture, assets / "rooms" / ROOM.name / "background.jpg")
    ROOM.save_cutouts(props.CUTOUTS, assets)
    voice.VOICE.save(ROOM, assets, TOON)
