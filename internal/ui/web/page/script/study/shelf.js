// The dialog that lists a file's games, or the earlier studies.

import { dialog } from "../dialog.js";
import { button, deleteButton, find, make, part } from "../dom.js";

/**
 * @typedef {object} Item
 * @property {string} title
 * @property {string} [details]
 * @property {boolean} current
 * @property {() => void} open
 * @property {() => Promise<void>} [remove]
 */

export class Shelf {
  #dialog;
  #filter;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.#dialog = dialog(view, ".shelf");
    this.#filter = find(this.#dialog, "input", HTMLInputElement);
    this.#filter.addEventListener("input", () => {
      const words = this.#filter.value.toLowerCase().split(/\s+/);
      for (const row of this.#dialog.querySelectorAll("li")) {
        const text = row.firstChild?.textContent?.toLowerCase() ?? "";
        row.hidden = !words.every((word) => text.includes(word));
      }
    });
  }

  /**
   * @param {string} title
   * @param {Item[]} items
   * @param {string[]} problems why some are not among them
   */
  show(title, items, problems = []) {
    this.#dialog.ariaLabel = title;
    part(this.#dialog, "h2").textContent = title;
    Object.assign(this.#filter, { value: "", hidden: items.length < 10 });
    const rows = items.length > 0 ? items.map((item) => this.#row(item)) : [make("li", "empty", "There are none yet.")];
    part(this.#dialog, "ul").replaceChildren(...problems.map((text) => make("li", "warning", text)), ...rows);
    this.#dialog.showModal();
    const current = this.#dialog.querySelector("[aria-current]");
    if (current instanceof HTMLElement) current.focus();
  }

  /** @param {Item} item */
  #row({ title, details, current, open, remove }) {
    const choose = () => {
      this.#dialog.close();
      open();
    };
    const label = button("item", choose, make("bdi", "", title), details ? make("small", "", details) : "");
    label.ariaCurrent = current ? "true" : null;
    const row = make("li", "", label);
    if (!remove || current) return row;
    row.append(deleteButton(() => remove().then(() => row.remove())));
    return row;
  }
}
