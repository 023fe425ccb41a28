// The graph of White's chances through a game. A click or a drag goes to the move.

import { shape } from "../dom.js";

export class Graph {
  #cursor = shape("line", { class: "cursor", y1: 0, y2: "100%" });
  #plies = 1;
  #element;

  /**
   * @param {HTMLElement} element
   * @param {(ply: number) => void} picked
   */
  constructor(element, picked) {
    this.#element = element;
    /** @param {PointerEvent} event */
    const pick = (event) => {
      if (event.buttons !== 1) return;
      const { left, width } = element.getBoundingClientRect();
      picked(Math.round(Math.min(Math.max((event.clientX - left) / width, 0), 1) * this.#plies));
    };
    element.addEventListener("pointerdown", pick);
    element.addEventListener("pointermove", pick);
  }

  /** @param {ReviewView | null} review */
  show(review) {
    this.#element.hidden = !review;
    if (!review) return;
    this.#plies = review.moves.length;
    /** @param {Standing} standing */
    const height = ({ chances }) => 95 - 0.9 * chances;
    const outline = [review.start, ...review.moves].map((standing, ply) => `${this.#across(ply)} ${height(standing)}`);
    // Only the area is stretched to fit, so that the dots stay round.
    const area = shape("path", { class: "area", d: `M0 100L${outline.join("L")}V100Z` });
    const dots = review.moves.flatMap((move, i) =>
      move.isError
        ? shape("circle", { "data-verdict": move.verdict, cx: `${this.#across(i + 1)}%`, cy: `${height(move)}%`, r: 4 })
        : [],
    );
    this.#element.replaceChildren(
      shape(
        "svg",
        { role: "img", "aria-label": "Graph of White's chances through the game" },
        shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, area),
        shape("line", { class: "level", x1: 0, x2: "100%", y1: "50%", y2: "50%" }),
        this.#cursor,
        ...dots,
      ),
    );
  }

  /** @param {number} ply */
  point(ply) {
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${this.#across(ply)}%`);
  }

  /** @param {number} ply */
  #across(ply) {
    return (100 * ply) / this.#plies;
  }
}
