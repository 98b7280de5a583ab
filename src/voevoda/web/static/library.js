// The library's own pages: deleting in place, and a spreadsheet's preview.

import { fill, follow, on, postJson, request, tell } from "./page.js";

// A deleted entry stays where it was, struck out, so that the same button brings it back.
on("click", "[data-entry]", async (button) => {
  const entry = button.closest("li");
  const deleted = "deleted" in entry.dataset;
  const { error, said } = await postJson(`${button.dataset.entry}/${deleted ? "undelete" : "delete"}`, {});
  if (!error) entry.toggleAttribute("data-deleted", !deleted);
  tell(error ?? said, { calm: !error });
});

const form = document.getElementById("roster");
const TYPING = 250; // milliseconds
let source; // what is being previewed: its bytes, its file's name, and the columns to leave out
let pause;

function send(more = {}) {
  const query = new URLSearchParams({ file: source.name, ...more });
  if (form.elements.role.value) query.set("role", form.elements.role.value);
  for (const column of source.skip) query.append("skip", column);
  return request(`${form.dataset.roster}?${query}`, { method: "POST", body: source.body });
}

function preview() {
  clearTimeout(pause);
  form.asked = null;
  form.querySelector("[data-save]")?.remove(); // only what has been shown may be saved
  pause = setTimeout(async () => {
    await fill(form, () => (source?.body ? send() : { html: "" }));
    if (source?.name) form.querySelector("output > .card")?.scrollIntoView({ block: "nearest" });
  }, TYPING);
}

function take(body, name = "") {
  source = { body, name, skip: body && name === source?.name ? source.skip : [] }; // a correction keeps its choices
  document.getElementById("chosen").textContent = name;
  preview();
}

async function takeFile(file) {
  try {
    take(await file.arrayBuffer(), file.name);
    form.elements.cells.value = "";
  } catch {
    tell(form.dataset.unreadable);
  }
  form.elements.file.value = ""; // so that the same file, once corrected, can be chosen again
}

on("change", "#roster [name=file]", (input) => input.files[0] && takeFile(input.files[0]));
on("input", "#roster [name=cells]", (area) => take(area.value));
on("change", "#roster [name=role]", preview);
on("click", "[data-skip]", (button) => {
  source.skip.push(button.dataset.skip);
  preview();
});
on("click", "#roster [data-save]", async (button) => {
  button.disabled = true;
  const reply = await send({ save: true });
  button.disabled = !reply.error;
  follow(reply);
});

if (form) {
  const hasFile = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFile(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFile(event)) return;
    event.preventDefault();
    takeFile(event.dataTransfer.files[0]);
  });
}
