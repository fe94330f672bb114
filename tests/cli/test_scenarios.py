"""The shipped scenarios are finished and fair, and their recorded games follow the rules."""

import json
import xml.etree.ElementTree as ET

import tap
from commands import ROOT, CommandTest

EXAMPLES = ROOT / "data/examples"
RULES = {
    "ford": "suppression",
    "ridge": "suppression",
    "village": "command-dice",
    "bridges": "morschauser",
    "dyke": "suppression",
}


def root_of(name, kind):
    return ET.parse(EXAMPLES / f"{name}.{kind}.xml").getroot()


class Scenarios(CommandTest):
    def test_every_example_is_valid_and_compiled_in(self):
        compiled = (ROOT / "data/data.gresource.xml").read_text()
        files = sorted(EXAMPLES.glob("*.xml"))
        self.assertEqual(len(files), 2 * len([*RULES, "mill"]) + len(["brook"]))
        for file in files:
            with self.subTest(file.name):
                done = self.cli("validate", file)
                self.assertEqual((done.stdout.decode(), done.stderr), (f"{file} is valid.\n", ""))
                self.assertIn(f"<file>examples/{file.name}</file>", compiled)

    def test_each_has_what_a_player_needs_and_a_card_on_the_start_page(self):
        cards = ET.parse(ROOT / "ui/start-page.ui").iterfind(".//object[@class='StExampleCard']")
        titles = {card.findtext("*[@name='example']"): card.findtext("*[@name='title']") for card in cards}
        for name, rules in RULES.items():
            with self.subTest(name):
                scenario = root_of(name, "scenario")
                self.assertEqual((scenario.get("rules"), scenario.get("title")), (rules, titles[name]))
                self.assertLessEqual({"place", "date", "turns"}, set(scenario.attrib))
                self.assertLessEqual({"briefing", "victory-conditions", "objective"}, {e.tag for e in scenario})
                for side in scenario.iter("side"):
                    self.assertLessEqual({"briefing", "setup-zone", "formation"}, {e.tag for e in side})

    def test_each_recorded_game_is_whole_annotated_and_legal(self):
        for name in RULES:
            with self.subTest(name):
                audit = json.loads(self.cli("audit", EXAMPLES / f"{name}.game.xml", "--json").stdout)
                self.assertEqual(audit, {"findings": [], "rulings": []})
                game = root_of(name, "game")
                self.assertIsNotNone(game.find("end"))
                self.assertIn("The computer played", game.findtext("note"))
                self.assertGreaterEqual(len(game.findall("note")), 10)


if __name__ == "__main__":
    tap.main()
