"""What a visitor does, through Selenium, which waits for nothing by itself."""

import time

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_S = 60
DOUBLE_TAP_S = 0.5  # The site ignores a second tap in one place that comes sooner.
REDRAWN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
SHOWN = """const [selector, start] = arguments;
    return [...document.querySelectorAll(selector)].find((it) =>
        it.checkVisibility({ visibilityProperty: true }) &&
        (it.ariaLabel ?? it.textContent).trim().startsWith(start))"""
STATE = """const on = document.querySelector("dialog[open]") ?? document.querySelector("main");
    return [location.pathname, `engine ${document.documentElement.dataset.engine}`,
        on.querySelector("input")?.value, on.innerText.slice(0, 300)]"""
FOLLOW = """const link = document.createElement("a");
    Object.assign(link, { id: "followed", href: arguments[0] });
    document.querySelector("main").appendChild(link).click()"""


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.run = driver.execute_script
        self._pressed = 0
        driver.set_window_size(390, 900)

    def open(self, path):
        self.driver.get(self.url + path)

    def go(self, path):
        """Follow a link there, which spares the engine a new start."""
        if self.driver.current_url.startswith(self.url):
            self.run(FOLLOW, self.url + path)
            self.until(path, lambda: not self.all("#followed"))
        else:
            self.open(path)

    def until(self, what, condition):
        wait = WebDriverWait(self.driver, PATIENCE_S, 0.1, REDRAWN)
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            raise AssertionError(f"Waited in vain for {what}: {self.run(STATE)}") from None

    def see(self, selector, start=""):
        """The first such element on show whose name starts so."""
        return self.until(f"{selector} {start}", lambda: self.run(SHOWN, selector, start))

    def text(self, selector):
        return self.see(selector).get_property("textContent").strip()

    def press(self, start, selector="button"):
        def click():
            control = self.see(selector, start)
            # At an edge, it would be under the header or the dock.
            self.run("arguments[0].scrollIntoView({ block: 'center' })", control)
            time.sleep(max(0, self._pressed + DOUBLE_TAP_S - time.monotonic()))
            control.click()
            self._pressed = time.monotonic()
            return True

        self.until(f"{start} to take a click", click)
        self.settle()

    def type(self, selector, text):
        self.press("", selector)
        self.see(selector).send_keys(text)

    def settle(self):
        self.until("the engine", lambda: not self.all("[aria-busy]"))

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def style(self, selector, name):
        return self.see(selector).value_of_css_property(name)
