"""The replay page in headless Chromium, and the sizes of what is made for a blog."""

import statistics
import tempfile
from pathlib import Path

import inputs
from browser import DESKTOP, start_browser
from processes import CLI, costs

RIDGE = inputs.EXAMPLE.with_name("ridge.game.xml")

# Milliseconds from the request until the frame that shows the first step.
OPENING = """const done = arguments[0], top = document.getElementById("top");
(function look() {
  requestAnimationFrame(top.dataset.step ? () => setTimeout(() => done(performance.now())) : look);
})();"""

# For each of 200 presses of the key, milliseconds until its step is laid out.
STEPPING = """const done = arguments[0], top = document.getElementById("top"), times = [];
let start;
function press() {
  start = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}));
}
new MutationObserver(() => {
  top.getBBox();
  times.push(performance.now() - start);
  requestAnimationFrame(() => setTimeout(times.length < 200 ? press : () => done(times)));
}).observe(top, {attributeFilter: ["data-step"]});
press();"""


def make(title, command, source, output):
    (cost,) = costs([CLI, command, source, "-o", output])
    print(f"{title}: {cost}; {output.stat().st_size / 1e6:.2f} MB", flush=True)


def watch(browser, page):
    openings = []
    for _ in range(5):
        browser.get("about:blank")
        browser.get(page.as_uri())
        openings.append(browser.execute_async_script(OPENING))
    steps = statistics.quantiles(browser.execute_async_script(STEPPING), n=20)
    print(f"  opens in {statistics.median(openings):.0f} ms; a step takes {steps[9]:.1f} ms, 95% {steps[18]:.1f} ms")


def main(folder, browser):
    browser.set_window_size(*DESKTOP)
    long_game, town = folder / "long.game.xml", folder / "town.scenario.xml"
    long_game.write_text(inputs.game(10_000))
    town.write_text(inputs.scenario(inputs.LARGE))
    for title, game in ("the ridge's page", RIDGE), ("the page of 10,000 steps", long_game):
        make(title, "report", game, folder / "game.html")
        watch(browser, folder / "game.html")
    make("the ridge's animation", "report", RIDGE, folder / "game.gif")
    make("the ridge in Markdown, without its pictures' size", "report", RIDGE, folder / "game.md")
    make("the large map as SVG", "render", town, folder / "town.svg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, start_browser() as chromium:
        main(Path(name), chromium)
