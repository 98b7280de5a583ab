// Nobody scrolls a TV. Its lettering shrinks until the cards fit, and what is still too long turns its own pages.

const SCALES = [1, 0.9, 0.8, 0.7];
const READING = 9000; // milliseconds for a page
const tooLong = (part) => part.scrollHeight > part.clientHeight + 2;
const parts = (selector) => [...document.querySelectorAll(selector)];

function turnPages() {
  for (const part of parts(".camp, .fronts, .report").filter(tooLong)) {
    const atEnd = part.scrollTop + part.clientHeight >= part.scrollHeight - 2;
    part.scrollTo({ top: atEnd ? 0 : part.scrollTop + 0.8 * part.clientHeight });
  }
}

function fit() {
  for (const scale of SCALES) {
    document.documentElement.style.setProperty("--scale", scale);
    if (!parts(".camp, .fronts, .main").some(tooLong)) break;
  }
}

document.addEventListener("drawn", fit);
addEventListener("resize", fit);
setInterval(turnPages, READING);
fit();
