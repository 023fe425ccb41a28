// The line to the server that a tab holds while it shows a game. The game's clock runs only while
// some tab holds one, and the clock faces follow nothing else, so the two cannot disagree.

import { Latest, report, stream } from "../api.js";
import { gameRoute } from "./session.js";

export class Watch {
  /** The game that is watched, if any. */
  id = "";
  #resume = false;
  #request = new Latest();
  #heard;

  /** @param {(pulse: Pulse | null) => void} heard called with null when the line is lost */
  constructor(heard) {
    this.#heard = heard;
    // A browser has only six connections to a server, so a tab that is out of sight gives up its own.
    document.addEventListener("visibilitychange", () => this.#listen());
  }

  /**
   * @param {string} id
   * @param {boolean} resume whether the player's clock starts now, or at the next move
   */
  start(id, resume) {
    this.id = id;
    this.#resume = resume;
    this.#listen();
  }

  stop() {
    this.start("", false);
  }

  async #listen() {
    const signal = this.#request.renew();
    try {
      if (!this.id || document.hidden) return;
      /** @type {AsyncGenerator<Pulse>} */
      const pulses = stream(`${gameRoute(this.id)}/watch`, { resume: this.#resume }, signal);
      for await (const pulse of pulses) {
        this.#resume ||= pulse.running !== "";
        this.#heard(pulse);
      }
    } catch (error) {
      report(error);
    } finally {
      if (!signal.aborted) this.#heard(null);
    }
  }
}
