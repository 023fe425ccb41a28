// The card beside a game. A question to the player stays on top until it is answered, whatever else is said.

import { showCard } from "../card.js";
import { capital, signed } from "../words.js";

/** @import { Card } from "../card.js" */

export class Status {
  /** @type {Card} */
  #said = { title: "" };
  #asking = false;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
  }

  /** @param {Card} card */
  say(card) {
    this.#said = card;
    if (!this.#asking) showCard(this.#element, card);
  }

  /**
   * @param {string} title
   * @param {string} yes the label of the button that agrees
   * @param {() => void} agreed
   */
  ask(title, yes, agreed) {
    this.#asking = true;
    const agree = () => {
      this.withdraw();
      agreed();
    };
    showCard(this.#element, { title, choices: { [yes]: agree, "Play on": () => this.withdraw() } });
    this.#element.querySelector("button")?.focus({ preventScroll: true });
    this.#element.scrollIntoView({ block: "nearest" });
  }

  withdraw() {
    if (!this.#asking) return;
    this.#asking = false;
    this.say(this.#said);
  }
}

/**
 * @param {GameView} game one that is going on
 * @returns {Card}
 */
export function turnCard(game) {
  if (!game.legal) return { title: "Precept is thinking…", text: game.method, reason: game.lesson };
  const how = game.canUndo ? "" : `You play ${capital(game.side)}. Drag a piece, or click it and then its square.`;
  return {
    title: (game.moves.at(-1) ?? game.start).check ? "Check! Your move" : "Your move",
    text: game.method || how,
    reason: game.lesson,
  };
}

/**
 * @param {GameView} game one that is over
 * @param {EntryView | undefined} entry
 * @param {() => void} again
 * @returns {Card}
 */
export function resultCard(game, entry, again) {
  const rating = entry?.rated ? ` Your rating is now ${entry.rating} (${signed(entry.change)}).` : "";
  const review = () => location.assign(`#review/${encodeURIComponent(game.id)}`);
  return {
    title: ["You lost", "A draw", "You won"][game.score + 1] ?? "",
    text: game.announcement + (game.unrated ? ` Unrated: ${game.unrated}.` : rating),
    verdict: game.score > 0 ? "best" : "",
    choices: { ...(game.moves.length > 0 && { "Review the game": review }), "Play again": again },
  };
}
