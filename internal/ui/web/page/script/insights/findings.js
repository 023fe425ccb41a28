// The panels of a report. Each is left out until there is something to put in it.

import { lessonLink } from "../card.js";
import { button, make } from "../dom.js";
import { link } from "../learn/syllabus.js";
import { capital, counted } from "../words.js";
import { bar, columnChart, resultsBar, sparkline } from "./charts.js";

/** @import { Examples } from "./examples.js" */
/** @typedef {(examples: Examples) => void} Show */

const mostWeaknesses = 12;
const mostOpenings = 8;

/**
 * @param {InsightsReport} report
 * @param {string[]} names of its weaknesses
 * @param {Show} show
 */
export function findings(report, names, show) {
  return [
    advice(report),
    make("div", "column", weaknesses(report, names, show), openings(report, show)),
    make("div", "column", trend(report), phases(report), clock(report), conversion(report, show)),
  ];
}

/**
 * @param {string} name its class
 * @param {string} title
 * @param {string} terms
 * @param {(Node | string)[]} content
 */
function panel(name, title, terms, ...content) {
  const heading = make("div", "heading", make("h2", "", title), make("span", "terms", terms));
  return make("div", `panel ${name}`, heading, make("div", "content", ...content));
}

/**
 * A button that gets the focus back when the report is drawn anew.
 * @param {string} key
 * @param {Parameters<typeof button>} parameters
 */
function keyed(key, ...parameters) {
  return Object.assign(button(...parameters), { name: key });
}

/** @param {InsightsReport} report */
function advice(report) {
  const items = report.advice.map(({ title, text, lesson, theme, kind }) => {
    const trainer = theme && link("plain", `#train/${theme}:${kind}`, "Train this");
    return make(
      "li",
      "",
      make("h3", "", title),
      make("p", "", text),
      make("div", "ways", trainer, lesson && lessonLink(lesson, "Lesson")),
    );
  });
  return items.length > 0 ? panel("advice", "What to work on", "", make("ul", "", ...items)) : "";
}

const trends = { rarer: "getting rarer", commoner: "getting commoner", steady: "no clear change", "": "" };

/**
 * @param {InsightsReport} report
 * @param {string[]} names
 * @param {Show} show
 */
function weaknesses(report, names, show) {
  const most = report.weaknesses[0]?.share || 1;
  const rows = report.weaknesses
    .slice(0, mostWeaknesses)
    .map(({ kind, count, share, lesson, trend, rates, examples }, i) => {
      const title = names[i] ?? "";
      const facts = make("small", "", [counted(count, "time"), trends[trend]].filter(Boolean).join(" · "));
      const parts = [
        make("strong", "", title),
        facts,
        sparkline(rates),
        bar((100 * share) / most, kind === "missed" ? "inaccuracy" : "blunder"),
      ];
      const row = keyed(
        title,
        "weakness",
        () => show({ title, lesson, examples }),
        ...parts,
        make("span", "amount", `${share.toFixed(0)}%`),
      );
      row.dataset.trend = trend;
      return make("li", "", row, lesson ? lessonLink(lesson, "Lesson") : "");
    });
  const none = make("li", "empty", "No error has come up often enough yet to be called a weakness.");
  return panel(
    "weaknesses",
    "Weaknesses",
    "share of your errors’ cost",
    make("ul", "", ...(rows.length > 0 ? rows : [none])),
  );
}

/** @param {InsightsReport} report */
function trend({ periods }) {
  if (periods.length < 2) return "";
  const errors = periods.map((period) => ({
    value: period.errors,
    figure: period.errors.toFixed(1),
  }));
  const accuracies = periods.map((period) => ({
    value: period.accuracy ?? 0,
    figure: percent(period.accuracy),
  }));
  const label = "Mistakes and blunders in 100 moves";
  const spans = periods.map(({ games, to }) =>
    make("div", "", counted(games, "game"), make("small", "", to && `to ${to}`)),
  );
  const charts = [
    make("small", "", label),
    columnChart(label, errors, "blunder"),
    make("small", "", "Accuracy"),
    columnChart("Accuracy", accuracies, ""),
  ];
  return panel("trend", "Over time", "", ...charts, make("div", "columns", ...spans));
}

