"""A side's view lacks the umpire's tracing picture and the places of those who set up later."""

import base64
import xml.etree.ElementTree as ElementTree

import tap
from desktop import WindowTest, run

TABLE = """<scenario version="1" title="Traced" sets-up="a"><map width="600" height="600">{}</map>
<side id="a" name="Ours"><unit id="a1" type="rifle" at="100,300"/></side>
<side id="b" name="Theirs"><unit id="b1" type="tank" at="500,300"/></side></scenario>"""
MAGENTA, OUR_COLOUR, THEIR_COLOUR = "#ff00ff", "#b5d0ea", "#9a3028"
UMPIRE, OURS, THEIRS = range(3)
SET_UP, TABLE_MAP = "Briefings and set-up", "Table map"


class Views(WindowTest):
    ticked = {"Scenario card", SET_UP, "Platoon records", "Quick reference"}

    def traced(self):
        picture = self.folder / "picture.png"
        run("convert", "-size", "40x40", f"xc:{MAGENTA}", picture)
        data = base64.b64encode(picture.read_bytes()).decode()
        return TABLE.format(f'<underlay at="0,0" width="600" opacity="1">{data}</underlay>')

    def open(self, text, name="traced.scenario.xml"):
        self.path = self.folder / name
        self.path.write_text(text)
        self.app = self.start("Traced", self.path)
        return self.app

    def shows_picture(self):
        x, y, width, height = self.app.box("Map")
        return bool(self.app.pixels(MAGENTA, (x, y + height // 3, width, 20)))

    def exports_picture(self, name):
        path = self.folder / name
        self.app.keys("ctrl+shift+e")
        self.app.enter("Export Picture")
        self.app.keys("alt+e")
        self.app.choose_file("Save the Picture", path, "Traced")
        self.app.wait(path.exists, name)
        return MAGENTA.upper() in run("convert", path, "-sample", "20x20!", "-depth", 8, "txt:")

    def previews(self, colour, sheets, number=1):
        """Whether the colour is on that page of that kind of sheet."""
        self.app.keys("ctrl+p")
        self.app.enter("Sheets for the Table")
        for kind in self.ticked ^ {sheets}:
            self.app.click(kind)
        self.ticked = {sheets}
        self.app.find("Preview of page 1 of")
        self.app.keys(*["Next"] * (number - 1))
        page = self.app.box(self.app.find(f"Preview of page {number} of"))
        found = bool(self.app.pixels(colour, page))
        self.app.keys("Escape")
        self.app.leave("Traced")
        return found

    def test_the_editor_keeps_the_picture_from_a_side_until_it_is_public(self):
        app = self.open(self.traced())
        self.assertTrue(self.shows_picture())
        self.assertTrue(self.exports_picture("umpire.png"))
        middle = app.table(600)(300, 300)
        app.scroll_at(*middle, -3)
        app.choose("View", OURS)
        self.assertFalse(self.shows_picture())
        app.scroll_at(*middle, 3)
        self.assertFalse(self.shows_picture())
        self.assertFalse(self.exports_picture("secret.png"))
        self.assertFalse(self.previews(MAGENTA, TABLE_MAP))

        app.choose("View", UMPIRE)
        self.assertTrue(self.shows_picture())
        app.click("Picture…")
        app.choose("Seen by", 1)
        app.save()
        self.assertEqual(ElementTree.parse(self.path).find("map/underlay").get("public"), "true")
        app.choose("View", OURS)
        self.assertTrue(self.shows_picture())
        self.assertTrue(self.exports_picture("public.png"))
        self.assertTrue(self.previews(MAGENTA, TABLE_MAP))

    def test_a_game_has_the_picture_in_the_umpire_s_view_only(self):
        app = self.open(f'<game version="1">{self.traced()}</game>', "traced.game.xml")
        self.assertTrue(self.shows_picture())
        app.choose("View", THEIRS)
        self.assertFalse(self.shows_picture())
        app.scroll_at(*app.table(600)(300, 300), -3)
        self.assertFalse(self.shows_picture())
        self.assertFalse(self.exports_picture("side.png"))
        app.choose("View", UMPIRE)
        self.assertTrue(self.shows_picture())

    def test_the_curtain_lifts_on_a_map_without_the_picture(self):
        game = f'<game version="1" entry="rolled" curtain="true">{self.traced()}</game>'
        app = self.open(game, "traced.game.xml")

        def lift(side):
            app.see(f"Over to {side}")
            app.wait_for_typing("Lift the Curtain")
            app.keys("Return")
            self.assertFalse(self.shows_picture())

        for side in "Ours", "Theirs":
            lift(side)
            app.click("Finish Setting Up", "push button")
            app.miss("Finish Setting Up")
        for side in "Ours", "Theirs":
            lift(side)
            app.keys("n")

    def test_the_side_that_sets_up_first_sees_no_enemy(self):
        app = self.open(TABLE.format(""))
        app.choose("View", THEIRS)
        app.see("This is all that the side knows.")
        self.assertTrue(app.pixels(OUR_COLOUR, app.box("Map")))
        self.assertTrue(self.previews(OUR_COLOUR, SET_UP))
        app.choose("View", OURS)
        app.see("only if he sets up first")
        self.assertFalse(app.pixels(THEIR_COLOUR, app.box("Map")))
        self.assertTrue(self.previews(OUR_COLOUR, SET_UP))
        self.assertFalse(self.previews(THEIR_COLOUR, SET_UP))


tap.main()
