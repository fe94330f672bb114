"""PDFs that repeat a map: a long report, a town's pack, and packs of more and more sides."""

import re
import subprocess
import tempfile
from pathlib import Path

from inputs import EXAMPLE, scenario
from processes import CLI, costs

VILLAGE = EXAMPLE.with_name("village.scenario.xml").read_text()


def with_sides(count):
    def side(i):
        x, y = 40 + i % 20 * 85, 50 + i // 20 * 110
        hidden = f'<hip id="h{i}" number="1" at="{x + 20},{y + 40}"><unit id="v{i}" type="rifle"/></hip>'
        return f'<side id="s{i}"><unit id="u{i}" type="rifle" at="{x},{y}"/>{hidden}</side>'

    ground = re.search(r"<map.*</map>", VILLAGE, re.S)[0]
    return f'<scenario version="1" first="s0">{ground}{"".join(map(side, range(count)))}</scenario>'


def report(title, command, path, *flags):
    pdf = path.with_suffix(".pdf")
    (cost,) = costs([CLI, command, path, "--paper", "a4", *flags, "-o", pdf])
    pages = int(re.search(rb"Pages: +(\d+)", subprocess.check_output(["pdfinfo", pdf]))[1])
    print(f"{title}: {cost}; {pages} pages in {pdf.stat().st_size / 1e6:.1f} MB", flush=True)


def main(folder):
    path, game = folder / "a.scenario.xml", folder / "a.game.xml"
    path.write_text(VILLAGE.replace('turns="3"', 'turns="100"'))
    subprocess.run([CLI, "play", path, "--seed", "3", "-o", game], check=True, capture_output=True)
    report("a report of 100 turns", "report", game)
    # On a table of 150 cm.
    path.write_text(scenario(1000, 20).replace("<map ", '<map metres-per-cm="20" '))
    report("the whole pack of a town of 1,000 features", "sheets", path, "--kind", "all")
    for count in 50, 200:
        path.write_text(with_sides(count))
        report(f"the set-up sheets of {count} sides", "sheets", path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        main(Path(name))
