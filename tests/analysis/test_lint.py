import pytest

from tests.support.maps import backdrop, box, png, tmx

WAY_OUT = "rooms: {hall: {things: {exit: {push: [end: out]}}}}\n"
EXIT = box("hotspot", "exit", 100, 300, 80, 80)
FLOOR = box("walk", "", 0, 500, 600, 100)
BOW_TIE = '<object type="walk" x="0" y="400"><polygon points="0,0 900,200 900,0 0,200"/></object>'
PERCH = '<object name="perch" x="1000" y="550"><point/></object>'


def lines(result):
    return [f"{p['file']}:{p['line']}: {p['severity']}: {p['message']}" for p in result["problems"]]


def test_a_sound_game_has_no_problems(check):
    assert check(WAY_OUT, {"maps/hall.tmx": tmx(FLOOR, EXIT)})["problems"] == []


@pytest.mark.parametrize(
    ("scenes", "start"),
    [
        ("flags: [lit]", "2: warning: the flag `lit` is never set"),
        (
            "dialogues: {a: {choices: {b: {do: [dialogue: a]}}}}",
            "2: warning: the dialogue `a` is never",
        ),
        ("game:\n  start: Room #3 is locked", "3: warning: `#3 is locked` is lost"),
        (
            "sprites: {ada: {animations: {idle: {frames: 0}}}}",
            "2: warning: the animation `idle` has no frames",
        ),
        (
            "game: {start: [dialogue: a]}\n"
            "dialogues: {a: {do: [dialogue: b]}, b: {do: [dialogue: a]}}",
            "3: error: this script loops for ever (`a` → `b` → `a`)",
        ),
        (
            "game: {start: [go: pit]}\n"
            "rooms: {pit: {enter: {if: not visited(pit), then: [go: pit]}}}",
            "3: error: this script loops for ever",
        ),
    ],
)
def test_a_fault_in_a_scene(check, scenes, start):
    [line] = lines(check(WAY_OUT + scenes, {"assets/sprites/ada.png": png("red")}))
    assert line.startswith(f"scenes/game.yaml:{start}")


def test_a_loop_with_a_way_out_is_no_fault(check):
    assert not lines(
        check("""
            counters: {laps: 3}
            game: {start: [go: hall]}
            rooms:
              hall:
                enter: [add: {laps: 1}, {if: laps == 3, then: [end: dizzy]}, go: hall]
        """)
    )


@pytest.mark.parametrize(
    ("objects", "start"),
    [
        ([FLOOR], "scenes/game.yaml:1: warning: `exit` has no shape in hall.tmx"),
        (
            [box("", "", 0, 0, 9, 9), EXIT],
            "maps/hall.tmx:3: warning: object 1: this shape has no class",
        ),
        ([BOW_TIE, EXIT], "maps/hall.tmx:3: warning: object 1: this floor's outline crosses"),
        (
            [box("hotspot", "exit", 0, 300, 9, 9, stand=3), FLOOR, PERCH],
            "maps/hall.tmx:3: warning: object 1 `exit`: its stand point cannot be reached",
        ),
        (
            [box("hotspot", "exit", 600, 650, 60, 50)],
            "maps/hall.tmx:3: warning: object 1 `exit`: it is hidden under the interface",
        ),
        (
            [box("hotspot", "exit", 1300, 300, 60, 50)],
            "maps/hall.tmx:3: warning: object 1 `exit`: it lies outside the map",
        ),
        (
            [box("door", "arch", 0, 300, 9, 9), EXIT],
            "maps/hall.tmx:3: error: object 1 `arch`: the door `arch` leads nowhere",
        ),
    ],
)
def test_a_fault_in_a_map(check, objects, start):
    [line] = lines(check(WAY_OUT, {"maps/hall.tmx": tmx(*objects)}))
    assert line.startswith(start)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"maps/wall2.png": png("red")}, "cannot find `maps/wall.png`; did you mean `wall2.png`?"),
        ({"maps/Wall.png": png("red")}, "fails on Linux; the file is `maps/Wall.png`"),
        ({"maps/wall.png": b"a note"}, "cannot read the picture `maps/wall.png`"),
        ({"maps/wall.png": png("red")[:60]}, "cannot read the picture `maps/wall.png`"),
    ],
)
def test_a_fault_in_a_picture(check, files, message):
    [line] = lines(check(WAY_OUT, {"maps/hall.tmx": tmx(EXIT, head=backdrop("wall.png")), **files}))
    assert line.startswith("maps/hall.tmx:1: error: ")
    assert message in line


def test_a_sound_that_is_damaged_past_its_first_bytes(check):
    [line] = lines(check(WAY_OUT + "game: {music: tune}", {"assets/music/tune.ogg": b"OggS, no"}))
    assert line.startswith("scenes/game.yaml:2: error: cannot read the sound")


def test_errors_and_warnings_come_in_one_run_with_no_verdict(check):
    result = check("flags: [lit]\nrooms: {hall: {enter: [set: litt]}}")
    assert [each["severity"] for each in result["problems"]] == ["warning", "error"]
    assert (result["verdict"], result["trace"]) == ("unknown", [])


def test_a_thing_on_a_layer_with_parallax(check):
    far = tmx(EXIT).replace('name="things"', 'parallaxx="0.5"')
    [line] = lines(check(WAY_OUT, {"maps/hall.tmx": far}))
    assert "warning: object 1 `exit`: its layer's parallax does not apply" in line


def test_a_map_that_nothing_leads_to(check):
    [line] = lines(check(WAY_OUT, {"maps/pond.tmx": tmx()}))
    assert line.startswith("maps/pond.tmx:1: warning: nothing leads to this map")


def test_a_misspelt_door_is_offered_a_map(check):
    [line] = lines(check("rooms: {hall: {things: {gate: {to: pnod}}}}", {"maps/pond.tmx": tmx()}))
    assert line.endswith("did you mean `pond`?")


def test_a_map_left_at_tileds_default_size(check):
    huge = tmx(EXIT, head=backdrop("wall.png"), width=200, height=200)
    [line] = lines(
        check(WAY_OUT, {"maps/hall.tmx": huge, "maps/wall.png": png("red", (1280, 720))})
    )
    assert "this map is 3200×3200 pixels, but its picture is only 1280×720" in line


def test_a_scene_that_cannot_be_read_causes_no_other_errors(check):
    files = {"maps/hall.tmx": tmx(box("door", "gate", 0, 300, 9, 9)), "scenes/b.yaml": "gate: ["}
    assert [each["file"] for each in check("", files)["problems"]] == ["scenes/b.yaml"]


@pytest.mark.parametrize("picture", ["", 'gid="1"'])
def test_a_thing_that_a_bare_shape_covers_is_warned_of(check, picture):
    tiles = (
        '<tileset firstgid="1" tilecount="1" columns="0" tilewidth="9" tileheight="9">'
        '<tile id="0"><image source="bone.png" width="9" height="9"/></tile></tileset>'
    )
    bone = f'<object name="bone" type="hotspot" {picture} x="340" y="340" width="9" height="9"/>'
    stairs = box("hotspot", "exit", 300, 300, 99, 99)
    # A picture loses even to a shape that comes before it.
    objects = (stairs, bone) if picture else (bone, stairs)
    files = {"maps/hall.tmx": tmx(*objects, head=tiles), "maps/bone.png": png((9, 9, 9), (9, 9))}
    [line] = lines(check(WAY_OUT, files))
    assert "`bone`: no click can reach it, since `exit`" in line
