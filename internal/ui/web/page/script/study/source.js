// The form that takes a pasted text or a file.

import { action, find } from "../dom.js";

export class Source {
  #text;

  /**
   * @param {HTMLElement} view
   * @param {(file: Blob) => void} given
   */
  constructor(view, given) {
    const form = find(view, ".source", HTMLFormElement);
    this.#text = find(form, "textarea", HTMLTextAreaElement);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#text.value.trim()) given(new Blob([this.#text.value]));
      else this.#text.focus();
    });
    offerFiles(form, given);
  }

  /** Called once a text has been read. One that is refused stays, to be corrected. */
  clear() {
    this.#text.value = "";
    this.#text.blur();
  }
}

/**
 * Wires the button that opens a file.
 * @param {HTMLElement} root
 * @param {(file: File) => void} given
 */
export function offerFiles(root, given) {
  const chooser = find(root, "[type=file]", HTMLInputElement);
  action(root, "browse", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) given(chooser.files[0]);
    chooser.value = "";
  });
}
