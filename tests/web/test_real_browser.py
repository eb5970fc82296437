import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support import expected_conditions
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import recipes
from tests.support.games import BOATHOUSE, PIXEL
from tests.support.maps import box, tmx
from tests.support.tablet import Tablet, chromium, served

pytestmark = pytest.mark.slow


def follow(browser, act):
    page = browser.find_element(By.TAG_NAME, "html")
    act()
    WebDriverWait(browser, 30, 0.05, [Exception]).until(expected_conditions.staleness_of(page))


def click_in_picture(browser, words):
    """A real click, at the middle of that hotspot's outline."""
    spot = browser.find_element(By.CSS_SELECTOR, f'.spot[value*="{words}"]')
    corners = spot.get_dom_attribute("style").partition("(")[2].rstrip(")").split(",")
    xs, ys = zip(*([float(n[:-1]) for n in corner.split()] for corner in corners), strict=True)
    x, y = (
        round((sum(shares) / len(shares) / 100 - 0.5) * spot.size[side])
        for shares, side in ((xs, "width"), (ys, "height"))
    )
    pointer = webdriver.ActionChains(browser).move_to_element_with_offset(spot, x, y)
    follow(browser, pointer.click().perform)


@pytest.mark.parametrize("size", [(1280, 900), (360, 740)])
def test_with_no_script_the_forms_play_by_clicks_and_typing(size):
    with chromium(*size, has_script=False) as browser, served(BOATHOUSE) as url:
        browser.get(url)
        click_in_picture(browser, "bread")
        follow(browser, browser.find_element(By.CSS_SELECTOR, ".item").click)
        click_in_picture(browser, "gull")
        box = browser.find_element(By.CSS_SELECTOR, "#type [name=command]")
        follow(browser, lambda: box.send_keys("look\n"))
        focused = WebDriverWait(browser, 30).until(
            lambda _: browser.find_element(By.CSS_SELECTOR, "input:focus")
        )
        follow(browser, lambda: focused.send_keys("inventory\n"))
        assert "key" in browser.find_element(By.CSS_SELECTOR, ".story").text
        assert browser.execute_script("return document.documentElement.scrollWidth") <= size[0]
        assert [each for each in browser.get_log("browser") if each["level"] == "SEVERE"] == []


def test_a_scene_is_acted_a_line_at_a_time_with_its_sounds_and_no_reload():
    with chromium(844, 390) as browser, served(PIXEL) as url:
        tablet, lines, pictures = Tablet(browser, url), [], set()
        tablet.read("window.isTheSamePage = true;")
        tablet.tap("#title button")
        while (
            tablet.read("return until(() => middleOf('#line.waiting') ?? game.takesOrders);")
            is not True
        ):
            lines.append(tablet.text_of("#line p"))
            pictures.add(tablet.read("return document.querySelector('canvas').toDataURL();"))
            tablet.tap("canvas")
            tablet.read("return until(() => !middleOf('#line.waiting'));")
        assert (lines[0][:9], lines[-1][:8], len(lines)) == ("Midnight.", "And I'll", 6)
        assert len(pictures) == 6 and tablet.read("return window.isTheSamePage;")
        fetched = tablet.read("return performance.getEntriesByType('resource').map((e) => e.name);")
        assert sum(each.endswith(".ogg") for each in fetched) >= 2
        assert not any("/game/picture" in each for each in fetched)
        assert tablet.faults == []


def test_a_dial_is_dragged_a_double_click_acts_once_and_typing_keeps_its_focus(game):
    dial = box("dial", "clock", 440, 160, 400, 400)
    folder = game(recipes.DIAL, {"maps/hall.tmx": tmx(dial)})
    with chromium(1366, 650) as browser, served(folder) as url:
        (tablet := Tablet(browser, url)).begin()
        for hour in (3, 5):
            tablet.turn("thing:clock", hour)
            tablet.settle()
        tablet.read("""
            const undo = () => document.querySelector("[value=undo]").click();
            undo();
            await new Promise((done) => setTimeout(done, 300));
            undo();
        """)
        tablet.settle()
        assert tablet.read("return game.stage.front.view.counters.hour;") == 3
        webdriver.ActionChains(browser).send_keys("look\nset clock to 7\n").perform()
        tablet.read("return until(() => document.body.textContent.includes('cuckoo'));")
        assert tablet.faults == []


def test_a_browser_that_refuses_cookies_gets_an_explanation():
    with chromium(390, 720, has_cookies=False) as browser, served(BOATHOUSE) as url:
        (tablet := Tablet(browser, url)).tap("#title button")
        tablet.wait_for("#sheet p")
        assert "Allow cookies" in tablet.text_of("#sheet")


def test_a_long_press_opens_the_verbs_and_lifting_the_finger_leaves_them_open():
    with chromium(390, 720) as browser, served(BOATHOUSE) as url:
        (tablet := Tablet(browser, url)).begin()
        tablet.tap_on("item:bread")
        tablet.settle()
        tablet.tap(".slot", seconds=2)
        tablet.press('#sheet [value^="drop"]')
        tablet.settle()
        assert tablet.middle_of(".slot") is None
