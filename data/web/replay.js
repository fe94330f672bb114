// Shows the steps of a game. Every picture and sentence is in the page already.
/* global element, viewport */

(() => {
  "use strict";
  const top = element("top", SVGSVGElement);
  const slider = element("slider", HTMLInputElement);
  const chooser = element("view", HTMLSelectElement);
  const play = element("play", HTMLButtonElement);
  const perPack = Number(top.dataset.stepsInAPack);
  const views = [...document.querySelectorAll("section")].map((section) => ({
    section,
    steps: /** @type {HTMLElement[]} */ ([...section.querySelectorAll(".steps > li")]),
    packs: [...section.querySelectorAll("script")],
  }));
  /** @type {Map<Element, Promise<string[][]>>} */
  const unpacked = new Map();
  /** @type {Map<string, Element>} */
  let shown = new Map();
  let view = views[0];
  let step = 0;
  let timer = 0;

  /**
   * A pack has an SVG element on each line, and after a blank one, each step's line numbers.
   * @param {Element} pack
   */
  async function unpack(pack) {
    const bytes = Uint8Array.from(atob(pack.textContent || ""), (letter) => letter.charCodeAt(0));
    const stream = /** @type {ReadableStream} */ (new Response(bytes).body);
    const text = await new Response(stream.pipeThrough(new DecompressionStream("gzip"))).text();
    const [elements, steps] = text.split("\n\n").map((part) => part.split("\n"));
    return steps.map((line) => (line ? line.split(" ").map((number) => elements[Number(number)]) : []));
  }

  /** @param {number} number */
  function picturesNear(number) {
    const pack = view.packs[Math.floor(Math.min(number, view.steps.length - 1) / perPack)];
    const pictures = unpacked.get(pack) || unpack(pack);
    unpacked.delete(pack);
    unpacked.set(pack, pictures);
    if (unpacked.size > 6) unpacked.delete(unpacked.keys().next().value);
    return pictures;
  }

  /**
   * Most elements are those of the step before, and stay where they are.
   * @param {string[]} sources
   */
  function paint(sources) {
    const wanted = new Map();
    for (let source of sources) {
      while (wanted.has(source)) source += " ";
      wanted.set(source, shown.get(source));
    }
    for (const child of shown.size > 0 ? [] : [...top.children]) child.remove();
    for (const [source, node] of shown) if (!wanted.has(source)) node.remove();
    const maker = document.createElementNS("http://www.w3.org/2000/svg", "g");
    const fresh = [...wanted.keys()].filter((source) => !wanted.get(source));
    maker.innerHTML = fresh.join("");
    [...maker.children].forEach((node, i) => wanted.set(fresh[i], node));
    let next = top.firstElementChild;
    for (const node of wanted.values()) {
      if (node === next) next = node.nextElementSibling;
      else top.insertBefore(node, next);
    }
    shown = wanted;
  }

  /** @param {number} number */
  async function go(number) {
    view.steps[step].removeAttribute("aria-current");
    step = Math.max(0, Math.min(number, view.steps.length - 1));
    const item = view.steps[step];
    const [heading, text] = element("now", HTMLElement).children;
    const turn = /** @type {HTMLElement} */ (item.closest("details"));
    item.setAttribute("aria-current", "step");
    heading.textContent = `${turn.children[0].textContent} · ${step} / ${view.steps.length - 1}`;
    text.replaceChildren(...[...item.childNodes].map((node) => node.cloneNode(true)));
    slider.value = String(step);
    slider.setAttribute("aria-valuetext", heading.textContent);
    const pictures = await picturesNear(step);
    if (item !== view.steps[step]) return;
    paint(pictures[step % perPack]);
    if (item.dataset.box) viewport.reveal(item.dataset.box.split(" ").map(Number));
    top.dataset.step = String(step);
    picturesNear(step + 20);
    link();
  }

  let linking = 0;

  // Browsers refuse to rewrite the address many times a second.
  function link() {
    clearTimeout(linking);
    linking = setTimeout(() => {
      const side = view === views[0] ? "" : `&view=${encodeURIComponent(chooser.value)}`;
      history.replaceState(null, "", `#step=${step}${side}`);
    }, 250);
  }

  /** @type {(way: number, suits: (item: HTMLElement) => boolean) => void} */
  function seek(way, suits) {
    let number = step + way;
    while (view.steps[number] && !suits(view.steps[number])) number += way;
    go(number);
  }

  /** @param {number} way */
  const byStep = (way) => seek(way, (item) => !item.classList.contains("minor"));
  /** @param {number} way */
  const byTurn = (way) => seek(way, (item) => !item.previousElementSibling);

  /** @param {boolean} playing */
  function setPlaying(playing) {
    clearInterval(timer);
    play.setAttribute("aria-pressed", String(playing));
    play.querySelectorAll("svg").forEach((icon, i) => icon.toggleAttribute("hidden", playing === (i === 0)));
    if (playing && step === view.steps.length - 1) go(0);
    const tick = () => (step < view.steps.length - 1 ? byStep(1) : setPlaying(false));
    timer = playing ? setInterval(tick, 1600 / Number(element("speed", HTMLSelectElement).value)) : 0;
  }

  // The moment of a side's step is its number for the umpire.
  function changeView() {
    const moment = Number(view.steps[step].dataset.moment || step);
    view.steps[step].removeAttribute("aria-current");
    view = views[Math.max(chooser.selectedIndex, 0)];
    for (const other of views) other.section.hidden = other !== view;
    slider.max = String(view.steps.length - 1);
    step = 0;
    return view.steps.filter((item, i) => Number(item.dataset.moment || i) <= moment).length - 1;
  }

  function followLink() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    chooser.value = wanted.get("view") || chooser.options[0].value;
    changeView();
    go(Math.floor(Number(wanted.get("step"))) || 0);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    ArrowLeft: () => byStep(-1),
    ArrowRight: () => byStep(1),
    PageUp: () => byTurn(-1),
    PageDown: () => byTurn(1),
    Home: () => go(0),
    End: () => go(Infinity),
    " ": () => setPlaying(!timer),
  };

  for (const button of document.querySelectorAll("button"))
    if (button.dataset.key) button.onclick = keys[button.dataset.key];
  addEventListener("keydown", (event) => {
    const own = event.key === " " ? "button, summary, select" : "select";
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest(own)) return;
    const way = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(event.key);
    if (event.shiftKey && way >= 0) viewport.pan([-80, 0, 80, 0][way], [0, -80, 0, 80][way]);
    else if (keys[event.key]) keys[event.key]();
    else return;
    event.preventDefault();
  });
  addEventListener("click", (event) => {
    const item = event.target instanceof Element && event.target.closest(".steps > li");
    if (item instanceof HTMLLIElement) go(item.value);
  });
  addEventListener("hashchange", followLink);
  slider.oninput = () => go(Number(slider.value));
  chooser.onchange = () => go(changeView());
  element("speed", HTMLSelectElement).onchange = () => setPlaying(timer !== 0);
  followLink();
})();
