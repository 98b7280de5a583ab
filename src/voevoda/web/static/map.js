// The map zooms and pans, and the Storyteller drags a front across it. Panning is the viewport's own scrolling.

import { on } from "./page.js";

const SLACK = 8; // pixels that a tap may wander
const LEGIBLE = 0.68; // a map that would be smaller than this is scrolled instead
const CLOSEST = 3;
const STEPS = { in: 1.4, out: 1 / 1.4, fit: 0 };
const viewport = () => document.getElementById("viewport");
const map = () => document.getElementById("map");
const size = () => map().viewBox.baseVal;
const scale = () => map().getBoundingClientRect().width / size().width;
let chosen = null; // the scale, once the reader has zoomed

function whole() {
  const height = parseFloat(getComputedStyle(viewport()).maxHeight) || viewport().offsetHeight;
  return Math.min((viewport().offsetWidth - 1) / size().width, (height - 1) / size().height);
}

// The width is kept outside the map, where a redraw leaves it alone.
function resize() {
  if (!map() || !viewport().offsetWidth) return;
  const least = chosen ?? (document.body.matches(".display") ? 0 : LEGIBLE);
  document.documentElement.style.setProperty("--map-width", `${Math.max(whole(), least) * size().width}px`);
}

// What lies at that point of the screen stays there.
function zoom(factor, at = middle(viewport())) {
  const before = map().getBoundingClientRect();
  chosen = Math.min(Math.max(CLOSEST, whole()), scale() * factor);
  resize();
  const after = map().getBoundingClientRect();
  const grown = after.width / before.width;
  viewport().scrollBy(after.left + (at.x - before.left) * grown - at.x, after.top + (at.y - before.top) * grown - at.y);
}

function middle(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

export function centreOn(shape, behavior = "auto") {
  const [wanted, now] = [middle(shape), middle(viewport())];
  viewport().scrollBy({ left: wanted.x - now.x, top: wanted.y - now.y, behavior });
}

// Calls `move` once the pointer has really left its place, and `drop` when it is let go after that.
function drag(down, move, drop) {
  const dragging = new AbortController();
  const listen = (type, act) => addEventListener(type, act, { signal: dragging.signal });
  let moved = false;
  listen("pointermove", (event) => {
    moved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) >= SLACK;
    if (moved) move(event);
  });
  const release = ({ type }) => {
    dragging.abort();
    if (!moved) return;
    // A drag ends with a click, which is not meant for the front.
    const swallow = (click) => click.stopImmediatePropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true), 50);
    drop?.(type === "pointerup");
  };
  listen("pointerup", release);
  listen("pointercancel", release);
}

function carry(front, down) {
  const holder = front.parentNode;
  const was = ["x", "y"].map((axis) => holder.getAttribute(axis));
  const put = (place) => ["x", "y"].forEach((axis, index) => holder.setAttribute(axis, place[index]));
  let place;
  const move = ({ clientX, clientY }) => {
    const { left, top, width, height } = map().getBoundingClientRect();
    const shares = [(clientX - left) / width, (clientY - top) / height];
    place = shares.map((share) => Math.max(0, Math.min(100, Math.round(100 * share))));
    holder.setAttribute("data-held", "");
    put(place.map((share) => `${share}%`));
  };
  drag(down, move, async (meant) => {
    holder.removeAttribute("data-held");
    put(was);
    if (meant) (await import("./live.js")).send({ command: `${front.dataset.place} ${place.join(" ")}` });
  });
}

function pan(down) {
  const [left, top] = [viewport().scrollLeft + down.clientX, viewport().scrollTop + down.clientY];
  drag(down, ({ clientX, clientY }) => viewport().scrollTo(left - clientX, top - clientY));
}

on("pointerdown", "#viewport", (_, down) => {
  const front = down.target.closest("[data-place], [data-front]");
  if (front?.dataset.place) carry(front, down);
  else if (!front && down.pointerType === "mouse") pan(down);
});
on("click", "[data-zoom]", (button) => zoom(STEPS[button.dataset.zoom]));

// A plain wheel and one finger scroll. Ctrl with the wheel, which is also a touchpad's pinch, and two fingers zoom.
let spread = null;
function pinch(event) {
  const [one, other] = event.touches;
  const was = spread;
  spread = other ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : null;
  if (!spread || event.type !== "touchmove") return;
  event.preventDefault();
  if (was) zoom(spread / was, { x: (one.clientX + other.clientX) / 2, y: (one.clientY + other.clientY) / 2 });
}
function wheel(event) {
  if (!event.ctrlKey) return;
  event.preventDefault();
  zoom(Math.exp(-Math.max(-40, Math.min(40, event.deltaY)) / 150), { x: event.clientX, y: event.clientY });
}

const watcher = new ResizeObserver(() => requestAnimationFrame(resize));
let watched;
function attend() {
  resize();
  if (!viewport() || viewport() === watched) return;
  watcher.observe((watched = viewport()));
  watched.addEventListener("wheel", wheel, { passive: false });
  for (const type of ["touchstart", "touchmove", "touchend"]) watched.addEventListener(type, pinch, { passive: false });
  const own = watched.querySelector("[data-own]");
  if (own) centreOn(own);
}
document.addEventListener("drawn", attend);
attend();
