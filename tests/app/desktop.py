"""Drives the real window: widgets are found through AT-SPI, and input comes through XTEST.

Every input returns once the program says that it is idle, so a test never sleeps. `see` and `miss`
check what the last input changed, and fail if that was so already.
"""

import contextlib
import functools
import os
import re
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

import accessible
import x11
from gi.repository import Gio, GLib

EXAMPLES = Path(os.environ["G_TEST_SRCDIR"]) / "data" / "examples"
PATIENCE = int(os.environ.get("SANDTABLE_TEST_PATIENCE", 180))
CANVAS_MARGIN = 16
APPLICATION = "/org/sandtable/Sandtable"
# In milliseconds. The program pauses for up to 300 before it checks or parses an edit. What comes
# later than that (drafts, the computer's next step, a toast's end) has to be waited for by name.
LONGEST_PAUSE, FRAME = 350, 20

# No test reaches a real printer. GTK 4.8 leaks whenever it drops recent files by their age. A
# blinking cursor is never idle.
SETTINGS = """[Settings]
gtk-print-backends=file
gtk-recent-files-max-age=-1
gtk-cursor-blink=false
"""
# Nothing then depends on the machine's speed: two clicks are a double click if they hit one pixel.
STEADY_SETTINGS = """gtk-enable-animations=false
gtk-double-click-time=3600000
gtk-double-click-distance=1
"""


def run(*command):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    assert done.returncode == 0, f"{command}: {done.stderr}"
    return done.stdout


def xdotool(*arguments):
    """For benchmarks, which need input at a steady rate."""
    return run("xdotool", *arguments)


class Look:
    """The program's widgets at one moment."""

    def __init__(self, root=None):
        self.root = root
        self.widgets = list(root.family()) if root else []
        self.on_show = [widget for widget in self.widgets if widget.is_on_show]

    def showing(self, text, within=None):
        named = (widget for widget in self.on_show if text in widget.name)
        return next((widget.name for widget in named if not within or widget.is_within(within)), None)

    def holds(self, text):
        """Even on a hidden page, which a screen reader could reach."""
        return any(text in widget.name for widget in self.widgets)


