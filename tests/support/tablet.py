"""A real Chromium with a touch screen. It reads the page only to learn where to put its finger."""

import contextlib
import json
import os
import shutil
import time
from pathlib import Path

from selenium import webdriver

from tests.support.programs import POINTCLICK, free_port, need, serving

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PRELUDE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def chromium(width, height, has_script=True, has_cookies=True, density=0.25):
    """With no graphics card, it is quick only at a low `density` of pixels."""
    need("chromium", "chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    for flag in ["--headless", "--disable-gpu", "--disable-quic", "--mute-audio", *QUIET, *as_root]:
        options.add_argument(flag)
    allowed = {"javascript": has_script, "cookies": has_cookies}
    blocked = {f"profile.default_content_setting_values.{e}": 2 for e in allowed if not allowed[e]}
    options.add_experimental_option("prefs", blocked)
    browser = webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))
    metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": False}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
    return browser


@contextlib.contextmanager
def served(game):
    with serving(port := free_port(), *POINTCLICK, "serve", game, "--port", port):
        yield f"http://127.0.0.1:{port}"


class Tablet:
    def __init__(self, browser, url):
        self.browser = browser
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        browser.get(url)
        self.wait_for("#live.running #title button")
        self._pressed_at = 0

    def read(self, script, *args):
        """Runs the body of a function in the page."""
        expression = f"(async (args) => {{ {PRELUDE} {script} }})({json.dumps(args)})"
        asked = {"expression": expression, "awaitPromise": True, "returnByValue": True}
        answer = self.browser.execute_cdp_cmd("Runtime.evaluate", asked)
        assert "exceptionDetails" not in answer, answer["exceptionDetails"]
        return answer["result"].get("value")

    def middle_of(self, selector):
        """None unless it shows."""
        return self.read("return middleOf(args[0]);", selector)

    def wait_for(self, selector):
        return self.read("return until(() => middleOf(args[0]));", selector)

    def text_of(self, selector):
        return self.read("return document.querySelector(args[0]).textContent;", selector)

    def touch(self, *spots, seconds=0):
        """A tap, a hold, or a drag through those spots."""
        for index, (x, y) in enumerate(spots):
            event = {
                "type": "touchMove" if index else "touchStart",
                "touchPoints": [{"x": x, "y": y}],
            }
            self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)
        time.sleep(seconds)
        self.browser.execute_cdp_cmd(
            "Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []}
        )

    def tap(self, selector, seconds=0):
        self.touch(self.wait_for(selector), seconds=seconds)

    def press(self, selector):
        """A button that sends a command, and is deaf to a double click."""
        time.sleep(max(0, self._pressed_at + 0.5 - time.monotonic()))
        self.tap(selector)
        self._pressed_at = time.monotonic()

    def settle(self):
        """Skips whatever is playing."""
        idle = """middleOf('#live[aria-busy="false"]') && true"""
        while (
            skip := self.read(f"return until(() => middleOf('#skip') ?? ({idle}));")
        ) is not True:
            self.touch(skip)

    def begin(self):
        self.tap("#title button")
        self.settle()

    def spot_of(self, target):
        """In the bag, or in the picture, which is dragged until it shows."""
        for _ in range(12):
            found = self.read("return search(...args);", target)
            if "spot" in found:
                return found["spot"]
            x, y = self.wait_for("canvas")
            across, down = (max(-180, min(180, each)) for each in found["away"])
            self.touch((x, 0.4 * y), (x + 15, 0.4 * y), (x - across, max(1, 0.4 * y - down)))
        raise AssertionError(f"{target} cannot be tapped")

    def tap_on(self, target):
        self.touch(self.spot_of(target))

    def turn(self, target, value):
        x, y = self.spot_of(target)
        self.touch((x, y), (x + 20, y + 20), self.read("return notchOf(...args);", target, value))

    @property
    def faults(self):
        return [
            each["message"] for each in self.browser.get_log("browser") if each["level"] != "INFO"
        ]
