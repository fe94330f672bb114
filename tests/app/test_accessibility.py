"""What a screen reader is told of every page and dialog, and that Tab goes all the way round."""

import re

import accessible
import tap
from desktop import WindowTest
from tour import Tour

# Anything else counts as a control. Scroll bars, the frame of a menu and the rows and cells of a
# column view are made inside GTK, which has no way to name them before 4.12. The others only hold
# or adorn what has a name.
NO_CONTROLS = {"scroll bar", "menu", "table row", "table cell"}
NO_CONTROLS |= {"panel", "filler", "grouping", "label", "caption", "separator", "scroll pane"}
NO_CONTROLS |= {"page tab list", "list", "table"}
# Tab is not tried in menus, which arrows go through, nor twice in the same layout.
TABBED = {"Start", "New Scenario", "Editor", "Bravo", "Artillery", "Source", "Sheets for the Table"}
TABBED |= {"Import Ground", "Import Columns", "Play This Scenario", "Recording", "Replay", "Share"}
TABBED |= {"Note on Step", "Replay Units", "Replay Luck", "Lab Effects", "Playtest results"}
TABBED |= {"Could Not Open", "Save Changes?"}
MOST_TABS, TABS_AT_ONCE = 150, 25
ICON_WIDTH = 16


def fault_of(name):
    words = name.split()
    if not words:
        return "has no name"
    if re.search(r"\b(Gtk|Adw|St)[A-Z]\w+", name):
        return "is named by its type"
    if "_" in name:
        return "has an underscore"
    if words[: len(words) // 2] == words[len(words) // 2 :]:
        return "is named twice"
    return None


def is_icon(widget):
    """Later versions of GTK no longer give its type, so there it is known by its width."""
    if widget.role != "image":
        return False
    return widget.name == "GtkImage" if widget.name else widget.box()[2] == ICON_WIDTH


def is_control(widget):
    # Later versions of GTK list the links in a label, as places in its text with no way to name them.
    is_in_text = widget.role == "link" and widget.parent.role == "label"
    return widget.role not in NO_CONTROLS and not is_icon(widget) and not is_in_text


def is_in_sight(widget):
    """The tree also has pages that were never shown, and rows that are scrolled away."""
    _, y, width, height = widget.box()
    if widget.role == "list item":
        _, top, _, room = widget.parent.box()
        return height > 0 and top <= y < top + room
    return width > 0 and height > 0


class Accessibility(WindowTest):
    def check_names(self, stop):
        for widget, name, role in self.app.widgets():
            if is_control(widget) and fault_of(name) and is_in_sight(widget):
                # It may have come into sight, and been named, since the names were read.
                name = widget.property("Accessible", "Name")
                if fault := fault_of(name):
                    self.faults.setdefault(f"{role} “{name}” in “{widget.parent.name}” {fault}", stop)
            self.roles.add(role)
        return True

    def check_tab_order(self, stop):
        watch = accessible.FocusWatch()
        paths = []
        for _ in range(MOST_TABS // TABS_AT_ONCE):
            self.app.burst(*["Tab"] * TABS_AT_ONCE)
            watch.catch_up()
            paths = [widget.path for widget in watch.visited]
            if paths and paths[0] in paths[1:]:
                break
        else:
            self.faults[f"Tab does not come round in {stop}"] = stop
        watch.stop()
        if self.app.title == "The Mill":
            self.app.keys("F6")

    def look(self, stop):
        self.app.wait(lambda: self.check_names(stop), f"the widgets of {stop} to stay")
        if stop in TABBED:
            self.check_tab_order(stop)

    def test_every_control_has_a_name_and_none_traps_the_keyboard(self):
        self.app = self.start("Sandtable")
        self.faults, self.roles = {}, set()
        Tour(self.app, self.folder, self.look).go()
        self.assertEqual(self.faults, {})
        self.assertLess({"dialog", "combo box", "menu item", "page tab", "spin button"}, self.roles)

    maxDiff = None


if __name__ == "__main__":
    tap.main()
