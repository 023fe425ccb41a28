// The idea behind each of the best lines. The coach is asked one question at a time, as new moves come up.

import { ask, Latest, Refusal, report } from "../api.js";

/** A shallower line is likely to change before its idea is read. */
const settledDepth = 8;

/**
 * An idea lasts while its line keeps its first move, unless a mate is found in it.
 * @param {LineView} line
 */
function keyOf({ moves, score }) {
  return `${moves[0]?.san} ${score.startsWith("#") ? score : ""}`;
}

export class Ideas {
  #request = new Latest();
  /** @type {Map<string, IdeaView | null>} by keyOf; null while it is being asked for, or if there is none */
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
    return this.#known.get(keyOf(line));
  }

  /**
   * @param {Place} place
   * @param {AnalysisView} analysis
   */
  want(place, { depth, lines, done }) {
    const [known, signal] = [this.#known, this.#signal];
    for (const line of done || depth >= settledDepth ? lines : []) {
      const key = keyOf(line);
      if (known.has(key)) continue;
      known.set(key, null);
      const request = { ...place, line: line.moves.map(({ san }) => san), value: line.value };
      this.#queue = this.#queue.then(async () => {
        try {
          known.set(key, await ask("idea", request, signal));
          this.#arrived();
        } catch (error) {
          known.delete(key); // so that the next depth asks again
          if (!(error instanceof Refusal)) report(error);
        }
      });
    }
  }
}
