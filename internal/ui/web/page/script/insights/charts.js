// Bars and curves for the report.

import { make, shape } from "../dom.js";

/**
 * @param {number} percent of its full width
 * @param {string} verdict gives the colour
 */
export function bar(percent, verdict = "") {
  const fill = make("span", "");
  fill.style.width = `${percent}%`;
  if (verdict) fill.dataset.verdict = verdict;
  return make("span", "bar", fill);
}

/** @param {Results} results */
export function resultsBar({ games, wins, draws, losses }) {
  const parts = Object.entries({ wins, draws, losses }).map(([name, count]) => {
    const fill = make("span", name);
    fill.style.width = `${(100 * count) / Math.max(games, 1)}%`;
    return fill;
  });
  const label = `${wins} won, ${draws} drawn, ${losses} lost`;
  return Object.assign(make("span", "bar", ...parts), { role: "img", ariaLabel: label });
}

/**
 * A small curve without axes, from zero up.
 * @param {number[]} values
 */
export function sparkline(values) {
  const most = Math.max(...values, 0.1);
  const points = values.map((value, i) => `${1 + (46 * i) / (values.length - 1)},${15 - (14 * value) / most}`);
  const line = values.length > 1 ? [shape("polyline", { points: points.join(" ") })] : [];
  return shape("svg", { class: "sparkline", viewBox: "0 0 48 16", "aria-hidden": "true" }, ...line);
}

/**
 * Columns from zero up, each under its figure.
 * @param {string} label
 * @param {{value: number, figure: string}[]} columns
 * @param {string} verdict gives the colour
 */
export function columnChart(label, columns, verdict) {
  const most = Math.max(...columns.map(({ value }) => value), 0.1);
  const drawn = columns.map(({ value, figure }) => {
    const fill = make("span", "");
    fill.style.height = `${(56 * value) / most}px`;
    return make("div", "", figure, fill);
  });
  const chart = make("div", "columns", ...drawn);
  if (verdict) chart.dataset.verdict = verdict;
  return Object.assign(chart, {
    role: "img",
    ariaLabel: `${label}: ${columns.map(({ figure }) => figure).join(", ")}`,
  });
}
