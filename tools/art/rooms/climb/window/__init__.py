"""The window on every landing: a stone frame, and a tall view that the game scrolls behind it."""

from pathlib import Path

from tools.art.kit import Grade, Room, Style, save_jpeg_within, save_png
from tools.art.rooms.climb.window import frame, view

VIEW_BYTES = 230_000
# No lamps or vignette, since it is seen in every room's light and at every height.
ROOM = Room(
    "climb_window",
    background=(),
    style=Style(sun=(-9000, -12000), rim="#fff0c8", shadow="#6860a8"),
    grade=Grade(vignette=0, bloom=0.06, grain=0),
)


def build(assets: Path) -> None:
    folder = assets / "rooms" / ROOM.name
    save_png(ROOM.picture(frame.BOX, [frame.paint]), folder / "frame.png")
    save_jpeg_within(ROOM.picture(view.BOX, view.PAINTERS), folder / "view.jpg", VIEW_BYTES)
