// A lesson's diagram, on which the reader may step through the line or move the pieces of both sides.

import { ask, Latest, report } from "../api.js";
import { tell } from "../notice.js";

/** @import { Desk } from "./desk.js" */

export class Diagram {
  #desk;
  #requests = new Latest();
  /** @type {Frame[]} the diagram, and the moves made from it */
  #frames = [];

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
  }

  /**
   * @param {Frame} diagram
   * @param {LessonView} lesson
   */
  open(diagram, { marks, line, plain }) {
    const visit = (/** @type {number} */ plies) => {
      this.#show([diagram, ...line.slice(0, plies)]);
      if (plies === 0) this.#desk.board.annotate({ squares: marks });
    };
    this.#desk.user = this;
    this.#desk.board.orient("white");
    this.#desk.list(line, visit, plain);
    visit(0);
  }

  stop() {
    this.#requests.cancel();
  }

  /** @param {Frame} move */
  chosen(move) {
    this.#show([...this.#frames, move]);
  }

  /** @param {string} written */
  written(written) {
    this.#look(written)
      .then(({ refusal, frame }) => (refusal ? tell(refusal) : this.chosen(frame)))
      .catch(report);
  }

  /** @param {Frame[]} frames */
  #show(frames) {
    const frame = frames.at(-1);
    if (!frame) return;
    this.#frames = frames;
    this.#desk.show(frame, null);
    this.#look("")
      .then(({ legal }) => this.#desk.allow(frame.turn, legal))
      .catch(report);
  }

  /**
   * @param {string} written
   * @returns {Promise<PositionView>}
   */
  #look(written) {
    const [start, ...moves] = this.#frames;
    return ask("position", { fen: start?.fen, moves: moves.map((move) => move.san), written }, this.#requests.renew());
  }
}
