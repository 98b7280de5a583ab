// One control that holds for every form of its dialog: `data-shared="x"` fills each hidden field marked `data-copies="x"`.

import { dialog, on } from "./page.js";

function share(control) {
  const value = control.type === "checkbox" && !control.checked ? "" : control.value;
  for (const copy of dialog.querySelectorAll(`[data-copies="${control.dataset.shared}"]`)) {
    if (copy.value === value) continue;
    copy.value = value;
    // Buttons that were drawn for the old value must not be pressed while the new ones are on their way.
    copy.form.querySelector("output")?.replaceChildren();
    copy.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

on("change", "[data-shared]", share);
dialog.querySelectorAll("[data-shared]").forEach(share);
