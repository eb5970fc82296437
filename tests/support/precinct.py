"""A 320×180 game in pixel art. Each of its pictures is a chequer of two colours of its own."""

import io

import pygame

from tests.support.maps import backdrop, box, props, tmx

WALL, COAT, FACE, ICON = (
    ((40, 40, 90), (90, 40, 40)),
    ((250, 0, 0), (0, 250, 0)),
    ((250, 250, 0), (0, 0, 250)),
    ((250, 0, 250), (0, 250, 250)),
)
NOIR = "colours: {ink: '#99ffee', paper: '#001122', accent: '#ff4060', fade: '#200000'}"
INK, PAPER, ACCENT, FADE = (153, 255, 238), (0, 17, 34), (255, 64, 96), (32, 0, 0)

SCENES = """
game: {title: The Precinct}
heroes: {sam: {name: Sam, room: office, colour: "#40c0ff"}}
items: {file: {room: office}}
dialogues: {chat: {do: [sergeant: Well?], choices: {bye: {say: Nothing.}}}}
rooms:
  office:
    things:
      sergeant: {talk: [dialogue: chat], push: [end: fired]}
      lamp: {use: [fade: out, wait: 9], look: [hero: It has seen things.]}
theme: {%s}
"""


def chequer(colours, size):
    picture, file = pygame.Surface(size), io.BytesIO()
    for x in range(size[0]):
        for y in range(size[1]):
            picture.set_at((x, y), colours[(x + y) % 2])
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def files():
    depth = props(far_y=100, far_scale=0.4, near_y=170, near_scale=0.9)
    office = tmx(
        box("walk", "", 0, 110, 320, 48),
        '<object name="start" type="spawn" x="100" y="140"><point/></object>',
        box("npc", "sergeant", 220, 90, 20, 50),
        box("hotspot", "lamp", 40, 50, 20, 30),
        box("item", "file", 160, 130, 12, 12),
        head=depth + backdrop("../assets/office.png"),
    )
    return {
        "maps/office.tmx": office.replace('="16"', '="4"'),
        "assets/office.png": chequer(WALL, (320, 180)),
        "assets/sprites/sam.png": chequer(COAT, (20, 50)),
        "assets/portraits/sam.png": chequer(FACE, (48, 48)),
        "assets/icons/file.png": chequer(ICON, (16, 16)),
    }
