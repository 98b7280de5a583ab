// A game's page: taps go out over the socket, and the table comes back drawn.

import { command, fields, lacksAList } from "./forms.js";
import { keepingPlace, morph } from "./morph.js";
import { dialog, fill, on, openPanel, postJson, redrawPanel, tell } from "./page.js";
import { connect } from "./socket.js";

const live = document.getElementById("live");
const status = document.getElementById("status");
let panelDrawn;
let steps = Promise.resolve();

const socket = connect(live.dataset.socket, {
  heard({ html, closed }) {
    status.textContent = closed ?? "";
    document.body.dataset.online = closed ? "no" : "yes";
    if (closed) {
      dialog.close();
      live.replaceChildren();
    }
    if (!html) return;
    keepingPlace(live, () => morph(live, html));
    panelDrawn = redrawPanel();
  },
  dropped() {
    status.textContent = document.body.dataset.offline;
    document.body.dataset.online = "no";
  },
});

// True if the table took it. One tap at a time: the next must see what this one did.
export async function send(message) {
  const online = document.body.dataset.online === "yes";
  if (!online) tell(document.body.dataset.offline);
  if (!online || socket.busy) return false;
  live.setAttribute("aria-busy", "true");
  const { error, answer } = await socket.send(message);
  live.removeAttribute("aria-busy");
  tell(error ?? answer, { calm: !error, stay: Boolean(answer?.includes("\n")) });
  return !error;
}

function tap(line, control) {
  const shown = control.closest("[data-moment]") ?? document.getElementById("bar");
  const moment = "anytime" in control.dataset ? null : shown.dataset.moment;
  return send({ command: line, moment, typed: "typed" in control.dataset });
}

// Quick taps on a stepper all count: each waits until the one before it has redrawn the buttons.
function step(act) {
  steps = steps.then(act).then(() => panelDrawn);
}

on("change", "[data-set]", (input) => {
  const typed = input.value;
  step(async () => {
    if (!typed || !(await tap(`${input.dataset.set} ${typed}`, input))) input.value = input.defaultValue;
  });
});

on("click", "[data-send]", async (button, event) => {
  event.preventDefault();
  if (button.closest(".stepper")) return step(() => button.disabled || tap(button.dataset.send, button));
  const closes = button.closest("[data-closes]");
  if ((await tap(button.dataset.send, button)) && closes) dialog.close();
});

on("click", "[data-opens]", (button) => {
  const url = new URL(live.dataset.menus, location);
  for (const step of JSON.parse(button.dataset.opens)) url.searchParams.append("path", step);
  openPanel(url);
});

on("submit", "form[data-command]", async (form, event) => {
  event.preventDefault();
  if (lacksAList(form)) return tell(live.dataset.chooseSome);
  if (!(await tap(command(form, event.submitter), form))) {
    // The user has now been told that the game moved on, so the same form may be sent again.
    form.closest(".panel")?.setAttribute("data-moment", document.getElementById("bar").dataset.moment);
    return;
  }
  form.reset();
  if (dialog.contains(form) && !("stay" in form.dataset)) dialog.close();
});

function preview(form) {
  if (form.closest("details:not([open])")) return;
  const { weapon, ...said } = fields(form);
  const draft = { ...said, weapon: Number(weapon ?? 1) || 1000, offhand: "offhand" in said, by: form.dataset.by };
  fill(form, () => (lacksAList(form) ? { html: "" } : postJson(form.dataset.preview, { ...draft, command: command(form) })));
}
const previewAll = () => dialog.querySelectorAll("form[data-preview]").forEach(preview);
on("input", "form[data-preview]", preview);
dialog.addEventListener("toggle", previewAll, true);

document.addEventListener("drawn", ({ detail: root }) => {
  for (const input of root.querySelectorAll("[data-set]:not(:focus)")) input.value = input.defaultValue;
  if (root.parentNode === dialog) queueMicrotask(previewAll);
});
