// The idea behind each of the best lines. The coach is asked one question at a time, as new moves come up.

import { ask, Latest, Refusal, report } from "../api.js";

/** A shallower line is likely to change before its idea is read. */
const settledDepth = 8;

export class Ideas {
  #request = new Latest();
  /** @type {Map<string, IdeaView | null>} by the line's first move; null while it is being asked for */
  #known = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #signal = this.#request.renew();
  #arrived;

  /** @param {() => void} arrived */
  constructor(arrived) {
    this.#arrived = arrived;
  }

  /** @param {Promise<unknown>} earlier work of the coach's that goes first */
  forget(earlier = Promise.resolve()) {
    this.#signal = this.#request.renew();
    this.#known = new Map();
    this.#queue = earlier;
  }

  /** @param {LineView} line */
  of(line) {
    return this.#known.get(line.first.san);
  }

  /**
   * @param {Place} place
   * @param {AnalysisView} analysis
   */
  want(place, { depth, lines, done }) {
    const [known, signal] = [this.#known, this.#signal];
    for (const { first, moves, value } of done || depth >= settledDepth ? lines : []) {
      if (known.has(first.san)) continue;
      known.set(first.san, null);
      this.#queue = this.#queue.then(async () => {
        try {
          known.set(first.san, await ask("idea", { ...place, line: moves, value }, signal));
          this.#arrived();
        } catch (error) {
          known.delete(first.san); // so that the next depth asks again
          if (!(error instanceof Refusal)) report(error);
        }
      });
    }
  }
}
