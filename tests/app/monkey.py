"""Random input for the real window. It aims at controls, as blind clicks would mostly miss them."""

import collections
import random

from desktop import FRAME
from gi.repository import GLib

# Without a slash or a tilde, no file name that it types leads out of its folder.
PLAIN_KEYS = [*"abcdefghijklmnopqrstuvwxyz0123456789123456123456"] + (
    "Left Right Up Down Left Right Up Down Home End Prior Next Tab Tab shift+Tab Return Return space "
    "space Escape Delete BackSpace BackSpace minus comma period bracketleft bracketright F2 F8 "
    "shift+Left shift+Down shift+comma shift+7 shift+5 shift+apostrophe ctrl+Left ctrl+Return "
    "ctrl+z ctrl+z ctrl+z ctrl+y ctrl+shift+z ctrl+a ctrl+c ctrl+x ctrl+v ctrl+d ctrl+equal "
    "ctrl+minus ctrl+0"
).split()
# These lead away from the page, so they are rarer.
FAR_KEYS = [f"ctrl+{key}" for key in "efgijlmnosstuuw"] + [f"alt+{key}" for key in "acdegipsuy"]
FAR_KEYS += "ctrl+shift+s ctrl+shift+e ctrl+shift+r ctrl+shift+slash ctrl+Tab F1 F10 Menu".split()
GROUPS = {"filler", "panel", "grouping", "frame", "dialog", "separator", "scroll pane"}
GROUPS |= {"label", "image"}
BORDER, RIM, HEADER = 5, 14, 52
# GTK's file choosers and print dialog hold nothing of ours, and would let it leave its folder.
FOREIGN = "Open ", "Save the", "Export ", "Choose a", "Import a Map", "Print"

# GTK can lose count of pressed buttons as a popover opens or closes, in any program.
GTKS_OWN_WARNING = "Broken accounting of active state"
MOST_ESCAPES = 5


def way_out(attempt):
    """A file chooser that is searching may keep every Escape for itself, so then it is Cancel."""
    return "alt+c" if attempt % (MOST_ESCAPES + 1) == 0 else "Escape"


