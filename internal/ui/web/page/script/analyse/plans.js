// A position as a lesson: who stands better, the structure, what matters for each side, and the plan that follows.

import { lessonLink } from "../card.js";
import { button, make } from "../dom.js";
import { sides } from "../stage.js";
import { capital } from "../words.js";

export class Plans {
  /** @type {string[] | null} */
  #pointedAt = null;
  /** @type {PlanPoint | null} */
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

  /** Fades the lesson on the position that has been left. It keeps its room, so that the panel does not jump. */
  expire() {
    this.#pointedAt = null;
    this.#kept = null;
    this.#element.inert = true;
  }

  /** @param {PlanView | null} lesson */
  show(lesson) {
    this.#element.inert = false;
    if (!lesson) return this.#element.replaceChildren();
    const verdict = make("p", "verdict", make("strong", "", lesson.verdict), " ", lesson.warning);
    const { structure, structureText } = lesson;
    const named = structure && make("p", "structure", structureText, " ", lessonLink(structure, "Lesson"));
    this.#element.replaceChildren(verdict, named, ...sides.flatMap((side) => this.#side(side, lesson.sides[side])));
  }

  squares() {
    return this.#pointedAt ?? this.#kept?.squares ?? [];
  }

  /**
   * @param {Side} side
   * @param {SidePlan} advice
   */
  #side(side, { points, plan }) {
    if (points.length === 0 && !plan) return [];
    const swatch = make("span", "swatch");
    swatch.dataset.side = side;
    const list = points.length > 0 ? make("ul", "", ...points.map((point) => this.#point(point))) : "";
    return make("div", "side", make("h3", "", swatch, capital(side)), list, plan && make("p", "plan", plan));
  }

  /** @param {PlanPoint} point */
  #point(point) {
    /** @param {string[] | null} squares */
    const light = (squares) => {
      this.#pointedAt = squares;
      this.#redraw();
    };
    const keep = () => {
      this.#kept = this.#kept === point ? null : point;
      for (const other of this.#element.querySelectorAll(".point")) other.ariaPressed = "false";
      item.ariaPressed = String(this.#kept === point);
      light(null);
    };
    const item = button("point", keep, point.text);
    item.ariaPressed = "false";
    item.dataset.verdict = point.good ? "best" : "blunder";
    for (const type of ["mouseenter", "focus"]) item.addEventListener(type, () => light(point.squares));
    for (const type of ["mouseleave", "blur"]) item.addEventListener(type, () => light(null));
    return make("li", "", item, point.id && lessonLink(point.id, "Lesson"));
  }
}
