// The list of moves: the main line in two columns, with comments and variations between the rows.

import { button, make } from "./dom.js";
import { meaningOf, moveMarks, signOf } from "./marks.js";
import { moveNumber, spoken } from "./words.js";

/** @import { MoveNode } from "./tree.js" */

/** @type {Record<number, string>} the colour of each mark on a move */
const verdicts = { 1: "best", 2: "mistake", 3: "best", 4: "blunder", 6: "inaccuracy" };

export class MoveList {
  /** @type {Map<MoveNode, HTMLElement>} */
  #buttons = new Map();
  /** @type {HTMLElement | undefined} */
  #current;
  #element;
  #visit;

  /**
   * @param {HTMLElement} element
   * @param {(node: MoveNode) => void} visit
   */
  constructor(element, visit) {
    this.#element = element;
    this.#visit = visit;
    // The list shrinks when the card beside it grows.
    new ResizeObserver(() => this.#reveal()).observe(element);
  }

  /** @param {MoveNode} root */
  render(root) {
    this.#buttons.clear();
    /** @type {HTMLElement[]} */
    const cells = root.comment ? [make("div", "aside", make("p", "comment", root.comment))] : [];
    let rowOpen = false;
    for (const node of root.line().slice(1)) {
      if (node.before) cells.push(make("div", "aside", make("p", "comment", node.before)));
      rowOpen &&= !node.before;
      const byWhite = node.frame.turn === "black";
      if (byWhite || !rowOpen) cells.push(make("span", "number", String(parseInt(moveNumber(node.frame), 10))));
      if (!byWhite && !rowOpen) cells.push(make("span", "gap", "…"));
      cells.push(this.#button(node, ""));
      const notes = [...(node.comment ? [make("p", "comment", node.comment)] : []), ...this.#alternatives(node)];
      if (notes.length > 0) cells.push(make("div", "aside", ...notes));
      rowOpen = byWhite && notes.length === 0;
    }
    const end = root.end();
    if (end.children.length > 0)
      cells.push(make("div", "aside", ...end.children.map((start) => this.#variation(start))));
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
    this.#current = this.#buttons.get(current);
    if (hadFocus) this.#current?.focus({ preventScroll: true });
    this.#reveal();
  }

  /** scrollIntoView would also scroll the page, and on a phone push the board out of sight. */
  #reveal() {
    const [list, move] = [this.#element, this.#current];
    list.scrollTop = move ? move.offsetTop - (list.clientHeight - move.offsetHeight) / 2 : 0;
    list.scrollLeft = move ? move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2 : 0;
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
      if (node.before) variation.append(make("span", "comment", node.before));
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
    const { frame, marks, judgement } = node;
    // A move bears one mark, and its author's comes before the coach's.
    const own = marks.filter((mark) => moveMarks.includes(mark));
    const others = marks.filter((mark) => !own.includes(mark)).map((mark) => ` ${signOf(mark)}`);
    const signs = (own.map(signOf).join("") || (judgement?.mark ?? "")) + others.join("");
    const element = button("move", () => this.#visit(node), number + frame.san + signs);
    const verdict = judgement?.mark ? judgement.verdict : verdicts[own[0] ?? 0];
    const meanings = marks.map(meaningOf).join(", ");
    element.ariaDescription = `${moveNumber(frame)} ${spoken(frame.san)} ${meanings || (verdict ?? "")}`.trim();
    if (meanings) element.title = meanings;
    if (verdict) element.dataset.verdict = verdict;
    this.#buttons.set(node, element);
    return element;
  }
}
