"""The replay page and the set-up page in a real browser, at the sizes of a phone and a desktop."""

import xml.etree.ElementTree as ET

import tap
from browser import DESKTOP, PHONE, BrowserTest
from commands import GAME
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select
from test_deploy import BOTH, point


class Pages(BrowserTest):
    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def reach(self, step):
        self.wait(lambda: self.find("#top").get_attribute("data-step") == str(step))

    def pixel_of(self, x, y):
        return self.ask(
            "(p => [p.x, p.y])(new DOMPoint(...[arguments[1], arguments[2]]"
            ".map(metres => metres * arguments[0].dataset.unitsInAMetre))"
            ".matrixTransform(arguments[0].getScreenCTM()))",
            self.find("#top"), x, y)

    def assert_fits(self, size):
        self.assertEqual(self.ask("[document.body.scrollWidth, document.body.scrollHeight]"), list(size))
        self.assertEqual(self.ask("performance.getEntriesByType('resource').length"), 0)

    def test_the_replay_by_keyboard_and_link(self):
        self.cli("report", GAME, "-o", "game.html")
        self.open("game.html", link="#step=7")
        self.reach(7)
        self.assertIn("Baker Battery", self.find("#now").text)
        self.assert_fits(DESKTOP)
        self.screenshot("replay-desktop")
        picture = self.find("#top").get_attribute("innerHTML")
        self.press(Keys.END)
        self.reach(self.state(GAME)["steps"])
        self.assertNotEqual(self.find("#top").get_attribute("innerHTML"), picture)
        self.press(Keys.HOME, Keys.PAGE_DOWN, Keys.PAGE_DOWN)
        self.wait(lambda: self.find("#now").text.startswith("Turn 2"))
        self.wait(lambda: self.browser.current_url.endswith("#step=" + self.find("#slider").get_property("value")))
        self.ask("location.hash = 'step=7'")
        self.reach(7)
        self.assertEqual(self.find("#top").get_attribute("innerHTML"), picture)

        Select(self.find("#view")).select_by_visible_text("Germans")
        self.wait(lambda: "view=de" in self.browser.current_url)
        self.assertNotIn("Baker Battery", self.find("#now").text)
        self.assertNotEqual(self.find("#top").get_attribute("innerHTML"), picture)
        self.screenshot("replay-germans")

        # Every text has letters and a size.
        symbols = "[...document.querySelectorAll('.definitions g')]"
        self.assertEqual(self.ask(symbols + ".filter(g => !g.getBBox().width).map(g => g.outerHTML)"), [])
        # No chart leans on the clip of another, which may be hidden.
        clips = self.ask("[...document.querySelectorAll('.chart')].flatMap("
                         "chart => [...new Set([...chart.querySelectorAll('clipPath')].map(clip => clip.id))])")
        self.assertGreater(len(clips), 10)
        self.assertEqual(len(clips), len(set(clips)))

    def test_the_replay_by_touch(self):
        self.cli("report", GAME, "--side", "us", "-o", "game.html")
        self.open("game.html", PHONE, "#step=7", scheme="dark")
        self.reach(7)
        self.assert_fits(PHONE)
        self.assertEqual(self.ask("getComputedStyle(document.body).backgroundColor"), "rgb(30, 29, 27)")
        self.assertFalse(self.find("#view").is_displayed())
        self.screenshot("replay-phone")

        def box():
            return self.ask("arguments[0].getBoundingClientRect()", self.find("#top"))

        before, (x, y) = box(), self.centre("#map")
        self.touch(((x - 30, y), (x - 60, y)), ((x + 30, y), (x + 60, y)))
        self.wait(lambda: abs(box()["width"] / before["width"] - 2) < 0.01)
        before = box()
        self.touch(((x, y), (x + 50, y)))
        self.wait(lambda: abs(box()["x"] - before["x"] - 50) < 1)
        Select(self.find("#speed")).select_by_value("6")
        self.find("#play").click()
        self.wait(lambda: int(self.find("#top").get_attribute("data-step")) > 9)

    def drag(self, selector, x, y):
        self.ask("arguments[0].scrollIntoView({block: 'center'})", self.find(selector))
        self.touch((self.centre(selector), self.pixel_of(x, y)))

    def test_a_scenario_goes_out_comes_back_is_played_and_is_watched(self):
        self.cli("sheets", self.write("s.xml", BOTH), "--side", "us", "-o", "us.html")
        self.open("us.html", PHONE)
        self.assert_fits(PHONE)
        self.assertIn("Still to place: 6", self.find("#status").text)
        self.screenshot("setup-phone-empty")
        self.find("[data-id='us-1'] select").send_keys("Under HIP 2")
        self.assertEqual(self.ask("document.querySelectorAll('.facing').length"), 1)
        Select(self.find("[data-id='us-gun'] .facing")).select_by_value("270")
        middle = self.centre("#map")
        self.drag("[data-id='us-lt'] .grip", 1050, 700)
        self.wait(lambda: "Outside the zone: 1" in self.find("#status").text)
        self.assertEqual(self.centre("#map"), middle)
        self.drag("#pieces .outside", 1250, 700)
        self.drag("[data-kind='hip'][data-id='1'] .grip", 1150, 500)
        self.drag("[data-kind='hip'][data-id='2'] .grip", 1300, 850)
        self.drag("[data-id='us-coil'] .grip", 1400, 600)
        for y in 300, 400:
            self.drag("[data-kind='fake']:not(.placed) .grip", 1500, y)
        self.screenshot("setup-phone")
        self.assertEqual(self.find("#status").text, "Ready to send to the umpire · Support: 4 of 10")
        text = self.find("#reply").get_property("value")
        self.browser.refresh()
        self.assertEqual(self.find("#reply").get_property("value"), text)
        self.cli("deploy", "s.xml", "--from", text, "-o", "s.xml")
        side = ET.fromstring(self.read("s.xml")).find("side")
        self.assertCountEqual([unit.get("id") for unit in side.find("hip[@number='2']")], ["us-1", "us-at"])
        self.assertEqual(side.find("hip/unit[@id='us-gun']").get("facing"), "270")
        for path, wanted in ("unit[@id='us-lt']", (1250, 700)), ("hip[@number='1']", (1150, 500)):
            for got, metres in zip(point(side.find(path).get("at")), wanted):
                self.assertAlmostEqual(got, metres, delta=5)

        self.cli("sheets", "s.xml", "--side", "de", "-o", "de.html")
        self.open("de.html")
        for unit, key in ("de-lt", Keys.UP), ("de-tank", Keys.DOWN), ("de-2", Keys.RIGHT):
            self.find(f"[data-id='{unit}'] .grip").send_keys(Keys.ENTER, key, key, key)
        Select(self.find("[data-id='de-tank'] .facing")).select_by_value("135")
        self.browser.refresh()
        self.assertEqual(self.find("#pieces .arrow:not([hidden])").get_attribute("transform"), "rotate(135)")
        self.screenshot("setup-desktop")
        self.find("#save").click()
        self.wait((self.folder / "de-setup.txt").exists)
        self.assertEqual(self.cli("deploy", "s.xml", "--from", "de-setup.txt", "-o", "s.xml").stdout, b"")
        self.assertEqual(ET.fromstring(self.read("s.xml")).find(".//unit[@id='de-tank']").get("facing"), "135")

        self.cli("play", "s.xml", "--seed", 1, "-o", "game.xml")
        self.cli("report", "game.xml", "--side", "de", "-o", "game.html")
        self.open("game.html", PHONE, "#step=99999")
        self.reach(self.state("game.xml", "--side", "de")["steps"])


if __name__ == "__main__":
    tap.main()
