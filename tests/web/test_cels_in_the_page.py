"""The page's script repeats the window's choice of frame, so the two are compared."""

import itertools
import random
import zlib
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import asdict, replace

from pointclick.engine.state import initial_state
from pointclick.loading.game import load_game
from pointclick.performance.casting import set_up
from pointclick.performance.cels import cel_of
from pointclick.performance.figure import Figure, Role, Who
from pointclick.stage.placement import Placement
from pointclick.story.layout import Depth
from pointclick.story.media import Animation, Cell, Sprite
from pointclick.story.verbs import Facing
from pointclick.web.live.views import _standing
from tests.support.games import BOATHOUSE
from tests.support.tablet import Tablet, chromium, served

pytestmark = pytest.mark.slow

POSES = ["idle", "walk", "leap", "talk", "fidget", "wave", "sit", "sit_talk", "sad", "sit_sad"]
POSES += ["sad_talk", "sit_sad_talk"]
IN_THE_PAGE = """
    const { Cels } = await import("/static/cels.js");
    const { documents } = await import("/static/server.js");
    return args[0].map(({ sprite, figure, habit, now, ...scene }) => {
      documents.set(figure.sprite, sprite);
      Math.random = () => habit;
      const cels = new Cels();
      const [, cel] = [0, now].map((now) => cels.of("key", figure, { ...scene, now, steps: [] }));
      return cel && [cel.cell.area, cel.isMirrored];
    });
"""


def some_sprite(dice):
    names = [f"{pose}_{way}".rstrip("_") for pose in POSES for way in ("", *Facing)]
    animations = {}
    for row, name in enumerate(dice.sample(names, dice.randint(1, 30))):
        cells = tuple(Cell((n, row, 1, 1), (0, 0)) for n in range(dice.randint(1, 4)))
        ends = tuple(itertools.accumulate(dice.uniform(0.3, 1.5) for _ in cells))
        animations[name] = Animation(cells, ends, loops=dice.random() < 0.7)
    return Sprite(Path("sheet.png"), animations, 100, shadow=dice.random() < 0.8)


def some_figure(dice):
    who = Who(dice.choice([*Role]), dice.choice(["ada", "bo"]))
    return replace(
        Figure(who, (0, 0), dice.choice([*Facing]), Depth(), 1, some_sprite(dice)),
        rest=dice.choice(["idle", "idle", "sit"]),
        pose=dice.choice(["", "", "sit", "wave"]),
        mood=dice.choice(["", "sad"]),
        gesture=dice.choice(["", "", "wave"]),
        gait=dice.choice(["", "", "", "walk", "leap"]),
        strides=round(dice.uniform(0, 3), 3),
        is_talking=dice.random() < 0.4,
    )


def test_the_page_shows_the_frames_that_the_window_does():
    story, dice = load_game(BOATHOUSE), random.Random(1)
    stage = set_up(story, initial_state(story, 0), Placement())
    cases, in_the_window = [], []
    for _ in range(600):
        figure = some_figure(dice)
        now = dice.uniform(0, dice.choice([2, 16]))
        tableau = replace(stage, clock=now, is_free=dice.random() < 0.7)
        cel = cel_of(figure, tableau)
        in_the_window.append(cel and [[*cel.cell.area], cel.mirrored])
        part = {"role": figure.who.role.name.lower(), "sprite": "sheet"}
        cases.append(
            {
                "sprite": msgspec.to_builtins(asdict(figure.sprite), enc_hook=str),
                "figure": _standing(figure, figure.mood) | part,
                "habit": zlib.crc32(figure.who.id.encode()) % 1000 / 1000,
                "now": now,
                "isTalking": figure.is_talking,
                "isFree": tableau.is_free,
            }
        )
    with chromium(400, 300) as browser, served(BOATHOUSE) as url:
        assert Tablet(browser, url).read(IN_THE_PAGE, cases) == in_the_window
