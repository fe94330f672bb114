"""What a user writes comes out as the same text, and never as markup, a formula or a command."""

import contextlib
import csv
import io
import json
import os
import subprocess
import tty
import xml.etree.ElementTree as ET

import tap
from commands import CLI, CommandTest

TEXT = '=<b>&amp;"%s%n\\,</b>]]>'
# XML cannot hold an escape, but it can hold a terminal's one-character form of it.
CONTROLS = "\u009b2J\u0085\r\t"


def game(text):
    """One with that text wherever text can go."""
    root = ET.fromstring(
        """<game version="1"><scenario version="1" title="" place="" date="" turns="1" first="red">
        <briefing/><special-rules/><victory-conditions/>
        <map width="400" height="400" credit=""><area terrain="woods" points="0,0 90,0 0,90"/>
        <label at="200,300"/></map><objective id="o" name="" at="100,100"/>
        <side id="red" name=""><briefing/><special-rules/><player id="p" name=""/>
        <formation id="f" name=""/><unit id="a" name="" type="rifle" formation="f" at="100,100"/>
        </side><side id="blue" name=""><unit id="b" name="" type="rifle" at="200,100"/></side>
        </scenario><rules version="1" name="" title="" revision="" extends="suppression">
        <description/><unit-type id="rifle" name=""/><terrain id="woods" name=""/></rules>
        <turn number="1" side="red"/><command side="red" dice="3"/>
        <fire by="a" target="b" dice="1 1"/><move counter="a" path="390,390"><ruling/></move><note/>
        </game>"""
    )
    prose = "briefing special-rules victory-conditions label description ruling note".split()
    for element in root.iter():
        element.attrib = {name: value or text for name, value in element.items()}
        if element.tag in prose:
            element.text = text
    return root


class Text(CommandTest):
    def save(self, text):
        root = game(text)
        self.write("game.xml", ET.tostring(root))
        root.find("scenario").append(root.find("rules"))
        self.write("scenario.xml", ET.tostring(root.find("scenario")))

    def output(self, command, **options):
        return self.cli(*command.split(), **options).stdout.decode("utf-8-sig")

    def test_xml(self):
        self.save(TEXT)
        for command in ("format game.xml", "format game.xml --side red", "play scenario.xml --seed 1"):
            saved = ET.fromstring(self.output(command + " -o -"))
            self.assertEqual(saved.find("scenario").get("title"), TEXT)
            self.assertEqual(saved.findtext("scenario/map/label"), TEXT)

    def test_json(self):
        self.save(TEXT + CONTROLS)
        state = self.output("state game.xml --json")
        self.assertEqual(json.loads(state)["counters"][0]["name"], TEXT + CONTROLS)
        findings = json.loads(self.output("audit game.xml --json", status=1))
        self.assertIn(TEXT, findings["findings"][0]["message"])
        json.loads(self.output("playtest scenario.xml --games 1 --seed 1 --json"))

    def test_csv(self):
        self.save(TEXT)
        for command in (
            "export scenario.xml -o -",
            "table game.xml -o -",
            "playtest scenario.xml --games 1 --seed 1 --csv",
        ):
            with self.subTest(command):
                rows = list(csv.reader(io.StringIO(self.output(command)), strict=True))
                cells = [cell for row in rows for cell in row]
                self.assertEqual({len(row) for row in rows}, {len(rows[0])})
                self.assertEqual([cell for cell in cells if cell.startswith("=")], [])
                # A playtest's table names things by their ids.
                self.assertEqual(any(TEXT in cell for cell in cells), "playtest" not in command)

    def test_pdf(self):
        self.save(TEXT)
        kinds = ("setup", "platoon", "rules", "log")
        for command in ("report game.xml", *(f"sheets scenario.xml --kind {k}" for k in kinds)):
            with self.subTest(command):
                self.output(command + " -o out.pdf")
                self.assertIn(TEXT, self.pdf_text("out.pdf", "-raw"))

    def test_svg(self):
        self.save("</svg><script>alert(1)</script>")
        self.output("render game.xml -o out.svg")
        tags = {element.tag.split("}")[1] for element in ET.fromstring(self.read("out.svg")).iter()}
        self.assertIn("path", tags)
        self.assertNotIn("script", tags)

    def test_a_terminal(self):
        self.save(TEXT + CONTROLS)
        self.write("bad\x1b[2J.xml", f'<scenario version="1" turns="{CONTROLS}"/>')
        self.write("forces.csv", 'side,name,type\n"x\x1b[2J",a,"y\x1b[2J"\n')
        for command, status, words in (
            ("state game.xml", 0, TEXT),
            ("audit game.xml", 1, TEXT),
            ("playtest scenario.xml --games 1 --seed 1", 0, TEXT),
            ("play scenario.xml --seed 1 -o out.xml", 0, ""),
            ("validate bad\x1b[2J.xml", 1, "[2J.xml"),
            ("import forces.csv -o out.xml", 1, "[2J"),
        ):
            with self.subTest(command):
                done = self.cli(*command.split(), status=status)
                shown = done.stdout.decode() + done.stderr
                self.assertIn(words, shown)
                self.assertNotRegex(shown, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def on_a_terminal(self, command):
        screen, terminal = os.openpty()
        tty.setraw(terminal)
        shown = b""
        with subprocess.Popen([CLI, *command.split()], cwd=self.folder, stdout=terminal):
            os.close(terminal)
            # Once the command has ended, reading fails.
            with open(screen, "rb", buffering=0) as output, contextlib.suppress(OSError):
                while piece := output.read(4096):
                    shown += piece
        return shown.decode()

    def test_files_that_are_written_to_a_terminal(self):
        self.save("a" + CONTROLS + "b")
        for command in (
            "format game.xml -o -",
            "state game.xml --json",
            "export scenario.xml -o -",
            "table game.xml -o -",
        ):
            with self.subTest(command):
                shown = self.on_a_terminal(command)
                self.assertIn("2J", shown)
                self.assertNotRegex(shown, "[\x00-\x08\x0b-\x1f\x7f-\x9f]")


if __name__ == "__main__":
    tap.main()
