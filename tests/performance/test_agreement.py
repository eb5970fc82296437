"""Skipping, saving or undoing at any instant ends as watching does, whatever the script."""

import os
import random
from itertools import takewhile

import pytest

from pointclick.performance.actions import InTurn, after, leaves_of
from pointclick.performance.casting import placement_of
from pointclick.performance.effects import Told
from pointclick.performance.speech import Speak
from tests.support import pictures, playhouse
from tests.support.playhouse import MARKS, Rehearsal, lasting

TALK = {"talk": {"do": [{"guard": "Well?"}], "choices": {"bye": {}}}}
IN_THE_PICTURE = [
    pictures.SHOW,
    {"move": {"what": "kite", "to": "east", "arc": 30, "seconds": 0.4}},
    {"camera": {"to": "kite", "zoom": 2, "seconds": 0.3}},
    {"walk": {"bo": "puff"}},
    {"animate": {"puff": "wave"}},
]


def random_step(dice, depth):
    pick = dice.choice
    who, mark = pick(["hero", "hero", "bo", "guard"]), pick(sorted(MARKS))
    anything = pick([who, "barrel", "coin", "key"])
    shown = [
        *({"walk": {who: mark}}, {"leap": {who: mark}}, {"face": {who: pick(["up", "left"])}}),
        *({"animate": {anything: "wave"}}, {"pose": {anything: pick(["sit", "none"])}}),
        *(
            {"mood": {who: "glad"}},
            {"hold": {who: pick(["key", "none"])}},
            {"burst": {mark: "puff"}},
        ),
        {"move": {"what": anything, "to": mark, "arc": 30, "turn": 90, "scale": 2, "seconds": 0.4}},
        {"camera": {"to": pick([mark, anything]), "zoom": pick([1, 2]), "seconds": 0.3}},
        *({"shake": 0.2}, {"wait": 0.2}, {"fade": pick(["in", "out"])}, {"music": "none"}),
        *({"picture": pick(["card.png", "none"])}, {"describe": "Seen."}, {who: "Ha."}, "Told."),
    ]
    if dice.random() < 0.2:
        return pick(IN_THE_PICTURE)
    changes = [{"set": "rung"}, {"get": "coin"}, {"lose": "coin"}, {"go": pick(["yard", "hall"])}]
    changes += [{"place": {"bo": pick(["hall", "yard"])}}, {"follow": "bo"}]
    if depth < 2 and dice.random() < 0.2:
        return {"together": [random_script(dice, depth + 1, 2) for _ in range(dice.randint(2, 3))]}
    return pick(changes if not depth and dice.random() < 0.25 else shown)


def random_script(dice, depth, most):
    return [random_step(dice, depth) for _ in range(dice.randint(1, most))]


@pytest.mark.parametrize("seed", range(int(os.environ.get("POINTCLICK_RANDOM_SCENES", "60"))))
def test_at_any_instant(game, seed):
    dice = random.Random(seed)
    last = dice.choice([[], [], [{"dialogue": "talk"}], [{"fight": "rat"}]])
    opening = [pictures.SHOW, *[{"picture": "none"}] * dice.randrange(2)]
    script = [{"place": {"bo": "hall"}}, *opening, *random_script(dice, 0, 9), *last]
    folder = game(playhouse.scenes(script, dialogues=TALK), pictures.files())
    watcher = Rehearsal(folder)
    start = placement_of(watcher.tableau)
    frames = len(watcher.type("pull bell").watch())
    end = watcher.tableau
    assert lasting(watcher.session.tableau) == lasting(end)
    assert not (end.is_dark or end.picture or end.shot or end.shake != (0, 0))

    def interrupted():
        play = Rehearsal(folder).type("pull bell")
        for _ in range(dice.randrange(frames)):
            if dice.random() < 0.05:
                play.player.click()
            play.wait(0.02)
        return play

    skipper = interrupted()
    heard = len(skipper.sounds)
    skipper.player.skip()
    skipper.effects += skipper.player.take_effects()
    assert lasting(skipper.tableau) == lasting(end)
    assert len(skipper.sounds) == heard
    told = [
        sorted(e.text for e in each.effects if isinstance(e, Told)) for each in (skipper, watcher)
    ]
    assert told[0] == told[1]

    interrupted().typist.type("save")
    loaded = Rehearsal(folder).type("load").watch()[-1]
    assert (loaded.state, loaded.moods, loaded.held) == (end.state, end.moods, end.held)
    for figure in end.people:
        twin = loaded.figures[figure.who]
        assert (twin.position, twin.facing) == (pytest.approx(figure.position), figure.facing)

    assert placement_of(interrupted().type("undo").watch()[-1]) == start


@pytest.mark.parametrize("seed", range(12))
def test_a_picture_is_as_its_score_foretold_when_the_next_line_comes(game, seed):
    """Skipping ends with the picture gone, so it is looked at before then."""
    dice = random.Random(seed)
    strands = [dice.sample(IN_THE_PICTURE[1:], 2) for _ in range(2)]
    script = [pictures.SHOW, {"together": strands}, dice.choice(IN_THE_PICTURE), "Look."]
    play = Rehearsal(game(playhouse.scenes(script), pictures.files()))
    start = play.tableau
    leaves = leaves_of(play.type("pull bell").session.latest.action)
    foretold = after(InTurn((*takewhile(lambda e: not isinstance(e, Speak), leaves),)), start)
    watched = next(each for each in play.watch() if each.line)
    assert lasting(watched.picture) == lasting(foretold.picture)
