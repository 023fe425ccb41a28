// The dialog for writing about a move. What is typed or chosen counts at once.

import { dialog } from "../dialog.js";
import { action, button, find, part } from "../dom.js";
import { meaningOf, moveMarks, positionMarks, signOf } from "../marks.js";
import { capital, moveNumber } from "../words.js";

/** @import { MoveNode } from "../tree.js" */

export class Notes {
  /** @type {MoveNode | null} */
  #node = null;
  /** The comment as the box last held it. */
  #shown = "";
  #dialog;
  #text;
  #written;

  /**
   * @param {HTMLElement} view
   * @param {object} handlers
   * @param {(node: MoveNode, notes: Partial<NodeNotes>, was: Change["was"]) => void} handlers.written
   * @param {(node: MoveNode) => void} handlers.closed
   * @param {(node: MoveNode) => void} handlers.promote
   * @param {(node: MoveNode) => void} handlers.remove
   */
  constructor(view, { written, closed, promote, remove }) {
    this.#written = written;
    this.#dialog = dialog(view, ".notes");
    this.#text = find(this.#dialog, "textarea", HTMLTextAreaElement);
    this.#text.addEventListener("input", () => {
      if (this.#node) written(this.#node, { comment: this.#text.value }, { comment: this.#shown });
      this.#shown = this.#text.value;
    });
    this.#dialog.addEventListener("close", () => this.#node && closed(this.#node));
    for (const [name, handler] of Object.entries({ promote, remove })) {
      action(this.#dialog, name, () => {
        this.#dialog.close();
        if (this.#node) handler(this.#node);
      });
    }
  }

  /** @param {MoveNode} node */
  show(node) {
    this.#node = node;
    const { frame, parent } = node;
    part(this.#dialog, "h2").textContent = parent ? `${moveNumber(frame)} ${frame.san}` : "The start";
    this.#text.value = node.comment;
    this.#shown = node.comment;
    const groups = parent ? [moveMarks, positionMarks] : [];
    part(this.#dialog, ".marks").replaceChildren(
      ...groups.flatMap((all) => all.map((mark) => this.#toggle(node, mark, all))),
    );
    this.#press(node);
    action(this.#dialog, "promote").hidden = !node.branch() || node.branch()?.parent?.played() === true;
    action(this.#dialog, "remove").hidden = !parent || node.played();
    this.#dialog.showModal();
    this.#text.focus();
  }

  /**
   * @param {MoveNode} node
   * @param {number} mark
   * @param {number[]} rivals of which a move bears only one
   */
  #toggle(node, mark, rivals) {
    const toggle = () => {
      const others = node.marks.filter((other) => !rivals.includes(other));
      const marks = node.marks.includes(mark) ? others : [...others, mark].sort((a, b) => a - b);
      this.#written(node, { marks }, { marks: node.marks });
      this.#press(node);
    };
    const element = button("plain", toggle, signOf(mark));
    return Object.assign(element, { value: String(mark), title: capital(meaningOf(mark)), ariaLabel: meaningOf(mark) });
  }

  /** @param {MoveNode} node */
  #press(node) {
    for (const element of part(this.#dialog, ".marks").querySelectorAll("button")) {
      element.ariaPressed = String(node.marks.includes(Number(element.value)));
    }
    part(this.#dialog, ".meanings").textContent = capital(node.marks.map(meaningOf).join("; "));
  }
}
