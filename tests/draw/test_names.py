"""Where the names of places and objectives stand on the map."""

import re

import tap
from commands import CommandTest, edited, scenario_with

LABEL = '<label at="750,750">Crossways</label>'


def rifles(places):
    return "".join(f'<unit id="u{i}" type="rifle" at="{x},{y}"/>' for i, (x, y) in enumerate(places))


class Names(CommandTest):
    def words(self, file, *flags):
        """The top left corner of each word in the picture."""
        self.cli("render", file, "-o", "a.pdf", *flags)
        found = re.findall(r'xMin="(.*?)" yMin="(.*?)".*?>(.*?)<', self.pdf_text("a.pdf", "-bbox", "-raw"))
        return {word: (float(x), float(y)) for x, y, word in found}

    def game(self, start, *stops):
        """A squad walks on a table with one name, a step to each stop."""
        moves = "".join(f'<move counter="u0" path="{x},{y}"/>' for x, y in stops)
        scenario = scenario_with(rifles([start]), LABEL)
        return self.write("a.xml", f'<game version="1">{scenario}<turn number="1" side="red"/>{moves}</game>')

    def test_a_name_keeps_its_place_as_a_counter_passes(self):
        game = self.game((600, 750), (730, 745), (770, 755), (900, 750))
        places = {self.words(game, "--step", step)["Crossways"] for step in range(5)}
        self.assertEqual(places, {self.words(self.write("b.xml", scenario_with("", LABEL)))["Crossways"]})

    def test_a_name_stays_clear_of_the_set_up_when_that_has_moved_on(self):
        game = self.game((750, 750), (900, 900))
        home = self.words(self.write("b.xml", scenario_with("", LABEL)))["Crossways"]
        aside = self.words(game, "--step", 0)["Crossways"]
        self.assertNotEqual(aside, home)
        self.assertEqual(self.words(game, "--step", 2)["Crossways"], aside)

    def test_a_small_name_does_not_blink(self):
        game = self.game((600, 750), (750, 750))
        self.write(game, edited(self.read(game).decode(), ("<label ", '<label size="small" ')))
        self.assertEqual(*(self.words(game, "--step", step)["Crossways"] for step in (0, 2)))

    def test_an_objective_in_a_crowd_keeps_its_name(self):
        crowd = rifles((x, y) for x in range(510, 1000, 30) for y in range(600, 901, 30))
        for radius in 20, 80:
            objective = f'</map><objective id="a" name="Windmill" at="750,750" radius="{radius}"/>'
            x, y = self.words(self.write("a.xml", edited(scenario_with(crowd), ("</map>", objective))))["Windmill"]
            self.assertLess(max(abs(x - 750), abs(y - 750)), 160)

    def test_a_zone_is_named_clear_of_the_storeys_of_houses(self):
        zone = '<setup-zone name="Orchard" points="400,400 1100,400 1100,1100 400,1100"/>'
        house = '<area terrain="building" storeys="3" points="700,{0} 800,{0} 800,{1} 700,{1}"/>'
        home = self.words(self.write("a.xml", scenario_with(zone)))["Orchard"]
        tried = [self.words(self.write("a.xml", scenario_with(zone, house.format(y, y + 40)))) for y in (430, 800)]
        self.assertGreater(tried[0]["Orchard"][1], home[1] + 10)
        self.assertEqual(tried[1]["Orchard"], home)

    def test_an_objective_that_fills_the_table_is_named_inside_its_ring(self):
        objective = '</map><objective id="a" name="Windmill" at="750,750" radius="900"/>'
        self.assertIn("Windmill", self.words(self.write("a.xml", edited(scenario_with(), ("</map>", objective)))))


if __name__ == "__main__":
    tap.main()
