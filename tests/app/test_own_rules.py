"""Records games by hand in the real window, and the table's quick ways under a ruleset."""

import xml.etree.ElementTree as ElementTree

import tap
from desktop import CANVAS_MARGIN, EXAMPLES
from record_window import ABLE, KURT, RecordTest

BAKER = '<unit id="baker" name="Baker" type="rifle" at="100,400"/>'
HIDDEN = '<hip id="h1" number="1" at="500,100"><unit id="otto" name="Otto" type="tank"/></hip>'


class Table(RecordTest):
    """Counts a click, a drag, a key or a typed name as one input. Dice are not counted."""

    inputs = 0

    def drag(self, start, end):
        self.inputs += 1
        self.app.drag_through(self.pixel(*start), self.pixel(*end))

    def key(self, *keys, at=None):
        self.inputs += len(keys)
        if at:
            self.app.point_at(*self.pixel(*at))
        self.app.keys(*keys)

    def name(self, text):
        self.inputs += 2
        self.app.type(text + "\n")

    def dice(self, text):
        self.app.keys(text[0])
        self.app.type(text[1:] + "\n")

    def pin(self, place):
        self.inputs += 2
        self.open_menu("More", "Pin")
        self.app.keys("Return")
        self.tap(place)

    def tap(self, place):
        self.inputs += 1
        self.click_ground(place)


class Example(Table):
    SHIPPED = EXAMPLES / "brook.game.xml"

    def find_table(self):
        x, y, width, height = self.app.box("Map")
        zoom = min((width - 2 * CANVAS_MARGIN) / 900, (height - 2 * CANVAS_MARGIN) / 600)
        self.pixel = lambda e, s: (x + width / 2 + (e - 450) * zoom, y + height / 2 + (s - 300) * zoom)

    def first_turn(self):
        self.key("n", "shift+n")
        self.name("Movement")
        with self.app.holding("ctrl"):
            self.drag((160, 240), (240, 400))
        self.drag((200, 270), (370, 270))
        self.key("shift+n")
        self.name("Shooting")
        self.key("a", at=(110, 200))
        self.name("Smoke round")
        self.tap((530, 280))
        self.dice("d10 3")
        self.key("m", at=(551, 259))
        self.drag((190, 490), (545, 400))
        self.dice("9 2 0 4 7 1")
        self.key("t", "t", "t")
        self.key("n", "shift+n")
        self.drag((670, 130), (640, 215))
        self.key("shift+n")
        self.drag((545, 400), (360, 370))
        self.dice("8 3 7 5")
        self.key("t", "t")

    def second_turn(self):
        self.key("n", "shift+n")
        self.drag((370, 270), (465, 300))
        self.key("shift+n")
        self.drag((190, 490), (545, 400))
        self.dice("7 8 1 3 5 2")
        self.key("t", "t")
        self.pin((545, 400))
        self.key("a", at=(360, 370))
        self.name("Steadies itself")
        self.dice("6")
        self.key("shift+t", "shift+t", "n")
        self.key("a", at=(535, 235))
        self.name("The smoke lifts")
        self.key("shift+m", "shift+n", "a")
        self.name("Roll for the scout car")
        self.dice("8")
        self.key("u", at=(870, 347))
        self.name("Greyhound")
        self.inputs += 2
        self.app.choose("Type", 10)
        self.key("shift+n")
        self.drag((590, 258), (465, 300))
        self.dice("7 2 9 6 8 3")
        self.key("t", "t", "t")
        self.key("v", at=(590, 258))

    def third_turn(self):
        self.key("n", "shift+n")
        self.drag((360, 370), (445, 330))
        self.key("shift+n")
        self.drag((190, 490), (545, 400))
        self.dice("0 4 7 3 6 1")
        self.key("t", "t", "e", "n", "shift+n")
        self.drag((870, 347), (640, 312))
        self.key("shift+n")
        self.drag((640, 312), (465, 300))
        self.dice("2 9 5 4")
        self.key("t")
        self.pin((465, 300))
        self.key("p", at=(470, 270))
        self.app.enter("Note on Step")
        self.inputs += 2
        self.app.type("One turn of smoke was enough to cross. Next time, try it lifting a turn sooner.")
        self.app.keys("ctrl+Return")
        self.app.leave("Smoke on")
        self.inputs += 1
        self.press("End the Game")
        self.name("4")

    def play(self):
        shipped = self.SHIPPED.read_text()
        self.game = self.folder / "brook.game.xml"
        self.game.write_text(shipped[: shipped.index("</scenario>")] + "</scenario></game>")
        self.app = self.start("Smoke on", self.game)
        self.find_table()
        self.first_turn()
        self.second_turn()
        self.third_turn()
        self.recorded("end", lambda end: end.get("winner") == "gb")

    def test_three_turns_take_under_three_inputs_a_step(self):
        def gist(steps):
            places = {"at", "aim", "impact", "path"}
            parts = (part for step in steps for part in step.iter())
            return [(p.tag, {k: v for k, v in p.attrib.items() if k not in places}) for p in parts]

        self.play()
        self.assertEqual(gist(self.steps()), gist(ElementTree.parse(self.SHIPPED).getroot()[1:]))
        steps = [step for step in self.steps() if step.tag != "note"]
        print(f"# {self.inputs} inputs for {len(steps)} steps")
        self.assertLessEqual(self.inputs, 3 * len(steps))


