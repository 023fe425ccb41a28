// The dialog in which a position is set up by hand. The server says whether it is a legal one.

import { Refusal, report } from "../api.js";
import { Board } from "../board/board.js";
import { squareNames } from "../board/geometry.js";
import { followKeys, followPointer } from "../board/input.js";
import { drawPiece } from "../board/piece.js";
import { dialog } from "../dialog.js";
import { action, button, find, part } from "../dom.js";
import { capital, pieceName, sentence, sideOf } from "../words.js";

const usual = `rnbqkbnr${"p".repeat(8)}${".".repeat(32)}${"P".repeat(8)}RNBQKBNR`;
const empty = ".".repeat(64);
/** The squares of the king and the rook that each castling right needs. */
const castlers = { K: ["e1", "h1"], Q: ["e1", "a1"], k: ["e8", "h8"], q: ["e8", "a8"] };

export class Setup {
  /** The square whose piece is being moved. */
  selected = "";
  /** The letter that a click puts on a square: a piece's, a dot to clear it, or none to move pieces. */
  #tool = "";
  #letters = [...empty];
  #dialog;
  #form;
  #board;

  /**
   * @param {HTMLElement} view
   * @param {(fen: string) => Promise<void>} done
   */
  constructor(view, done) {
    this.#dialog = dialog(view, ".setup");
    this.#form = find(this.#dialog, "form", HTMLFormElement);
    this.#board = new Board(part(this.#dialog, ".board"));
    followPointer(this.#board, this);
    followKeys(this.#board, this);
    part(this.#dialog, ".palette").append(...["", ..."KQRBNP", ".", ..."kqrbnp"].map((tool) => this.#button(tool)));
    action(this.#dialog, "usual", () => this.#fill(usual, "KQkq"));
    action(this.#dialog, "empty", () => this.#fill(empty, ""));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      done(this.#fen()).catch((error) => {
        if (error instanceof Refusal) this.#warn(sentence(error.message.replace(/^bad FEN "[^"]*": /, "")));
        else report(error);
      });
    });
  }

  /**
   * @param {Frame} frame
   * @param {Side} bottom
   */
  show(frame, bottom) {
    this.#board.orient(bottom);
    find(this.#form, `[name=turn][value=${frame.turn[0]}]`, HTMLInputElement).checked = true;
    this.#fill(frame.board, frame.fen.split(" ")[2] ?? "");
    this.#take("");
    this.#dialog.showModal();
  }

  /** @param {string} square */
  press(square) {
    const here = this.#board.pieceOn(square);
    if (this.#tool) this.#put({ [square]: here === this.#tool ? "." : this.#tool });
    else if (this.selected && !here) this.moveTo(square);
    else this.#select(here ? square : "");
  }

  /** @param {string} square */
  moveTo(square) {
    if (this.selected) this.#put({ [this.selected]: ".", [square]: this.#board.pieceOn(this.selected) });
  }

  cancel() {
    this.#select("");
  }

  /** @param {string} tool */
  #button(tool) {
    const word = { "": "Move", ".": "Erase" }[tool];
    const element = button("", () => this.#take(tool), word ?? drawPiece(tool));
    element.ariaLabel = word ?? capital(`${sideOf(tool)} ${pieceName(tool)}`);
    element.value = tool;
    return element;
  }

  /** @param {string} tool */
  #take(tool) {
    this.#tool = tool;
    for (const element of part(this.#dialog, ".palette").querySelectorAll("button")) {
      element.ariaPressed = String(element.value === tool);
    }
    this.#put({});
  }

  /**
   * @param {string} letters
   * @param {string} rights
   */
  #fill(letters, rights) {
    this.#letters = [...letters];
    for (const right of Object.keys(castlers)) this.#right(right).checked = rights.includes(right);
    this.#put({});
  }

  /** @param {Record<string, string>} changes letters by square */
  #put(changes) {
    for (const [square, letter] of Object.entries(changes)) this.#letters[squareNames.indexOf(square)] = letter;
    const board = this.#letters.join("");
    this.#board.show({ board, fen: board, from: "", to: "", check: "" });
    this.#board.light("movable", this.#tool ? [] : squareNames.filter((square) => this.#board.pieceOn(square)));
    for (const [right, squares] of Object.entries(castlers)) {
      const home = squares.every((square) => this.#board.pieceOn(square) === usual[squareNames.indexOf(square)]);
      const box = this.#right(right);
      Object.assign(box, { disabled: !home, checked: home && box.checked });
    }
    this.#select("");
    this.#warn("");
  }

  /** @param {string} square */
  #select(square) {
    this.selected = square;
    for (const name of squareNames) this.#board.cell(name).ariaSelected = name === square ? "true" : null;
  }

  /** @param {string} right */
  #right(right) {
    return find(this.#form, `[name=castling][value="${right}"]`, HTMLInputElement);
  }

  /** @param {string} text */
  #warn(text) {
    part(this.#dialog, ".warning").textContent = text;
  }

  #fen() {
    const fields = new FormData(this.#form);
    const ranks = (this.#letters.join("").match(/.{8}/g) ?? []).join("/").replace(/\.+/g, (gap) => String(gap.length));
    return `${ranks} ${fields.get("turn")} ${fields.getAll("castling").join("") || "-"} - 0 1`;
  }
}
