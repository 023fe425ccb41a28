// One game's requests, in order. Each names the revision that the one before it brought.

import { ask, Latest, Refusal } from "../api.js";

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

  /** Calls off whatever is under way, and stops the clock, even if the tab is closing. */
  pause() {
    this.#signal = this.#requests.renew();
    if (this.game?.clocks && !this.game.over) {
      const request = { method: "POST", body: JSON.stringify({ action: "pause" }), keepalive: true };
      this.#queue = fetch(`/page/${gameRoute(this.game.id)}`, request).catch(() => null);
    }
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
  async act(action, move = "") {
    // A move belongs to the position in which it was made. Anything else may wait its turn.
    const seen = move ? this.game?.revision : null;
    const send = () =>
      this.#send(() => [gameRoute(this.game?.id ?? ""), { action, move, revision: seen ?? this.game?.revision }]);
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 404 && this.game?.moves.length === 0)) throw error;
      // A game has no file before its first move, so a restarted server must be told of it again.
      const { side, level, clock, coach, start } = this.game;
      await this.start({ side, level, clock, coach, start: "position", fen: start.fen });
      return send();
    }
  }

  /**
   * Resolves after a while, unless the session is paused first.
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
    this.#queue = answer.catch(() => null);
    return answer;
  }
}
