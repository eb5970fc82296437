"""A new game never takes the place of an earlier one."""

import pygame
import pytest

from pointclick.desktop.scenes.saves import LoadScene
from pointclick.session.keeper import SHORT_STEP_BACK
from pointclick.testing import Playtest
from pointclick.web.app import create_app
from pointclick.web.visit import MOST_SAVES
from tests.support.games import BOATHOUSE, WALKTHROUGH
from tests.support.programs import run
from tests.support.typist import Typist
from tests.support.visitor import Visitor
from tests.support.window import press_button


def kept(game):
    """Each save's name, with its room and bag."""
    states = {each.name: each.snapshot.state for each in game.session.keeper.saves.readable()}
    return {name: (state.room, state.bag) for name, state in states.items()}


def test_each_run_of_the_terminal_has_its_own_autosave(boathouse):
    run("text", BOATHOUSE, typed="take bread\ngive bread to gull\n")
    run("text", BOATHOUSE, typed="west\neast\nwest\n")
    assert kept(boathouse) == {"autosave 1": ("jetty", ["key"]), "autosave 2": ("beach", [])}
    boathouse.type("load autosave")
    assert boathouse.room == "beach"


def test_a_finished_game_is_kept_from_before_its_ending_and_is_not_the_one_continued(boathouse):
    boathouse.type("take bread", "west")
    Typist(BOATHOUSE).type(*WALKTHROUGH)
    unfinished, finished = boathouse.session.keeper.to_continue()
    assert (unfinished.name, finished.is_finished) == ("autosave 1", True)
    boathouse.type("load autosave 2", WALKTHROUGH[-1])
    assert boathouse.ending == "home"


@pytest.mark.parametrize("leaving", ["restart", "load other"])
def test_the_game_in_hand_is_kept_before_another_is_taken_up(boathouse, leaving):
    Typist(BOATHOUSE).type("save other")
    boathouse.type("take bread", leaving, "west")
    assert kept(boathouse)["autosave 1"] == ("jetty", ["bread"])


def test_undoing_a_restart_goes_back_to_that_playthrough(boathouse):
    boathouse.type("take bread", "restart", "west", "undo", "undo", "west")
    assert kept(boathouse) == {"autosave 1": ("beach", ["bread"]), "autosave 2": ("jetty", [])}


def test_carrying_on_from_an_autosave_keeps_to_it(boathouse):
    boathouse.type("west")
    Typist(BOATHOUSE).type("load autosave", "east")
    assert kept(boathouse) == {"autosave 1": ("jetty", [])}


def test_an_old_save_played_on_does_not_replace_what_came_after_it(boathouse):
    boathouse.type("save early", "take bread", "west")
    Typist(BOATHOUSE).type("load early", "west")
    assert kept(boathouse)["autosave 1"] == ("beach", ["bread"])


@pytest.mark.parametrize(("walks", "autosaves"), [(1, 1), (SHORT_STEP_BACK, 2)])
def test_only_a_short_step_back_gives_up_what_came_since(boathouse, walks, autosaves):
    boathouse.type("save here", *["west", "east"] * walks, "load here", "west")
    assert len(kept(boathouse)) == 1 + autosaves


def test_two_copies_that_continue_one_game_part_ways(boathouse):
    boathouse.type("west")
    other = Typist(BOATHOUSE)
    other.type("load autosave", "east", "take bread", "west")
    boathouse.type("east")
    assert sorted(kept(boathouse).values()) == [("beach", ["bread"]), ("jetty", [])]


@pytest.mark.parametrize("before", [["save mine"], ["west", "east", "save mine"]])
def test_going_back_to_a_save_does_not_replace_what_another_copy_made_of_it(boathouse, before):
    boathouse.type(*before)
    Typist(BOATHOUSE).type("load mine", "take bread", "west")
    boathouse.type("load mine", "west", "east")
    assert ("beach", ["bread"]) in kept(boathouse).values()


def test_undoing_far_into_an_earlier_game_leaves_it_whole(boathouse):
    moves = ["take bread", *["west", "east"] * SHORT_STEP_BACK]
    boathouse.type(*moves, "restart", *["undo"] * (len(moves) + 1), "quit")
    assert kept(boathouse)["autosave 1"] == ("jetty", ["bread"])


def test_a_game_keeps_the_name_that_it_is_given(boathouse):
    boathouse.type("rename game Zoé", "take bread", "west")
    assert kept(boathouse) == {"Zoé": ("beach", ["bread"])}


@pytest.mark.parametrize("line", ["save ZOÉ", "rename game zoé"])
def test_another_game_cannot_take_that_name(boathouse, line):
    boathouse.type("take bread", "rename game Zoé", "restart")
    assert "already taken" in boathouse.type(line)
    assert kept(boathouse)["Zoé"] == ("jetty", ["bread"])


def test_what_is_deleted_by_mistake_can_be_had_back(boathouse):
    boathouse.type("take bread", "west", "restart", "delete save autosave 1")
    assert kept(boathouse) == {}
    boathouse.type("west", "east", "load earlier autosave 1")
    assert (boathouse.room, boathouse.inventory) == ("beach", ["bread"])


def test_a_damaged_autosave_is_named_and_its_earlier_copy_loads(boathouse, home):
    boathouse.type("take bread", "west", "east")
    [file] = home.glob("saves/*/*.json")
    file.write_text("{")
    later = Typist(BOATHOUSE)
    assert "is damaged" in later.type("load autosave")
    later.type("load earlier autosave")
    assert later.room == "beach"


def test_the_load_screen_renames_and_deletes(boathouse):
    boathouse.type("west", "restart", "take bread", "west")
    window = Playtest(BOATHOUSE)
    window._app.shell.push(LoadScene)
    for words in ("Rename", "Autosave 2"):
        press_button(window, words)
    window._post(pygame.TEXTINPUT, text="Bo's")
    window.press("return")
    for words in ("Delete", "Autosave 1", "Keep it", "Delete", "Autosave 1"):
        press_button(window, words)
    assert kept(boathouse).keys() == {"autosave 1", "Bo's"}
    press_button(window, "Delete")
    assert kept(boathouse) == {"Bo's": ("beach", ["bread"])}
    press_button(window, "Bo's")
    assert window.inventory == ["bread"]


def test_a_browser_keeps_each_game_and_makes_room_by_dropping_the_least_played():
    visitor = Visitor(create_app(BOATHOUSE))
    visitor.type("take bread", "west", "restart", *["west", "restart"] * MOST_SAVES)
    visitor.type(*(f"save slot {number}" for number in range(MOST_SAVES)))
    assert "delete one first" in visitor.type("save one more")
    assert "could not be saved" not in visitor.type("west")
    assert visitor.page.count('value="load ') == 2 * MOST_SAVES
    assert "The Beach" in visitor.type("load autosave 1")
    assert visitor.bag == ["bread"]
