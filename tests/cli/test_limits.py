"""Past a limit a command refuses and names it, and within the limits it ends, all in 1 GB.

How soon is measured by tests/benchmarks/bench_limits.py. The cap on time here only stops a hang.
"""

import os
import resource
import subprocess

import tap
from commands import CLI, CommandTest
from extremes import EXCESSES, EXTREMES, RED, area, game, scenario, scribble

SANITIZED = "ASAN_OPTIONS" in os.environ
# Past 2,048 interned strings GLib abandons its old table on purpose, which counts as a leak.
MANY_IDS = {"units", "markers", "markers_in_play", "operations", "inherited_rules", "one_stack", "platoons", "types"}


def cap():
    seconds = 200 if SANITIZED else 40
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def capped_environment(name):
    """AddressSanitizer reserves terabytes of addresses, so it has to watch its own memory."""
    options = os.environ.get("ASAN_OPTIONS", "") + ":hard_rss_limit_mb=1024:quarantine_size_mb=16"
    leaks = ":detect_leaks=0" if name in MANY_IDS else ""
    return {**os.environ, "ASAN_OPTIONS": options + leaks}


class Limits(CommandTest):
    def capped(self, name, command):
        return subprocess.run(
            [CLI, *command.format("in.xml").split()],
            cwd=self.folder,
            env=capped_environment(name),
            preexec_fn=cap,
            capture_output=True,
            text=True,
            check=False,
        )

    def test_past_them(self):
        for name, (make, command, words) in EXCESSES.items():
            with self.subTest(name):
                self.write("in.xml", make())
                done = self.capped(name, command)
                self.assertIn(done.returncode, (1, 2, 3), done.stderr)
                self.assertIn(words, done.stderr)
                self.assertEqual(os.listdir(self.folder), ["in.xml"])

    def test_within_them(self):
        for name, (make, *commands) in EXTREMES.items():
            self.write("in.xml", make())
            for command in commands:
                with self.subTest(name, command=command):
                    done = self.capped(name, command)
                    self.assertEqual(done.returncode, int(command.startswith("audit")), done.stderr)
                    self.assertNotIn("error", done.stderr)

    def test_a_refusal_gives_the_line(self):
        self.write("in.xml", scenario(more='<side id="s"/>\n' * 300).encode("utf-16"))
        self.assertRegex(self.cli("validate", "in.xml", status=1).stderr, r"^in\.xml:203: error: ")

    def test_a_chain_of_rules_files(self):
        for n in range(40):
            self.write(f"{n}.xml", f'<rules version="1" extends="{f"{n - 1}.xml" if n else "suppression"}"/>')
        self.cli("validate", "30.xml")
        self.assertIn("limit of 32 rules files", self.cli("validate", "39.xml", status=1).stderr)

    def test_text_and_comments_are_not_counted_as_what_they_quote(self):
        sides = "<side -> ]> />" * 10000
        quoting = f"<!-- {sides} --><?x {sides}?><note><![CDATA[{sides}]]></note>"
        name = 'name="' + "'>'" * 200 + '" type'
        self.cli("validate", self.write("in.xml", game(quoting, red=RED.replace("type", name))))

    def test_a_file_that_looks_too_large_reads_like_any_other(self):
        steps = '<note>a</note><!-- b --><pass side="red"/>\n<note>c</note>' * 3
        whole = game(steps, more="<briefing>d</briefing>", terrain=area("woods", "0,0 9,0 9,9"))
        brackets = "<!--" + "<a> <b>" * 1000000 + "-->"
        for name, text, status in [
            ("whole", whole, 0),
            ("cut off", whole[:-20], 0),
            ("two maps", whole.replace("</scenario>", '<map width="9" height="9"/></scenario>'), 1),
            ("late rules", whole.replace("</game>", '<rules version="1"/></game>'), 1),
        ]:
            with self.subTest(name):
                plain, large = (
                    self.cli("format", self.write("in.xml", top + text), "-o", "-", status=status)
                    for top in ("<!---->", brackets)
                )
                self.assertEqual(large.stderr, plain.stderr)
                self.assertEqual(large.stdout.replace(brackets.encode(), b"<!---->"), plain.stdout)

    def test_a_scribble_is_pointed_out(self):
        self.write("in.xml", scenario(area("woods", scribble(2000))))
        self.assertRegex(self.cli("validate", "in.xml").stderr, r"^in\.xml:2: warning: .*to and fro")

    def test_a_long_briefing_is_printed_whole(self):
        words = [f"é{n}" for n in range(5000)]
        self.write("in.xml", scenario(more=f"<briefing>{' '.join(words)}</briefing>"))
        self.cli("sheets", "in.xml", "--side", "red", "-o", "out.pdf")
        printed = [word for word in self.pdf_text("out.pdf", "-raw").split() if word[0] == "é"]
        self.assertEqual(printed, words)


if __name__ == "__main__":
    tap.main()
