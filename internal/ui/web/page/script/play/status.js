// The card beside a game. A question to the player stays on top until it is answered, whatever else is said.

import { showCard } from "../card.js";
import { capital, signed } from "../words.js";

/** @import { Card } from "../card.js" */

export class Status {
  /** @type {Card} */
  #said = { title: "" };
  #asking = false;
  /** @type {Element | null} what had the focus before the question */
  #asker = null;
  #element;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.withdraw());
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
    this.#asker = document.activeElement;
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
    if (this.#element.matches(":focus-within") && this.#asker instanceof HTMLElement) {
      this.#asker.focus({ preventScroll: true });
    }
    this.say(this.#said);
  }
}

/**
 * @param {GameView} game one that is going on
 * @param {() => void} acceptDraw
 * @returns {Card}
 */
export function turnCard(game, acceptDraw) {
  if (game.drawOffered) {
    return {
      title: "Precept offers a draw",
      text: "To decline, make your move.",
      choices: { "Accept the draw": acceptDraw },
    };
  }
  const how = game.briefing || "Drag a piece, or click it and then its square.";
  const first = game.canUndo ? "" : `You play ${capital(game.side)}. ${how}`;
  const yours = (game.moves.at(-1) ?? game.start).check ? "Check! Your move" : "Your move";
  return {
    title: game.legal ? yours : "Precept is thinking…",
    text: game.method || game.openingNote || first,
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
