import pytest
from msgspec.structs import replace

from pointclick.desktop.modes.tower.climb import ClimbScene
from pointclick.desktop.modes.tower.records import EndScene
from pointclick.desktop.modes.tower.stage import HERO, VISITOR
from pointclick.desktop.shell import Screen
from pointclick.testing import Playtest
from pointclick.tower.fights import foe_for
from tests.support.games import FOREST
from tests.support.window import pixels, press_button


@pytest.fixture
def window():
    window = Playtest(FOREST)
    window._app.shell.switch_to(Screen.TITLE)
    for label in ("Endless Tower", "New climb", "Start climbing"):
        press_button(window, label)
    return window


def resumed(window, **changes):
    tower = window._app.shell.top._tower
    tower.session.run = replace(
        tower.session.run, climb=replace(tower.session.run.climb, **changes)
    )
    tower.switch_to(ClimbScene)
    window.advance(0)
    return window._app.shell.top


def test_a_whole_run_by_mouse_ends_in_the_records_and_fills_the_book(window):
    shell, tower = window._app.shell, window._app.shell.top._tower
    while isinstance(scene := shell.top, ClimbScene):
        if scene.offers:
            assert (VISITOR in scene.stage.tableau.figures) == (not scene.offers._is_at_the_doors)
            assert scene.stage.tableau.stage.layout is tower.art.layout_for(scene.shown, tower.book)
        window._click(scene.offers.menu.buttons[0].place.center if scene.offers else (640, 100))
        window._app.step(0.5)
    assert isinstance(shell.top, EndScene)
    assert tower.session.career.best("normal")[0].climber.name == "Everett"
    press_button(window, "Back")
    press_button(window, "The tower book")
    known = [each.label for each in shell.top.menu.buttons if each.label != "?"]
    foes = [id for id in tower.book.enemies if id in tower.session.career.met]
    assert known[2:-1] == [*map(tower.words.title, foes)] != []
    assert "The Yeti" not in known


@pytest.mark.slow
def test_every_tale_is_acted_out_to_its_end(window):
    book = window._app.shell.top._tower.book
    for id in book.tales:
        scene = resumed(window, tale=id, doors={}, rise=1, floor=2, highest=2, foe=None, finds=())
        window.press("1")
        for _ in range(40):
            window._app.step(0.4)
        assert scene.offers and scene.news, id


@pytest.mark.slow
def test_no_panel_covers_the_climber(window):
    """Whoever they are with, the picture of them is the same without the panels."""
    tower = window._app.shell.top._tower
    foe = foe_for(tower.book, tower.session.current.climb, "king_blorp")
    for changes in ({}, {"tale": "egg"}, {"finds": ("colander",)}, {"foe": foe}):
        scene, painter = resumed(window, **changes), window._app.shell.painter
        hero = scene.stage.tableau.figures[HERO]
        (x, feet), head = hero.position, scene.stage.above(hero)[1]
        body = painter.surface.subsurface(x - 55, head, 110, feet - head)
        scene.draw(painter)
        whole = body.copy()
        scene.draw_as_backdrop(painter)
        assert whole.get_buffer().raw == body.copy().get_buffer().raw, changes


@pytest.mark.slow
def test_the_window_shows_the_height(window):
    views = set()
    for floor in (1, 2, 31):
        resumed(window, floor=floor)
        pixels(window)
        views.add(
            window._app.shell.painter.surface.subsurface(80, 200, 100, 100).copy().get_buffer().raw
        )
    assert len(views) == 3
