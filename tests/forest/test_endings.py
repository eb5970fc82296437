"""The ladder's ending is the walkthrough's. These are the other three, by clicks."""

import pytest

from pointclick.testing import Playtest
from tests.desktop.test_guidance import MAP_BUTTON
from tests.forest.mouse import click_command
from tests.support.games import FOREST
from tests.support.window import press_button

pytestmark = pytest.mark.slow


def choose(window, *beginnings):
    for words in beginnings:
        [number] = [n for n, say in enumerate(window.choices, start=1) if say.startswith(words)]
        window.choose(number)


def click_on(window, *ids):
    for id in ids:
        window.click_on(id)


def travel_to(window, name):
    window.click(*MAP_BUTTON)
    press_button(window, name)


def give(window, item, target):
    """By whichever child has it."""
    if item not in window.inventory:
        window.click_on("everett" if window.hero == "corinne" else "corinne")
    click_on(window, item, target)


def spell(window, word, blocks, over):
    for place, letter in enumerate(blocks):
        at = {window.counters[f"{word}_{each}_at"]: each for each in blocks}
        if at[place] != letter:
            window.drag(f"{word}_{letter}", f"{word}_{at[place]}")
    for letter in blocks:
        if window.counters.get(f"{word}_{letter}_over", over) != over:
            click_on(window, f"{word}_{letter}", f"{word}_{letter}")


def teach_the_dragon(window):
    window.click_on("slate")
    give(window, "abc_book", "smoulder")
    spell(window, "first", "bed", over=0)
    spell(window, "second", "bear", over=0)
    spell(window, "third", "dragon", over=0)
    assert "dragon_friend" not in window.flags
    spell(window, "third", "nogard", over=1)


def leave(window, how):
    window.click_on("tower_stairs")
    give(window, "biscuits", "book_fort")
    choose(window, "Shall we", how)


@pytest.fixture
def in_the_hall(walkthroughs):
    """Both children have just met the dragon."""
    window = Playtest(FOREST)
    window.choose(1)
    for each in walkthroughs[1]:
        if each.state.room == "great_hall":
            break
        click_command(window, each.command, each.state)
    window.click_on("winch")
    return window


def test_beating_the_dragon_and_then_in_another_try_befriending_him(in_the_hall):
    window = in_the_hall
    window.type("gentle on", "save hall")
    window.click_on("smoulder")
    choose(window, "Let us past", "Yes")
    while window.choices:
        choose(window, "Fight")
    leave(window, "We beat")
    assert window.ending == "champions"

    window = Playtest(FOREST)
    window.type("load hall")
    teach_the_dragon(window)
    leave(window, "Smoulder can read")
    assert window.ending == "story_time"

    window = Playtest(FOREST)
    window.choose(2)
    window.type("scrapbook")
    endings = [each.text for each in window._session.scrapbook()][-3:]
    assert "2 of 4" in endings[0]
    assert sorted(endings[1:]) == ["D is for Dragon", "The Dragon Beaters"]


def test_kindness_all_round_opens_the_library(in_the_hall):
    window = in_the_hall
    teach_the_dragon(window)
    if "biscuits" not in window.inventory:
        window.click_on("everett" if window.hero == "corinne" else "corinne")
    travel_to(window, "Puddlewick")
    click_on(window, "bakery_door", "crumb")
    choose(window, "We'd like to leave")
    travel_to(window, "Bridge")
    window.click_on("mumble")
    choose(window, "About your job", "You'd be wonderful")
    travel_to(window, "Castle Gate")
    window.click_on("gateway")
    leave(window, "Let's invite")
    assert window.ending == "open_library"
