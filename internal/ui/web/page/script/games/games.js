// Past games, and the rating over time.

import { ask, fetchFile, report } from "../api.js";
import { action, button, deleteButton, download, instantiate, make, part } from "../dom.js";
import { gameRoute } from "../play/session.js";
import { counted, dateAndTime, opponentOf, ratedOrWhyNot, sentence, signed } from "../words.js";
import { ratingChart } from "./chart.js";

const pageSize = 50;

export class Games {
  element = instantiate("games-view");
  /** @type {EntryView[]} newest first */
  #unlisted = [];
  #list = part(this.element, ".past");
  #more = action(this.element, "more", () => this.#listMore(pageSize));

  enter() {
    this.#load(ask("games")).catch(report);
  }

  leave() {}

  /**
   * @param {Promise<HistoryView>} history
   * @param {number} rows how many games to list at first
   */
  async #load(history, rows = pageSize) {
    const { rating, firstRating, games, problems } = await history;
    const rated = games.filter((game) => game.rated);
    const [won, drawn, lost] = [1, 0, -1].map((score) => rated.filter((game) => game.score === score).length);
    part(this.element, ".figure").textContent = String(rating);
    part(this.element, ".record").textContent =
      rated.length > 0 ? `${won} won, ${drawn} drawn, ${lost} lost` : "No rated games yet";
    const invitation = make("p", "record", "Finish a game without a hint or an undo, and your rating starts to move.");
    part(this.element, ".chart").replaceChildren(rated.length > 0 ? ratingChart(firstRating, rated) : invitation);
    part(this.element, ".problems").replaceChildren(...problems.map((text) => make("p", "warning", sentence(text))));

    const nothing = make("li", "empty", "Games that you play here or in the terminal will be listed.");
    this.#list.replaceChildren(...(games.length > 0 ? [] : [nothing]));
    this.#unlisted = games.toReversed();
    this.#listMore(rows);
  }

  /** @param {number} rows */
  #listMore(rows) {
    const games = this.#unlisted.splice(0, rows);
    this.#list.append(...games.map((game) => gameRow(game, (row) => this.#delete(game, row).catch(report))));
    this.#more.hidden = this.#unlisted.length === 0;
  }

  /**
   * The ratings after the later games change too, so all is listed anew.
   * @param {EntryView} game
   * @param {HTMLElement} row
   */
  async #delete(game, row) {
    const rows = [...this.#list.children];
    await this.#load(ask(`${gameRoute(game.id)}/delete`, {}), rows.length);
    const neighbour = this.#list.children[rows.indexOf(row)] ?? this.#list.lastElementChild;
    neighbour?.querySelector("a")?.focus({ preventScroll: true });
  }
}

/**
 * @param {EntryView} game
 * @param {(row: HTMLElement) => void} remove
 */
function gameRow(game, remove) {
  const result = make("span", "result", game.over ? (["Lost", "Drawn", "Won"][game.score + 1] ?? "") : "Unfinished");
  if (game.score !== 0) result.dataset.verdict = game.score > 0 ? "best" : "blunder";

  const colour = Object.assign(make("span", "swatch"), {
    role: "img",
    ariaLabel: `As ${game.side}`,
  });
  colour.dataset.side = game.side;
  const details = [dateAndTime(game.saved), counted(game.moves, "move"), game.clock, game.title]
    .filter(Boolean)
    .join(" · ");
  const about = make(
    "div",
    "about",
    colour,
    make("strong", "", `Against Precept, ${opponentOf(game)}`),
    make("small", "", details),
    make("small", "", game.announcement, game.unrated && ` ${ratedOrWhyNot(game)}.`),
  );

  const change = make("div", "change");
  if (game.rated) change.append(make("strong", "", String(game.rating)), make("small", "", signed(game.change)));

  const link = make("a", "plain", game.over ? "Review" : "Continue");
  link.href = `#${game.over ? "review" : "play"}/${encodeURIComponent(game.id)}`;
  const save = async () => download(`${game.id}.pgn`, await (await fetchFile(gameRoute(game.id))).text());
  const file = button("plain", () => save().catch(report), "PGN");
  const row = make("li", "", result, about, change);
  const remover = deleteButton(() => remove(row));
  row.append(make("div", "buttons", link, file, remover));
  return row;
}
