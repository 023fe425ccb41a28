// Where squares are on the screen.

/** The squares in the order of a frame's board: a8, b8 … h1. */
export const squareNames = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/**
 * @param {string} square
 * @param {Side} bottom
 * @returns {{x: number, y: number}} the column and row, counted from the top left
 */
export function place(square, bottom) {
  const index = bottom === "white" ? squareNames.indexOf(square) : 63 - squareNames.indexOf(square);
  return { x: index % 8, y: Math.floor(index / 8) };
}

/**
 * @param {number} x
 * @param {number} y
 * @param {Side} bottom
 * @returns {string} empty if off the board
 */
export function squareAt(x, y, bottom) {
  if (x < 0 || x > 7 || y < 0 || y > 7) return "";
  return squareNames[bottom === "white" ? y * 8 + x : 63 - y * 8 - x] ?? "";
}
