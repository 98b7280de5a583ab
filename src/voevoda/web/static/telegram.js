// Keeps Telegram's status fresh on the page that sets it up.

import { morph } from "./morph.js";
import { request } from "./page.js";

const status = document.getElementById("telegram");
setInterval(async () => {
  const { html } = await request(status.dataset.status);
  if (html) morph(status, html);
}, 2000);
