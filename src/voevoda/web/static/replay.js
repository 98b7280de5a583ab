// A day played again on the map: columns move, clashes flash, counters shrink. A TV plays each new one by itself.

import { centreOn } from "./map.js";
import { on, request } from "./page.js";

const PACE = { march: 1100, clash: 1500, capture: 1500, word: 1300 }; // milliseconds
const LONGEST = 45_000; // a long day is played faster
const COUNTER = { height: 22, row: 25 };
const still = matchMedia("(prefers-reduced-motion: reduce)");
const layer = () => document.getElementById("replay");
const ground = () => document.getElementById("replay-ground");
let showing = null;

function shape(parent, name, attributes, words = "") {
  const made = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", name));
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  made.textContent = words;
  return made;
}

const placed = (parent, x, y) => shape(parent, "g", { transform: `translate(${x} ${y})` });

function spot(id) {
  const { x, y, dataset } = document.getElementById(id);
  return { x: x.baseVal.value, y: y.baseVal.value, floor: Number(dataset.floor), width: Number(dataset.width) };
}

function counter(parent, { className, textContent }, x, y, width) {
  const drawn = shape(placed(parent, x, y), "g", { class: `counter ${className}` });
  const { height } = COUNTER;
  shape(drawn, "rect", { x: -width / 2, y: -height / 2, width, height, rx: 4, fill: "currentColor" });
  const textLength = Math.min(width - 4, 8 * textContent.length);
  shape(drawn, "text", { class: "count", y: 5, textLength, lengthAdjust: "spacingAndGlyphs" }, textContent);
  return drawn;
}

const animate = (element, frames, duration) => still.matches || element.animate(frames, { duration, fill: "both" });

// The ground takes the colour of whoever stands there alone.
function hold(id, [first, second]) {
  ground().querySelector(`[data-on="${id}"]`)?.remove();
  if (!first) return;
  const d = document.querySelectorAll("#map .soil")[id.split("-")[1] - 1].getAttribute("d");
  const group = shape(ground(), "g", { "data-on": id, class: second ? "" : first.className });
  shape(group, "path", second ? { d, fill: "url(#hatching)" } : { d, class: "tinted" });
}

function recount({ dataset, children }, pop) {
  layer().querySelector(`[data-on="${dataset.on}"]`)?.remove();
  const [group, { x, y, floor, width }] = [shape(layer(), "g", { "data-on": dataset.on }), spot(dataset.on)];
  hold(dataset.on, children);
  const half = width / 2 - 4;
  [...children].forEach((each, place) => {
    const across = place % 2 ? half / 2 : place < children.length - 1 ? -half / 2 : 0;
    const drawn = counter(group, each, x + across, y + floor + 13 + COUNTER.row * Math.floor(place / 2), half - 2);
    if (pop) animate(drawn, [{ transform: "scale(1.5)" }, { transform: "none" }], 350);
  });
}

// A column that is stopped gets only part of the way.
function march(column, to, arrives, duration) {
  const [from, share] = [spot(column.dataset.from), arrives ? 1 : 0.6];
  const drawn = counter(layer(), column.firstElementChild, from.x, from.y, 48);
  const there = `translate(${(to.x - from.x) * share}px, ${(to.y - from.y) * share}px)`;
  animate(drawn, [{ transform: "none", easing: "ease-in-out" }, { transform: there }], duration);
  return drawn.parentNode;
}

function flash(kind, { x, y, width }, duration) {
  const ring = shape(placed(layer(), x, y), "circle", { class: `flash ${kind}`, r: width * 0.7 });
  const burst = [{ transform: "scale(0.4)", opacity: 1 }, { transform: "scale(1.2)", opacity: 0 }];
  if (!still.matches) ring.animate(burst, { duration: duration / 2, iterations: 2, fill: "both" });
  return ring.parentNode;
}

async function act(frame, haste, show) {
  const { kind = "word", at } = frame.dataset;
  const duration = PACE[kind] * haste;
  const pause = (share) => new Promise((done) => setTimeout(done, duration * share));
  document.getElementById("caption").textContent = frame.querySelector("p").textContent;
  const passing = [];
  if (at) {
    centreOn(document.getElementById(at).firstElementChild, still.matches ? "auto" : "smooth");
    const columns = [...frame.querySelectorAll("[data-from]")].filter((each) => each.firstElementChild);
    passing.push(...columns.map((each) => march(each, spot(at), kind === "march", duration * 0.7)));
    if (kind === "clash" || kind === "capture") passing.push(flash(kind, spot(at), duration * 0.7));
    await pause(0.7);
  }
  if (showing !== show) return;
  for (const each of passing) each.remove();
  for (const counters of frame.querySelectorAll("[data-on]")) recount(counters, Boolean(at));
  await pause(at ? 0.3 : 1);
}

function stop() {
  showing = null;
  for (const part of [layer(), ground(), document.getElementById("caption")]) part?.replaceChildren();
  document.documentElement.classList.remove("replaying");
}

async function play(button) {
  stop();
  const show = (showing = {});
  const { html = "" } = await request(button.dataset.replay);
  const frames = [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("li")];
  if (showing !== show) return;
  document.documentElement.classList.add("replaying");
  document.getElementById("chart").scrollIntoView({ block: "nearest" });
  const haste = Math.min(1, LONGEST / PACE.clash / frames.length);
  try {
    for (const frame of frames) if (showing === show) await act(frame, haste, show);
  } finally {
    if (showing === show) stop();
  }
}

on("click", "[data-replay]", play);
on("click", "#viewport, #caption", () => showing && stop());

const latest = () => document.querySelector("#report [data-replay]");
const news = () => `${latest()?.dataset.replay} ${latest()?.dataset.beats}`;
let seen = news();
document.addEventListener("drawn", () => {
  if (seen === news()) return;
  seen = news();
  if (latest() && document.body.matches(".display")) play(latest());
});
