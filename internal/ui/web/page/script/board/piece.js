import { shape } from "../dom.js";
import { pieceName, sideOf } from "../words.js";

/** @param {string} letter as in a FEN */
export function drawPiece(letter) {
  const drawing = shape("use", { href: `#${pieceName(letter)}` });
  return shape("svg", { class: `piece ${sideOf(letter)}`, "aria-hidden": "true" }, drawing);
}
