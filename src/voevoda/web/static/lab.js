// The lab's pages: a form is a question, and its answer is drawn again and again as it grows surer.
// `data-ask` says when to ask: only on "submit", or at once and then on every "change" or "input".

import { fields } from "./forms.js";
import { morph } from "./morph.js";
import { openSocket } from "./socket.js";

const form = document.querySelector("form[data-ask]");
const answer = document.getElementById("answer");
const state = document.getElementById("state");
const PATIENCE = 1200; // milliseconds; stopping a worker costs more than letting a quick question finish
let socket, askedAt, waiting;

function show(name, words = state.dataset[name]) {
  state.className = name;
  state.textContent = words;
  answer.ariaBusy = name === "working";
  form.querySelector("[data-stop]")?.toggleAttribute("hidden", name !== "working");
}

function stop() {
  clearTimeout(waiting);
  if (socket) socket.onclose = socket.onmessage = null;
  socket?.close();
  socket = null;
}

const isBelowTheForm = () => state.parentNode.getBoundingClientRect().top >= form.getBoundingClientRect().bottom;

function ask({ reveal = false } = {}) {
  stop();
  show("working");
  answer.classList.add("stale");
  const asked = (socket = openSocket(location.pathname));
  askedAt = performance.now();
  asked.onopen = () => asked.send(JSON.stringify(fields(form)));
  asked.onclose = () => {
    socket = null;
    show("lost");
  };
  asked.onmessage = ({ data }) => {
    const { html, error, last } = JSON.parse(data);
    morph(answer, html ?? "");
    answer.classList.remove("stale");
    if (last) {
      asked.onclose = socket = null;
      show(error ? "refused" : "done", error);
    }
    if (reveal && isBelowTheForm()) state.parentNode.scrollIntoView();
    reveal &&= Boolean(answer.querySelector("progress:indeterminate")); // the answer itself is yet to come
  };
}

function askSoon() {
  clearTimeout(waiting);
  answer.classList.add("stale");
  waiting = setTimeout(() => (socket && performance.now() - askedAt < PATIENCE ? askSoon() : ask()), 100);
}

// A field marked `data-needs` means nothing until that other field is chosen.
function showWhatIsNeeded() {
  for (const field of form.querySelectorAll("[data-needs]")) {
    field.hidden = field.querySelector("input").disabled = !form.elements[field.dataset.needs].value;
  }
}

if (form) {
  for (const select of form.querySelectorAll("[data-suggests]")) {
    const suggest = () => (form.elements[select.dataset.suggests].value = select.selectedOptions[0].dataset.settings ?? "");
    select.addEventListener("change", suggest);
    suggest();
  }
  showWhatIsNeeded();
  form.addEventListener("change", showWhatIsNeeded);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    ask({ reveal: true });
  });
  form.querySelector("[data-stop]")?.addEventListener("click", () => {
    stop();
    show("stopped");
    form.querySelector(".primary").focus({ preventScroll: true });
  });
  if (form.dataset.ask !== "submit") {
    form.addEventListener(form.dataset.ask, askSoon);
    ask();
  }
  addEventListener("pagehide", stop);
}
