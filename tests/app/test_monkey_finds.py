"""Crashes and warnings that the monkey once found. Most need animations, so those are on."""

import os
import shutil
import signal

import tap
from desktop import EXAMPLES, FRAME, WindowTest, run

TOAST = "There is nothing to take back"


class Finds(WindowTest):
    def setUp(self):
        super().setUp()
        for name in "mill.scenario.xml", "mill.game.xml":
            shutil.copy(EXAMPLES / name, self.folder)
        self.scenario, self.game = self.folder / "mill.scenario.xml", self.folder / "mill.game.xml"

    def test_a_recent_file_may_have_a_title_of_one_letter(self):
        self.scenario.write_text('<scenario version="1" title="q"><map width="90" height="90"/></scenario>')
        app = self.start("q", self.scenario, settings="")
        app.keys("ctrl+w")
        app.enter("Sandtable")
        app.click("q", "list item")
        app.see("Select and Move")

    def test_a_choice_may_change_the_items_of_its_own_list(self):
        app = self.start("The Mill", self.game, settings="")
        app.act("win.playtest")
        app.see("Set-up of the game")
        app.choose("Scenario", 1)
        app.miss("Set-up of the game")
        app.quit()

    def test_escape_while_a_toast_slides_in(self):
        app = self.start("The Mill", self.scenario, settings="")
        app.click("Scale", "text")
        app.burst("ctrl+a", *"1:0", "Return", "Escape", "Escape")
        app.see("Type a scale")
        app.quit()

    def test_a_second_toast_while_one_slides_in(self):
        self.game.write_text('<game version="1" entry="typed" scenario="mill.scenario.xml"/>')
        app = self.start("The Mill", self.game, settings="")
        app.burst(*["ctrl+z"] * 3)
        app.see(TOAST)
        app.miss(TOAST)
        app.quit()

    def test_the_source_is_widened_as_a_tooltip_goes(self):
        app = self.start("The Mill", self.scenario, settings="")
        app.keys("ctrl+u")
        app.wait_for_typing("Source Text")
        x, y, width, height = app.box("Map", "image")
        app.scroll_at(x + width + 200, y + 200, 10)
        left, top, *_ = app.box("Zoom Out")
        app.point_at(left + 9, top + 9)
        app.wait(app.popups, "the tooltip")
        with app.input() as display:
            app.process.send_signal(signal.SIGSTOP)  # so that one frame gets all of this
            display.move(x + width + 4, y + height / 2)
            display.button(1, True)
            display.move(x + width - 80, y + height / 2)
            display.sync()
            app.process.send_signal(signal.SIGCONT)
            app.catch_up(FRAME)
            display.button(1, False)
        self.assertLess(app.box("Map", "image")[2], width - 20)
        app.quit()

    def test_a_list_is_refilled_while_it_glides(self):
        turns = "".join(f'<turn number="{n + 1}" side="us"/>' for n in range(600))
        self.game.write_text(f'<game version="1" scenario="mill.scenario.xml">{turns}</game>')
        app = self.start("The Mill", self.game, settings="")
        x, y, width, height = app.box("Steps", "list")
        app.keys("ctrl+f")
        app.type("turn 1")
        app.see("steps match")
        app.point_at(x + width - 4, y + height * 0.8)
        with app.input() as display:
            display.click(5, times=3)  # The wheel glides only over the scroll bar.
            display.chord("Escape")
        app.miss("steps match")
        app.quit()

    def test_the_print_dialog_is_closed_while_it_scrolls_and_works(self):
        woods = "".join(
            f'<area terrain="woods" points="{x},{y} {x + 40},{y} {x},{y + 40}"/>'
            for x in range(0, 1400, 15)
            for y in range(0, 1400, 15)
        )
        self.scenario.write_text(self.scenario.read_text().replace("</map>", woods + "</map>"))
        app = self.start("The Mill", self.scenario, settings="")
        app.keys("ctrl+p")
        app.enter("Sheets for the Table")
        x, y, width, height = app.box("Table map", "check box")
        app.point_at(x + width / 2, y + height / 2)
        with app.input() as display:
            display.click(1)
            display.click(4, times=2)
            display.chord("Escape")
        app.leave("The Mill")
        app.quit()

    def test_a_page_whose_text_must_wrap_anew_is_drawn_when_it_comes_back(self):
        app = self.start("The Mill", self.scenario, settings="")
        app.point_at(0, 0)  # GtkSourceView 5.6 warns if the pointer was over a gutter that then shrank.
        app.keys("ctrl+u")
        app.open(self.game)
        app.see("Next Step")
        app.resize(1100, 700)
        app.keys("alt+1")
        app.see("Source Text")

    def test_a_double_click_in_the_about_window_opens_its_page_once(self):
        app = self.start("Sandtable", settings="")
        app.act("win.about")
        app.enter("About")
        x, y, width, height = app.box("Legal", "list item")
        app.click_at(x + width / 2, y + height / 2, times=2)
        app.see("MIT")
        app.keys("Escape")
        app.see("The Sandtable contributors")

    def test_a_dialog_is_closed_while_it_is_dragged(self):
        self.scenario.write_text(self.scenario.read_text().replace('"suppression"', '"unknown"'))
        app = self.start("The Mill", self.scenario)
        app.act("win.play")
        app.enter("Fix the Errors First")
        x, y, _, _ = app.windows(app.title)[0].box
        app.point_at(x + 30, y + 30)
        app.display.button(1, True)
        app.point_at(x + 60, y + 60)
        app.point_at(x + 90, y + 90)
        self.assertNotEqual(app.windows(app.title)[0].box[:2], [x, y])
        app.keys("Escape")
        app.point_at(x + 120, y + 120)
        app.display.button(1, False)
        app.leave("The Mill")
        app.quit()

    def test_a_row_that_can_be_dragged_is_deleted_just_after_a_double_click(self):
        app = self.start("The Mill", self.scenario, preload=os.environ["SANDTABLE_LATE_TIMERS"])
        app.click("Forces")
        app.click("Tray", "label")
        app.click("Bravo", "list item")
        with app.input() as display:
            app.process.send_signal(signal.SIGSTOP)  # so that no time passes between these
            display.click(times=2)
            display.chord("Delete")
            display.sync()
            app.process.send_signal(signal.SIGCONT)
        app.lacks("Bravo")
        if run("pkg-config", "--modversion", "gtk4").startswith("4.22."):
            self.assertEqual(app.log.read_text().count("Timer for a drag source"), 3)
        app.quit(discard=True)

    def carry_a_squad_onto_the_map(self, app):
        """Returns the way there. The button is still down."""
        x, y, width, height = app.box("Rifle squad")
        way = (x + width / 2, y + height / 2), (x + width, y), (600, 500), (700, 700)
        self.addCleanup(app.display.button, 1, False)
        app.drag_through(*way, let_go=False)
        self.assertEqual(len(app.popups()), 1)
        return way

    def test_a_counter_is_flung_past_the_edge_of_the_map(self):
        app = self.start("The Mill", self.scenario)
        app.click("Forces")
        x, y, _, _ = app.box("Zoom Out")
        way = self.carry_a_squad_onto_the_map(app)
        with app.input() as display:
            app.process.send_signal(signal.SIGSTOP)  # so that it is let go before the map says no
            display.move(x - 20, y + 9)
            display.button(1, False)
            display.sync()
            app.process.send_signal(signal.SIGCONT)
        self.assertEqual(app.popups(), [])
        app.lacks("• ")
        app.drag_through(*way)
        app.see("• ")
        app.quit(discard=True)

    def test_the_map_goes_from_under_a_counter_that_is_carried(self):
        rules = self.folder / "mine.rules.xml"
        rules.write_text('<rules version="1" title="Mine" extends="suppression"/>')
        app = self.start("The Mill", self.scenario)
        app.click("Forces")
        self.carry_a_squad_onto_the_map(app)
        app.open(rules)
        app.see("Mine")
        with app.input() as display:
            display.button(1, False)
        self.assertEqual(app.popups(), [])
        app.lacks("• ")
        app.quit()

    def test_a_field_of_the_lab_is_left_by_a_click_on_a_problem(self):
        rules = self.folder / "mine.rules.xml"
        table = '<effect-table><row roll="3" cells="E E E E E E E E E"/></effect-table>'
        rules.write_text(f'<rules version="1" title="Mine" extends="suppression">{table}</rules>')
        app = self.start("Mine", rules)
        problem = app.find("not monotonic")
        app.click("Revision", "text")
        app.type("7")
        app.click(problem, "list item")
        app.find(problem)
        app.save()
        self.assertIn('revision="7"', rules.read_text())
        app.quit()

    def test_the_line_of_a_header_is_left_by_a_click_on_a_type(self):
        sheet = self.folder / "in.csv"
        sheet.write_text("Name,Type\nType,Name\nrifle,Hussars\n")
        app = self.start("Sandtable")
        app.open(sheet, "import")
        app.enter("Import Order of Battle")
        app.find("no unit type “Hussars”")
        x, y, _, height = app.box("Header on line", "spin button")
        app.click_at(x + 10, y + height / 2)
        app.keys("ctrl+a", "2")
        app.click("Type for “Hussars”", "combo box")
        app.miss("no unit type")


if __name__ == "__main__":
    tap.main()
