// Free play for both sides, as in analysis and review. A new move starts a variation.

import { ask, Latest, report } from "../api.js";
import { part } from "../dom.js";
import { tell } from "../notice.js";
import { Stage } from "../stage.js";

/** @import { MoveNode } from "../tree.js" */

export class Explorer {
  #request = new Latest();
  #gauge;
  #handlers;

  /**
   * @param {HTMLElement} element
   * @param {object} handlers
   * @param {(node: MoveNode) => void} handlers.visited called as soon as a position shows
   * @param {(node: MoveNode, position: PositionView) => void} [handlers.described] called once the server has described it
   */
  constructor(element, handlers) {
    this.#handlers = handlers;
    this.#gauge = part(element, ".gauge");
    this.stage = new Stage(element, {
      chosen: (move) => this.play(move),
      written: (text) => this.#playWritten(text).catch(report),
      visited: (node) => this.#describe(node).catch(report),
      flipped: () => this.stage.visit(this.stage.current),
    });
  }

  /** @param {Frame} move */
  play(move) {
    if (this.stage.current) this.stage.load(this.stage.current.add(move));
  }

  /**
   * Plays the first moves of a line. The step forward goes on along the rest.
   * @param {Frame[]} moves
   * @param {number} count
   */
  follow(moves, count) {
    if (!this.stage.current) return;
    let node = this.stage.current;
    const line = [node];
    for (const [i, move] of moves.entries()) {
      node = i < count ? node.add(move) : node.after(move);
      line.push(node);
    }
    this.stage.load(line[count] ?? node, line);
  }

  /** @param {Standing} standing */
  showChances({ chances, score }) {
    this.#gauge.style.setProperty("--chances", String(chances));
    this.#gauge.ariaValueNow = chances.toFixed(0);
    this.#gauge.ariaValueText = score;
  }

  stop() {
    this.#request.cancel();
  }

  /** @param {MoveNode} node */
  async #describe(node) {
    this.stage.picker.allow(node.frame.turn, null);
    this.#handlers.visited(node);
    /** @type {PositionView} */
    const position = await ask("position", node.place(), this.#request.renew());
    this.stage.picker.allow(node.frame.turn, position.legal);
    this.#handlers.described?.(node, position);
  }

  /** @param {string} written */
  async #playWritten(written) {
    const node = this.stage.current;
    if (!node) return;
    /** @type {PositionView} */
    const { refusal, frame } = await ask("position", { ...node.place(), written });
    if (refusal) tell(refusal);
    else if (node === this.stage.current) this.play(frame);
  }
}
