import pytest

from tests.support.maps import backdrop, box, png, tmx

GUARD = "rooms:\n  hall:\n    things:\n      guard:\n        look: Big.\n%stalk: %s\n"


def messages(check, scenes, files=None):
    return [(each["file"], each["message"]) for each in check(scenes, files)["problems"]]


@pytest.mark.parametrize("indent", [7, 9])
@pytest.mark.parametrize("script", ["[end: e]", "'Halt.'", "Halt."])
def test_a_line_that_is_out_by_a_space_is_said_to_be(faults, indent, script):
    assert "game.yaml:6: this line does not line up" in faults(GUARD % (" " * indent, script))


@pytest.mark.parametrize(
    ("script", "is_cut"),
    [
        ("[guard: Thanks, pal., end: e]", True),
        ("[guard: Thanks, Ada., end: e]", True),
        ("[It is big, and cross., end: e]", True),
        ("[guard: 'Thanks, pal.', end: e]", False),
        ("[guard: Thanks., He goes., end: e]", False),
        ("[wait: 1, he goes., end: e]", False),
    ],
)
def test_a_comma_that_splits_a_line_is_warned_of(check, script, is_cut):
    found = messages(check, GUARD % (" " * 8, script))
    assert ["a comma ends a line" in message for _, message in found] == [True] * is_cut


@pytest.mark.parametrize(
    ("wall", "is_buried"), [((400, 150, 500, 350), True), ((620, 150, 500, 350), False)]
)
def test_a_thing_that_no_click_can_reach_is_warned_of(check, wall, is_buried):
    hall = tmx(box("hotspot", "bell", 600, 300, 60, 60), box("hotspot", "wall", *wall))
    found = messages(
        check, "rooms: {hall: {things: {bell: {use: [end: e]}}}}", {"maps/hall.tmx": hall}
    )
    assert ["`wall` lies over all of it" in message for _, message in found] == [True] * is_buried


def test_a_name_misspelt_in_tiled_is_pointed_at_in_both_files(check):
    hall = tmx(box("hotspot", "lantren", 600, 300, 60, 60))
    found = dict(
        messages(
            check, "rooms: {hall: {things: {lantern: {use: [end: e]}}}}", {"maps/hall.tmx": hall}
        )
    )
    assert "did you mean `lantern`" in found["maps/hall.tmx"]
    assert "`lantren`, at maps/hall.tmx:3" in found["scenes/game.yaml"]


@pytest.mark.parametrize("key", ["open key", "wibble"])
def test_an_unknown_key_gets_only_the_nearest_few(faults, key):
    message = faults(f"rooms: {{hall: {{things: {{door: {{{key}: No.}}}}}}}}")
    assert ("use ITEM" in message, message.count(",")) == (True, 4)


def test_an_svg_with_no_size_is_refused_and_one_with_a_size_is_not(faults, story):
    svg = '<svg viewBox="0 0 64 36"%s><rect width="9" height="9"/></svg>'
    files = {"maps/hall.tmx": tmx(head=backdrop("wall.svg"))}
    assert "has no size" in faults("", files | {"maps/wall.svg": svg % ""})
    assert story("", files | {"maps/wall.svg": svg % ' width="64" height="36px"'}).room == "hall"


@pytest.mark.parametrize("step", ["camera: west", "move: {to: west}", "animate: {west: spin}"])
def test_an_unknown_place_in_a_scene_is_looked_for_on_the_map(faults, step):
    assert "add a point" in faults(f"game: {{start: [{step}]}}")


@pytest.mark.parametrize("key", ["click", "baseline", "facing", "when", "hiding_place"])
def test_a_bad_property_in_tiled_is_named(faults, key):
    hall = tmx(box("hotspot", "frog", 600, 300, 60, 60, **{key: "He waits, and sighs."}))
    assert f"(in `{key}`)" in faults("", {"maps/hall.tmx": hall})


@pytest.mark.parametrize(("name", "is_warned"), [("sky", True), ("sky.tmx", False)])
def test_a_picture_that_could_be_a_map_is_warned_of(check, name, is_warned):
    files = {"maps/sky.tmx": tmx(), "assets/sky.png": png("blue")}
    found = messages(check, f"game: {{start: [picture: {name}, end: e]}}", files)
    assert any("`sky.tmx` or `sky.png`" in message for _, message in found) == is_warned
