// What lessons and puzzles share: a board with no players, a card, and a short line of moves.

import { Board } from "../board/board.js";
import { followKeys, followPointer } from "../board/input.js";
import { MovePicker } from "../board/picker.js";
import { showCard } from "../card.js";
import { button, find, part } from "../dom.js";
import { announce, dismiss } from "../notice.js";
import { capital, inWords, numbered, other, sentence, spoken } from "../words.js";

/** @import { Card } from "../card.js" */

export class Desk {
  /** @type {MoveHandlers | null} whoever is using the board */
  user = null;
  #element;
  #fen = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.#element = element;
    this.board = new Board(part(element, ".board"));
    this.picker = new MovePicker(this.board, {
      written: (text) => this.user?.written(text),
      locked: () => this.user?.locked?.(),
      chosen: (move) => {
        dismiss();
        this.user?.chosen(move);
      },
    });
    followPointer(this.board, this.picker);
    followKeys(this.board, this.picker);
    const box = find(element, ".move-box input", HTMLInputElement);
    part(element, ".move-box").addEventListener("submit", (event) => {
      event.preventDefault();
      dismiss();
      if (box.value.trim()) this.user?.written(box.value);
      box.value = "";
    });
  }

  /**
   * @param {Frame} frame
   * @param {Frame[] | null} legal the moves that may be made in it
   */
  show(frame, legal) {
    if (frame.fen !== this.#fen && frame.san) announce(`${other(frame.turn)}: ${spoken(frame.san)}`);
    this.#fen = frame.fen;
    this.board.show(frame);
    this.allow(frame.turn, legal);
    part(this.#element, ".desk-turn .swatch").dataset.side = frame.turn;
    part(this.#element, ".desk-turn .name").textContent = frame.san.endsWith("#")
      ? "Checkmate"
      : `${capital(frame.turn)} to move`;
    for (const step of part(this.#element, ".desk-line").querySelectorAll("button")) step.ariaCurrent = null;
  }

  /**
   * @param {Side} side
   * @param {Frame[] | null} legal
   */
  allow(side, legal) {
    this.picker.allow(legal && side, legal);
  }

  /** @param {Card} card */
  say(card) {
    showCard(part(this.#element, ".status"), card);
  }

  /** @param {string} text nothing takes the warning away */
  warn(text) {
    part(this.#element, ".warning").textContent = text && sentence(text);
  }

  /**
   * Lists moves as buttons, after one for the position before them.
   * @param {Frame[]} moves
   * @param {(plies: number) => void} visit shows the position after so many
   * @param {boolean} plain whether to spell them out, for someone who has not learned notation
   */
  list(moves, visit = () => {}, plain = false) {
    const labels = plain ? moves.map((move) => capital(inWords(move))) : numbered(moves);
    const steps = ["Start", ...labels].map((label, plies) =>
      button(
        "",
        () => {
          visit(plies);
          steps[plies]?.setAttribute("aria-current", "true");
        },
        label,
      ),
    );
    part(this.#element, ".desk-line").replaceChildren(...(moves.length > 0 ? steps : []));
  }
}
