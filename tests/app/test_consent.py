"""The window asks before a file uses one from another folder."""

import os
import subprocess

import tap
from desktop import EXAMPLES, Sandtable, WindowTest

QUESTION = "Use Another File?"


class Consent(WindowTest):
    def setUp(self):
        super().setUp()
        self.mine, self.post = self.folder / "mine", self.folder / "post/theirs"
        self.mine.mkdir()
        self.post.mkdir(parents=True)
        (self.mine / "house.xml").write_text('<rules version="1" extends="suppression"/>')

    def mill(self, path, rules):
        path.write_text((EXAMPLES / "mill.scenario.xml").read_text().replace('"suppression"', f'"{rules}"'))
        return path

    def exports(self, path):
        command = [os.environ["SANDTABLE_CLI"], "format", path, "--side", "us", "-o", "-"]
        environment = dict(os.environ, XDG_STATE_HOME=str(self.folder / ".state"))
        return subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 0

    def test_denied_rules_stay_out_and_allowed_ones_are_remembered(self):
        theirs = self.mill(self.post / "a.xml", "../../mine/house.xml")
        app = self.start(QUESTION, theirs)
        app.see("mine/house.xml")
        app.click("Deny")
        app.leave("The Mill")
        app.see("needs your consent")
        self.assertFalse(self.exports(theirs))
        app.quit()

        app = self.start(QUESTION, theirs)
        app.click("Allow")
        app.leave("The Mill")
        self.assertTrue(self.exports(theirs))
        app.quit()

        self.assertEqual(self.start("The Mill", theirs).windows(QUESTION), [])

    def test_a_game_asks_for_its_scenario(self):
        self.mill(self.mine / "a.xml", "house.xml")
        game = self.post / "game.xml"
        game.write_text('<game version="1" scenario="../../mine/a.xml"/>')
        app = self.start(QUESTION, game)
        app.click("Allow")
        app.leave("The Mill")
        app.see("Step 0 of 0")

    def test_a_question_at_the_start_does_not_jump(self):
        theirs = self.mill(self.post / "a.xml", "../../mine/house.xml")
        app = Sandtable(self.folder, theirs)
        self.addCleanup(app.stop)

        def boxes():
            return [window.box for window in app.windows(QUESTION)]

        with app.hasty():
            first = app.wait(boxes, QUESTION, pause=0.002)
        app.enter(QUESTION)
        app.box("Allow")
        self.assertEqual(boxes(), first)

    def test_typed_source_finds_rules_from_the_file_s_folder_and_no_farther(self):
        (self.post / "near.xml").write_text('<rules version="1" extends="../../mine/house.xml"/>')
        app = self.start("The Mill", self.mill(self.post / "a.xml", "suppression"))
        app.keys("ctrl+u")
        app.wait_for_text("Source Text", "</scenario>")
        app.keys("ctrl+End", "Left", "Home")
        app.type('<rules version="1" extends="near.xml"/>')
        app.see("needs your consent")

    def test_a_scenario_saved_elsewhere_keeps_its_rules(self):
        app = self.start("The Mill", self.mill(self.mine / "a.xml", "house.xml"))
        app.act("win.save-as")
        app.choose_file("Save the Scenario", self.post / "copy.xml", "The Mill")
        app.see("copy.xml")
        self.assertIn("../../mine/house.xml", (self.post / "copy.xml").read_text())
        self.assertTrue(self.exports(self.post / "copy.xml"))


if __name__ == "__main__":
    tap.main()
