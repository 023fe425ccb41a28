// The engine's score and best lines, as they stream in.

import { Latest, Refusal, report, stream } from "../api.js";
import { arrowFor, lessonLink } from "../card.js";
import { button, find, make, part } from "../dom.js";
import { numbered } from "../words.js";
import { Ideas } from "./ideas.js";

/** @import { Explorer } from "../study/explorer.js" */

/** A move that loses more of the expected score than this gets no arrow. */
const arrowMargin = 8;
const shownPlies = 12;

export class Lines {
  #request = new Latest();
  #ideas = new Ideas(() => this.#show(this.#lines));
  /** @type {LineView[]} */
  #lines = [];
  /** @type {Place | null} the position to search, if there is one */
  #place = null;
  #pointedAt = -1;
  #finished = false;
  #element;
  #switch;
  #rows;
  #explorer;
  #redraw;

  /**
   * @param {HTMLElement} element
   * @param {Explorer} explorer
   * @param {() => void} redraw called when the arrows change
   */
  constructor(element, explorer, redraw) {
    this.#element = element;
    this.#explorer = explorer;
    this.#redraw = redraw;
    this.#switch = find(element, "input", HTMLInputElement);
    this.#switch.addEventListener("change", () => {
      part(element, ".lines").hidden = !this.#switch.checked;
      this.#show([]);
      this.#search();
    });
    // A tab that nobody is looking at uses no processor.
    document.addEventListener("visibilitychange", () => this.#finished || this.#search());

    // The rows stay while their text changes, so that neither a click nor the focus is lost.
    this.#rows = [0, 1, 2].map((index) => {
      const plies = Array.from({ length: shownPlies }, () => make("span", "ply"));
      const [worth, idea] = [make("span", "worth"), make("span", "idea")];
      /** @param {MouseEvent} event */
      const follow = ({ target }) => {
        const line = this.#lines[index];
        if (line)
          explorer.follow(line.moves, 1 + (target instanceof HTMLElement ? Math.max(plies.indexOf(target), 0) : 0));
      };
      const row = button("line", follow, make("span", "sequence", worth, ...plies.flatMap((ply) => [" ", ply])), idea);
      row.addEventListener("pointerenter", () => this.#point(index));
      row.addEventListener("pointerleave", () => this.#point(-1));
      return { row, worth, plies, idea, lesson: make("span", "") };
    });
    part(element, ".lines").append(...this.#rows.map(({ row, lesson }) => make("div", "", row, lesson)));
  }

  /**
   * @param {Place} place
   * @param {PositionView} position
   * @param {Promise<void>} advice which the coach gives before the ideas
   */
  follow(place, { opening, outcome }, advice) {
    this.#ideas.forget(advice);
    part(this.#element, ".title").textContent = outcome?.text ?? (opening || "Precept");
    this.#place = outcome ? null : place;
    if (outcome) this.#showScore(outcome, "The game is over");
    this.#search();
  }

  stop() {
    this.#place = null;
    this.#request.cancel();
    this.#ideas.forget();
    this.#pointedAt = -1;
    this.#show([]);
  }

  pointedAt() {
    return this.#lines[this.#pointedAt];
  }

  squares() {
    const line = this.pointedAt();
    return (line && this.#ideas.of(line)?.squares) ?? [];
  }

  /** @returns {Arrow[]} */
  arrows() {
    const [best, ...others] = this.#lines;
    const pointedAt = this.pointedAt();
    if (pointedAt || !best) return arrowFor(pointedAt?.moves[0], "best");
    const close = others.filter((line) => Math.abs(line.chances - best.chances) < arrowMargin);
    return [...close.flatMap((line) => arrowFor(line.moves[0], "other")), ...arrowFor(best.moves[0], "best")];
  }

  async #search() {
    const signal = this.#request.renew();
    this.#finished = false;
    if (!this.#place || document.hidden) return;
    if (!this.#switch.checked) return this.#showScore({ score: "–", chances: 50 }, "The search is off");
    try {
      /** @type {AsyncGenerator<AnalysisView>} */
      const updates = stream("analysis", this.#place, signal);
      for await (const { depth, lines, done } of updates) {
        this.#ideas.want(this.#place, { depth, lines, done });
        this.#finished = done;
        this.#show(lines);
        if (lines[0]) this.#showScore(lines[0], `Depth ${depth}${done ? ", finished" : ""}`);
      }
    } catch (error) {
      if (error instanceof Refusal) this.#showScore({ score: "–", chances: 50 }, "Not searching");
      report(error);
    }
  }

  /**
   * @param {Standing} standing
   * @param {string} note
   */
  #showScore(standing, note) {
    part(this.#element, ".score").textContent = withMinus(standing.score);
    part(this.#element, ".depth").textContent = note;
    this.#explorer.showChances(standing);
  }

  /** @param {LineView[]} lines */
  #show(lines) {
    this.#lines = lines;
    for (const [index, { row, worth, plies, idea, lesson }] of this.#rows.entries()) {
      const line = lines[index];
      const { reason = "", text = "" } = (line && this.#ideas.of(line)) ?? {};
      if (lesson.dataset.reason !== reason) lesson.replaceChildren(reason && lessonLink(reason, "Lesson"));
      lesson.dataset.reason = reason;
      row.ariaDisabled = String(!line);
      row.ariaLabel = line ? null : "No line";
      const moves = numbered(line?.moves ?? []);
      for (const [i, ply] of plies.entries()) ply.textContent = moves[i] ?? "";
      worth.textContent = withMinus(line?.score ?? "");
      worth.dataset.side = line && line.chances < 50 ? "black" : "white";
      idea.textContent = text;
    }
    this.#redraw();
  }

  /** @param {number} index */
  #point(index) {
    this.#pointedAt = index;
    this.#redraw();
  }
}

/** @param {string} score */
function withMinus(score) {
  return score.replace(/^(#?)-/, "$1−");
}
