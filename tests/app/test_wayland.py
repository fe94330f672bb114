"""The window starts under Wayland as it does under X11."""

import os
import subprocess
import time
from pathlib import Path
from unittest import mock

import tap
from desktop import EXAMPLES, PATIENCE, Sandtable, WindowTest


class Wayland(WindowTest):
    def start_weston(self):
        weston = subprocess.Popen(
            ["weston", "--backend=headless-backend.so", "--socket=table", "--idle-time=0"],
            env={name: value for name, value in os.environ.items() if name != "G_DEBUG"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(weston.wait)
        self.addCleanup(weston.terminate)
        deadline = time.monotonic() + PATIENCE
        while not Path(os.environ["XDG_RUNTIME_DIR"], "table").exists():
            self.assertLess(time.monotonic(), deadline, "weston did not start")
            time.sleep(0.1)

    def test_it_opens_a_game_and_paints_its_map(self):
        self.start_weston()
        with mock.patch.dict(os.environ, GDK_BACKEND="wayland", WAYLAND_DISPLAY="table"):
            del os.environ["DISPLAY"]
            app = Sandtable(self.folder, EXAMPLES / "mill.game.xml")
        self.addCleanup(app.stop)
        app.see("Step 0 of 39")
        self.assertGreater(app.tiles_painted(), 0)


if __name__ == "__main__":
    tap.main()
