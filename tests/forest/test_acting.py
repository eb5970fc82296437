"""The game is acted out: its faces, bodies, scenery and scenes."""

import pytest
from msgspec.structs import replace

from pointclick.engine.clicks import main_command
from pointclick.engine.commands import Choose
from pointclick.engine.maze import draw_plan
from pointclick.loading.game import load_game
from pointclick.performance.actions import after, leaves_of
from pointclick.performance.blocking import approach
from pointclick.performance.casting import placement_of
from pointclick.performance.player import Player
from pointclick.performance.scenes import ShowPicture
from pointclick.stage.poses import find_animation, poses_of
from pointclick.story import staging as g
from pointclick.story import steps as s
from pointclick.story.media import Costume
from pointclick.story.verbs import Facing, Trigger
from tests.support.games import FOREST
from tests.support.playhouse import PACE
from tests.support.typist import Typist

pytestmark = pytest.mark.slow

STORY = load_game(FOREST)
SPEAKING_PACE = replace(PACE, letters_a_second=15)
STARS = ["everett", "corinne", "marigold", "barnaby", "smoulder"]
ROOMS = {
    id: room
    for id, room in (STORY.rooms | STORY.templates).items()
    if id not in STORY.viewed_rooms() and not STORY.plan_around(id)
}
SHAPES = [shape for room in ROOMS.values() for shape in room.layout.shapes]
FIGURES = {*STORY.heroes, *STORY.monsters, *(each.id for each in SHAPES if each.kind == "npc")}
STEPS = [step for script in STORY.scripts() for step in s.every_step(script)]
SPEAKERS = sorted({each.speaker for each in STEPS if isinstance(each, s.Say)} - {s.ACTIVE_HERO})


@pytest.mark.parametrize("id", SPEAKERS)
def test_every_speaker_has_moods_in_the_portrait_and_on_any_figure(id):
    costumes = [each.value for each in STORY.speaker(id, None).costumes]
    costumes = [each for each in costumes if each != Costume()]
    assert all(each.portrait for each in costumes)
    moods = {mood for each in costumes for mood in each.moods}
    assert len(moods) >= (6 if id in STARS else 3)
    if id in FIGURES:
        assert all({*each.moods} <= poses_of(each.sprite) for each in costumes)


@pytest.mark.parametrize("id", STORY.heroes)
def test_the_children_have_a_pose_for_each_deed(id):
    deeds = "bow sit plop crouch climb wind pump pour push carry lift perch cheer frightened"
    assert {*deeds.split()} <= poses_of(STORY.characters[id].costumes[-1].value.sprite)


def performs(thing):
    steps = [*s.every_step(thing.reactions.get(Trigger(main_command(thing).verb), ()))]
    plays = [each for each in steps if isinstance(each, g.Animate) and not each.waits]
    own = next((each.value for each in thing.character.costumes), Costume())
    sprites = ((STORY.costumes.get(each.actor, own).sprite, each.pose) for each in plays)
    found = (find_animation(sprite, pose, Facing.RIGHT) for sprite, pose in sprites if sprite)
    is_heard = any(each[0].sounds for each in found if each)
    return bool(plays) and (is_heard or any(isinstance(each, g.PlaySound) for each in steps))


@pytest.mark.parametrize("id", ROOMS)
def test_every_room_has_five_things_that_perform_when_clicked(id):
    assert sum(map(performs, ROOMS[id].things.values())) >= 5


def test_each_ending_has_a_picture_and_a_scene_of_its_own():
    endings = STORY.endings.values()
    assert len({each.picture.file for each in endings}) == len(endings) == 4
    assert all(each.do for each in endings)


def test_every_scene_of_the_walkthrough_ends_alike_skipped_or_watched(walkthroughs):
    session = Typist(FOREST).session
    for command in [Choose(2), *(each.command for each in walkthroughs[2])]:
        watcher, skipper = Player(session.tableau, PACE), Player(session.tableau, PACE)
        scene = session.submit(command).action
        for player in (watcher, skipper):
            player.play(scene)
            player.update(0.4)
        skipper.skip()
        while watcher.busy:
            watcher.is_ready = True
            watcher.update(0.5)
        assert placement_of(skipper.tableau) == placement_of(watcher.tableau), command
        assert skipper.tableau.state == watcher.tableau.state == session.state


def test_few_scenes_with_no_cutaway_outlast_twenty_seconds(walkthroughs):
    session, long = Typist(FOREST).session, set()
    session.submit(Choose(1))
    for each in walkthroughs[1][:-1]:
        if target := getattr(each.command, "target", None):
            session.note_walk(after(approach(session.tableau, target), session.tableau))
        player, seconds = Player(session.tableau, SPEAKING_PACE), 0
        player.play(scene := session.submit(each.command).action)
        while player.busy:
            player.is_ready = True
            player.update(0.25)
            seconds += 0.25
        if seconds > 20.5 and not any(isinstance(e, ShowPicture) for e in leaves_of(scene)):
            long.add(target and target.id)
    assert long == {"granny", "puffball", "hill_path", "sluice", "crumb"}


@pytest.mark.parametrize("way", ["east", "west"])
@pytest.mark.parametrize("template", STORY.areas["cellars"].templates)
def test_a_cellars_monster_stands_between_the_children_and_the_way_on(template, way):
    def has_a_lair_there(seed):
        cells = draw_plan(STORY, STORY.areas["cellars"], seed).cells
        beyond = cells[cells["cellars"].exits[way]]
        return beyond.template == template and beyond.monster

    game = Typist(FOREST, next(filter(has_a_lair_there, range(200))))
    game.type("1")
    game.session.intervene((s.Go("cellars"), s.Place("corinne", "cellars"), s.Follow("corinne")))
    game.type(way)
    tableau = game.session.tableau
    sides = [tableau.find(id).position[0] < tableau.opponent.position[0] for id in STORY.heroes]
    assert sides == [way == "east"] * 2
