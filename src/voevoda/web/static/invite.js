// A phone that connects makes no move in the game, so the dialog asks now and then.

import { dialog, redrawPanel } from "./page.js";

setInterval(() => dialog.querySelector("[data-watched]") && redrawPanel({ always: true }), 2000);
