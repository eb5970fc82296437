"""Against Tiled itself."""

import json
import os
import random
import shutil
import subprocess
from xml.etree import ElementTree

import msgspec
import pytest

from pointclick.cli import main
from pointclick.loading.game import load_game
from pointclick.loading.layouts import CLASSES
from tests.loading.tiled_samples import FORMS, flattened
from tests.support.games import FOREST
from tests.support.programs import need

pytestmark = pytest.mark.slow

ALIGNMENTS = ["unspecified", "topleft", "top", "right", "center", "bottom", "bottomright"]


@pytest.fixture
def tiled(tmp_path):
    need("tiled", "tmxrasterizer")
    settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path), "XDG_CONFIG_HOME": ""}
    return lambda *command: subprocess.run(
        command, env={**os.environ, **settings}, check=True, capture_output=True, timeout=120
    )


def meaning(value):
    """Everything but the lines that it came from."""
    match value:
        case msgspec.Struct():
            fields = msgspec.structs.asdict(value).items()
            return {key: meaning(each) for key, each in fields if key not in ("source", "flags")}
        case dict():
            return {key: meaning(each) for key, each in value.items()}
        case tuple():
            return [*map(meaning, value)]
    return round(value, 2) if isinstance(value, float) else value


def test_our_maps_mean_the_same_once_tiled_has_saved_them(tiled, tmp_path):
    copy = tmp_path / "game"
    for shelf in ("scenes", "maps", "assets"):
        shutil.copytree(FOREST / shelf, copy / shelf)
    before = meaning(load_game(copy))
    for path in copy.glob("maps/*.tmx"):
        tiled("tiled", "--export-map", "tmx", path, path)
    assert meaning(load_game(copy)) == before


def random_layers(dice, depth=0):
    def gid():
        return dice.choice([1, 2, 3, 4, 10, 15]) | dice.randrange(4) << 30

    for _ in range(dice.randint(1, 3)):
        style = (
            f'offsetx="{dice.randint(0, 9)}" offsety="{dice.randint(0, 9)}" '
            f'opacity="{dice.choice([1, 1, 0.5])}" visible="{int(dice.random() > 0.1)}"'
        )
        match dice.randrange(4 if depth < 2 else 3):
            case 0:
                cells = [dice.choice([0, gid() | dice.randrange(2) << 29]) for _ in range(36)]
                data = f'<data encoding="csv">{",".join(map(str, cells))}</data>'
                yield f'<layer width="6" height="6" {style}>{data}</layer>'
            case 1:
                yield f'<imagelayer {style}><image source="art/lamp.png"/></imagelayer>'
            case 2:
                objects = "".join(
                    f'<object gid="{gid()}" x="{dice.randrange(96)}" y="{dice.randrange(96)}" '
                    f'width="{48 * dice.randint(1, 2)}" height="32" '
                    f'rotation="{90 * dice.randrange(4)}"/>'
                    for _ in range(3)
                )
                order = dice.choice(["index", "topdown"])
                yield f'<objectgroup draworder="{order}" {style}>{objects}</objectgroup>'
            case 3:
                yield f"<group {style}>{''.join(random_layers(dice, depth + 1))}</group>"


@pytest.mark.parametrize("seed", range(12))
def test_a_random_mix_of_forms_is_drawn_as_tiled_draws_it(tiled, tmp_path, seed):
    dice = random.Random(seed)
    shutil.copytree(FORMS / "art", tmp_path / "art")
    path = tmp_path / "mix.tmx"
    path.write_text(f"""
        <map orientation="orthogonal" width="6" height="6" tilewidth="16" tileheight="16"
             renderorder="{dice.choice(["right-down", "right-up", "left-down", "left-up"])}">
        <tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16"
                 objectalignment="{dice.choice(ALIGNMENTS)}">
          <image source="art/sheet.png"/>
        </tileset>
        <tileset firstgid="10" name="loose" tilewidth="24" tileheight="32" columns="0"
                 objectalignment="{dice.choice(ALIGNMENTS)}">
          <tile id="0"><image source="art/lamp.png"/></tile>
          <tile id="5"><image source="art/box.png"/></tile>
        </tileset>
        {"".join(random_layers(dice))}</map>""")
    tiled("tmxrasterizer", "--no-smoothing", path, tmp_path / "tiled.png")
    main(["shot", str(path), "--bare", "-o", str(tmp_path / "ours.png")])
    size, ours = flattened(tmp_path / "ours.png")
    _, theirs = flattened(tmp_path / "tiled.png", size)
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) <= 8


def test_the_tiled_project_offers_every_class_in_both_of_tileds_formats():
    project = json.loads((FOREST / "maps/pointclick.tiled-project").read_bytes())
    classes = {
        each["name"]: [member["name"] for member in each["members"]]
        for each in project["propertyTypes"]
        if "object" in each.get("useAs", ())
    }
    older = ElementTree.parse(FOREST / "maps" / project["objectTypesFile"]).getroot()
    assert {each.get("name"): [p.get("name") for p in each] for each in older} == classes
    assert sorted(classes) == sorted(CLASSES)