/** @param {number | null} value */
export function percent(value) {
  return value === null ? "–" : `${value.toFixed(0)}%`;
}

/**
 * @param {Node | string} label
 * @param {Node} picture
 * @param {string} figure
 */
function measure(label, picture, figure) {
  return make("div", "measure", make("span", "", label), picture, make("span", "amount", figure));
}

/** @param {InsightsReport} report */
function phases(report) {
  const rows = report.phases.map(({ phase, accuracy }) =>
    measure(capital(phase), bar(accuracy ?? 0), percent(accuracy)),
  );
  const counts = make("small", "", report.phasesText);
  return report.phases.some(({ accuracy }) => accuracy !== null)
    ? panel("phases", "Phases", "accuracy", ...rows, counts)
    : "";
}

/** @param {InsightsReport} report */
function clock({ time }) {
  if (!time?.text) return "";
  const short = (100 * time.troubleErrors) / Math.max(time.troubleMoves, 1);
  const other = (100 * time.otherErrors) / Math.max(time.otherMoves, 1);
  const rows = Object.entries({ "Short of time": short, Otherwise: other }).map(([label, rate]) =>
    measure(label, bar((100 * rate) / Math.max(short, other, 1), "blunder"), rate.toFixed(1)),
  );
  // A rate from a few moves would be noise.
  const compared = Math.min(time.troubleMoves, time.otherMoves) >= 30;
  return panel(
    "time",
    "Time trouble",
    compared ? "serious errors in 100 moves" : "",
    ...(compared ? rows : []),
    make("p", "", time.text),
  );
}

/**
 * @param {InsightsReport} report
 * @param {Show} show
 */
function conversion({ conversion: { won, unconverted, text, examples } }, show) {
  if (won === 0 || !text) return "";
  const title = "Wins that got away";
  const row = measure("Converted", bar((100 * (won - unconverted)) / won), `${won - unconverted}/${won}`);
  const open =
    examples.length > 0
      ? keyed(title, "plain", () => show({ title, lesson: "", examples }), "See where they went")
      : "";
  return panel("conversion", "Won positions", "", row, make("p", "", text), open);
}

/**
 * @param {InsightsReport} report
 * @param {Show} show
 */
function openings(report, show) {
  /**
   * @param {Results & {colour: Side}} results
   * @param {string} name
   * @param {(Node | string)[]} notes
   */
  const row = (results, name, ...notes) => {
    const swatch = Object.assign(make("span", "swatch"), { role: "img", ariaLabel: `As ${results.colour}` });
    swatch.dataset.side = results.colour;
    const about = make(
      "div",
      "",
      swatch,
      make("strong", "", name),
      make(
        "small",
        "",
        counted(results.games, "game"),
        `: ${results.wins}–${results.draws}–${results.losses}`,
        ...notes,
      ),
    );
    return measure(about, resultsBar(results), percent(results.score));
  };
  const colours = report.colours
    .filter(({ games }) => games > 0)
    .map((results) => row(results, `All games as ${capital(results.colour)}`));
  const named = report.openings.slice(0, mostOpenings).map((opening) => {
    const { name, colour, wrongAt, usual, usualCount } = opening;
    const open =
      usual &&
      keyed(
        name + colour,
        "usual",
        () => show({ title: name, lesson: "", examples: [usual] }),
        `${usual.label}? ${counted(usualCount, "time")}`,
      );
    return row(opening, name, wrongAt ? ` · goes wrong by move ${wrongAt}` : "", ...(open ? [" · ", open] : []));
  });
  return panel("openings", "Colours and openings", "won, drawn, lost", ...colours, ...named);
}
