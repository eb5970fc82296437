"""Tiny maps and pictures."""

import io

import pygame


def tmx(*objects, head="", width=80, height=45):
    """A map of 16-pixel cells, with the objects on one layer, from line 3 on."""
    numbered = [
        each.replace("<object ", f'<object id="{n}" ', 1) for n, each in enumerate(objects, 1)
    ]
    return "\n".join(
        [
            f'<map orientation="orthogonal" width="{width}" height="{height}"'
            f' tilewidth="16" tileheight="16">{head}',
            '<objectgroup id="1" name="things">',
            *numbered,
            "</objectgroup></map>",
        ]
    )


def box(kind, name, x, y, width, height, **properties):
    return (
        f'<object name="{name}" type="{kind}" x="{x}" y="{y}" width="{width}" height="{height}">'
        f"{props(**properties)}</object>"
    )


def props(**properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    return f"<properties>{listed}</properties>" if listed else ""


def png(colour, size=(64, 64)):
    picture, file = pygame.Surface(size), io.BytesIO()
    picture.fill(colour)
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def backdrop(source, **attributes):
    listed = " ".join(f'{key}="{value}"' for key, value in attributes.items())
    return f'<imagelayer {listed}><image source="{source}"/></imagelayer>'


TILES = """<tileset firstgid="1" name="tiles" columns="0" tilewidth="64" tileheight="64">
<tile id="0"><image source="red.png"/></tile>
<tile id="1"><image source="blue.png"/></tile>
<tile id="2"><image source="blue.png"/>
  <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="100"/></animation></tile>
</tileset>"""
PAINT = {"maps/red.png": png("red"), "maps/blue.png": png("blue")}


def tile(kind, name, gid, x, y, **properties):
    return (
        f'<object name="{name}" type="{kind}" gid="{gid}" x="{x - 32}" y="{y + 32}"'
        f' width="64" height="64">{props(**properties)}</object>'
    )


def words(text, kind="text", name=""):
    return (
        f'<object name="{name}" type="{kind}" x="440" y="260" width="400" height="200">'
        f'<text pixelsize="90" wrap="1" color="#00ff00">{text}</text></object>'
    )


SHELF = tmx(
    '<object name="places" x="400" y="300"><polyline points="0,0 100,0 400,0"/></object>',
    tile("hotspot", "red_book", 1, 100, 100, path="places"),
    tile("hotspot", "green_book", 2, 200, 100, path="places"),
    tile("hotspot", "blue_book", 2, 300, 100, path="places"),
    head=TILES,
)