class Sandtable:
    def __init__(self, folder, *files, debug="Sandtable", home=None, preload="", settings="", **variables):
        self.log = folder / "sandtable.log"
        environment = dict(os.environ, G_DEBUG="fatal-warnings", G_MESSAGES_DEBUG=debug) | variables
        if home:
            environment["HOME"] = str(home)
        if modules := f"{preload} {os.environ.get('SANDTABLE_PRELOAD', '')}".strip():
            sanitizer = environment.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
            environment |= {"LD_PRELOAD": modules, "ASAN_OPTIONS": sanitizer}
        # Drafts and recent files last from one start to the next, but not into another test.
        for kind in "STATE", "DATA", "CONFIG":
            environment[f"XDG_{kind}_HOME"] = str(folder / f".{kind.lower()}")
        (folder / ".config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        (folder / ".config/gtk-4.0/settings.ini").write_text(SETTINGS + settings)
        accessible.listen()
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [os.environ["SANDTABLE"], *files], stdout=log, stderr=log, env=environment, cwd=home
            )
        self.title = self._owner = self._look = None
        self._looks = [Look()]  # from the last one before the last input
        self._logged = 0  # bytes, at that look
        self._clicked = set()
        self._is_hasty = False

    @functools.cached_property
    def display(self):
        return x11.Display()

    def stop(self):
        """Kills it, and fails if it had already come to a bad end."""
        self.process.kill()
        status = self.process.wait()
        if "display" in vars(self):
            vars(self).pop("display").close()
        assert status in (0, -signal.SIGKILL), f"It ended with {status}:\n{self.log_tail()}"

    def log_tail(self):
        lines = self.log.read_text(errors="replace").splitlines()
        return "\n".join([line for line in lines if "Painted terrain" not in line][-150:])

    # Waiting

    def _call(self, path, method, signature, *values):
        interface, _, member = method.rpartition(".")
        bus, arguments = Gio.bus_get_sync(Gio.BusType.SESSION), GLib.Variant(f"({signature})", values)
        question = "org.sandtable.Sandtable", APPLICATION + path, interface, member, arguments
        return bus.call_sync(*question, None, Gio.DBusCallFlags.NO_AUTO_START, PATIENCE * 1000)

    def catch_up(self, milliseconds=0, threads=False):
        """Until it has handled all input, and has no timer that is due so soon."""
        if "display" in vars(self):
            self.display.sync()
        self._look = None
        try:
            self._call("", "org.sandtable.Idle.Wait", "ub", milliseconds, threads)
        except GLib.Error as error:
            # Otherwise it has not begun or has ended, which is for `wait` and `stop` to judge.
            if error.matches(Gio.io_error_quark(), Gio.IOErrorEnum.TIMED_OUT):
                raise AssertionError(f"It never became idle:\n{self.log_tail()}") from None

    def rest(self):
        """Until it is idle: no input, frame, animation, short pause or work on any thread."""
        self.catch_up(*([] if self._is_hasty else [LONGEST_PAUSE, True]))

    @contextlib.contextmanager
    def hasty(self):
        """Within this, input does not wait for the work that it starts, and so can interrupt it."""
        self._is_hasty = True
        try:
            yield
        finally:
            self._is_hasty = False

    def wait(self, condition, what, pause=0.1):
        """Tries the condition until it holds, and again if a widget goes while it is asked."""
        deadline, has_waited = time.monotonic() + PATIENCE, False
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"It ended before {what}"
            with contextlib.suppress(accessible.Gone):
                if found := condition():
                    if has_waited and not self._is_hasty:
                        self.rest()
                    return found
            time.sleep(pause)
            self._look, has_waited = None, True
            if not self._is_hasty:
                self.rest()
        names = dict.fromkeys(name for _, name, _ in self.widgets() if not name.startswith(("Gtk", "Adw")))
        raise AssertionError(f"Gave up waiting for {what}. On show: {list(names)}")

    # Windows

    def windows(self, title=""):
        """Those with that in their title, the newest last. Lists and tooltips do not count."""
        return [w for w in self.display.windows() if not w.is_popup and title in w.title]

    def popups(self):
        return [window for window in self.display.windows() if window.is_popup]

    def enter(self, title):
        """Gives the keyboard to the window with that in its title. There is no window manager."""
        self.display.focus(self.wait(lambda: self.windows(title), f"a window {title}", 0.03)[-1])
        self.title = title
        self.rest()

    def leave(self, title):
        """Waits for the present dialog to close, and enters another window."""
        self.wait(lambda: not self.windows(self.title), f"{self.title} to close")
        self.enter(title)

    # Reading

    def look(self):
        """It is read again only after input or a wait."""
        if not self._look:
            self._owner = self._owner or accessible.owner_of(self.process.pid)
            try:
                self._look = Look(self._owner and accessible.tree_of(self._owner))
            except GLib.Error:
                return Look()  # It has ended.
            self._looks.append(self._look)
        return self._look

    def widgets(self):
        return ((widget, widget.name, widget.role) for widget in self.look().on_show)

    def names(self):
        """On hidden pages too."""
        return [widget.name for widget in self.look().widgets if widget.name]

    def _toast(self, text):
        """On a slow machine a toast can be gone before it is read, so the log speaks for it."""
        log = self.log.read_bytes()[self._logged :].decode(errors="replace")
        return next((toast for toast in re.findall(": Toast: (.*)", log) if text in toast), None)

    def find(self, text, within=None):
        """The name of a widget on show that has the text in it, whether or not that is new."""
        return self.wait(lambda: self.look().showing(text, within) or self._toast(text), text)

    def see(self, text, within=None):
        """Like `find`, but the text must have come with the last input."""
        name = self.find(text, within)
        is_new = self._toast(text) or not all(look.showing(text, within) for look in self._looks)
        assert is_new, f"“{name}” was on show before the last input. If that is meant, use find()."
        return name

    def lacks(self, text):
        """Waits until no widget has the text, whether or not one ever did."""
        self.wait(lambda: self.look().widgets and not self.look().holds(text), f"no {text}")

    def miss(self, text):
        """Like `lacks`, but the text must have gone with the last input."""
        self.lacks(text)
        was_there = self._toast(text) or any(look.holds(text) for look in self._looks)
        assert was_there, f"“{text}” was not there before the last input. If that is meant, use lacks()."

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

    def wait_for_typing(self, name):
        def focused():
            return any(own == name and node.has_state("focused") for node, own, _ in self.widgets())

        self.wait(focused, f"the keyboard to reach {name}")

    def box(self, name, role=None):
        """Where the widget is."""

        def placed():
            boxes = (w.box() for w, own, _ in self.widgets() if own == name and role in (None, w.role))
            return next((box for box in boxes if box[2] > 0), None)

        x, y, width, height = self.wait(placed, name)
        # Without a compositor the window has a solid border, which AT-SPI does not count.
        return x + 5, y + 5, width, height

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
            self.rest()
            return self.log.read_text().count("Painted terrain tile")

        return self.wait(count, "the terrain")

    def screenshot(self, path, box=None):
        crop = ["-crop", "{2}x{3}+{0}+{1}".format(*box), "+repage"] if box else []
        run("import", "-window", "root", *crop, path)

    def pixels(self, colour, box, fuzz=6):
        """Where in the box that colour is, to within so many percent, from left to right."""
        left, top, width, _ = box
        data, (red, green, blue) = self.display.pixels(*box), bytes.fromhex(colour[1:])
        return sorted(
            (left + i % width, top + i // width)
            for i, (b, g, r) in enumerate(zip(data[::4], data[1::4], data[2::4]))
            if (r - red) ** 2 + (g - green) ** 2 + (b - blue) ** 2 <= 3 * (2.55 * fuzz) ** 2
        )

    # Input

    @contextlib.contextmanager
    def input(self):
        """Round raw input, which it gives the display for."""
        if not self._looks[-1].widgets:
            self.look()
        if len(self._looks) > 1:
            del self._looks[:-1]
            self._logged = self.log.stat().st_size
        yield self.display
        self.rest()

    def _activate(self, action, *values):
        with self.input():
            self._call("/window/1", "org.gtk.Actions.Activate", "sava{sv}", action, values, {})

    def act(self, action, target=None):
        """Runs an action of the window, such as "win.save", as its menu item would."""
        self._activate(action.removeprefix("win."), *([GLib.Variant("s", target)] if target else []))

    def is_enabled(self, action):
        return self._call("/window/1", "org.gtk.Actions.Describe", "s", action.removeprefix("win."))[0][0]

    def open(self, path, how="open"):
        """Opens or imports a file with no file chooser."""
        self._activate(f"{how}-path", GLib.Variant.new_bytestring(bytes(path)))

    def save(self):
        """There must be changes, and a file for them."""
        self.find("• ")
        self.keys("ctrl+s")
        self.miss("• ")

    def quit(self, discard=False):
        """Ends it as a user would. Under a sanitizer, that is when leaks are found."""
        self.keys("ctrl+q")
        # Each page with unsaved work asks in turn.
        while discard and self.process.poll() is None and len(windows := self.windows()) > 1:
            self.display.focus(windows[-1])
            self.keys("alt+d")
            assert windows[-1] not in self.windows(), f"“{windows[-1].title}” stays"
        status = self.process.wait(PATIENCE)
        assert status == 0, f"It ended with {status}"

    def resize(self, width, height):
        with self.input() as display:
            display.resize(self.windows(self.title)[-1], width, height)

    def _approach(self, x, y):
        """GTK 4.8 may give the first move after a list has closed to that list."""
        self.display.move(x, y + 1)
        self.catch_up(0 if self._is_hasty else FRAME)
        self.display.move(x, y)

    def _aim(self, x, y):
        """Every other click on a pixel goes to the next one, or they would be a double click."""
        pixel = round(x), round(y)
        shift = pixel in self._clicked
        self._clicked ^= {pixel}
        self._approach(pixel[0] + shift, pixel[1])

    def point_at(self, x, y):
        with self.input():
            self._approach(x, y)

    def click_at(self, x, y, times=1, button=1):
        with self.input() as display:
            self._aim(x, y)
            display.click(button, times)

    def click(self, name, role=None):
        x, y, width, height = self.box(name, role)
        self.click_at(x + width / 2, y + height / 2)

    def scroll_at(self, x, y, notches):
        """Down, or up if they are negative."""
        with self.input() as display:
            self._approach(x, y)
            for _ in range(abs(notches)):
                display.click(5 if notches > 0 else 4)
                self.catch_up(FRAME)

    def _let_a_frame_pass(self):
        """While a tab is held, its bar asks for frames without end, so the program never rests."""
        self.catch_up()
        time.sleep(FRAME / 1000)
        self.catch_up()

    def drag_through(self, *points, button=1, is_tab=False, let_go=True):
        settle = self._let_a_frame_pass if is_tab else lambda: self.catch_up(FRAME)
        with self.input() as display:
            self._aim(*points[0])
            display.button(button, True)
            try:
                settle()
                time.sleep(0.11)  # GTK takes nothing briefer than 100 ms for a drag and drop.
                for point in points[1:]:
                    display.move(*point)
                    settle()
            finally:
                if let_go:
                    display.button(button, False)

    @contextlib.contextmanager
    def holding(self, key):
        self.display.key(key, True)
        try:
            yield
        finally:
            self.display.key(key, False)
            self.rest()

    def keys(self, *keys):
        """Such as "ctrl+shift+z". Each waits for the one before it to have its effect."""
        for key in keys:
            self.burst(key)

    def burst(self, *keys):
        """All at once, as from someone who is quicker than the program."""
        with self.input() as display:
            for key in keys:
                display.chord(key)

    def type(self, text):
        self.burst(*("Return" if character == "\n" else character for character in text))

    def choose(self, drop_down, index):
        self.click(drop_down, "combo box")
        self.pick(index)

    def pick(self, index):
        """Picks an item of a list that has just opened."""
        self.wait(self.popups, "a list")
        # Later versions of GTK give no focus to an item that the pointer has selected.
        self.point_at(1, 1)
        self.keys("Home", *["Down"] * index, "Return")

    def choose_file(self, title, path, then):
        self.enter(title)
        self.keys("ctrl+l" if title.startswith(("Open", "Import")) else "ctrl+a")
        # Completions would race with the typing, but nothing ends in this character.
        self.burst("#", "Left", *str(path), "Delete")
        self.keys("Return")
        self.leave(then)


class WindowTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def start(self, title, *files, settings=STEADY_SETTINGS, **options):
        """With `settings=""` it has animations, and clicks are told apart by time."""
        app = Sandtable(self.folder, *files, settings=settings, **options)
        self.addCleanup(app.stop)
        app.enter(title)
        return app
