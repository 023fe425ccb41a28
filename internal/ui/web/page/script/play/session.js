// One game's requests, in order. Each names the revision that the one before it brought.

import { ask, Latest } from "../api.js";
import { Memory } from "../memory.js";

/** @param {string} id */
export function gameRoute(id) {
  return `games/${encodeURIComponent(id)}`;
}

export class Session {
  /** @type {GameView | null} */
  game = null;
  /** Ends the latest wait. */
  hurry = () => {};
  #requests = new Latest();
  #signal = this.#requests.renew();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Memory<string>} the last game whose colours were drawn by lot, as those of the next will be */
  #tossed = new Memory("tossed", "localStorage");

  /** Calls off whatever is under way. */
  cancel() {
    this.#signal = this.#requests.renew();
  }

  busy() {
    return this.#waiting > 0;
  }

  /** @param {Choices} choices */
  async start(choices) {
    const game = await this.#send(() => ["games", choices]);
    if (choices.side === "random") this.#tossed.set(game.id);
    return game;
  }

  /** @param {string} id */
  open(id) {
    return this.#send(() => [gameRoute(id), { action: "look" }]);
  }

  /**
   * @param {string} action
   * @param {string} move
   */
  async act(action, move = "") {
    // A move belongs to the position in which it was made. Anything else may wait its turn.
    const seen = move ? this.game?.revision : null;
    const toss = this.game?.id === this.#tossed.get();
    const request = () => ({ action, move, toss, revision: seen ?? this.game?.revision });
    const game = await this.#send(() => [gameRoute(this.game?.id ?? ""), request()]);
    if (toss) this.#tossed.set(game.id);
    return game;
  }

  /**
   * Resolves after a while or when hurried, unless the session is cancelled first.
   * @param {number} milliseconds
   */
  async wait(milliseconds) {
    const signal = this.#signal;
    await new Promise((resolve) => {
      this.hurry = () => resolve(null);
      setTimeout(resolve, milliseconds);
    });
    signal.throwIfAborted();
  }

  /**
   * @param {() => [string, object]} request makes the route and the body when their turn has come
   * @returns {Promise<GameView>}
   */
  #send(request) {
    const signal = this.#signal;
    const answer = this.#queue.then(async () => {
      /** @type {GameView} */
      const game = await ask(...request(), signal);
      this.game = game;
      return game;
    });
    this.#waiting++;
    this.#queue = answer.catch(() => null).then(() => this.#waiting--);
    return answer;
  }
}
