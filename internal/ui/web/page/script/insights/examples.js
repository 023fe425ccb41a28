// The dialog that shows a few of the player's errors on a board.

import { ask, Latest, report } from "../api.js";
import { Board } from "../board/board.js";
import { arrowFor, showCard } from "../card.js";
import { dialog } from "../dialog.js";
import { action, part } from "../dom.js";
import { capital, numbered } from "../words.js";

/** @typedef {{title: string, lesson: string, examples: Example[]}} Examples */

/** How much of a line can be stepped through. */
const shownPlies = 8;

export class ExampleViewer {
  #request = new Latest();
  /** @type {Examples} */
  #shown = { title: "", lesson: "", examples: [] };
  #index = 0;
  #dialog;
  #board;

  /**
   * @param {HTMLElement} view
   * @param {(example: Example) => void} review
   */
  constructor(view, review) {
    this.#dialog = dialog(view, ".example");
    this.#board = new Board(part(this.#dialog, ".board"));
    action(this.#dialog, "next", () => this.#load((this.#index + 1) % this.#shown.examples.length).catch(report));
    action(this.#dialog, "review", () => {
      const example = this.#shown.examples[this.#index];
      if (example) review(example);
    });
  }

  /** @param {Examples} examples */
  show(examples) {
    this.#shown = examples;
    this.#load(0).catch(report);
  }

  /** @param {number} index */
  async #load(index) {
    const { title, examples } = this.#shown;
    const example = examples[index];
    if (!example) return;
    /** @type {ExampleView} */
    const view = await ask("insights/example", example, this.#request.renew());
    this.#index = index;
    part(this.#dialog, "h2").textContent = examples.length > 1 ? `${title}: ${index + 1} of ${examples.length}` : title;
    action(this.#dialog, "next").hidden = examples.length < 2;
    this.#board.orient(view.before.turn);
    this.#showError(example, view);
    if (this.#dialog.isConnected && !this.#dialog.open) this.#dialog.showModal();
  }

  /**
   * @param {Example} example
   * @param {ExampleView} view
   */
  #showError(example, view) {
    const { before, played, betterLine } = view;
    const back = () => this.#showError(example, view);
    this.#board.show(played[0] ?? before);
    const arrows = [...arrowFor(played[1], "threat"), ...arrowFor(betterLine[0], "best")];
    this.#board.annotate({ squares: example.squares, tone: "bad", arrows });
    showCard(part(this.#dialog, ".card"), {
      title: `${example.label} ${example.source}`,
      text: example.text,
      reason: this.#shown.lesson,
      verdict: "blunder",
      choices: {
        "What follows": played.length > 1 ? () => this.#step("what follows", played, 1, back) : undefined,
        "Better line": betterLine.length > 0 ? () => this.#step("the better line", betterLine, 0, back) : undefined,
      },
    });
  }

  /**
   * @param {string} name
   * @param {Frame[]} line
   * @param {number} ply
   * @param {() => void} back
   */
  #step(name, line, ply, back) {
    const frame = line[ply];
    if (!frame) return;
    const more = ply + 1 < Math.min(line.length, shownPlies);
    this.#board.show(frame);
    showCard(part(this.#dialog, ".card"), {
      title: capital(name),
      text: numbered(line.slice(0, ply + 1)).join(" "),
      choices: {
        "Next move": more ? () => this.#step(name, line, ply + 1, back) : undefined,
        "Back to the error": back,
      },
    });
  }
}
