// The clock faces. The server keeps the time, and these count down between its pulses.

import { part } from "../dom.js";
import { sides } from "../stage.js";

/** @import { Stage } from "../stage.js" */

const lowTime = 10_000;

export class Clocks {
  #timer = 0;
  /** @type {Pulse | null} */
  #pulse = null;
  #since = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Pulse} pulse */
  show(pulse) {
    this.#pulse = pulse;
    this.#since = performance.now();
    this.#tick();
  }

  /** Stops the faces where they are. */
  stop() {
    const clocks = this.#left();
    if (this.#pulse) this.show({ ...this.#pulse, clocks, running: "" });
  }

  #left() {
    const { clocks, running } = this.#pulse ?? {};
    if (!clocks || !running) return clocks ?? null;
    return { ...clocks, [running]: Math.max(0, clocks[running] - (performance.now() - this.#since)) };
  }

  #tick() {
    clearTimeout(this.#timer);
    const [clocks, running] = [this.#left(), this.#pulse?.running];
    for (const side of sides) {
      const face = part(this.#stage.player(side), ".clock");
      face.hidden = !clocks;
      if (!clocks) continue;
      face.textContent = clockFace(clocks[side]);
      face.classList.toggle("running", side === running);
      face.classList.toggle("low", clocks[side] === 0 || (side === running && clocks[side] < lowTime));
    }
    if (clocks && running) this.#timer = setTimeout(() => this.#tick(), 100);
  }
}

/** @param {number} milliseconds */
function clockFace(milliseconds) {
  if (milliseconds < lowTime) return `0:0${(Math.floor(milliseconds / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
