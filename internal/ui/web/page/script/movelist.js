// The list of moves: the main line in two columns, with comments and variations between the rows.

import { button, make } from "./dom.js";
import { moveNumber, spoken } from "./words.js";

/** @import { MoveNode } from "./tree.js" */

export class MoveList {
  /** @type {Map<MoveNode, HTMLElement>} */
  #buttons = new Map();
  #element;
  #visit;

  /**
   * @param {HTMLElement} element
   * @param {(node: MoveNode) => void} visit
   */
  constructor(element, visit) {
    this.#element = element;
    this.#visit = visit;
  }

  /** @param {MoveNode} root */
  render(root) {
    this.#buttons.clear();
    /** @type {HTMLElement[]} */
    const cells = root.comment ? [make("div", "aside", make("p", "comment", root.comment))] : [];
    let rowOpen = false;
    for (const node of root.line().slice(1)) {
      const byWhite = node.frame.turn === "black";
      if (byWhite || !rowOpen) cells.push(make("span", "number", String(parseInt(moveNumber(node.frame), 10))));
      if (!byWhite && !rowOpen) cells.push(make("span", "gap", "…"));
      cells.push(this.#button(node, ""));
      const notes = [...(node.comment ? [make("p", "comment", node.comment)] : []), ...this.#alternatives(node)];
      if (notes.length > 0) cells.push(make("div", "aside", ...notes));
      rowOpen = byWhite && notes.length === 0;
    }
    this.#element.replaceChildren(...cells);
  }

  /** @param {MoveNode} current */
  highlight(current) {
    const list = this.#element;
    const hadFocus = list.contains(document.activeElement);
    // Tab stops at the current move only; the arrow keys reach the others.
    for (const [node, element] of this.#buttons) {
      element.ariaCurrent = node === current ? "step" : null;
      element.tabIndex = node === current ? 0 : -1;
    }
    const element = this.#buttons.get(current);
    if (hadFocus) element?.focus({ preventScroll: true });
    // scrollIntoView would also scroll the page, and on a phone push the board out of sight.
    list.scrollTop = element ? element.offsetTop - (list.clientHeight - element.offsetHeight) / 2 : 0;
  }

  /**
   * @param {MoveNode} node
   * @returns {HTMLElement[]} the lines that could have been played instead of a line's own move
   */
  #alternatives(node) {
    const [first, ...others] = node.parent?.children ?? [];
    return node === first ? others.map((start) => this.#variation(start)) : [];
  }

  /** @param {MoveNode} start */
  #variation(start) {
    const variation = make("div", "variation");
    let numbered = true;
    for (const node of start.line()) {
      variation.append(this.#button(node, numbered || node.frame.turn === "black" ? `${moveNumber(node.frame)} ` : ""));
      const notes = [...(node.comment ? [make("span", "comment", node.comment)] : []), ...this.#alternatives(node)];
      variation.append(...notes);
      numbered = notes.length > 0;
    }
    return variation;
  }

  /**
   * @param {MoveNode} node
   * @param {string} number
   */
  #button(node, number) {
    const element = button("move", () => this.#visit(node), number + node.frame.san + node.mark);
    element.ariaDescription = `${moveNumber(node.frame)} ${spoken(node.frame.san)} ${node.verdict}`.trim();
    if (node.verdict) element.dataset.verdict = node.verdict;
    this.#buttons.set(node, element);
    return element;
  }
}
