// Which games the player has chosen in Insights. Train takes its puzzles from them too.

import { Memory } from "../memory.js";

/** @typedef {GameSet & {stopped: boolean}} Choice */

/** @type {GameSet} */
export const savedGames = { export: false, player: "", colour: "", speed: "", since: "", until: "" };

/** @type {Memory<Choice>} */
const memory = new Memory("insights", "localStorage");

/** @type {Choice} */
export const choice = { ...savedGames, stopped: false, ...memory.get() };

/** @param {Partial<Choice>} change */
export function choose(change) {
  memory.set(Object.assign(choice, change));
}

/** @returns {GameSet} */
export function chosenGames() {
  return { ...choice, player: choice.export ? choice.player : "" };
}