class Monkey:
    def __init__(self, app, seed, canvas):
        """`canvas` names the widget that gets a third of the pointer's attention."""
        self.app, self.canvas = app, canvas
        self.random = random.Random(seed)
        self.display = app.display
        self.done = collections.Counter()
        self.trail = collections.deque(maxlen=40)
        self.main = self.app.windows()[0]
        self.window, self.widgets, self.lists = None, [], {}
        self.answers = 0  # to GTK's dialogs, since its last input to ours

    def catch_up(self):
        """No input piles up, however slow the window is, but its work and animations go on."""
        self.app.catch_up()
        assert self.app.process.poll() is None, "It ended"

    def check_log(self):
        lines = self.app.log.read_text(errors="replace").splitlines()
        warnings = [line for line in lines if "WARNING" in line and GTKS_OWN_WARNING not in line]
        assert not warnings, "\n".join(warnings)

    def keep_windows_in_the_corner(self):
        """A drag can carry one partly off the screen, where GTK fails to place any program's menu."""
        for window in self.app.windows():
            if window.box[:2] != [0, 0]:
                self.display.place(window, 0, 0)
                self.catch_up()

    def look(self):
        """Enters the topmost window. Listing its widgets is slow, so a list serves for a while."""
        self.keep_windows_in_the_corner()
        self.window = self.app.windows()[-1]
        self.display.focus(self.window)
        self.widgets, listed_at = self.lists.get(self.window.id, ([], None))
        if self.window.title.startswith(FOREIGN):
            return
        if listed_at is None or self.done.total() - listed_at > 60:
            window = self.app.look().root.children[0 if self.window.id == self.main.id else -1]
            self.widgets = [widget for widget in window.family() if widget.is_on_show]
            self.lists[self.window.id] = self.widgets, self.done.total()

    def within(self, box):
        x, y, width, height = box
        return x + self.random.random() * width, y + self.random.random() * height

    def spot(self):
        """Never the window's border: GTK's own resizing goes wrong with no window manager."""
        name, place = self.aim()
        return name, place if name == "a popup" else self.inside(*place)

    def inside(self, x, y):
        left, top, width, height = self.window.box
        return (
            min(max(x, left + RIM), left + width - RIM),
            min(max(y, top + RIM), top + height - RIM),
        )

    def aim(self):
        popups = self.app.popups()
        if popups and self.random.random() < 0.8:
            return "a popup", self.within(popups[-1].box)
        chance = self.random.random()
        canvases = [widget for widget in self.widgets if widget.name == self.canvas]
        controls = [widget for widget in self.widgets if widget.role not in GROUPS]
        # By role first, or a long list would get all the clicks.
        role = self.random.choice(sorted({widget.role for widget in controls}) or [None])
        if chance > 0.65:
            controls = [widget for widget in controls if widget.role == role]
        left, top, right, bottom = self.window.box
        for _ in range(5 if chance < 0.92 and controls else 0):
            widget = self.random.choice(canvases if canvases and chance < 0.35 else controls)
            try:
                x, y, width, height = widget.box()
            except GLib.Error:
                continue
            if width > 0 and 0 <= x < right and 0 <= y < bottom:
                box = left + x + BORDER, top + y + BORDER, width, height
                return f"{widget.role} {widget.name[:40]!r}", self.within(box)
        return "anywhere", self.within(self.window.box)

    def note(self, kind, what):
        self.done[kind] += 1
        self.answers = 0
        self.trail.append(f"{self.done.total()} in {self.window.title!r}: {kind} {what}")

    def click(self):
        name, (x, y) = self.spot()
        button, times = self.random.choice([(1, 1)] * 14 + [(1, 2), (1, 2), (3, 1), (4, 2), (5, 2)])
        if y < self.window.box[1] + HEADER:
            button, times = 1, 1  # The title bar's own menu would close the window.
        self.note("click", f"{button} x{times} on {name} at {x:.0f},{y:.0f}")
        self.display.move(x - 1, y)
        self.display.move(x, y)
        self.display.click(button, times)

    def drag(self):
        name, (x, y) = self.spot()
        near = self.within((x - 80, y - 80, 160, 160))
        goal, end = self.spot() if self.random.random() < 0.5 else ("nearby", near)
        if y < self.window.box[1] + HEADER:
            y += HEADER  # It would carry the window away.
        button = self.random.choice([1] * 9 + [2])
        held = self.random.choice([None] * 4 + ["shift", "ctrl"])
        midway = self.random.choice(PLAIN_KEYS) if self.random.random() < 0.15 else None
        if (held, midway) in [("shift", "ctrl+d"), ("ctrl", "q")]:
            held = None  # Those would open GTK's inspector, and quit.
        is_flick = self.random.random() < 0.3  # It lets go before the window has seen the last move.
        kind = "flick" if is_flick else "drag"
        self.note(kind, f"{button} {held} from {name} at {x:.0f},{y:.0f} to {goal}, key {midway}")
        self.display.move(x, y)
        if held:
            self.display.key(held, True)
        self.display.button(button, True)
        for share in 0.3, 0.7, 1:
            self.display.move(x + (end[0] - x) * share, y + (end[1] - y) * share)
            if share < 1 or not is_flick:
                self.catch_up()
            if midway and share == 0.7:
                self.display.chord(midway)
        self.display.button(button, False)
        if held:
            self.display.key(held, False)

    def press(self):
        keys = self.random.choice(FAR_KEYS if self.random.random() < 0.05 else PLAIN_KEYS)
        self.note("key", keys)
        self.display.chord(keys)

    def answer_gtk(self):
        """Cancels, or saves under the name that is offered, which is in the test's folder."""
        saves = self.window.title.startswith(("Save", "Export")) and self.random.random() < 0.5
        self.trail.append(f"{'Accepting' if saves else 'Cancelling'} {self.window.title!r}")
        self.answers += 1
        assert self.answers < 4 * MOST_ESCAPES, f"{self.window.title!r} does not close"
        self.app.catch_up(FRAME, threads=True)
        self.display.chord("Return" if saves else way_out(self.answers))
        self.lists.pop(self.window.id, None)
        self.app.catch_up(FRAME, threads=True)

    def play(self, n):
        goal = self.done.total() + n
        while self.done.total() < goal:
            self.catch_up()
            self.check_log()
            self.look()
            is_chooser = any(widget.name == "Other Locations" for widget in self.widgets)
            if is_chooser or self.window.title.startswith(FOREIGN):
                self.answer_gtk()
            elif self.window.id != self.main.id and self.random.random() < 0.04:
                self.note("key", "Escape")
                self.display.chord("Escape")
            else:
                self.random.choices([self.click, self.drag, self.press], [40, 12, 48])[0]()

    def close_dialogs(self):
        def only_the_main_window():
            self.catch_up()
            self.display.move(0, 0)  # off any tooltip
            windows = self.display.windows()
            top = self.app.windows()[-1]
            self.display.focus(top)
            self.catch_up()
            if len(windows) > 1:
                if top.id == self.main.id and len(self.app.windows()) > 1:
                    self.display.focus(self.app.windows()[-2])
                self.answers += 1
                self.display.chord(way_out(self.answers))
            return len(windows) == 1

        self.trail.append("Closing the dialogs")
        self.app.wait(only_the_main_window, "the dialogs to close")
        self.keep_windows_in_the_corner()
        self.lists.clear()
