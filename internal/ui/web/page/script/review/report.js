// A review's story, its figures, and its list of errors.

import { lessonLink } from "../card.js";
import { button, make, part } from "../dom.js";
import { sides } from "../stage.js";
import { capital, moveNumber, other } from "../words.js";

/** @import { MoveNode } from "../tree.js" */
/** @typedef {{node: MoveNode, judgement: JudgementView}} JudgedMove */

export class Report {
  /** @type {Map<MoveNode, HTMLElement>} */
  #rows = new Map();
  #element;
  #handlers;

  /**
   * @param {HTMLElement} element
   * @param {Record<"visit" | "retry", (node: MoveNode) => void>} handlers
   */
  constructor(element, handlers) {
    this.#element = element;
    this.#handlers = handlers;
  }

  /**
   * @param {ReviewView | null} review
   * @param {JudgedMove[]} errors
   */
  show(review, errors) {
    this.#element.hidden = !review;
    if (!review) return;
    part(this.#element, ".story").textContent = review.story.join(" ");
    const head = make("tr", "", make("td", ""), ...sides.map((side) => heading("col", capital(side))));
    const accuracy = row("Accuracy", (side) => review.accuracy[side]?.toFixed(0).concat("%") ?? "–");
    accuracy.className = "accuracy";
    const counts = Object.entries({ inaccuracy: "Inaccuracies", mistake: "Mistakes", blunder: "Blunders" }).map(
      ([verdict, label]) => {
        const found = errors.filter(({ judgement }) => judgement.verdict === verdict);
        const count = row(label, (side) => String(found.filter(({ node }) => other(node.frame.turn) === side).length));
        count.dataset.verdict = verdict;
        return count;
      },
    );
    part(this.#element, ".tally").replaceChildren(head, accuracy, ...counts);

    this.#rows = new Map(errors.map((error) => [error.node, this.#errorRow(error)]));
    const rows = errors.length > 0 ? this.#rows.values() : [make("li", "empty", "Neither side made an error.")];
    part(this.#element, ".errors").replaceChildren(...rows);
  }

  /** @param {MoveNode} current */
  highlight(current) {
    for (const [node, element] of this.#rows) element.ariaCurrent = node === current ? "true" : null;
    const list = part(this.#element, ".errors");
    const top = this.#rows.get(current)?.offsetTop;
    if (top !== undefined && (top < list.scrollTop || top > list.scrollTop + list.clientHeight - 40))
      list.scrollTop = top;
  }

  /** @param {JudgedMove} error */
  #errorRow({ node, judgement }) {
    const move = `${moveNumber(node.frame)} ${node.frame.san}`;
    const retry = button("quiet", () => this.#handlers.retry(node), "Try again");
    retry.ariaLabel = `Try again instead of ${move}`;
    const element = make(
      "li",
      "",
      button("error", () => this.#handlers.visit(node), make("strong", "", move + judgement.mark)),
      judgement.reason && lessonLink(judgement.reason),
      retry,
    );
    element.dataset.verdict = judgement.verdict;
    return element;
  }
}

/**
 * @param {"row" | "col"} scope
 * @param {string} text
 */
function heading(scope, text) {
  return Object.assign(make("th", "", text), { scope });
}

/**
 * @param {string} label
 * @param {(side: Side) => string} figure
 */
function row(label, figure) {
  return make("tr", "", heading("row", label), ...sides.map((side) => make("td", "", figure(side))));
}
