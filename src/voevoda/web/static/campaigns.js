// A campaign's page keeps itself fresh, its missions are pinned to the map, and the chronicle prints and copies.

import { morph } from "./morph.js";
import { on, request, tell } from "./page.js";

const REFRESH_EVERY = 2000; // milliseconds

function pin() {
  const [map, pins] = [document.getElementById("map"), document.querySelector(".unseen > [data-pins]")];
  map?.querySelector("[data-pins]")?.remove();
  if (pins) map?.append(pins.cloneNode(true));
}
document.addEventListener("drawn", pin);
pin();

// No socket serves a whole campaign, and a player waiting here must learn that a fight has begun.
async function refresh(board, drawn) {
  const { html = drawn } = document.hidden ? {} : await request(board.dataset.refresh);
  if (html !== drawn) morph(board, html);
  setTimeout(refresh, REFRESH_EVERY, board, html);
}
for (const board of document.querySelectorAll("[data-refresh]")) setTimeout(refresh, REFRESH_EVERY, board);

on("click", "[data-print]", () => print());

// The clipboard's own interface is missing on a plain http address, which is what a phone at the table has.
on("click", "[data-copy]", (button) => {
  getSelection().selectAllChildren(button.closest(".piece").querySelector("pre"));
  if (document.execCommand("copy")) tell(button.dataset.copy, { calm: true });
});
