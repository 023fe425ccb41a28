// One attempt at a puzzle or an exercise. The server judges each step, and records how it went.

import { ask, calledOff, Latest, report } from "../api.js";
import { arrowFor } from "../card.js";
import { tell } from "../notice.js";
import { capital, inWords, other } from "../words.js";

/** @import { Card } from "../card.js" */
/** @import { Desk } from "./desk.js" */

/**
 * @typedef {object} Setting what the view adds to the solver's cards
 * @property {Card["choices"]} meanwhile choices while the puzzle is unsolved
 * @property {(view: AttemptView) => Partial<Card>} ending
 * @property {(due: string) => string} [returning] says when the puzzle comes back
 * @property {(view: AttemptView) => void} [changed] is told of each answer
 */

export class Solver {
  #desk;
  #setting;
  #requests = new Latest();
  /** @type {AttemptView | null} */
  #view = null;
  /** @type {string | undefined} when the puzzle comes back */
  #due;
  #waiting = false;

  /**
   * @param {Desk} desk
   * @param {Setting} setting
   */
  constructor(desk, setting) {
    this.#desk = desk;
    this.#setting = setting;
  }

  /** Whether the player has done anything that a change of puzzle would cut short. */
  get begun() {
    return Boolean(this.#view?.state.steps?.length || this.#view?.state.recorded);
  }

  /** @param {Partial<AttemptState>} state a puzzle's id, and how far an earlier attempt had come */
  async begin(state) {
    this.stop();
    /** @type {AttemptView} */
    const view = await ask("attempt", state, this.#requests.renew());
    this.#due = undefined;
    this.#desk.user = this;
    this.#desk.warn("");
    this.#desk.board.orient(view.start.turn);
    this.#take(view);
  }

  stop() {
    this.#requests.cancel();
    this.#view = null;
  }

  /** @param {Frame} move */
  chosen(move) {
    this.#desk.show(move, null);
    this.written(move.san);
  }

  /** A press on the board takes a wrong move back. */
  locked() {
    if (!this.#view || this.#waiting) return;
    if (this.#view.legal) this.#pose(this.#view);
    else tell("This one is finished, so the pieces stay where they are");
  }

  /** @param {string} step a move, or "?hint" or "?show" */
  async written(step) {
    const before = this.#view;
    if (!before?.legal || this.#waiting) return;
    this.#waiting = true;
    try {
      this.#take(await ask("attempt", { ...before.state, step }, this.#requests.renew()));
    } catch (error) {
      if (!calledOff(error)) this.#pose(before);
      report(error);
    } finally {
      this.#waiting = false;
    }
  }

  /** @param {AttemptView} view */
  #take(view) {
    this.#view = view;
    this.#due = view.due ?? this.#due;
    if (view.refusal) tell(view.refusal);
    if (view.saveError) this.#desk.warn(`Your progress is not being saved: ${view.saveError}`);
    if (!view.legal) this.#conclude(view);
    else if (view.tried) this.#refute(view, view.tried);
    else this.#pose(view);
    this.#setting.changed?.(view);
  }

  /** @param {AttemptView} view */
  #pose(view) {
    const reply = view.line.at(-1);
    const side = view.start.turn;
    this.#desk.show(reply ?? view.start, view.legal);
    this.#desk.list([]);
    /** @type {Card} */
    let card = { title: `You are ${capital(side)}`, text: view.prompt };
    if (view.result === "hint") {
      card = { title: "A hint", text: view.text };
      this.#desk.board.annotate({ squares: view.squares ?? [] });
    } else if (reply) {
      card = {
        title: "Right. Go on",
        text: `${capital(other(side))} answers ${view.plain ? `with ${inWords(reply)}` : reply.san}.`,
        verdict: "best",
      };
    }
    this.#desk.say({ ...card, choices: this.#choices() });
  }

  /**
   * Leaves a wrong move on the board, with the answer to it drawn.
   * @param {AttemptView} view
   * @param {Frame} tried
   */
  #refute(view, tried) {
    this.#desk.show(tried, null);
    this.#desk.board.annotate({
      tone: "bad",
      squares: view.squares ?? [],
      arrows: arrowFor(view.refutation?.[0], "threat"),
    });
    const choices = { "Try again": () => this.#pose(view), "Show me": () => this.written("?show") };
    this.#desk.say({ title: "That is not it", text: this.#withDate(view.text), verdict: "mistake", choices });
  }

  /** @param {AttemptView} view */
  #conclude(view) {
    const frames = [view.start, ...view.line];
    const visit = (/** @type {number} */ plies) => this.#desk.show(frames[plies] ?? view.start, null);
    this.#desk.list(view.line, visit, view.plain);
    visit(view.line.length);
    const [first = view.start, ...rest] = view.line;
    /** @type {Card} */
    const card =
      view.result === "solved"
        ? { title: "Solved", verdict: "best" }
        : { title: `The solution is ${view.plain ? inWords(first) : first.san}${rest.length > 0 ? "…" : ""}` };
    this.#desk.say({ ...card, text: this.#withDate(view.text), ...this.#setting.ending(view) });
  }

  /** @param {string} text */
  #withDate(text) {
    return this.#due && this.#setting.returning ? `${text} ${this.#setting.returning(this.#due)}` : text;
  }

  #choices() {
    return { Hint: () => this.written("?hint"), "Show me": () => this.written("?show"), ...this.#setting.meanwhile };
  }
}
