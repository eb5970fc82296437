"""Real Chromium plays by taps alone. POINTCLICK_SHOTS names a folder for pictures."""

import os
from itertools import takewhile

import msgspec
import pytest

from pointclick.engine import clicks
from pointclick.engine.commands import Act, Apply, Choose, CloseView, SwitchTo
from pointclick.story.verbs import Verb
from pointclick.story.world import Item, Thing
from pointclick.web.live.taps import target_key
from pointclick.web.visit import Visit
from tests.support.games import FOREST
from tests.support.tablet import Tablet, chromium, served
from tests.support.typist import Typist

pytestmark = pytest.mark.slow


def tap_command(tablet, command, state, narrator):
    def by_holding(key):
        tablet.touch(tablet.spot_of(key), seconds=0.7)
        tablet.press(f'#sheet [value="{narrator.sentence(command, state)}"]')

    match command:
        case Choose(number):
            tablet.press(f'#answers [value="{number}"]')
        case CloseView():
            tablet.press("#answers .back")
        case SwitchTo(hero):
            tablet.tap_on(target_key(hero))
        case Apply(_, item, target) if isinstance(item, Item) and not item.click:
            tablet.tap_on(target_key(item))
            tablet.tap_on(target_key(target))
        case Apply(_, tool, target):
            onto = tablet.spot_of(target_key(target))
            x, y = tablet.spot_of(target_key(tool))
            tablet.touch((x, y), (x + 20, y - 20), onto)
        case Act(Verb.SET, target, number):
            tablet.turn(target_key(target), number)
        case Act(_, Item() | Thing() as target) if command == clicks.main_command(target):
            tablet.tap_on(target_key(target))
        case Act(_, target):
            by_holding(target_key(target))


def play(size, played, home):
    narrator, shots = Typist(FOREST).session.narrator, os.environ.get("POINTCLICK_SHOTS")
    with served(FOREST) as url, chromium(*size, density=1 if shots else 0.25) as browser:
        # Then nobody walks out from under a finger, however slow the machine.
        calm = [{"name": "prefers-reduced-motion", "value": "reduce"}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": calm})
        (tablet := Tablet(browser, url)).begin()
        # At "Who's playing?", a portrait answers.
        tablet.press("#kit .portrait")
        tablet.settle()
        [file] = (each for each in home.rglob("kept.json") if each.parent.name != "secret")
        for number, each in enumerate(played):
            tap_command(tablet, each.command, each.state, narrator)
            tablet.settle()
            if shots:
                browser.save_screenshot(f"{shots}/{size[0]}-{number:03}.png")
            state = msgspec.json.decode(file.read_bytes(), type=Visit).snapshot.state
            assert state == each.outcome.state, narrator.sentence(each.command, each.state)
            assert tablet.read("return outOfReach();") == []
        assert tablet.faults == []
        return tablet.text_of("#ending")


def test_a_phone_plays_to_an_ending(walkthroughs, home):
    ending = play((390, 720), walkthroughs[1], home)
    assert "Play again?" in ending and "Made with pointclick" in ending


@pytest.mark.parametrize("size", [(844, 390), (1366, 650)])
def test_a_wide_screen_plays_act_one(walkthroughs, home, size):
    act_one = [*takewhile(lambda each: "act_two" not in each.state.flags, walkthroughs[1])]
    assert "act_two" in act_one[-1].outcome.state.flags
    play(size, act_one, home)
