// The picker that drops from the promotion square.

import { onBackdrop } from "../dialog.js";
import { button, make } from "../dom.js";
import { capital, pieceName } from "../words.js";
import { place, squareNames } from "./geometry.js";
import { directions } from "./input.js";
import { drawPiece } from "./piece.js";

/**
 * Lets the user choose among moves that differ only in the new piece.
 * @param {HTMLElement} host
 * @param {Frame[]} choices
 * @param {Side} bottom
 * @param {(choice: Frame) => void} chosen
 * @returns {() => void} a function that closes the picker
 */
export function offerPromotion(host, choices, bottom, chosen) {
  const focused = document.activeElement;
  const { x, y: top } = place(choices[0]?.to ?? "", bottom);
  const picker = make("div", "promotion");
  const close = () => {
    if (picker.contains(document.activeElement) && focused instanceof HTMLElement)
      focused.focus({ preventScroll: true });
    picker.remove();
  };
  picker.role = "dialog";
  picker.ariaLabel = "Promote to";
  onBackdrop(picker, close);
  picker.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
    const [across, down] = directions[event.key] ?? [];
    if (across === undefined || down === undefined) return;
    event.preventDefault();
    const options = [...picker.querySelectorAll("button")];
    const step = across + (top === 0 ? down : -down);
    options.at((options.findIndex((option) => option.matches(":focus")) + step) % options.length)?.focus();
  });

  /** @param {Frame} move */
  const newPiece = (move) => move.board.charAt(squareNames.indexOf(move.to));
  /** @param {Frame} move */
  const order = (move) => "qnrb".indexOf(newPiece(move).toLowerCase());
  for (const [index, move] of choices.toSorted((a, b) => order(a) - order(b)).entries()) {
    const pick = () => {
      close();
      chosen(move);
    };
    const option = button("", pick, drawPiece(newPiece(move)));
    option.ariaLabel = capital(pieceName(newPiece(move)));
    option.style.gridArea = `${1 + Math.abs(top - index)} / ${1 + x}`;
    picker.append(option);
  }
  host.append(picker);
  picker.querySelector("button")?.focus({ preventScroll: true });
  return close;
}
