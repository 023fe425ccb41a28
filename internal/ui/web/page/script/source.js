// The form that takes a pasted text or a file, and offers the games in it.

import { ask, Latest, report } from "./api.js";
import { action, find } from "./dom.js";
import { dismiss, tell } from "./notice.js";

export class Source {
  #request = new Latest();
  #file = new Blob();
  #text;
  #games;
  #loaded;

  /**
   * @param {HTMLElement} view
   * @param {(game: ImportView) => void} loaded
   */
  constructor(view, loaded) {
    const form = find(view, ".source", HTMLFormElement);
    const chooser = find(form, "[type=file]", HTMLInputElement);
    this.#text = find(form, "textarea", HTMLTextAreaElement);
    this.#games = find(form, "select", HTMLSelectElement);
    this.#loaded = loaded;

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#text.value.trim()) this.open(new Blob([this.#text.value]));
      else this.#text.focus();
    });
    action(form, "browse", () => chooser.click());
    chooser.addEventListener("change", () => {
      if (chooser.files?.[0]) this.open(chooser.files[0]);
      chooser.value = "";
    });
    this.#games.addEventListener("change", () => this.open(this.#file, this.#games.selectedIndex));
  }

  /**
   * Reads a game. If that fails, what is on the board stays, and so does the pasted text.
   * @param {Blob} file
   * @param {number} index
   */
  async open(file, index = 0) {
    try {
      /** @type {ImportView} */
      const game = await ask(`import?game=${index}`, file, this.#request.renew());
      if (file !== this.#file) {
        this.#file = file;
        this.#games.replaceChildren(...game.titles.map((title, i) => new Option(`${i + 1}. ${title}`)));
        this.#games.hidden = game.titles.length < 2;
        this.#text.value = "";
        this.#text.blur();
        scrollTo(0, 0);
        if (game.warning) tell(game.warning);
        else dismiss();
      }
      this.#loaded(game);
    } catch (error) {
      report(error);
    }
  }
}
