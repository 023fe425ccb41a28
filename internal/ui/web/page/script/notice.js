// Messages to the user: a passing one, a lasting one while the server is away, and ones only spoken.

import { button, make, part } from "./dom.js";
import { sentence } from "./words.js";

const toast = part(document, "#toast");
let timer = 0;

/**
 * @param {string} text
 * @param {Record<string, () => void>} choices buttons by their labels, for which the message stays longer
 */
export function tell(text, choices = {}) {
  const buttons = Object.entries(choices).map(([label, act]) =>
    button(
      "",
      () => {
        dismiss();
        act();
      },
      label,
    ),
  );
  toast.replaceChildren(make("span", "", sentence(text)), ...buttons);
  clearTimeout(timer);
  timer = setTimeout(dismiss, 4000 + 50 * text.length + 6000 * buttons.length);
}

export function dismiss() {
  toast.textContent = "";
}

toast.addEventListener("click", (event) => event.target instanceof HTMLButtonElement || dismiss());

/** @param {string} text empty once the server is back */
export function showOutage(text) {
  part(document, "#outage").textContent = text;
}

/** @param {string} text */
export function announce(text) {
  part(document, "#spoken").textContent = text;
}
