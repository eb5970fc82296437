"""A wide picture for the playhouse, with a prop, some marks and people of its own."""

from tests.support import playhouse
from tests.support.maps import backdrop, box, png, tile, tmx
from tests.support.playhouse import point

SKY, KITE = (30, 60, 120), (255, 255, 0)
SHOW = {"picture": "sky"}
_TILES = """<tileset firstgid="1" columns="0" tilewidth="64" tileheight="64">
<tile id="0"><image source="kite.png"/></tile></tileset>"""


def files():
    sky = tmx(
        tile("prop", "kite", 1, 1000, 200),
        box("npc", "bo", 1170, 340, 60, 160, facing="right"),
        box("npc", "owl", 1470, 340, 60, 160, when="rung"),
        point("west", 100, 360),
        point("east", 1700, 232),
        point("puff", 900, 600),
        head=_TILES + backdrop("sky.png"),
        width=160,
    )
    pictures = {"maps/sky.png": png(SKY, (2560, 720)), "maps/kite.png": png(KITE)}
    return playhouse.files() | pictures | {"maps/sky.tmx": sky}
