"""Meanwhile, in the tower: three full-screen pictures of Smoulder's nights."""

from dataclasses import replace
from pathlib import Path

from PIL import ImageFilter

from tools.art.cutaways import nights, setting
from tools.art.kit import Box, Grade, Lamp, Lighting, Room, Style
from tools.art.kit.export import save_jpeg
from tools.art.rooms.tower import shell

SCREEN = Box(0, 0, 1280, 720)
# Shelves that are out of focus keep the eye on the story, and the files small.
BLUR = 3.5
TOWER = Room(
    "cutaways",
    background=(shell.paint_roof, shell.paint_shelves, shell.paint_floor, setting.paint_gloom),
    style=Style(sun=(1500, -900), rim="#d8e4ff", shadow="#4c3c80"),
    grade=Grade(vignette=0.4, bloom=0.12, grain=0),
)
NIGHTS = {
    "story": (
        nights.paint_story,
        Lighting("#7470a8", [Lamp(740, 450, 480, "#ffc880", 0.8)], ceiling=1.05),
    ),
    "hoarse": (
        nights.paint_hoarse,
        Lighting("#6c78a8", [Lamp(680, 440, 470, "#f0d8a0", 0.65)], ceiling=1.05),
    ),
    "alone": (
        nights.paint_alone,
        Lighting("#48549c", [Lamp(800, 400, 380, "#b0c8c0", 0.85)], ceiling=1.05),
    ),
}


def build(assets: Path) -> None:
    for name, (paint, lighting) in NIGHTS.items():
        room = replace(TOWER, lighting=lighting)
        picture = room.picture(SCREEN, room.background).filter(ImageFilter.GaussianBlur(BLUR))
        picture.alpha_composite(room.picture(SCREEN, [setting.paint_window, paint]))
        save_jpeg(picture, assets / "pictures" / f"tower_{name}.jpg")
