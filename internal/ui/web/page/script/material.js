// A side's lead in material: the men that it has and the other lacks, and what they are worth.

import { drawPiece } from "./board/piece.js";
import { make } from "./dom.js";

/**
 * @param {Frame} frame
 * @param {Side} side
 * @returns {HTMLElement[]}
 */
export function materialOf({ board, material }, side) {
  /** @param {string} letter */
  const count = (letter) => board.split(letter).length - 1;
  const men = [..."qrbnp"].flatMap((black) => {
    const [own, theirs] = side === "white" ? [black.toUpperCase(), black] : [black, black.toUpperCase()];
    // They are drawn as captured men are, in the other side's colour.
    return Array.from({ length: count(own) - count(theirs) }, () => make("span", "captured", drawPiece(theirs)));
  });
  const lead = side === "white" ? material : -material;
  return lead > 0 ? [...men, make("span", "", `${lead} up in material`)] : men;
}
