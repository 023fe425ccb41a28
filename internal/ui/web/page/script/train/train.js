// The puzzles that are due: #train sets any, and #train/fork those on one theme.

import { ask, Latest, Refusal, report, stream } from "../api.js";
import { find, instantiate, make, part } from "../dom.js";
import { Desk } from "../learn/desk.js";
import { Solver } from "../learn/solver.js";
import { link } from "../learn/syllabus.js";
import { counted, sentence } from "../words.js";

/** @type {Frame} */
const emptyBoard = {
  fen: "",
  board: ".".repeat(64),
  turn: "white",
  number: 1,
  check: "",
  material: 0,
  san: "",
  from: "",
  to: "",
};

export class Train {
  element = instantiate("train-view");
  #desk = new Desk(this.element);
  #solver = new Solver(this.#desk, {
    meanwhile: { Skip: () => this.#pass() },
    changed: (view) => this.#follow(view),
    ending: ({ text, reason }, due) => ({
      text: due ? `${text} It comes back ${fromNow(due)}.` : text,
      reason,
      choices: { "Next puzzle": () => this.#setNext() },
    }),
  });
  #requests = new Latest();
  #counting = new Latest();
  #searching = new Latest();
  /** @type {string | null} */
  #theme = null;
  #puzzle = "";
  /** @type {string[]} the puzzles that are not to be set again in this sitting */
  #passed = [];

  /** @param {string} theme */
  enter(theme) {
    // A puzzle that has been begun waits while the player looks at its lesson, or the server is away.
    if (theme !== this.#theme || !this.#solver.begun) {
      this.#theme = theme;
      this.#setNext();
    }
    this.#searchGames(this.#searching.renew());
  }

  leave() {
    this.#searching.cancel();
  }

  async #setNext() {
    this.#solver.stop();
    try {
      const deck = await this.#count(this.#requests.renew());
      this.#puzzle = deck.next;
      if (deck.next) await this.#solver.begin(deck.next);
      else this.#rest("That is all for now", whatNext(deck));
    } catch (error) {
      if (error instanceof Refusal) this.#rest("No puzzle can be set", sentence(error.message));
      else report(error);
    }
  }

  #pass() {
    this.#passed.push(this.#puzzle);
    this.#setNext();
  }

  /**
   * @param {string} title
   * @param {string} text
   */
  #rest(title, text) {
    const go = (/** @type {string} */ address) => () => location.assign(address);
    const again = () => {
      this.#passed = [];
      this.#setNext();
    };
    const choices = {
      "The skipped ones": this.#passed.length > 0 ? again : undefined,
      "All themes": this.#theme ? go("#train") : undefined,
      "Play a game": go("#play"),
    };
    this.element.dataset.mode = "resting";
    part(this.element, ".title").textContent = "Train";
    part(this.element, ".move-box").hidden = true;
    if (!this.element.querySelector(".piece")) this.#desk.show(emptyBoard, null);
    this.#desk.allow("white", null);
    this.#desk.list([]);
    this.#desk.say({ title, text, choices });
  }

  /** @param {AttemptView} view */
  #follow(view) {
    this.element.dataset.mode = "solving";
    part(this.element, ".title").textContent = view.source;
    part(this.element, ".move-box").hidden = false;
    // Without its date, it would be set again at once.
    if (view.saveError) this.#passed.push(this.#puzzle);
    if (view.due) this.#count(this.#counting.renew()).catch(report);
  }

  /**
   * Reads the deck afresh, since another window may be training too, and shows how it stands.
   * @param {AbortSignal} signal
   */
  async #count(signal) {
    /** @type {DeckView} */
    const deck = await ask("training", { theme: this.#theme, skip: this.#passed }, signal);
    for (const name of /** @type {const} */ (["due", "new", "learned"])) {
      part(this.element, `[data-count="${name}"]`).textContent = String(deck.standing[name]);
    }
    part(this.element, ".train-note").replaceChildren(...origin(deck));
    const themes = [{ reason: "", title: "All themes", count: 0 }, ...deck.themes].map((theme) => {
      const count = deck.hasOwn && theme.reason ? make("small", "", String(theme.count)) : "";
      const item = link("", theme.reason ? `#train/${theme.reason}` : "#train", theme.title, count);
      item.ariaCurrent = theme.reason === this.#theme ? "page" : null;
      return make("li", "", item);
    });
    part(this.element, ".train-themes").replaceChildren(...themes);
    return deck;
  }

  /**
   * Takes in the puzzles of any saved games that are new. The player can solve others meanwhile.
   * @param {AbortSignal} signal
   */
  async #searchGames(signal) {
    const box = part(this.element, ".train-search");
    try {
      for await (const line of stream("training/search", {}, signal)) {
        const { done, total, added } = /** @type {SearchView} */ (line);
        box.hidden = done === total;
        part(box, "span").textContent = `Looking for puzzles in ${counted(total, "game")} of yours…`;
        Object.assign(find(box, "progress", HTMLProgressElement), { max: total, value: done });
        if (added > 0) await (this.#solver.begun ? this.#count(this.#counting.renew()) : this.#setNext());
      }
    } catch (error) {
      report(error);
    } finally {
      box.hidden = true;
    }
  }
}

/**
 * Says where the puzzles come from, unless they are the player's own.
 * @param {DeckView} deck
 */
function origin({ standing, hasOwn }) {
  if (!standing.exercises) return [];
  if (hasOwn) return ["Your games have given no puzzle on this theme, so here is the lesson’s exercise."];
  return [
    "These are the lessons’ exercises. For puzzles from your own mistakes, ",
    link("", "#play", "play a game"),
    " or bring your games to ",
    link("", "#insights", "Insights"),
    ".",
  ];
}

/** @param {DeckView} deck */
function whatNext({ standing }) {
  return standing.nextDue ? `The next puzzle is due ${fromNow(standing.nextDue)}.` : "No other puzzle is waiting.";
}

/** @param {string} time */
function fromNow(time) {
  const minutes = Math.max((Date.parse(time) - Date.now()) / 60_000, 1);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 90) return words.format(Math.round(minutes), "minute");
  if (minutes < 12 * 60) return words.format(Math.round(minutes / 60), "hour");
  return words.format(Math.round(minutes / (24 * 60)), "day");
}
