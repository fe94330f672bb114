"""The position as JSON."""

import tap
from commands import GAME, SCENARIO, CommandTest, edited
from languages import speaking


class State(CommandTest):
    def counters(self, file, *flags):
        return {counter["id"]: counter for counter in self.state(file, *flags)["counters"]}

    def assert_has(self, found, **expected):
        self.assertEqual({key: found[key] for key in expected}, expected)

    def game_with(self, steps):
        return self.write("a.xml", f'<game version="1" scenario="{SCENARIO}">{steps}</game>')

    def test_step_11(self):
        self.assert_has(self.state(GAME, "--step", 11), step=11, steps=39, turn=1)
        counters = self.counters(GAME, "--step", 11)
        self.assert_has(counters["us-2"], kind="unit", side="us", name="Bravo", type="rifle")
        self.assert_has(counters["us-2"], at=[500, 800], suppression=6, status="pinned")
        self.assert_has(counters["us-h1"], kind="hip", side="us", number=1, at=[250, 1050])
        self.assertEqual([unit["id"] for unit in counters["us-h1"]["units"]], ["us-3"])
        self.assertEqual(
            counters["us-f1"], {"kind": "fake", "id": "us-f1", "side": "us", "at": [300, 1150]}
        )
        self.assertIsNone(counters["us-guns"]["at"])
        self.assertNotIn("de-h2", counters)
        self.assert_has(counters["de-mg"], kind="unit", at=[900, 800])

    def test_the_last_step_is_the_default(self):
        self.assert_has(self.state(GAME), step=39, turn=5)
        counters = self.counters(GAME)
        self.assert_has(counters["de-mg"], status="eliminated", suppression=1)
        self.assert_has(counters["de-1"], status="routed", suppression=13, at=[960, 640])
        self.assertEqual(counters["us-h1"]["units"][0]["at"], [420, 1010])
        self.assertNotIn("de-f1", counters)

    def test_step_0_is_the_scenario(self):
        self.assert_has(self.state(SCENARIO), step=0, steps=0)
        self.assertEqual(self.counters(GAME, "--step", 0), self.counters(SCENARIO))

    def test_a_side_counts_only_the_steps_that_it_sees(self):
        # The Americans roll five times for command and the Germans four.
        self.assertEqual(self.state(GAME, "--side", "de")["steps"], 39 - 5)
        self.assertEqual(self.state(GAME, "--side", "us")["steps"], 39 - 4)

    def test_flags_show_a_place_and_the_types_given_away(self):
        flags = [c for c in self.state(GAME, "--side", "de")["counters"] if c["kind"] == "flag"]
        self.assertCountEqual(
            [(flag.pop("at"), flag.pop("types", None)) for flag in flags],
            [([380, 752], ["tank"])]
            + [(at, None) for at in ([420, 1010], [200, 330], [300, 1150], [320, 520])],
        )
        for flag in flags:
            self.assertCountEqual(flag, ["kind", "id", "side"])

    def test_one_unit_comes_out_from_under_a_hip(self):
        game = self.game_with(
            '<move counter="de-lt" path="10,20"><reveal counter="de-h1" unit="de-lt"/></move>'
        )
        counters = self.counters(game)
        self.assertEqual(counters["de-lt"]["at"], [10, 20])
        self.assertEqual(counters["de-h1"]["at"], [860, 720])
        self.assertEqual([unit["id"] for unit in counters["de-h1"]["units"]], ["de-1"])

    def test_positions_are_rounded_to_the_centimetre(self):
        game = self.game_with('<move counter="us-1" path="10.004,20.126"/>')
        self.assertEqual(self.counters(game)["us-1"]["at"], [10, 20.13])

    def test_a_german_locale_changes_nothing(self):
        german = speaking("de")
        self.assertEqual(self.tool("locale", "decimal_point", env=german).stdout, b",\n")
        self.write("a.xml", edited(SCENARIO.read_text(), ("320,700", "320.25,700.5")))
        for command in (["state", "--json"], ["format", "-o", "-"]):
            output = self.cli(*command, "a.xml", env=german).stdout
            self.assertEqual(output, self.cli(*command, "a.xml").stdout)
            self.assertIn(b"320.25", output)


if __name__ == "__main__":
    tap.main()
