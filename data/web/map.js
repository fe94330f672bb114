// Pans and zooms the picture that Sandtable has painted. Both pages start with this.
"use strict";
/* exported element, viewport */

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(id);
  return found;
}

const viewport = (() => {
  const frame = element("map", HTMLElement);
  const stage = element("stage", HTMLElement);
  const picture = element("top", SVGSVGElement).viewBox.baseVal;
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();
  // `scale` is pixels to a unit of the picture, at which 0.1 is its natural size.
  const view = { x: 0, y: 0, scale: 0 };
  let settling = 0;

  const least = () => Math.min(frame.clientWidth / picture.width, frame.clientHeight / picture.height);

  /** @type {(offset: number, size: number, room: number) => number} */
  const within = (offset, size, room) =>
    size <= room ? (room - size) / 2 : Math.min(0, Math.max(room - size, offset));

  function show() {
    view.scale = Math.max(least(), Math.min(view.scale, 0.6));
    view.x = within(view.x, picture.width * view.scale, frame.clientWidth);
    view.y = within(view.y, picture.height * view.scale, frame.clientHeight);
    const zoom = (picture.width * view.scale) / frame.clientWidth;
    const transform = `translate(${view.x}px, ${view.y}px) scale(${zoom})`;
    if (transform === stage.dataset.transform) return;
    stage.style.transform = stage.dataset.transform = transform;
    // It is stretched while it moves, and painted sharp when it stops.
    stage.style.willChange = "transform";
    clearTimeout(settling);
    settling = setTimeout(() => (stage.style.willChange = ""), 200);
  }

  /** @type {(factor: number, x?: number, y?: number) => void} */
  function zoom(factor, x = frame.clientWidth / 2, y = frame.clientHeight / 2) {
    const scale = Math.max(least(), Math.min(view.scale * factor, 0.6));
    view.x = x - ((x - view.x) * scale) / view.scale;
    view.y = y - ((y - view.y) * scale) / view.scale;
    view.scale = scale;
    show();
  }

  /** @param {MouseEvent} event */
  function inFrame(event) {
    const box = frame.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  frame.addEventListener("pointerdown", (event) => {
    if (event.target instanceof Element && event.target.closest("button, .piece")) return;
    frame.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, inFrame(event));
  });
  frame.addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    const to = inFrame(event);
    const other = [...fingers.values()].find((finger) => finger !== from);
    fingers.set(event.pointerId, to);
    view.x += (to.x - from.x) / fingers.size;
    view.y += (to.y - from.y) / fingers.size;
    if (!other) return show();
    const apart = Math.max(Math.hypot(from.x - other.x, from.y - other.y), 1);
    zoom(Math.hypot(to.x - other.x, to.y - other.y) / apart, (to.x + other.x) / 2, (to.y + other.y) / 2);
  });
  frame.addEventListener("lostpointercapture", (event) => fingers.delete(event.pointerId));
  frame.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(event.deltaY < 0 ? 1.15 : 1 / 1.15, inFrame(event).x, inFrame(event).y);
  });
  element("zoom-in", HTMLElement).onclick = () => zoom(1.4);
  element("zoom-out", HTMLElement).onclick = () => zoom(1 / 1.4);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "+" || event.key === "=") zoom(1.4);
    else if (event.key === "-") zoom(1 / 1.4);
    else if (event.key === "0") zoom(0);
  });
  new ResizeObserver(show).observe(frame);
  show();

  return {
    /** @type {(x: number, y: number) => void} */
    pan(x, y) {
      view.x -= x;
      view.y -= y;
      show();
    },
    /**
     * Brings a box of the picture into sight. Where the whole is too small to read, it goes closer.
     * @param {number[]} box
     */
    reveal([x, y, width, height]) {
      const before = { ...view };
      const fitting = Math.min(frame.clientWidth / width, frame.clientHeight / height);
      view.scale = Math.max(least(), Math.min(Math.max(view.scale, least() < 0.05 ? 0.08 : 0), fitting));
      const [left, top] = [view.x + x * view.scale, view.y + y * view.scale];
      const seen =
        Math.min(left, top) >= 0 &&
        left + width * view.scale <= frame.clientWidth &&
        top + height * view.scale <= frame.clientHeight;
      if (seen && view.scale === before.scale) return;
      view.x = frame.clientWidth / 2 - (x + width / 2) * view.scale;
      view.y = frame.clientHeight / 2 - (y + height / 2) * view.scale;
      show();
    },
    /**
     * The point of the picture under the pointer, or null if that is off the map.
     * @param {MouseEvent} event
     */
    under(event) {
      const at = inFrame(event);
      const [x, y] = [(at.x - view.x) / view.scale, (at.y - view.y) / view.scale];
      const inside = Math.min(at.x, at.y, frame.clientWidth - at.x, frame.clientHeight - at.y) >= 0;
      return inside && Math.min(x, y, picture.width - x, picture.height - y) >= 0 ? { x, y } : null;
    },
  };
})();
