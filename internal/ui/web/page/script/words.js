// How pieces, moves and messages are put into words.

/** @type {Record<string, string>} */
const pieceNames = { p: "pawn", n: "knight", b: "bishop", r: "rook", q: "queen", k: "king" };

/** @param {string} letter as in a FEN */
export function pieceName(letter) {
  return pieceNames[letter.toLowerCase()] ?? "";
}

/**
 * @param {string} letter as in a FEN
 * @returns {Side}
 */
export function sideOf(letter) {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/**
 * @param {Side} side
 * @returns {Side}
 */
export function other(side) {
  return side === "white" ? "black" : "white";
}

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Ends a message with a full stop, and starts it with a capital unless it starts with a move.
 * @param {string} text
 */
export function sentence(text) {
  return (/^[a-h][1-8x]/.test(text) ? text : capital(text)) + (/[.!?]$/.test(text) ? "" : ".");
}

/**
 * Writes a move's number as "12." or "12…".
 * @param {Frame} frame
 */
export function moveNumber(frame) {
  return frame.turn === "black" ? `${frame.number}.` : `${frame.number - 1}…`;
}

/**
 * Writes a line's moves, with a number before the first and before each of White's.
 * @param {Frame[]} moves
 */
export function numbered(moves) {
  return moves.map((move, i) => (i === 0 || move.turn === "black" ? `${moveNumber(move)}\u00a0${move.san}` : move.san));
}

/**
 * Tells a move to someone who has not learned notation: "the knight from g1 to f3".
 * @param {Frame} move
 */
export function inWords({ san, from, to }) {
  return `the ${pieceName(san.replace(/^O/, "K").match(/^[NBRQK]/)?.[0] ?? "p")} from ${from} to ${to}`;
}

/**
 * Spells out a move for a screen reader: "knight takes e5, check".
 * @param {string} san
 */
export function spoken(san) {
  return san
    .replace("O-O-O", "castles queenside")
    .replace("O-O", "castles kingside")
    .replace("x", " takes ")
    .replace("=", " promotes to ")
    .replace(/[NBRQK]/g, (letter) => `${pieceName(letter)} `)
    .replace("+", ", check")
    .replace("#", ", checkmate")
    .replace(/ +/g, " ");
}

/** @param {string} id of a principle or a tactic, such as "rook-on-seventh" */
export function titleOf(id) {
  return capital(id.replaceAll("-", " "));
}

/**
 * @param {number} number
 * @param {number} digits
 */
export function signed(number, digits = 0) {
  return (number < 0 ? "−" : number > 0 ? "+" : "") + Math.abs(number).toFixed(digits);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number}\u00a0${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string} level */
export function levelName(level) {
  return level === "max" ? "full strength" : level;
}

/** @param {GameSummary} game */
export function opponentOf({ level, style }) {
  return levelName(level) + (style && ` (${style})`);
}

/** @param {GameSummary} game */
export function ratedOrWhyNot({ unrated }) {
  return unrated ? `Unrated: ${unrated}` : "Rated";
}

/** @param {string} time as JSON has it */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
