// PGN's numbered marks, and its arrows and circled squares.

/** @type {Record<number, [string, string]>} the sign and the meaning of each mark that is in common use */
const known = {
  1: ["!", "good move"],
  2: ["?", "mistake"],
  3: ["!!", "brilliant move"],
  4: ["??", "blunder"],
  5: ["!?", "interesting move"],
  6: ["?!", "dubious move"],
  7: ["□", "only move"],
  10: ["=", "equal"],
  11: ["=", "equal and quiet"],
  13: ["∞", "unclear"],
  14: ["+=", "White is slightly better"],
  15: ["=+", "Black is slightly better"],
  16: ["±", "White is better"],
  17: ["∓", "Black is better"],
  18: ["+−", "White is winning"],
  19: ["−+", "Black is winning"],
  22: ["⊙", "White is in zugzwang"],
  23: ["⊙", "Black is in zugzwang"],
  32: ["↻", "White leads in development"],
  33: ["↻", "Black leads in development"],
  36: ["↑", "White has the initiative"],
  37: ["↑", "Black has the initiative"],
  40: ["→", "White has an attack"],
  41: ["→", "Black has an attack"],
  44: ["=∞", "White has compensation"],
  45: ["=∞", "Black has compensation"],
  132: ["⇆", "White has counterplay"],
  133: ["⇆", "Black has counterplay"],
  138: ["⊕", "White is short of time"],
  139: ["⊕", "Black is short of time"],
  140: ["∆", "with the idea"],
  142: ["⌓", "better is"],
  146: ["N", "novelty"],
};

/** The marks on a move, and the verdicts on a position, that the user can choose among. */
export const moveMarks = [3, 1, 5, 6, 2, 4];
export const positionMarks = [18, 16, 14, 10, 13, 15, 17, 19];

/** @param {number} mark */
export function signOf(mark) {
  return known[mark]?.[0] ?? `$${mark}`;
}

/** @param {number} mark */
export function meaningOf(mark) {
  return known[mark]?.[1] ?? `mark ${mark}`;
}

/** @type {Record<string, Arrow["kind"]>} */
const kinds = { G: "best", R: "threat", B: "blue", Y: "sketch" };

/**
 * @param {string} drawing such as "Ge2e4", or "Rd5" for a square
 * @returns {Arrow}
 */
export function arrowOf(drawing) {
  return { from: drawing.slice(1, 3), to: drawing.slice(-2), kind: kinds[drawing.charAt(0)] ?? "sketch" };
}

/** @param {Arrow} arrow */
export function drawingOf({ from, to, kind }) {
  return (Object.keys(kinds).find((letter) => kinds[letter] === kind) ?? "Y") + from + (to === from ? "" : to);
}
