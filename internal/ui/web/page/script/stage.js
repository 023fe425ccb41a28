// What playing, analysing and reviewing share: the board, the players, the moves and the way through them.

import { Board } from "./board/board.js";
import { followKeys, followPointer } from "./board/input.js";
import { MovePicker } from "./board/picker.js";
import { action, find, make, part } from "./dom.js";
import { materialOf } from "./material.js";
import { MoveList } from "./movelist.js";
import { announce, dismiss } from "./notice.js";
import { other, spoken } from "./words.js";

/** @import { MoveNode } from "./tree.js" */

/** @type {Side[]} */
export const sides = ["white", "black"];

export class Stage {
  /** @type {MoveNode | null} */
  current = null;
  /** @type {MoveNode[]} a line that the steps follow while the user stays on it */
  #guide = [];
  #element;
  #list;
  #handlers;
  #box;
  /** The ways through the moves, by the name of their buttons. */
  #steps = {
    first: () => this.current?.parent && this.current.root(),
    back: () => this.current?.parent,
    forward: () => (this.current && this.#guide[this.#guide.indexOf(this.current) + 1]) ?? this.current?.children[0],
    last: () => this.current?.next()?.end(),
  };

  /**
   * @param {HTMLElement} element
   * @param {MoveHandlers & {visited: (node: MoveNode) => void, flipped?: () => void}} handlers
   */
  constructor(element, handlers) {
    this.#element = element;
    this.#handlers = handlers;
    this.#list = new MoveList(part(element, ".moves"), (node) => this.visit(node));
    this.#box = find(element, ".move-box input", HTMLInputElement);
    this.board = new Board(part(element, ".board"));
    this.picker = new MovePicker(this.board, {
      ...handlers,
      chosen: (move) => {
        dismiss();
        handlers.chosen(move);
      },
    });
    followPointer(this.board, this.picker);
    followKeys(this.board, this.picker);

    for (const [name, step] of Object.entries(this.#steps)) action(element, name, () => this.visit(step()));
    action(element, "flip", () => this.#flip());
    part(element, ".move-box").addEventListener("submit", (event) => {
      event.preventDefault();
      dismiss();
      if (this.#box.value.trim()) handlers.written(this.#box.value);
      this.#box.value = "";
    });
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /**
   * Shows a node of a tree that is new or has changed.
   * @param {MoveNode} node
   * @param {MoveNode[]} guide a line through the node, whose moves join the tree as they are reached
   */
  load(node, guide = []) {
    this.#guide = guide;
    this.#list.render(node.root());
    this.visit(node);
  }

  /** Lists the moves anew, after a change that leaves the position as it is. */
  relist() {
    if (!this.current) return;
    this.#list.render(this.current.root());
    this.#list.highlight(this.current);
  }

  /** @param {MoveNode | null | undefined} node */
  visit(node) {
    if (!node) return;
    const { frame } = node;
    if (frame.fen !== this.current?.frame.fen && frame.san) announce(`${other(frame.turn)}: ${spoken(frame.san)}`);
    this.current = node;
    if (!this.#guide.includes(node)) this.#guide = [];
    else if (node.attach()) this.#list.render(node.root());
    this.board.show(frame);
    this.#list.highlight(node);
    for (const [name, step] of Object.entries(this.#steps)) action(this.#element, name).ariaDisabled = String(!step());
    for (const side of sides) part(this.player(side), ".lead").replaceChildren(...materialOf(frame, side));
    this.#handlers.visited(node);
  }

  /** @param {Side} bottom */
  orient(bottom) {
    this.board.orient(bottom);
    this.#element.dataset.bottom = bottom;
  }

  #flip() {
    this.orient(other(this.board.bottom));
    this.#handlers.flipped?.();
  }

  /** @param {Side} side */
  player(side) {
    return part(this.#element, `.player[data-side="${side}"]`);
  }

  /**
   * @param {Side} side
   * @param {Player} player
   */
  name(side, { name, rating }) {
    part(this.player(side), ".who").replaceChildren(make("bdi", "name", name), make("span", "rating", rating));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (!this.#element.isConnected || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const fields = "input:not([type=checkbox]), textarea, select, dialog, dialog *";
    const inField = event.target instanceof Element && event.target.matches(fields);
    if (inField && !(event.target === this.#box && this.#box.value === "" && event.key.startsWith("Arrow"))) return;
    /** @type {Record<string, () => void>} */
    const keys = {
      ArrowLeft: () => this.visit(this.#steps.back()),
      ArrowRight: () => this.visit(this.#steps.forward()),
      ArrowUp: () => this.visit(this.#steps.first()),
      ArrowDown: () => this.visit(this.#steps.last()),
      f: () => this.#flip(),
      m: () => this.#box.focus(),
    };
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (!Object.hasOwn(keys, key)) return;
    event.preventDefault();
    keys[key]?.();
  }
}
