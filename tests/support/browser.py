"""A test case that opens Sandtable's web pages in headless Chromium."""

import os
import shutil
from pathlib import Path

from commands import CommandTest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.ui import WebDriverWait

PHONE, DESKTOP = (360, 700), (1280, 800)


def start_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    options.add_argument("--headless=new")
    options.add_argument("--disable-background-networking")
    options.add_argument("--host-resolver-rules=MAP * ~NOTFOUND")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    # Chromium does not start as root otherwise.
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class BrowserTest(CommandTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = start_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.assertEqual(self.browser.get_log("browser"), [])

    def send(self, command, **arguments):
        self.browser.execute_cdp_cmd(command, arguments)

    def open(self, name, size=DESKTOP, link="", scheme="light"):
        self.browser.get("about:blank")
        self.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
                  mobile=size == PHONE)
        self.send("Emulation.setTouchEmulationEnabled", enabled=size == PHONE)
        self.send("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.folder))
        self.browser.get((self.folder / name).as_uri() + link)

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def ask(self, expression, *arguments):
        return self.browser.execute_script(f"return {expression}", *arguments)

    def wait(self, condition):
        WebDriverWait(self.browser, 120, poll_frequency=0.02).until(lambda _: condition())

    def centre(self, selector):
        box = self.ask("arguments[0].getBoundingClientRect()", self.find(selector))
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *fingers):
        """Each finger is a pair of points, from and to."""
        for kind, share in ("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.7), ("touchMove", 1):
            points = [{"x": a[0] + (b[0] - a[0]) * share, "y": a[1] + (b[1] - a[1]) * share} for a, b in fingers]
            self.send("Input.dispatchTouchEvent", type=kind, touchPoints=points)
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        # Moves are delivered with the next frame.
        self.browser.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")

    def screenshot(self, name):
        """Only if SANDTABLE_SCREENSHOTS names a folder."""
        if "SANDTABLE_SCREENSHOTS" in os.environ:
            self.browser.save_screenshot(str(Path(os.environ["SANDTABLE_SCREENSHOTS"]) / f"{name}.png"))
