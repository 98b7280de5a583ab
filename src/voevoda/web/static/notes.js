// The GM's notes are saved as they are typed, so that closing their dialog loses nothing.

import { on, postJson, tell } from "./page.js";

const PAUSE = 400; // milliseconds
let waiting;
let saving = Promise.resolve();

function save(area) {
  clearTimeout(waiting);
  saving = saving.then(async () => {
    const { error } = await postJson(area.dataset.notes, { text: area.value });
    if (error) tell(error);
  });
}
on("input", "[data-notes]", (area) => {
  clearTimeout(waiting);
  waiting = setTimeout(save, PAUSE, area);
});
on("change", "[data-notes]", save);
