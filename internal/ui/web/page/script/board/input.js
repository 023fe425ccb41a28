// Mouse, touch and keyboard on the board.

import { place, squareAt } from "./geometry.js";

/** @import { Board } from "./board.js" */
/** @import { MovePicker } from "./picker.js" */
/** @typedef {Pick<MovePicker, "selected" | "press" | "moveTo" | "cancel">} Picker */

/**
 * Drag or click to move; drag with the right button to draw.
 * @param {Board} board
 * @param {Picker} picker
 */
export function followPointer(board, picker) {
  const { grid } = board;
  /** @type {{from: string, piece: SVGElement, wasSelected: boolean} | null} */
  let drag = null;
  let sketchFrom = "";
  let pressed = false;

  /** @param {MouseEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { left, top, width } = grid.getBoundingClientRect();
    return squareAt(
      Math.floor(((clientX - left) / width) * 8),
      Math.floor(((clientY - top) / width) * 8),
      board.bottom,
    );
  }

  function endDrag() {
    drag?.piece.classList.remove("dragged", "dropped");
    drag?.piece.style.removeProperty("translate");
    board.light("under", []);
    drag = null;
  }

  grid.addEventListener("pointerdown", (event) => {
    const square = squareUnder(event);
    if (!event.isPrimary || !square) return;
    if (event.button === 2) {
      picker.cancel();
      sketchFrom = square;
    }
    if (event.button !== 0) return;
    pressed = true;
    board.wipeSketches();
    const before = picker.selected;
    picker.press(square);
    const piece = board.cell(square).querySelector("svg");
    if (picker.selected === square && piece) {
      drag = { from: square, piece, wasSelected: before === square };
      grid.setPointerCapture(event.pointerId);
    }
  });

  grid.addEventListener("pointermove", (event) => {
    if (!drag || !event.isPrimary) return;
    const { left, top, width } = board.cell(drag.from).getBoundingClientRect();
    drag.piece.classList.add("dragged");
    drag.piece.style.translate = `${event.clientX - left - width / 2}px ${event.clientY - top - width / 2}px`;
    board.light("under", [squareUnder(event)]);
  });

  grid.addEventListener("pointerup", (event) => {
    if (!event.isPrimary) return;
    const square = squareUnder(event);
    if (sketchFrom && square) board.sketch(sketchFrom, square);
    sketchFrom = "";
    if (!drag) return;
    drag.piece.classList.add("dropped");
    if (square && square !== drag.from) picker.moveTo(square);
    else if (!square || drag.wasSelected) picker.cancel();
    endDrag();
  });

  grid.addEventListener("pointercancel", () => {
    pressed = false;
    endDrag();
  });
  grid.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    endDrag();
  });
  // A click must not put the focus on a square, or the arrow keys would stop stepping through the moves.
  grid.addEventListener("mousedown", (event) => event.preventDefault());
  // A tap has been acted on by now. The click made of it would land on whatever it has brought under the finger.
  grid.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
    pressed = false;
  });
  // Screen readers and voice control may click without a pointer.
  grid.addEventListener("click", (event) => {
    const cell = event.target instanceof Element ? event.target.closest("[data-square]") : null;
    if (!pressed && cell) picker.press(cell.getAttribute("data-square") ?? "");
    pressed = false;
  });
}

/** @type {Record<string, [number, number]>} */
export const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * With the focus on the board, arrows go from square to square, and Enter or Space clicks.
 * @param {Board} board
 * @param {Picker} picker
 */
export function followKeys(board, picker) {
  board.grid.addEventListener("keydown", (event) => {
    const square = event.target instanceof HTMLElement ? event.target.dataset.square : "";
    const direction = directions[event.key];
    if (!square || event.altKey || event.metaKey) return;
    if (direction) {
      const { x, y } = place(square, board.bottom);
      board.cell(squareAt(x + direction[0], y + direction[1], board.bottom) || square).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      picker.press(square);
    } else if (event.key === "Escape") {
      picker.cancel();
    } else {
      return;
    }
    event.preventDefault();
  });
  // Tab returns to the square that was left.
  board.grid.addEventListener("focusin", (event) => {
    for (const cell of board.grid.querySelectorAll("[data-square]")) {
      cell.setAttribute("tabindex", cell === event.target ? "0" : "-1");
    }
  });
}
