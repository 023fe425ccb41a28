// What the board shows: pieces, highlights and arrows. It knows no rule of chess.

import { make, shape } from "../dom.js";
import { pieceName, sideOf } from "../words.js";
import { drawArrow } from "./arrows.js";
import { place, squareAt, squareNames } from "./geometry.js";
import { drawPiece } from "./piece.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Board {
  /** @type {Side} */
  bottom = "white";
  grid = make("div", "grid");
  #overlay = shape("svg", { class: "overlay", viewBox: "0 0 8 8", "aria-hidden": "true" });
  #badge = make("span", "badge");
  #cells = new Map(squareNames.map((name) => [name, make("div", "square")]));
  /** @type {Arrow[]} */
  #arrows = [];
  /** @type {Arrow[]} drawn by the user */
  #sketches = [];
  /** @type {((arrows: Arrow[]) => void) | null} */
  #sketched = null;
  #fen = "";

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.grid.role = "grid";
    this.grid.ariaLabel = "Chessboard";
    this.#badge.ariaHidden = "true";
    for (const [name, cell] of this.#cells) {
      const { x, y } = place(name, "white");
      cell.classList.add((x + y) % 2 ? "dark" : "light");
      Object.assign(cell.dataset, { square: name, file: name[0], rank: name[1] });
      cell.role = "gridcell";
      cell.ariaLabel = name;
      cell.tabIndex = name === "e2" ? 0 : -1;
    }
    element.append(this.grid, this.#overlay);
    this.orient("white");
  }

  /** @param {string} square */
  cell(square) {
    const cell = this.#cells.get(square);
    if (!cell) throw new Error(`there is no square ${square}`);
    return cell;
  }

  /**
   * @param {string} square
   * @returns {string} the piece's FEN letter, or nothing
   */
  pieceOn(square) {
    return this.#cells.get(square)?.dataset.piece ?? "";
  }

  /** @param {Side} bottom */
  orient(bottom) {
    this.bottom = bottom;
    const focused = this.grid.querySelector(":focus");
    const eight = [0, 1, 2, 3, 4, 5, 6, 7];
    const rows = eight.map((y) => make("div", "row", ...eight.map((x) => this.cell(squareAt(x, y, bottom)))));
    for (const row of rows) row.role = "row";
    this.grid.replaceChildren(...rows);
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    this.#redraw();
  }

  /**
   * Shows a position, sliding each piece from where it most likely stood.
   * @param {Pick<Frame, "fen" | "board" | "from" | "to" | "check">} frame
   */
  show(frame) {
    if (frame.fen !== this.#fen) this.#sketches = [];
    this.#fen = frame.fen;
    const changes = squareNames
      .map((square, i) => ({ square, was: this.pieceOn(square), now: frame.board.charAt(i).replace(".", "") }))
      .filter(({ was, now }) => was !== now);
    const dropped = changes.find(({ square }) => this.cell(square).querySelector(".dropped"));
    for (const { square, now } of changes) this.#put(square, now);
    if (changes.length <= 8 && !stillness.matches) {
      for (const { square, now } of changes) {
        const origin = changes.find(({ was }) => now && was === now);
        if (origin && origin !== dropped) this.#slide(origin.square, square);
      }
    }
    this.light("last", [frame.from, frame.to]);
    this.light("check", [frame.check]);
    this.annotate({});
  }

  /**
   * Gives a class to these squares and takes it from the rest.
   * @param {string} className
   * @param {string[]} squares
   */
  light(className, squares) {
    for (const [name, cell] of this.#cells) cell.classList.toggle(className, squares.includes(name));
  }

  /**
   * Replaces whatever is drawn on the position.
   * @param {Annotation} annotation
   */
  annotate({ arrows = [], squares = [], tone = "", badge }) {
    this.#arrows = arrows;
    this.element.dataset.tone = tone;
    this.light("lit", squares);
    this.#badge.remove();
    if (badge) {
      this.#badge.textContent = badge.text;
      this.#badge.dataset.verdict = badge.verdict;
      this.cell(badge.square).append(this.#badge);
    }
    this.#redraw();
  }

  /**
   * Adds an arrow of the user's own, or removes it if it is there.
   * @param {string} from
   * @param {string} to
   */
  sketch(from, to) {
    const others = this.#sketches.filter((arrow) => arrow.from !== from || arrow.to !== to);
    this.#sketches = others.length < this.#sketches.length ? others : [...others, { from, to, kind: "sketch" }];
    this.#redraw();
    this.#sketched?.(this.#sketches);
  }

  /**
   * Makes the user's arrows part of a document, so that a click no longer wipes them.
   * @param {(arrows: Arrow[]) => void} sketched
   */
  keepSketches(sketched) {
    this.#sketched = sketched;
  }

  /** @param {Arrow[]} arrows */
  showSketches(arrows) {
    this.#sketches = arrows;
    this.#redraw();
  }

  wipeSketches() {
    if (!this.#sketched) this.showSketches([]);
  }

  #redraw() {
    const arrows = [...this.#arrows, ...this.#sketches];
    this.#overlay.replaceChildren(...arrows.map((arrow) => drawArrow(arrow, this.bottom)));
    // The badge makes way for an arrow that comes in through its corner.
    const hidesArrow = this.#arrows.some(({ from, to }) => {
      const [start, end] = [place(from, this.bottom), place(to, this.bottom)];
      return this.#badge.parentElement === this.cell(to) && start.x > end.x && start.y <= end.y;
    });
    this.#badge.classList.toggle("aside", hidesArrow);
  }

  /**
   * @param {string} square
   * @param {string} letter
   */
  #put(square, letter) {
    const cell = this.cell(square);
    cell.dataset.piece = letter;
    cell.ariaLabel = letter ? `${square}, ${sideOf(letter)} ${pieceName(letter)}` : square;
    cell.replaceChildren(letter ? drawPiece(letter) : "");
  }

  /**
   * @param {string} from
   * @param {string} to
   */
  #slide(from, to) {
    const start = place(from, this.bottom);
    const end = place(to, this.bottom);
    const translate = [`${(start.x - end.x) * 100}% ${(start.y - end.y) * 100}%`, "0 0"];
    this.cell(to).firstElementChild?.animate({ translate, zIndex: [3, 3] }, { duration: 170, easing: "ease-out" });
  }
}
