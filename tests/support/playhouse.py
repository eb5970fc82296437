"""A wide room, and a cast whose every frame is a flat colour of its own, for tests that watch."""

import io
import json

import pygame
from msgspec.structs import replace

from pointclick.engine_files import SOUNDS
from pointclick.performance.actions import Pace
from pointclick.performance.cels import pose_of
from pointclick.performance.effects import Sounded
from pointclick.performance.player import Player
from tests.support.maps import box, png, props, tmx
from tests.support.typist import Typist

POSES = ["idle", "walk", "talk", "leap", "reach", "wave", "sit", "glad", "fidget", "attack"]
CELL, FRAMES = (60, 160), 4
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
MARKS = {"near": (700, 500), "far": (2300, 500), "sky": (600, 100), "beyond": (1500, 420)}
CLICK = next(SOUNDS.glob("click*.ogg")).read_bytes()
PACE = Pace(lambda text: [text], 20, lambda _: 0.5)


def colour_of(pose, frame):
    return 20 * POSES.index(pose) + 10, 50 * frame + 10, 99


def sheet():
    picture, file = pygame.Surface((CELL[0] * FRAMES, CELL[1] * len(POSES))), io.BytesIO()
    for row, pose in enumerate(POSES):
        for frame in range(FRAMES):
            picture.fill(colour_of(pose, frame), (frame * CELL[0], row * CELL[1], *CELL))
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def point(name, x, y):
    return f'<object name="{name}" x="{x}" y="{y}"><point/></object>'


def files(*more_objects):
    tileset = (
        '<tileset firstgid="1" tilecount="1" columns="0" tilewidth="40" tileheight="40">'
        '<tile id="0"><image source="../assets/barrel.png" width="40" height="40"/></tile>'
        "</tileset>"
    )
    hall = tmx(
        box("walk", "", 0, 400, 2560, 200),
        box("block", "", 1300, 400, 60, 150),
        '<object name="start" type="spawn" x="300" y="500"><point/></object>',
        box("npc", "guard", 970, 340, 60, 160, facing="right"),
        box("npc", "owl", 2370, 340, 60, 160),
        box("hotspot", "bell", 280, 200, 40, 40, stand="start"),
        box("item", "coin", 420, 470, 40, 40),
        '<object name="barrel" type="prop" gid="1" x="820" y="580" width="40" height="40"/>',
        *(point(name, *spot) for name, spot in MARKS.items()),
        *more_objects,
        head=tileset,
        width=160,
    )
    return {
        "maps/hall.tmx": hall,
        "maps/yard.tmx": tmx(box("walk", "", 0, 400, 1280, 200), point("near", 700, 500)),
        "assets/sprites/person.png": sheet(),
        "assets/barrel.png": png(BLUE, (40, 40)),
        "assets/icons/coin.png": png(GREEN),
        "assets/icons/key.png": png(RED),
        "assets/card.png": png((9, 99, 9), (320, 180)),
        "assets/portraits/ada.png": png((200, 0, 200)),
        "assets/portraits/ada.glad.png": png((0, 200, 200)),
    }


def scenes(script, **more):
    """`pull bell` runs the script."""
    animations = {pose: {"row": row, "frames": FRAMES, "fps": 8} for row, pose in enumerate(POSES)}
    animations["reach"]["hand"] = [60, 80]
    person = {"image": "sprites/person.png", "frame": CELL, "animations": animations}
    game = {
        "flags": ["rung"],
        "sprites": dict.fromkeys(["ada", "bo", "guard", "owl", "rat", "barrel", "puff"], person),
        "items": {"coin": {"room": "hall"}, "key": {}},
        "monsters": {"rat": {"hp": 2, "attack": 1}},
        "rooms": {
            "hall": {"things": {"bell": {"pull": script}, "guard": {"use coin": "No."}}},
            "yard": {},
        },
    }
    lines = [f"{key}: {json.dumps(value)}" for key, value in (game | more).items()]
    return "\n".join(["heroes: {ada: {room: hall}, bo: {}}", *lines])


def patrol(kind, name, points):
    route = f'<object name="beat" x="0" y="0"><{kind} points="{points}"/></object>'
    walker = f'<object name="{name}" type="npc" x="470" y="340" width="60" height="160">'
    return route, f"{walker}{props(patrol='beat')}</object>"


class Rehearsal:
    """The pure layer alone: a session, and a player that acts out its replies."""

    def __init__(self, folder, pace=PACE):
        self.typist = Typist(folder)
        self.session = self.typist.session
        self.player = Player(self.session.tableau, pace)
        self.effects = []

    @property
    def tableau(self):
        return self.player.tableau

    @property
    def sounds(self):
        return [each.sound for each in self.effects if isinstance(each, Sounded)]

    def type(self, line):
        self.player.skip()
        self.typist.type(line)
        self.player.play(self.session.latest.action)
        return self.wait(0)

    def wait(self, seconds):
        for step in [0.02] * round(seconds / 0.02) or [0]:
            self.player.is_ready = True
            self.player.update(step)
            self.effects += self.player.take_effects()
        return self

    def watch(self):
        """Every tableau until the scene is over."""
        seen = [self.tableau]
        while self.player.busy:
            seen.append(self.wait(0.02).tableau)
        return seen

    def pose(self, id):
        return pose_of(self.tableau.find(id), self.tableau)

    def place(self, id):
        return self.tableau.find(id).spot


def lasting(tableau):
    """All of it but what merely follows the clock."""
    timeless = {
        "since": 0,
        "gestured": 0,
        "strides": 0,
        "gesture": "",
        "sprite": None,
        "waypoint": 0,
    }
    figures = {who: replace(each, **timeless) for who, each in tableau.figures.items()}
    passing = {"clock": 0, "camera": None, "darkness": 0, "stowed": 0, "overlays": (), "remark": ""}
    return (
        tableau.state,
        tableau.stage.dropped,
        replace(tableau, figures=figures, stage=None, **passing),
    )
