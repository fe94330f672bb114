"""The manual's commands run, its links lead somewhere, and the README lists its pages."""

import os
import re
import shutil
from pathlib import Path

import tap
from commands import CLI, ROOT, CommandTest

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```\n(?:\nSave it as `(.*?)`)?", re.M | re.S)
# Building and installing have tests of their own, as have the long playtests of one page. The
# mill's balance is a benchmark.
TESTED_ELSEWHERE = re.compile(r"build-aux/|meson |sudo |sandtable-cli (playtest .*--games (5|10)00|balance) ")


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(CommandTest):
    def shell(self, command):
        """An audit may have findings, but nothing may go wrong."""
        path = {"PATH": f"{Path(CLI).parent}{os.pathsep}{os.environ['PATH']}"}
        findings = " || test $? -eq 1" if command.startswith("sandtable-cli audit") else ""
        done = self.tool("sh", "-c", re.sub(r" +#.*", "", command) + findings, env=path)
        self.assertNotIn("error:", done.stderr, command)
        return done.stdout.decode()

    def run_block(self, kind, text):
        if kind == "console":
            command, *shown = text.removeprefix("$ ").splitlines()
            self.assertLessEqual(set(shown) - {"…"}, set(self.shell(command).splitlines()))
            return 1
        commands = text.replace("\\\n", "").splitlines() if kind == "sh" else []
        self.assertTrue(commands or "sandtable-cli" not in text, f"Mark it as sh:\n{text}")
        return len([self.shell(line) for line in commands if not TESTED_ELSEWHERE.match(line)])

    def test_its_commands_run(self):
        for folder in "data", "docs/examples", "schemas", "tests/support":
            shutil.copytree(ROOT / folder, self.folder / folder)
        count = 0
        for page in PAGES:
            with self.subTest(page.name):
                for kind, text, name in BLOCK.findall(page.read_text()):
                    if name:
                        self.write(name, text)
                    count += self.run_block(kind, text)
        self.assertGreater(count, 25)

    def test_its_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\((?!https?:)(.*?)\)", page.read_text()):
                with self.subTest(page=page.name, link=target):
                    file, _, anchor = target.partition("#")
                    other = page.parent / file if file else page
                    self.assertTrue(other.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(other))

    def test_every_fact_that_a_procedure_can_read_is_described(self):
        facts = re.findall(r'(?:FACT|TRUTH)\("([\w.-]+)"', (ROOT / "src/procedures/facts.c").read_text())
        self.assertGreater(len(facts), 40)
        described = re.findall(r"`(.*?)`", (ROOT / "docs/procedures.md").read_text().partition("### Facts")[2])
        self.assertEqual(set(facts) - set(described), set())

    def test_the_readme_and_the_help_window_have_every_page(self):
        pages = {f"docs/{page.name}" for page in PAGES[1:]}
        listed = re.findall(r"^\| \[.*?\]\((docs/.*?)\)", PAGES[0].read_text(), re.M)
        self.assertEqual(set(listed), pages)
        pictures = {f"docs/images/{path.name}" for path in ROOT.glob("docs/images/*")}
        compiled = re.findall(r"<file>(.*)</file>", (ROOT / "docs/manual.gresource.xml").read_text())
        self.assertEqual(set(compiled), {"README.md", *pages, *pictures})


if __name__ == "__main__":
    tap.main()
