// The GM's keys. A button names its key in `data-key`, and the space bar presses the brass one.

import { dialog, on } from "./page.js";

// By the key's place and not its letter, so that they work under a Russian layout too.
const named = (code) => code.replace(/^(Key|Digit|Numpad)/, "");
const shown = (selector) => [...document.querySelectorAll(selector)].find((each) => each.offsetParent);

document.addEventListener("keydown", (event) => {
  if (dialog.open || event.repeat || event.altKey || event.target.closest("input, select, textarea")) return;
  let button;
  if (event.ctrlKey || event.metaKey) {
    if (event.code === "KeyZ") button = shown(`#bar [data-send^="${event.shiftKey ? "redo" : "undo"}"]`);
  } else if (event.code === "Space") {
    if (event.target === document.body && !shown(".call")) button = shown("#stage button.primary");
  } else button = shown(`[data-key="${named(event.code)}"]`);
  if (!button) return;
  event.preventDefault();
  button.click();
});

// A clicked button would keep the focus, and the space bar would press it again.
on("click", "#live button", (button, { detail }) => detail && button.blur());
