// The box beside the board that says what is going on, and the coach's verdicts.

import { button, make } from "./dom.js";
import { moveNumber, titleOf } from "./words.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string | Node} [text]
 * @property {string} [reason] the id of a tactic or principle
 * @property {string} [verdict] gives the colour
 * @property {Record<string, (() => void) | undefined>} [choices] buttons by their labels; the first stands out
 */

/**
 * @param {HTMLElement} element
 * @param {Card} card
 */
export function showCard(element, { title, text = "", reason, verdict, choices = {} }) {
  const hadFocus = element.contains(document.activeElement);
  const buttons = Object.entries(choices).flatMap(([label, act]) => (act ? button("plain", act, label) : []));
  buttons[0]?.classList.replace("plain", "strong");
  // A move stays on the same line as its number.
  const body = typeof text === "string" ? text.replace(/(?<![a-h]\d*)(\d+\.+) /g, "$1\u00a0") : text;
  const header = make("header", "", make("h3", "", title), reason ? lessonLink(reason) : "");
  element.replaceChildren(header, make("p", "", body), make("div", "buttons", ...buttons));
  if (verdict) element.dataset.verdict = verdict;
  else delete element.dataset.verdict;
  element.tabIndex = -1;
  if (hadFocus) (buttons[0] ?? element).focus({ preventScroll: true });
}

/**
 * Names a tactic, a habit or a principle, and leads to its lesson.
 * @param {string} id
 * @param {string} label
 */
export function lessonLink(id, label = titleOf(id)) {
  const link = make("a", "tag", label);
  link.href = `#learn/${encodeURIComponent(id)}`;
  link.title = `The lesson: ${titleOf(id)}`;
  return link;
}

const verdicts = {
  book: "is a book move",
  best: "is best",
  good: "is good",
  inaccuracy: "is an inaccuracy",
  mistake: "is a mistake",
  blunder: "is a blunder",
};

/**
 * @param {Frame} move
 * @param {JudgementView} judgement
 * @returns {Card}
 */
export function verdictCard(move, { verdict, mark, reason, text, idea }) {
  return {
    title: `${moveNumber(move)} ${move.san} ${mark === "!!" ? "is brilliant" : verdicts[verdict]}`,
    text: idea && !text.includes(idea.text) ? `${idea.text} ${text}`.trim() : text,
    reason: reason || idea?.reason,
    verdict,
  };
}

/**
 * @param {Frame | null | undefined} move
 * @param {Arrow["kind"]} kind
 * @returns {Arrow[]} one arrow, or none
 */
export function arrowFor(move, kind) {
  // In Chess960 a king may castle without moving; that is drawn as a ring.
  return move?.from ? [{ from: move.from, to: move.to, kind }] : [];
}

/**
 * Draws a move's idea, or the reason for a verdict: its squares, and the reply that punishes the move.
 * @param {Frame} move
 * @param {JudgementView} judgement
 * @param {boolean} withBetter whether to give away the better move
 * @returns {Annotation}
 */
export function verdictDrawing(
  move,
  { squares, refutation, better, mark, verdict, isError, missed, idea },
  withBetter,
) {
  return {
    squares: idea?.squares ?? (missed && !withBetter ? [] : squares),
    tone: isError ? "bad" : "",
    arrows: [...arrowFor(refutation[0], "threat"), ...arrowFor(withBetter ? better[0] : null, "best")],
    badge: mark && move.to ? { square: move.to, text: mark, verdict } : undefined,
  };
}
