// The Storyteller drags a front across the map: with a mouse at once, and with a finger too.

import { send } from "./live.js";
import { on } from "./page.js";

const SLACK = 8; // pixels that a tap may wander

on("pointerdown", "[data-place]", (front, down) => {
  const map = document.getElementById("map");
  const holder = front.parentNode;
  const dragging = new AbortController();
  const listen = (type, act) => addEventListener(type, act, { signal: dragging.signal });
  const was = ["x", "y"].map((axis) => holder.getAttribute(axis));
  const put = (place) => ["x", "y"].forEach((axis, index) => holder.setAttribute(axis, place[index]));
  let place;

  listen("pointermove", ({ clientX, clientY }) => {
    if (!place && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLACK) return;
    const { left, top, width, height } = map.getBoundingClientRect();
    place = [(clientX - left) / width, (clientY - top) / height].map((share) => Math.max(0, Math.min(100, Math.round(100 * share))));
    holder.setAttribute("data-held", "");
    put(place.map((share) => `${share}%`));
  });
  const release = async ({ type }) => {
    dragging.abort();
    if (!place) return;
    // A drag ends with a click, which is not meant for the front.
    addEventListener("click", (click) => click.stopImmediatePropagation(), { capture: true, signal: AbortSignal.timeout(50) });
    holder.removeAttribute("data-held");
    if (type !== "pointerup" || !(await send({ command: `${front.dataset.place} ${place.join(" ")}` }))) put(was);
  };
  listen("pointerup", release);
  listen("pointercancel", release);
});
