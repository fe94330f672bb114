"""Visits every page, section and dialog of the window in one start."""

import shutil

import hamlet
from desktop import EXAMPLES
from record_window import ABLE, KURT, SCENARIO

MILL = "The Mill"


class Tour:
    """`look` is called with the name of each stop."""

    def __init__(self, app, folder, look):
        self.app, self.folder, self.look = app, folder, look
        for path in EXAMPLES.glob("mill.*"):
            shutil.copy(path, folder)

    def press(self, name, role):
        """As a screen reader would, so it need not be in sight."""
        self.app.ask(name, lambda widget: widget.call("Action.DoAction", "i", 0), role)
        self.app.rest()

    def select(self, name):
        def select_in_list(row):
            index = row.call("Accessible.GetIndexInParent").unpack()
            row.parent.call("Selection.SelectChild", "i", index)

        self.app.ask(name, select_in_list, "list item")
        self.app.rest()

    def stop(self, name, sign=None):
        if sign:
            self.app.find(sign)
        self.look(name)

    def dialog(self, title, sign=None):
        """Looks at a dialog that is opening, and closes it."""
        parent = self.app.title
        self.app.enter(title)
        self.stop(title, sign)
        self.app.keys("Escape")
        self.app.leave(parent)

    def sections(self, page, *names):
        for name in names:
            self.press(name, "page tab")
            self.stop(f"{page} {name}")

    def menu(self, name):
        self.app.click(name)
        self.stop(name)
        self.app.keys("Escape")

    def open(self, example):
        self.app.open(self.folder / example)
        self.app.enter(MILL)

    def start_page(self):
        self.stop("Start", "Import…")
        for keys, title in ("ctrl+n", "New Scenario"), ("F1", "Manual"), ("ctrl+question", "shortcuts"):
            self.app.keys(keys)
            self.dialog(title)

    def refusal(self):
        broken = self.folder / "broken.scenario.xml"
        broken.write_text('<scenario version="1"><map width="wide" height="9"/></scenario>')
        self.app.open(broken)
        self.dialog("Could Not Open", "is not valid")

    def editor(self):
        app = self.app
        self.open("mill.scenario.xml")
        self.stop("Editor", "Woods")
        for name in "Main Menu", "Show, Hide and Lock", "Snapping":
            self.menu(name)
        app.click_at(*app.table()(1130, 450))
        self.stop("Shape")
        app.keys("Delete", "ctrl+w")
        self.dialog("Save Changes?", "has changes that are not saved")
        app.keys("ctrl+z")
        app.miss("• ")
        self.sections("Editor", "Forces")
        for row in "Americans", "1st Platoon", "Bravo":
            self.select(row)
            self.stop(row)
        self.sections("Editor", "Measure")
        for tool in "Ruler", "Sight", "Artillery":
            app.click(tool)
            self.stop(tool)
        app.keys("ctrl+u")
        self.stop("Source")
        app.keys("ctrl+u", "ctrl+p")
        self.dialog("Sheets for the Table", "Preview of page 1 of")

    def imports(self):
        ground, forces = self.folder / "hamlet.osm", self.folder / "forces.csv"
        ground.write_text(hamlet.osm())
        self.app.open(ground, "import")
        self.dialog("Import Ground", "Field: 2")
        forces.write_text("Name;Side;Type\nHussars;Allies;cavalry\n")
        self.app.open(forces, "import")
        self.app.enter("Import Order of Battle")
        self.sections("Import", "Columns", "Types and Sides")
        self.app.keys("Escape")
        self.app.leave(MILL)

    def recording(self):
        app = self.app
        app.keys("ctrl+g")
        app.enter("Play This Scenario")
        self.stop("Play This Scenario")
        app.choose("Dice", 1)
        app.keys("alt+s")
        app.leave(MILL)
        self.stop("Dice Pad", "Command roll for")
        app.keys("5", "5", "period", "space")
        self.stop("Recording", "points left")
        app.keys("F6", "shift+Up", "space", "period", "space", "shift+Up", "space")
        self.press("Previous Step", "push button")
        app.click("Change Result…", "push button")
        self.dialog("Result")
        app.keys("ctrl+w", "ctrl+w")
        app.enter("Sandtable")

    def curtain(self):
        game = self.folder / "skirmish.game.xml"
        scenario = SCENARIO.format(rules="suppression", us=ABLE, de=KURT)
        turn = '<turn number="1" side="us"/>'
        game.write_text(f'<game version="1" entry="rolled" curtain="true">{scenario}{turn}</game>')
        self.app.open(game)
        self.app.enter("Skirmish")
        self.stop("Curtain", "Over to Americans")
        self.press("Lift the Curtain", "push button")
        self.stop("Behind the Curtain", "End Turn")
        self.app.keys("ctrl+w", "ctrl+l")
        self.stop("Covered Tab", "A Game Is On")
        self.press("Show the Secrets", "push button")
        self.app.keys("ctrl+w")
        self.app.enter("Sandtable")

    def replay(self):
        app = self.app
        self.open("mill.game.xml")
        app.keys(*["Right"] * 22)
        self.stop("Replay", "Step 22 of")
        app.keys("ctrl+m")
        self.dialog("Note on Step")
        app.keys("ctrl+shift+r")
        self.dialog("Share")
        self.menu("Overlays")
        self.sections("Replay", "Units", "Charts", "Luck", "Play")
        app.keys("ctrl+w")
        app.enter("Sandtable")

    def lab(self):
        app = self.app
        app.keys("ctrl+l")
        app.enter("House Rules")
        app.see("These two rulesets play the same")
        self.sections("Lab", "Rules", "Procedures", "Tables", "Units", "Weapons", "Terrains", "Effects", "Playtest")
        app.keys("alt+g", "2", "alt+p")
        app.see("2 games of")
        app.enter("House Rules")
        self.stop("Playtest results")
        self.press("Kept Runs…", "push button")
        self.dialog("Kept Runs", "2 games")
        self.press("Odds", "page tab")
        self.press("Procedures", "page tab")
        app.click("Long range")
        app.click("Point blank: +1 if the range is at most 5 cm.")
        self.stop("A procedure")
        app.keys("ctrl+z")

    def go(self):
        self.start_page()
        self.refusal()
        self.editor()
        self.imports()
        self.recording()
        self.curtain()
        self.replay()
        self.lab()
