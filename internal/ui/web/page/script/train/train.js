// The puzzles that are due: #train sets any, and #train/fork or #train/fork:missed those on one theme.

import { ask, Latest, Refusal, report, stream } from "../api.js";
import { action, find, instantiate, make, part, refill } from "../dom.js";
import { chosenGames, savedGames } from "../insights/choice.js";
import { Desk } from "../learn/desk.js";
import { Solver } from "../learn/solver.js";
import { link } from "../learn/syllabus.js";
import { Memory } from "../memory.js";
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
    ending: ({ reason }) => ({ reason, choices: { "Next puzzle": () => this.#setNext() } }),
    returning: (due) => `It comes back ${fromNow(due)}.`,
  });
  #requests = new Latest();
  #counting = new Latest();
  #searching = new Latest();
  /** @type {string | null} */
  #theme = null;
  /** @type {Memory<{theme: string | null, state: AttemptState} | null>} what a reload goes on with */
  #unfinished = new Memory("attempt", "sessionStorage");
  /** @type {AttemptState | null} */
  #attempt = null;
  /** @type {string[]} the puzzles that are not to be set again in this sitting */
  #passed = [];

  constructor() {
    action(this.element, "older", () => this.#searchGames());
  }

  /** @param {string} theme */
  enter(theme) {
    // A puzzle that has been begun waits while the player looks at its lesson, or the server is away.
    if (theme !== this.#theme || !this.#solver.begun) {
      this.#theme = theme;
      const unfinished = this.#unfinished.get();
      this.#setNext(unfinished?.theme === theme ? unfinished.state : undefined);
    }
    this.#searchGames();
  }

  leave() {
    this.#searching.cancel();
  }

  /** @param {AttemptState} [unfinished] */
  async #setNext(unfinished) {
    this.#solver.stop();
    this.#unfinished.set(null);
    try {
      const deck = await this.#count(this.#requests.renew());
      if (unfinished || deck.next) await this.#solver.begin(unfinished ?? { puzzle: deck.next });
      else this.#rest("That is all for now", whatNext(deck), deck.standing.missed > 0);
    } catch (error) {
      if (!(error instanceof Refusal)) report(error);
      else if (unfinished) this.#setNext();
      else this.#rest("No puzzle can be set", sentence(error.message));
    }
  }

  #pass() {
    // One that has been failed already has its time to come back.
    if (this.#attempt && !this.#attempt.recorded) this.#passed.push(this.#attempt.puzzle);
    this.#setNext();
  }

  /**
   * @param {string} title
   * @param {string} text
   * @param {boolean} soon whether a puzzle falls due within minutes
   */
  #rest(title, text, soon = false) {
    const go = (/** @type {string} */ address) => () => location.assign(address);
    const again = () => {
      this.#passed = [];
      this.#setNext();
    };
    const choices = {
      "The skipped ones": this.#passed.length > 0 ? again : undefined,
      "Look again": soon ? () => this.#setNext() : undefined,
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
    this.#attempt = view.state;
    this.#unfinished.set(view.legal && this.#solver.begun ? { theme: this.#theme, state: view.state } : null);
    // Without its date, it would be set again at once.
    if (view.saveError) this.#passed.push(view.state.puzzle);
    if (view.due) this.#count(this.#counting.renew()).catch(report);
  }

  /**
   * Reads the deck afresh, since another window may be training too, and shows how it stands.
   * @param {AbortSignal} signal
   */
  async #count(signal) {
    /** @type {DeckView} */
    const deck = await ask("training", { theme: this.#theme, skip: this.#passed }, signal);
    for (const name of /** @type {const} */ (["due", "new", "missed", "learned"])) {
      part(this.element, `[data-count="${name}"]`).textContent = String(deck.standing[name]);
    }
    part(this.element, ".train-note").replaceChildren(...origin(deck));
    const themes = [{ id: "", title: "All themes", count: 0 }, ...deck.themes].map((theme) => {
      const count = deck.hasOwn && theme.id ? make("small", "", String(theme.count)) : "";
      const item = link("", theme.id ? `#train/${theme.id}` : "#train", theme.title, count);
      item.ariaCurrent = theme.id === this.#theme ? "page" : null;
      return make("li", "", item);
    });
    refill(part(this.element, ".train-themes"), ...themes);
    return deck;
  }

  /** Takes in new puzzles, from the export chosen in Insights and the games played here. Others can be solved meanwhile. */
  async #searchGames() {
    const signal = this.#searching.renew();
    const [box, older] = [part(this.element, ".train-search"), action(this.element, "older")];
    const chosen = chosenGames();
    older.hidden = true;
    try {
      for (const games of chosen.export ? [chosen, savedGames] : [savedGames]) {
        for await (const line of stream("training/search", games, signal)) {
          const { done, total, added, postponed } = /** @type {SearchView} */ (line);
          box.hidden = done === total;
          older.hidden &&= postponed === 0;
          part(box, "span").textContent = `Looking for puzzles in ${counted(total, "game")} of yours…`;
          Object.assign(find(box, "progress", HTMLProgressElement), { max: total, value: done });
          if (added > 0) await (this.#solver.begun ? this.#count(this.#counting.renew()) : this.#setNext());
        }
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
function whatNext({ standing: { nextDue, missed } }) {
  if (!nextDue) return "No other puzzle is waiting.";
  const soon = missed > 0 ? `You will soon have another try at ${counted(missed, "missed puzzle")}. ` : "";
  return `${soon}The next puzzle is due ${fromNow(nextDue)}.`;
}

/** @param {string} time */
function fromNow(time) {
  const minutes = Math.max((Date.parse(time) - Date.now()) / 60_000, 1);
  const words = new Intl.RelativeTimeFormat("en", { numeric: "auto" });
  if (minutes < 90) return words.format(Math.round(minutes), "minute");
  if (minutes < 12 * 60) return words.format(Math.round(minutes / 60), "hour");
  return words.format(Math.round(minutes / (24 * 60)), "day");
}
