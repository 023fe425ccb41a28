// The clock faces. The server keeps the time, and these count down between its answers.

import { part } from "../dom.js";
import { sides } from "../stage.js";

/** @import { Stage } from "../stage.js" */

const lowTime = 10_000;

export class Clocks {
  #timer = 0;
  #stage;
  #ranOut;

  /**
   * @param {Stage} stage
   * @param {() => void} ranOut
   */
  constructor(stage, ranOut) {
    this.#stage = stage;
    this.#ranOut = ranOut;
  }

  /** @param {GameView} game */
  show({ clocks, running, start, moves }) {
    this.stop();
    const mover = running ? (moves.at(-1) ?? start).turn : null;
    const since = performance.now();
    const tick = () => {
      for (const side of sides) {
        const face = part(this.#stage.player(side), ".clock");
        face.hidden = !clocks;
        if (!clocks) continue;
        const left = Math.max(0, clocks[side] - (side === mover ? performance.now() - since : 0));
        face.textContent = clockFace(left);
        face.classList.toggle("running", side === mover);
        face.classList.toggle("low", left === 0 || (side === mover && left < lowTime));
        if (side !== mover) continue;
        this.#timer = left > 0 ? setTimeout(tick, Math.min(100, left)) : setTimeout(this.#ranOut, 20);
      }
    };
    tick();
  }

  stop() {
    clearTimeout(this.#timer);
  }
}

/** @param {number} milliseconds */
function clockFace(milliseconds) {
  if (milliseconds < lowTime) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
