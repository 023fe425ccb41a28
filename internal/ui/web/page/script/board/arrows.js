// Arrows over the board, in units of one square.

import { shape } from "../dom.js";
import { place } from "./geometry.js";

/**
 * Draws an arrow, or a ring if it ends where it starts.
 * @param {Arrow} arrow
 * @param {Side} bottom
 */
export function drawArrow({ from, to, kind }, bottom) {
  const start = place(from, bottom);
  const end = place(to, bottom);
  if (from === to)
    return shape("circle", { class: `ring ${kind}`, "data-ring": from, cx: start.x + 0.5, cy: start.y + 0.5, r: 0.45 });

  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 0.08;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  const shaft = kind === "other" ? 0.055 : 0.085;
  const barb = shaft * 2.9;
  const neck = tip - barb * 1.55;
  return shape("path", {
    class: `arrow ${kind}`,
    "data-arrow": from + to,
    d: `M0.25 ${-shaft}H${neck}V${-barb}L${tip} 0L${neck} ${barb}V${shaft}H0.25A${shaft} ${shaft} 0 0 1 0.25 ${-shaft}Z`,
    transform: `translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${degrees})`,
  });
}
