"""A short skirmish and a day of war in each browser engine. These are never skipped: with no browser, they fail.

They press only the main button of whichever seat has one, so they do not depend on a page's words or layout.
"""

import time

import pytest
from browser.driving import Server
from engines.drivers import PROGRAMS, browser
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

MAIN = "button.primary[data-send]:not([disabled])"
WATCH = """window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));"""
DUEL = {
    "game": "skirmish",
    "heroes": [{"name": "Арн", "fighting": 5, "might": 4, "grace": 4, "weapons": ["long sword"]}],
    "foes": [{"name": "Rats", "count": 2, "rank": 1, "toughness": 2, "damage": "1d6-2"}],
}


@pytest.fixture(params=PROGRAMS)
def driver(request):
    with browser(request.param) as running:
        yield running


@pytest.fixture
def server(home):
    running = Server(home)
    yield running
    running.kill()


class Seats:
    """One window for each seat of a table."""

    def __init__(self, driver, table, *names):
        self.driver, self.table, self.windows = driver, table, {}
        for name in names:
            if self.windows:
                driver.switch_to.new_window("window")
            driver.get(table.link(name))
            self.until(lambda: self.found("body[data-online=yes]"))
            driver.execute_script(WATCH)
            self.windows[name] = driver.current_window_handle

    def until(self, done):
        wait = WebDriverWait(self.driver, 30, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: done())

    def found(self, selector):
        return [each for each in self.driver.find_elements(By.CSS_SELECTOR, selector) if each.is_displayed()]

    def each(self):
        for name, window in self.windows.items():
            self.driver.switch_to.window(window)
            yield name

    def texts(self):
        return {name: self.driver.find_element(By.ID, "live").get_attribute("textContent") for name in self.each()}

    def play_until(self, over):
        """Returns the seats that pressed a button."""
        pressed = set()
        for _ in range(60):
            if over(before := self.table.state):
                return pressed
            time.sleep(0.4)  # or it would count as a double tap
            pressed.add(self.until(self._press)[0])
            self.until(lambda: self.table.state != before)
        raise AssertionError("The main button does not move the game on.")

    def _press(self):
        for name in self.each():
            for button in self.found(MAIN):
                self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", button)
                button.click()
                return [name]
        return None

    def assert_sound(self):
        """A dialog opens, and no script has failed."""
        for _ in self.each():
            self.driver.execute_script("document.querySelector('button[data-panel]').click()")
            self.until(lambda: self.found("dialog[open]"))
            assert self.driver.execute_script("return faults") == []


def test_a_skirmish_and_a_day_of_war_are_played_by_taps(driver, server):
    fight = Seats(driver, server.new_game(DUEL), "Арн", None)
    assert "Арн" in fight.play_until(lambda state: state["outcome"])
    assert fight.table.state["outcome"] == "heroes"
    fight.assert_sound()

    war = Seats(driver, server.new_game("valley"), "Traditions", "Technocracy", None, "")
    before = war.texts()
    war.table.send("Traditions: assault Spring with Akashics")
    assert {"Traditions", None} <= war.play_until(lambda state: state["day"] > 1 or state["outcome"])
    war.until(lambda: all(text != before[name] for name, text in war.texts().items()))
    del war.windows[""]  # the shared display has no buttons
    war.assert_sound()
