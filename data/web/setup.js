// Lets a player put his counters down, and writes where they are. Sandtable checks the result.
/* global element, viewport */

(() => {
  "use strict";
  const top = element("top", SVGSVGElement);
  const layer = element("pieces", SVGGElement);
  const reply = element("reply", HTMLTextAreaElement);
  const status = element("status", HTMLElement);
  const unitsInAMetre = Number(top.dataset.unitsInAMetre);
  const pieces = [...document.querySelectorAll(".tray > li")].map((item) => {
    const row = /** @type {HTMLElement} */ (item);
    const shape = /** @type {SVGGElement} */ (/** @type {Element} */ (row.querySelector(".piece")).cloneNode(true));
    const [x, y] = (row.dataset.at || "").split(",").map(Number);
    const at = row.dataset.at ? { x, y } : null;
    const [flag, facing] = [".flag", ".facing"].map((name) => /** @type {?HTMLSelectElement} */ (row.querySelector(name)));
    const { kind, id } = row.dataset;
    layer.append(shape);
    return { row, shape, flag, facing, taken: row.querySelector("input"), at, kind, id, angle: 0, used: !row.hidden };
  });
  /** @typedef {typeof pieces[0]} Piece */
  /** @type {Piece | undefined} */
  let held;

  /** @param {Piece} piece */
  const isTaken = (piece) => !piece.taken || piece.taken.checked;
  /** @param {Piece} hip */
  const under = (hip) => pieces.filter((unit) => unit.flag && unit.flag.value === hip.id && isTaken(unit));
  /** @param {Piece} piece */
  const isInUse = (piece) => (piece.kind === "hip" ? under(piece).length > 0 : piece.used && isTaken(piece));
  /** @param {Piece} piece */
  const needsPlace = (piece) => isInUse(piece) && piece.kind !== "take" && !(piece.flag && piece.flag.value);

  /** @param {Piece} piece */
  function zonesOf(piece) {
    const id = (piece.kind === "hip" ? under(piece)[0] : piece).row.dataset.zone;
    const zones = /** @type {SVGGeometryElement[]} */ ([...top.querySelectorAll(".zone")]);
    return zones.filter((zone) => (id ? zone.dataset.id === id : zone.dataset.takesFakes));
  }

  /** @param {Piece} piece */
  function isOutside(piece) {
    const point = Object.assign(top.createSVGPoint(), piece.at);
    return !zonesOf(piece).some((zone) => zone.isPointInFill(point));
  }

  /** @param {Piece} piece */
  function lineOf(piece) {
    if (!needsPlace(piece) || !piece.at) return piece.taken && isInUse(piece) ? `take ${piece.id}` : "";
    const at = [piece.at.x, piece.at.y].map((units) => (units / unitsInAMetre).toFixed(1)).join(",");
    if (piece.kind === "hip") return ["hip", piece.id, at, ...under(piece).map((unit) => unit.id)].join(" ");
    return piece.kind === "fake" ? `fake ${at}` : `put ${piece.id} ${at}${piece.angle ? ` ${piece.angle}` : ""}`;
  }

  /** @param {Piece} piece */
  const facingOf = (piece) => (piece.facing && isInUse(piece) ? piece.facing.value : "");

  // A HIP counter shows the facing of what is under it.
  /** @param {Piece} piece */
  function turnArrows(piece) {
    const degrees = (piece.kind === "hip" ? under(piece) : [piece]).map(facingOf).find(Boolean);
    for (const arrow of [piece.shape, piece.row].flatMap((holder) => [...holder.querySelectorAll(".arrow")])) {
      arrow.toggleAttribute("hidden", !degrees);
      arrow.setAttribute("transform", `rotate(${degrees || 0})`);
    }
  }

  function update() {
    for (const piece of pieces) {
      turnArrows(piece);
      const placed = needsPlace(piece) && piece.at !== null;
      piece.row.hidden = !isInUse(piece) && (piece.kind === "hip" || piece.kind === "fake");
      piece.row.classList.toggle("placed", placed || !needsPlace(piece));
      if (piece === held) piece.row.setAttribute("aria-current", "true");
      else piece.row.removeAttribute("aria-current");
      piece.shape.toggleAttribute("hidden", !placed);
      piece.shape.classList.toggle("held", piece === held);
      piece.shape.classList.toggle("outside", placed && isOutside(piece));
      if (piece.at) piece.shape.setAttribute("transform", `translate(${piece.at.x} ${piece.at.y}) rotate(${piece.angle})`);
    }
    const spent = pieces.reduce((sum, piece) => sum + (isTaken(piece) ? Number(piece.row.dataset.cost || 0) : 0), 0);
    const left = pieces.filter((piece) => needsPlace(piece) && !piece.at).length;
    const outside = layer.querySelectorAll(".outside").length;
    const { toPlace, outsideZone, ready, support } = status.dataset;
    const parts = [left && `${toPlace} ${left}`, outside && `${outsideZone} ${outside}`].filter(Boolean);
    status.classList.toggle("alarm", outside > 0);
    status.textContent = [...(parts.length > 0 ? parts : [ready]), support && support.replace("#", String(spent))]
      .filter(Boolean)
      .join(" · ");
    element("add-fake", HTMLButtonElement).disabled = !pieces.some((piece) => piece.kind === "fake" && !piece.used);
    const facings = pieces.filter(facingOf).map((piece) => `face ${piece.id} ${facingOf(piece)}`);
    reply.value = [reply.dataset.opening, ...pieces.map(lineOf), ...facings, "end"].filter(Boolean).join(";\n") + "\n";
    remember();
  }

  // A phone closes a page that is left for the mail, so the work is kept where the browser allows it.
  function remember() {
    /** @param {Piece} one */
    const stateOf = (one) => [one.at, one.angle, one.used, one.flag && one.flag.value, isTaken(one), facingOf(one)];
    try {
      localStorage.setItem(String(reply.dataset.opening), JSON.stringify(pieces.map(stateOf)));
    } catch (refusal) {
      console.info(refusal);
    }
  }

  function recall() {
    try {
      const states = JSON.parse(localStorage.getItem(String(reply.dataset.opening)) || "[]");
      for (const [i, piece] of states.length === pieces.length ? pieces.entries() : []) {
        [piece.at, piece.angle, piece.used] = states[i];
        if (piece.flag) piece.flag.value = states[i][3];
        if (piece.taken) piece.taken.checked = states[i][4];
        if (piece.facing && states[i][5]) piece.facing.value = states[i][5];
      }
    } catch (refusal) {
      console.info(refusal);
    }
  }

  /** @param {Piece} piece */
  function hold(piece) {
    if (piece.taken) piece.taken.checked = true;
    held = pieces.find((hip) => hip.kind === "hip" && under(hip).includes(piece)) || piece;
    update();
  }

  /** @type {(piece: Piece, handle: Element) => void} */
  function makeDraggable(piece, handle) {
    handle.addEventListener("pointerdown", (event) => {
      hold(piece);
      handle.setPointerCapture(/** @type {PointerEvent} */ (event).pointerId);
    });
    handle.addEventListener("pointermove", (moved) => {
      const event = /** @type {PointerEvent} */ (moved);
      const at = handle.hasPointerCapture(event.pointerId) && viewport.under(event);
      if (!at || !held) return;
      held.at = at;
      update();
    });
  }

  /** @type {(piece: Piece, event: KeyboardEvent) => void} */
  function nudge(piece, event) {
    const way = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(event.key);
    if (way < 0 && event.key !== "Enter") return;
    event.preventDefault();
    hold(piece);
    if (!held || !needsPlace(held)) return;
    const box = (zonesOf(held)[0] || top).getBBox();
    const at = held.at || { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const stride = way < 0 ? 0 : event.shiftKey ? 20 : 150;
    held.at = { x: at.x + stride * ([-1, 0, 1][way] || 0), y: at.y + stride * ([0, -1, 0, 1][way] || 0) };
    viewport.reveal([held.at.x - 500, held.at.y - 500, 1000, 1000]);
    update();
  }

  for (const piece of pieces) {
    const grip = /** @type {HTMLElement} */ (piece.row.querySelector(".grip"));
    makeDraggable(piece, grip);
    makeDraggable(piece, piece.shape);
    grip.onkeydown = (event) => nudge(piece, event);
    piece.row.onchange = update;
    for (const button of /** @type {NodeListOf<HTMLElement>} */ (piece.row.querySelectorAll("[data-does]"))) {
      button.onclick = () => {
        if (button.dataset.does === "turn") piece.angle = (piece.angle + 15) % 360;
        else Object.assign(piece, { used: false, at: null });
        update();
      };
    }
  }

  // A tap on the map, as against a pan, puts down what is held.
  let pressed = { x: 0, y: 0 };
  const frame = element("map", HTMLElement);
  frame.addEventListener("pointerdown", (event) => (pressed = { x: event.clientX, y: event.clientY }));
  frame.addEventListener("click", (event) => {
    const at = viewport.under(event);
    const still = Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < 8;
    if (!at || !still || !held || (event.target instanceof Element && event.target.closest("button, .piece"))) return;
    held.at = at;
    held = pieces.find((piece) => needsPlace(piece) && !piece.at);
    update();
    if (held) held.row.scrollIntoView({ block: "nearest" });
  });
  element("add-fake", HTMLElement).onclick = () => {
    const fake = pieces.find((piece) => piece.kind === "fake" && !piece.used);
    if (!fake) return;
    fake.used = true;
    hold(fake);
  };
  element("save", HTMLElement).onclick = () => {
    const href = `data:text/plain;charset=utf-8,${encodeURIComponent(reply.value)}`;
    Object.assign(document.createElement("a"), { href, download: reply.dataset.file }).click();
  };
  element("copy", HTMLElement).onclick = () => {
    reply.scrollIntoView({ block: "nearest" });
    reply.select();
    if (document.execCommand("copy")) status.textContent = String(status.dataset.copied);
  };
  recall();
  update();
  const zone = top.querySelector(".zone");
  if (zone instanceof SVGGraphicsElement) {
    const box = zone.getBBox();
    viewport.reveal([box.x - 400, box.y - 400, box.width + 800, box.height + 800]);
  }
})();
