// Past games, and the rating over time.

import { ask, fetchFile, report } from "../api.js";
import { action, button, download, instantiate, make, part } from "../dom.js";
import { gameRoute } from "../play/session.js";
import { capital, counted, dateAndTime, levelName, sentence, signed } from "../words.js";
import { ratingChart } from "./chart.js";

const pageSize = 50;

export class Games {
  element = instantiate("games-view");
  /** @type {EntryView[]} newest first */
  #unlisted = [];
  #more = action(this.element, "more", () => this.#listMore());

  enter() {
    this.#load().catch(report);
  }

  leave() {}

  async #load() {
    /** @type {HistoryView} */
    const { rating, firstRating, games, problems } = await ask("games");
    const rated = games.filter((game) => game.rated);
    const [won, drawn, lost] = [1, 0, -1].map((score) => rated.filter((game) => game.score === score).length);
    part(this.element, ".figure").textContent = String(rating);
    part(this.element, ".record").textContent =
      rated.length > 0 ? `${won} won, ${drawn} drawn, ${lost} lost` : "No rated games yet";
    const invitation = make("p", "record", "Finish a game without a hint or an undo, and your rating starts to move.");
    part(this.element, ".chart").replaceChildren(rated.length > 0 ? ratingChart(firstRating, rated) : invitation);
    part(this.element, ".problems").replaceChildren(...problems.map((text) => make("p", "warning", sentence(text))));

    const nothing = make("li", "empty", "Games that you play here or in the terminal will be listed.");
    part(this.element, ".past").replaceChildren(...(games.length > 0 ? [] : [nothing]));
    this.#unlisted = games.toReversed();
    this.#listMore();
  }

  #listMore() {
    part(this.element, ".past").append(...this.#unlisted.splice(0, pageSize).map(gameRow));
    this.#more.hidden = this.#unlisted.length === 0;
  }
}

/** @param {EntryView} game */
function gameRow(game) {
  const result = make("span", "result", game.over ? (["Lost", "Drawn", "Won"][game.score + 1] ?? "") : "Unfinished");
  result.title = game.announcement;
  if (game.score !== 0) result.dataset.verdict = game.score > 0 ? "best" : "blunder";

  const colour = Object.assign(make("span", "swatch"), {
    role: "img",
    ariaLabel: `As ${game.side}`,
    title: `As ${game.side}`,
  });
  colour.dataset.side = game.side;
  const details = [dateAndTime(game.saved), counted(game.moves, "move"), game.clock, game.title]
    .filter(Boolean)
    .join(" · ");
  const about = make(
    "div",
    "about",
    colour,
    make("strong", "", `Against Precept, ${levelName(game.level)}`),
    make("small", "", details),
  );

  const change = make("div", "change");
  if (game.rated) change.append(make("strong", "", String(game.rating)), make("small", "", signed(game.change)));
  else if (game.unrated) change.append(Object.assign(make("small", "", "Unrated"), { title: capital(game.unrated) }));

  const link = make("a", "plain", game.over ? "Review" : "Continue");
  link.href = `#${game.over ? "review" : "play"}/${encodeURIComponent(game.id)}`;
  const save = async () => download(`${game.id}.pgn`, await (await fetchFile(gameRoute(game.id))).text());
  const file = button("plain", () => save().catch(report), "PGN");
  return make("li", "", result, about, change, make("div", "buttons", link, file));
}
