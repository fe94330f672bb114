"""Each of a counter's buttons in the Play panel gives the order that it names."""

import tap
from record_window import RecordTest

FORCES = """<unit id="able" name="Able" type="rifle" at="100,300"><weapon type="machine-gun"/></unit>
<unit id="guns" name="Guns" type="battery"/><unit id="eyes" name="Eyes" type="observer" at="60,60"/>"""
ENEMY = '<unit id="kurt" name="Kurt" type="rifle" at="115,340"/><fake id="f" at="300,400"/>'
TURN = '<turn number="1" side="us"/><command side="us" dice="6" points="6"/>'
SHAKEN = '<fire by="kurt" target="able"><condition unit="able" suppression="1"/></fire>'
VERBS = "Move", "Fire", "Machine gun", "Melee", "Spot", "Rally", "Range In", "For Effect"
ABLE, KURT, FLAG, EYES = (100, 300), (115, 340), (300, 400), (60, 60)


class Verbs(RecordTest):
    def offered(self, place):
        self.click_ground(place)
        return [name for _, name, role in self.app.widgets() if role == "push button" and name in VERBS]

    def order(self, counter, verb, *places):
        """The step that this gives, which is then taken back."""
        before = len(self.steps())
        self.click_ground(counter)
        self.press(verb)
        self.click_ground(*places)
        step = self.app.wait(lambda: self.steps()[before:], verb)[0]
        self.app.keys("ctrl+z", "Escape", "Escape")
        return step

    def test_the_buttons_in_their_order(self):
        app = self.open_game('entry="rolled"', f"{SHAKEN}{TURN}</game>", us=FORCES, de=ENEMY)
        self.find_table()
        self.assertEqual(self.offered(ABLE), ["Move", "Fire", "Machine gun", "Melee", "Spot", "Rally"])
        app.keys("Escape")
        self.assertEqual(self.offered(EYES), ["Move", "Fire", "Melee", "Spot", "Range In", "For Effect"])
        app.keys("Escape")

        self.assertEqual(self.order(ABLE, "Move", (100, 250)).tag, "move")
        for verb, weapon in ("Fire", None), ("Machine gun", "machine-gun"):
            step = self.order(ABLE, verb, KURT)
            self.assertEqual((step.tag, step.get("target"), step.get("weapon")), ("fire", "kurt", weapon))
        self.assertEqual(self.order(ABLE, "Spot", FLAG).tag, "spot")
        self.assertEqual(self.order(ABLE, "Rally").tag, "rally")
        for verb, mission in ("Range In", "ranging"), ("For Effect", "effect"):
            step = self.order(EYES, verb, (450, 100))
            self.assertEqual((step.tag, step.get("mission")), ("artillery", mission))

    def test_melee(self):
        self.open_game('entry="rolled"', f"{TURN}</game>", us=FORCES, de=ENEMY.replace("115,340", "120,300"))
        self.find_table()
        step = self.order(ABLE, "Melee", (124, 300))
        self.assertEqual(step.tag, "melee")


tap.main()
