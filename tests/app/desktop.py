"""Drives the real window: widgets are found through AT-SPI, and input comes through XTEST."""

import contextlib
import os
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import accessible
import x11

EXAMPLES = Path(os.environ["G_TEST_SRCDIR"]) / "data" / "examples"
PATIENCE = int(os.environ.get("SANDTABLE_TEST_PATIENCE", 60))
CANVAS_MARGIN = 16


def run(*command):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    assert done.returncode == 0, f"{command}: {done.stderr}"
    return done.stdout


def xdotool(*arguments):
    return run("xdotool", *arguments)


def press_at(x, y, release=False):
    """The last move and the button go out together. GTK 4.8 may give the first move after a list
    has closed to that list, and it drops a click on a row if the release comes 400 ms late."""
    xdotool("mousemove", round(x) + 1, round(y), "sleep", 0.1)
    with contextlib.closing(x11.Display()) as display:
        display.move(x, y)
        display.button(1, True)
        if release:
            display.button(1, False)
        display.sync()


class Sandtable:
    def __init__(self, folder, *files, debug="Sandtable", home=None, preload="", **variables):
        self.log = folder / "sandtable.log"
        environment = dict(os.environ, G_DEBUG="fatal-warnings", G_MESSAGES_DEBUG=debug) | variables
        if home:
            environment["HOME"] = str(home)
        if modules := f"{preload} {os.environ.get('SANDTABLE_PRELOAD', '')}".strip():
            sanitizer = environment.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
            environment |= {"LD_PRELOAD": modules, "ASAN_OPTIONS": sanitizer}
        # Drafts and recent files last from one start to the next, but not into another test.
        for kind in "STATE", "DATA":
            environment[f"XDG_{kind}_HOME"] = str(folder / f".{kind.lower()}")
        accessible.listen()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [os.environ["SANDTABLE"], *files], stdout=log, stderr=log, env=environment, cwd=home
            )
        self.title = None

    def stop(self):
        """Kills it, and fails if it had already come to a bad end."""
        self.process.kill()
        status = self.process.wait()
        assert status in (0, -signal.SIGKILL), f"It ended with {status}:\n{self.log_tail()}"

    def log_tail(self):
        lines = self.log.read_text(errors="replace").splitlines()
        return "\n".join([line for line in lines if "Painted terrain" not in line][-150:])

    def _call_actions(self, method, *arguments):
        bus = ["gdbus", "call", "--session", "--dest", "org.sandtable.Sandtable"]
        call = ["--object-path", "/org/sandtable/Sandtable/window/1", "--timeout", PATIENCE]
        return run(*bus, *call, "--method", f"org.gtk.Actions.{method}", *arguments)

    def act(self, action, target=None):
        """Runs an action of the window, such as "win.save", as its menu item would."""
        values = f"[<'{target}'>]" if target else "[]"
        self._call_actions("Activate", action.removeprefix("win."), values, "{}")

    def open(self, path, how="open"):
        """Opens or imports a file with no file chooser."""
        self._call_actions("Activate", f"{how}-path", f"[<b'{path}'>]", "{}")

    def quit(self, discard=False):
        """Ends it as a user would. Under a sanitizer, that is when leaks are found."""
        self.keys("ctrl+q")
        deadline = time.monotonic() + PATIENCE
        while discard and self.process.poll() is None and time.monotonic() < deadline:
            # Each page with unsaved work asks in turn, in the newest window.
            if len(windows := self.window_ids()) > 1:
                subprocess.run(["xdotool", "windowfocus", max(windows, key=int)], capture_output=True)
                self.keys("alt+d")
            time.sleep(0.3)
        status = self.process.wait(PATIENCE)
        assert status == 0, f"It ended with {status}"

    def wait(self, condition, what, pause=0.1):
        """Tries the condition until it holds, and again if a widget goes while it is asked."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"It ended before {what}"
            with contextlib.suppress(accessible.Gone):
                if found := condition():
                    return found
            time.sleep(pause)
        raise AssertionError(f"Gave up waiting for {what}. On show: {self.names()}")

    def window_ids(self):
        search = ["xdotool", "search", "--onlyvisible", "--pid", str(self.process.pid)]
        return set(subprocess.run(search, capture_output=True, text=True).stdout.split())

    def _window_id(self, title):
        for window in self.window_ids():
            name = subprocess.run(["xdotool", "getwindowname", window], capture_output=True)
            if title in name.stdout.decode():
                return window
        return None

    def enter(self, title):
        """Gives the keyboard to the window with that in its title. There is no window manager."""
        xdotool("windowfocus", "--sync", self.wait(lambda: self._window_id(title), title))
        self.title = title
        time.sleep(0.5)

    def leave(self, title):
        """Waits for the present dialog to close, and enters another window."""
        self.wait(lambda: not self._window_id(self.title), f"{self.title} to close")
        self.enter(title)

    def widgets(self):
        return ((w, w.name, w.role) for w in accessible.widgets_of(self.process.pid))

    def names(self):
        return [name for _, name, _ in self.widgets() if name]

    def see(self, text):
        """Waits for a widget with that in its name, and returns the name."""
        return self.wait(lambda: next((n for _, n, _ in self.widgets() if text in n), None), text)

    def miss(self, text):
        self.wait(lambda: (names := self.names()) and not any(text in n for n in names), f"no {text}")

    def ask(self, name, question, role=None):
        """Waits for the widget of that name, and returns what `question` gives for it."""

        def answer():
            named = [w for w, own, _ in self.widgets() if own == name and role in (None, w.role)]
            # A field comes before the label that names it.
            return named and [question(min(named, key=lambda widget: widget.role == "label"))]

        return self.wait(answer, name)[0]

    def text(self, name):
        return self.ask(name, accessible.Widget.text)

    def wait_for_text(self, name, text):
        self.wait(lambda: text in self.text(name), f"{text} in {name}")

    def line_at_cursor(self, name):
        """From the cursor to the end of its line."""
        cursor = self.ask(name, accessible.Widget.cursor)
        return self.text(name)[cursor:].partition("\n")[0]

    def rest(self):
        """Lets the program finish what it is doing, unless that is an animation that goes on."""

        def state_and_ticks():
            fields = Path(f"/proc/{self.process.pid}/stat").read_text().rsplit(")")[-1].split()
            return fields[0], int(fields[11]) + int(fields[12])

        for _ in range(12):
            before = state_and_ticks()
            time.sleep(0.15)
            if state_and_ticks() == before and before[0] == "S":
                return

    def box(self, name, role=None):
        """Where the widget is, once it has stopped moving."""
        self.rest()

        def settled():
            for node, own_name, own_role in self.widgets():
                if own_name == name and role in (None, own_role):
                    first = node.box()
                    time.sleep(0.15)
                    box = node.box()
                    if box[2] > 0 and box[:2] == first[:2]:
                        return box
            return None

        x, y, width, height = self.wait(settled, name)
        # Without a compositor the window has a solid border, which AT-SPI does not count.
        return x + 5, y + 5, width, height

    def click_at(self, x, y):
        press_at(x, y, release=True)
        time.sleep(0.1)

    def click(self, name, role=None):
        x, y, width, height = self.box(name, role)
        self.click_at(x + width / 2, y + height / 2)

    def drag_through(self, *points):
        press_at(*points[0])
        for point in points[1:]:
            xdotool("sleep", 0.15, "mousemove", *map(round, point))
        xdotool("sleep", 0.15, "mouseup", 1, "sleep", 0.1)

    def keys(self, *keys):
        xdotool("key", "--delay", 50, *keys)

    def type(self, text):
        xdotool("type", "--delay", 20, text)

    def wait_for_typing(self, name):
        def focused():
            return any(
                own == name and node.has_state("focused")
                for node, own, _ in self.widgets()
            )

        self.wait(focused, f"the keyboard to reach {name}")

    def choose(self, drop_down, index):
        self.click(drop_down, "combo box")
        self.pick(index)

    def pick(self, index):
        """Picks an item of a list that is opening."""
        time.sleep(1.5)
        self.keys("Home", *["Down"] * index, "Return")
        time.sleep(0.5)

    def choose_file(self, title, path, then):
        self.enter(title)
        self.keys("ctrl+l" if title.startswith("Open") else "ctrl+a")
        time.sleep(0.5)
        # Completions would race with the typing, but nothing ends in this character.
        self.keys("numbersign", "Left")
        self.type(str(path))
        self.keys("Delete")
        time.sleep(0.5)
        self.keys("Return")
        self.leave(then)

    def table(self, metres=1500):
        """A function from metres to pixels, for a square table that is shown whole."""
        x, y, width, height = self.box("Map")
        zoom = (min(width, height) - 2 * CANVAS_MARGIN) / metres
        return lambda east, south: (
            x + width / 2 + (east - metres / 2) * zoom,
            y + height / 2 + (south - metres / 2) * zoom,
        )

    def tiles_painted(self):
        """How many terrain tiles it has painted, once it has stopped."""

        def count():
            return self.log.read_text().count("Painted terrain tile")

        def settled():
            before = count()
            time.sleep(1.5)
            return count() == before and before

        return self.wait(settled, "the terrain")

    def screenshot(self, path, box=None):
        crop = ["-crop", "{2}x{3}+{0}+{1}".format(*box), "+repage"] if box else []
        run("import", "-window", "root", *crop, path)

    def pixels(self, colour, box, fuzz=6):
        """Where in the box that colour is, from left to right."""
        path = self.log.with_name("patch.png")
        self.screenshot(path, box)
        marked = ["-fuzz", f"{fuzz}%", "-fill", "black", "+opaque", colour, "-depth", 8]
        lines = run("convert", path, *marked, "txt:").splitlines()[1:]
        places = [line.split(":")[0].split(",") for line in lines if "#000000" not in line]
        return sorted((box[0] + int(x), box[1] + int(y)) for x, y in places)


class WindowTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def start(self, title, *files, **options):
        app = Sandtable(self.folder, *files, **options)
        self.addCleanup(app.stop)
        app.enter(title)
        return app
