"""The screens that open over play, by clicks."""

from pointclick.testing import Playtest
from tests.support.maps import png
from tests.support.window import count, press_button, whole

MAGENTA = (255, 0, 255)
JOURNAL = """
    flags: [told]
    goals: {leave: {text: Get out.}}
    clues: {tune: {text: Low then high., picture: tune.png, when: told}}
    scrapbook: {birds: {title: Birds, entries: {wren: {text: A wren.}}}}
    rooms: {hall: {things: {note: {read: [set: told]}}}}
"""


def open_the(window, name):
    window.click(*window._play.hand.round_buttons()[name].place.center)


def test_the_journal_has_tabs_for_clues_and_the_scrapbook(game):
    window = Playtest(game(JOURNAL, {"assets/tune.png": png(MAGENTA)}))
    window.type("read note")
    open_the(window, "journal")
    assert count(whole(window), MAGENTA) == 0
    press_button(window, "Clues")
    assert window._app.shell.top._texts == ["Low then high."]
    assert count(whole(window), MAGENTA) == 72 * 72
    press_button(window, "Scrapbook")
    assert "A wren." in window._app.shell.top._texts
    window.press("escape")
    assert window._play.in_control and len(window._app.shell.stack) == 1


def test_the_menu_makes_fights_gentle_and_fierce_again(game):
    window = Playtest(game("monsters: {bat: {}}\nrooms: {hall: {}}"))
    open_the(window, "menu")
    press_button(window, "Gentle fights: off")
    assert window._session.state.gentle
    press_button(window, "Gentle fights: on")
    assert not window._session.state.gentle


def test_a_save_on_a_later_page_can_be_loaded(game):
    window = Playtest(
        game("counters: {n: 9}\nrooms: {hall: {things: {bell: {push: [add: {n: 1}]}}}}")
    )
    for name in "abcdefg":
        window.type(f"save {name}", "push bell")
    open_the(window, "menu")
    press_button(window, "Load")
    press_button(window, "More")
    window.choose(1)
    assert window.counters == {"n": 0}


def test_a_full_bag_is_paged_by_its_arrows(game):
    ids = [f"pebble{n}" for n in range(40)]
    items = ", ".join(f"{id}: {{}}" for id in ids)
    window = Playtest(
        game(f"game: {{start: [get: {ids}]}}\nitems: {{{items}}}\nrooms: {{hall: {{}}}}")
    )
    bag, seen = window._play.director.bag, set()
    for _ in range(bag.pages):
        seen |= {each.id for each in bag.on_page()}
        window.click(*bag.tray.arrow(is_onward=True).center)
    assert bag.pages > 1 and seen == {*ids}