class OwnRules(Table):
    def open_own(self, attributes='entry="typed"'):
        return self.open_game(attributes, rules="none", de=KURT + HIDDEN, version=2)

    def test_my_own_rules_are_offered_and_every_input_reaches_the_disk(self):
        app = self.open(self.write_scenario())
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        app.find("The computer plays Germans")
        # The editor behind the dialog has a list of that name too.
        lists = [w for w, name, role in app.widgets() if (name, role) == ("Rules", "combo box")]
        x, y, width, height = lists[-1].box()
        app.click_at(x + width / 2, y + height / 2)
        app.wait(app.popups, "a list")
        app.keys("End", "Return")
        app.miss("The computer plays Germans")
        self.start_from_dialog()
        app.find("Before the First Turn")
        self.find_table()
        self.drag((100, 300), (400, 300))
        self.assertIsNone(self.recorded("fire").get("dice"))
        self.dice("7")
        app.see("A D6 cannot show 7.")
        app.keys("ctrl+a")
        app.type("d20 17 3d4\n")
        self.assertEqual(self.recorded("fire", lambda fire: fire.get("dice")).get("faces"), "20 4 4 4")
        self.key("e", at=(400, 300))
        self.recorded("fire", lambda fire: fire.find("condition") is not None)
        self.press("Remove: Kurt")
        self.recorded("fire", lambda fire: fire.find("condition") is None)
        self.key("ctrl+z")
        self.recorded("fire", lambda fire: fire.find("condition") is not None)

    def test_an_arrival_that_later_steps_need_cannot_be_deleted(self):
        app = self.open_own()
        self.find_table()
        self.key("u", at=(50, 50))
        self.name("Charlie")
        self.drag((50, 50), (150, 50))
        self.recorded("action move")
        app.click("Previous Step")
        self.press("Delete Step")
        app.see("That would leave the game with an error.")
        self.recorded("action move")

    def test_the_curtain_hides_the_last_player_s_choices(self):
        app = self.open_own('entry="typed" curtain="true"')
        self.pass_the_set_up()
        self.lift()
        app.click("Choose a Marker")
        app.click("Mines", "menu item")
        app.click("Hidden from the Enemy")
        self.key("m", at=(250, 250))
        app.see("Hidden at")
        self.press("Hand Over")
        self.lift()
        app.lacks("Mines")
        self.assertEqual(app.text("Marker"), "Smoke")
        self.key("n")
        app.see("Hand Over to Americans")
        self.key("n")
        self.lift()
        app.see("Turn 1 · Americans")


class Ruleset(Table):
    OPENING = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/></game>'

    def test_a_group_is_dragged_far_and_a_shot_needs_no_dice(self):
        app = self.open_game('entry="typed"', self.OPENING, us=ABLE + BAKER)
        app.find("Score: Americans 0 · Germans 0")
        self.find_table()
        self.tap((100, 300))
        with app.holding("ctrl"):
            self.tap((100, 400))
        self.drag((100, 400), (350, 450))
        self.recorded("move move move move")
        self.drag((350, 350), (400, 300))
        self.key("e")
        fire = self.recorded("fire end")
        self.assertEqual((fire.get("dice"), fire.find("condition").get("status")), (None, "eliminated"))

    def test_a_correction_is_worked_out_again(self):
        app = self.open_game('entry="typed"', self.OPENING, us=ABLE + BAKER)
        self.find_table()
        for firer in (100, 300), (100, 400):
            self.drag(firer, (400, 300))
            app.keys("2", "2")
        first = self.recorded("fire fire").find("condition").get("suppression")
        app.click("Previous Step")
        self.press("Delete Step")
        self.press("Work Out Again…")
        app.enter("Work Out Again")
        app.find("Step 3 changes")
        app.keys("alt+a")
        app.leave("Skirmish")
        self.recorded("command fire", lambda _: self.steps()[-1][0].get("suppression") == first)
        self.assertEqual(self.audit()["findings"], [])


if __name__ == "__main__":
    tap.main()
