// Messages to the user: a passing one, a lasting one while the server is away, and ones only spoken.

import { part } from "./dom.js";
import { sentence } from "./words.js";

const toast = part(document, "#toast");
let timer = 0;

/** @param {string} text */
export function tell(text) {
  toast.textContent = sentence(text);
  clearTimeout(timer);
  timer = setTimeout(dismiss, 4000 + 50 * text.length);
}

export function dismiss() {
  toast.textContent = "";
}

toast.addEventListener("click", dismiss);

/** @param {string} text empty once the server is back */
export function showOutage(text) {
  part(document, "#outage").textContent = text;
}

/** @param {string} text */
export function announce(text) {
  part(document, "#spoken").textContent = text;
}
