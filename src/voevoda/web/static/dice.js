// Answering a call for real dice.

import { fields } from "./forms.js";
import { send } from "./live.js";
import { on, postJson, tell } from "./page.js";

const answer = (form, dice) => send({ call: form.dataset.call, command: dice });

on("change", "[data-real-dice]", async (box) => {
  const { error } = await postJson(box.dataset.realDice, { real: box.checked });
  if (!error) return localStorage.setItem("real dice", box.checked ? "yes" : "no");
  box.checked = !box.checked;
  tell(error);
});

// The setting is the seat's, and a device that has it on brings it to each game that it opens for the first time.
const { ownDice } = document.getElementById("live").dataset;
const seenHere = `seen ${location.pathname.split("/").at(-1)}`;
if (ownDice && !localStorage.getItem(seenHere)) {
  localStorage.setItem(seenHere, "yes");
  if (localStorage.getItem("real dice") === "yes") postJson(ownDice, { real: true });
}

on("click", "[data-throw]", (button) => answer(button.form, button.dataset.throw));

// Tapped faces go by themselves once there are enough of them.
on("click", "[data-face]", ({ form, dataset }) => {
  const faces = [...form.elements.faces.value.split(/\D+/).filter(Boolean), dataset.face];
  form.elements.faces.value = faces.join(" ");
  const again = "tens" in form.dataset ? faces.filter((face) => face === "10").length : 0;
  if (faces.length === Number(form.dataset.count) + again) answer(form, faces.join(" "));
});

// All that was typed goes to the server as it is, so that nothing is dropped or misread in silence.
on("submit", "form[data-call]", (form, event) => {
  event.preventDefault();
  const { faces = "", total = "", complications = "" } = fields(form);
  const sum = total || complications ? `=${total.trim().replace(/^=/, "")}${complications && `/${complications}`}` : "";
  if (faces || sum) answer(form, `${faces} ${sum}`);
  else tell(form.dataset.empty);
});

let shown;
function showNewCall() {
  const call = document.querySelector(".call");
  if (call && call.id !== shown) call.scrollIntoView({ block: "nearest" });
  // Whoever types their dice goes on typing them, roll after roll.
  if (call && call.id !== shown && typing) call.querySelector("input").focus({ preventScroll: true });
  shown = call?.id;
}
let typing = false;
on("submit", "form[data-call]", () => (typing = true));
on("click", "[data-face], [data-throw]", () => (typing = false));
document.addEventListener("drawn", () => queueMicrotask(showNewCall));
showNewCall();
