// Choosing a move by its two squares, from the legal moves that the server listed.

import { announce } from "../notice.js";
import { sideOf, spoken } from "../words.js";
import { squareNames } from "./geometry.js";
import { offerPromotion } from "./promotion.js";

/** @import { Board } from "./board.js" */

export class MovePicker {
  selected = "";
  /** @type {Side | null} */
  #side = null;
  /** @type {Frame[] | null} */
  #legal = null;
  /** @type {[string, string] | null} */
  #premove = null;
  #closePromotion = () => {};
  #board;
  #handlers;

  /**
   * @param {Board} board
   * @param {MoveHandlers} handlers
   */
  constructor(board, handlers) {
    this.#board = board;
    this.#handlers = handlers;
  }

  /**
   * Says whose pieces may be picked up. Until their legal moves are known, a move is held
   * back, and played if it turns out to be among them.
   * @param {Side | null} side
   * @param {Frame[] | null} legal
   */
  allow(side, legal) {
    if (side !== this.#side) this.cancel();
    this.#closePromotion();
    this.#side = side;
    this.#legal = legal;
    const movable = squareNames.filter((square) => this.canLift(square));
    this.#board.light("movable", movable);
    this.#select(this.canLift(this.selected) ? this.selected : "");
    if (legal && this.#premove) {
      const matches = this.#matching(...this.#premove);
      this.#hold(null);
      // The caller finishes showing this position before it hears of the next.
      queueMicrotask(() => this.#choose(matches));
    }
  }

  /** @param {string} square */
  canLift(square) {
    const piece = this.#board.pieceOn(square);
    return piece !== "" && sideOf(piece) === this.#side;
  }

  /**
   * A click on a square selects its piece, or moves the selected one there.
   * @param {string} square
   */
  press(square) {
    const from = this.selected;
    this.#hold(null);
    if (from && this.#matching(from, square).length > 0) {
      this.moveTo(square);
    } else if (this.canLift(square)) {
      this.#select(square);
      const moves = this.#legal?.filter((move) => move.from === square).map((move) => spoken(move.san));
      if (moves) announce(moves.length > 0 ? `Can play ${moves.join("; ")}` : "That piece cannot move");
    } else if (from) {
      this.moveTo(square);
    } else if (!this.#side && this.#board.pieceOn(square)) {
      this.#handlers.locked?.();
    }
  }

  /** @param {string} to where the selected piece is put down */
  moveTo(to) {
    const from = this.selected;
    const matches = this.#matching(from, to);
    this.#select("");
    if (!from) return;
    if (!this.#legal) this.#hold([from, to]);
    else if (matches.length > 0) this.#choose(matches);
    // The server says why it is illegal.
    else if (!this.canLift(to)) this.#handlers.written(from + to);
  }

  cancel() {
    this.#select("");
    this.#hold(null);
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #matching(from, to) {
    return (this.#legal ?? []).filter((move) => move.from === from && move.drops?.includes(to));
  }

  /** @param {Frame[]} matches */
  #choose(matches) {
    const { element, bottom } = this.#board;
    if (matches.length > 1) this.#closePromotion = offerPromotion(element, matches, bottom, this.#handlers.chosen);
    else if (matches[0]) this.#handlers.chosen(matches[0]);
  }

  /** @param {string} square */
  #select(square) {
    if (this.selected) this.#board.cell(this.selected).ariaSelected = null;
    if (square) this.#board.cell(square).ariaSelected = "true";
    this.selected = square;
    const targets = (this.#legal ?? []).flatMap((move) => (move.from === square && move.drops) || []);
    this.#board.light("target", targets);
  }

  /** @param {[string, string] | null} premove */
  #hold(premove) {
    this.#premove = premove;
    this.#board.light("premove", premove ?? []);
  }
}
