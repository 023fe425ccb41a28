// The principles that count in a position. Pointing at one, or at one of its sentences, lights its
// squares. A click keeps them lit and shows all of its sentences.

import { lessonLink } from "../card.js";
import { button, make, part } from "../dom.js";
import { signed, titleOf } from "../words.js";

/** @typedef {{id: string, score: number, rows: PrincipleView[]}} Principle */

export class Principles {
  /** @type {PrincipleView[] | null} */
  #pointedAt = null;
  /** @type {Principle | null} */
  #kept = null;
  #element;
  #redraw;

  /**
   * @param {HTMLElement} element
   * @param {() => void} redraw called when the squares change
   */
  constructor(element, redraw) {
    this.#element = element;
    this.#redraw = redraw;
  }

  /** @param {PositionView} position */
  show(position) {
    // Once the game has ended, nothing counts but the result.
    const items = position.outcome ? [] : gather(position.principles).map((principle) => this.#item(principle));
    if (items.length === 0) items.push(make("li", "empty", position.outcome?.text ?? "Nothing tips the balance."));
    const list = part(this.#element, ".principles");
    list.replaceChildren(...items);
    part(this.#element, ".static").textContent = position.outcome ? "" : `in all ${position.static.replace("-", "−")}`;
  }

  squares() {
    return (this.#pointedAt ?? this.#kept?.rows ?? []).flatMap((row) => row.squares);
  }

  forgetChoice() {
    this.#pointedAt = null;
    this.#kept = null;
  }

  /** @param {Principle} principle */
  #item(principle) {
    const worth = make("span", "worth", signed(principle.score / 100, 2));
    worth.dataset.side = principle.score < 0 ? "black" : "white";
    const sentences = principle.rows.map((row) => {
      const share = principle.rows.length > 1 ? make("span", "share", signed(row.score / 100, 2)) : "";
      const sentence = make("small", "", make("span", "", row.text), share);
      sentence.addEventListener("mouseenter", () => this.#point([row]));
      sentence.addEventListener("mouseleave", () => this.#point(principle.rows));
      return sentence;
    });
    const more = sentences.length > 2 ? make("span", "rest", `and ${sentences.length - 2} more`) : "";
    const keep = () => {
      this.#kept = this.#kept === principle ? null : principle;
      for (const other of this.#element.querySelectorAll(".principle")) other.ariaPressed = "false";
      item.ariaPressed = String(this.#kept === principle);
      this.#point(null);
    };
    const item = button("principle", keep, make("strong", "", titleOf(principle.id)), worth, ...sentences, more);
    item.ariaPressed = "false";
    item.dataset.principle = principle.id;
    for (const type of ["mouseenter", "focus"]) item.addEventListener(type, () => this.#point(principle.rows));
    for (const type of ["mouseleave", "blur"]) item.addEventListener(type, () => this.#point(null));
    return make("li", "", item, lessonLink(principle.id, "Lesson"));
  }

  /** @param {PrincipleView[] | null} rows */
  #point(rows) {
    this.#pointedAt = rows;
    this.#redraw();
  }
}

/**
 * Puts each principle's rows together, the principle that tips the balance most first.
 * @param {PrincipleView[]} all
 * @returns {Principle[]}
 */
function gather(all) {
  const principles = [...new Set(all.map((row) => row.id))].map((id) => {
    const rows = all.filter((row) => row.id === id);
    return { id, rows, score: rows.reduce((sum, row) => sum + row.score, 0) };
  });
  return principles.sort((a, b) => Math.abs(b.score) - Math.abs(a.score));
}
