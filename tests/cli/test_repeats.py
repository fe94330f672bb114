"""A picture is the same to the byte from one process to the next."""

import os

import tap
from commands import GAME, CommandTest


class Repeats(CommandTest):
    def test_a_png_does_not_depend_on_the_heap_or_the_cores(self):
        cores = sorted(os.sched_getaffinity(0))
        pictures = set()
        for run in range(12):
            # Besides what the system shifts by itself, these move the heap and fill it with junk.
            heap = {"MALLOC_TOP_PAD_": str(4096 * run), "MALLOC_PERTURB_": str(20 * run)}
            allowed = cores if run % 2 == 0 else cores[:1]
            call = "render", GAME, "--step", 22, "--width", 900, "-o", "a.png"
            self.cli(*call, env=heap, preexec_fn=lambda: os.sched_setaffinity(0, allowed))
            pictures.add(self.read("a.png"))
        self.assertEqual(len(pictures), 1)


if __name__ == "__main__":
    tap.main()
