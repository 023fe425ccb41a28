// One game's requests, in order. Each names the revision that the one before it brought.

import { ask, Latest } from "../api.js";

/** @param {string} id */
export function gameRoute(id) {
  return `games/${encodeURIComponent(id)}`;
}

export class Session {
  /** @type {GameView | null} */
  game = null;
  #requests = new Latest();
  #signal = this.#requests.renew();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;

  /** Calls off whatever is under way. */
  cancel() {
    this.#signal = this.#requests.renew();
  }

  busy() {
    return this.#waiting > 0;
  }

  /** @param {Choices} choices */
  start(choices) {
    return this.#send(() => ["games", choices]);
  }

  /** @param {string} id */
  open(id) {
    return this.#send(() => [gameRoute(id), { action: "look" }]);
  }

  /**
   * @param {string} action
   * @param {string} move
   */
  act(action, move = "") {
    // A move belongs to the position in which it was made. Anything else may wait its turn.
    const seen = move ? this.game?.revision : null;
    return this.#send(() => [gameRoute(this.game?.id ?? ""), { action, move, revision: seen ?? this.game?.revision }]);
  }

  /**
   * Resolves after a while, unless the session is cancelled first.
   * @param {number} milliseconds
   */
  async wait(milliseconds) {
    const signal = this.#signal;
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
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
