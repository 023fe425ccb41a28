// The rating after each rated game.

import { shape } from "../dom.js";

/**
 * @param {number} firstRating
 * @param {EntryView[]} games rated ones, oldest first; at least one
 */
export function ratingChart(firstRating, games) {
  const ratings = [firstRating, ...games.map((game) => game.rating)];
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = [10, 25, 50, 100, 250].find((size) => (most - least) / size <= 3) ?? 500;
  const low = Math.ceil(least / step - 1) * step;
  const high = Math.floor(most / step + 1) * step;
  /** @param {number} index */
  const x = (index) => (100 * index) / games.length;
  /** @param {number} rating */
  const y = (rating) => (100 * (high - rating)) / (high - low);

  const label = `Your rating went from ${firstRating} to ${ratings.at(-1)}, between ${least} and ${most}`;
  const chart = shape("svg", { role: "img", "aria-label": label });
  for (let rating = low; rating <= high; rating += step) {
    const level = `${y(rating)}%`;
    chart.append(
      shape("line", { x1: 0, x2: "100%", y1: level, y2: level }),
      shape("text", { x: -8, y: level, dy: 4, "text-anchor": "end" }, String(rating)),
    );
  }
  const curve = `M${ratings.map((rating, index) => `${x(index)} ${y(rating)}`).join("L")}`;
  const paths = [shape("path", { class: "area", d: `${curve}V100H0Z` }), shape("path", { class: "curve", d: curve })];
  chart.append(shape("svg", { viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...paths));

  for (const [index, game] of games.entries()) {
    const day = dayOf(game);
    const last = index === games.length - 1;
    if (last || games.length <= 40) {
      const title = shape("title", {}, `${game.rating} on ${day}`);
      chart.append(shape("circle", { cx: `${x(index + 1)}%`, cy: `${y(game.rating)}%`, r: 3 }, title));
    }
    if (index === 0) chart.append(shape("text", { x: 0, y: "100%", dy: 18 }, day));
    else if (last && day !== dayOf(games[0] ?? game))
      chart.append(shape("text", { x: "100%", y: "100%", dy: 18, "text-anchor": "end" }, day));
  }
  return chart;
}

/** @param {EntryView} game */
function dayOf(game) {
  return new Date(game.saved).toLocaleDateString(undefined, { dateStyle: "medium" });
}
