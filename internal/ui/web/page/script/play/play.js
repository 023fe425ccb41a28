// A game against Precept.

import { ask, calledOff, Refusal, report } from "../api.js";
import { arrowFor, showCard, verdictCard, verdictDrawing } from "../card.js";
import { action, instantiate, part } from "../dom.js";
import { tell } from "../notice.js";
import { Stage } from "../stage.js";
import { fromLine } from "../tree.js";
import { capital, levelName, other, sentence, signed } from "../words.js";
import { Clocks } from "./clocks.js";
import { NewGameForm } from "./form.js";
import { Session } from "./session.js";

/** @import { Card } from "../card.js" */
/** @import { MoveNode } from "../tree.js" */

/** Even an instant reply waits this long, so that the eye can follow. */
const shortestThought = 300;

export class Play {
  element = instantiate("play-view");
  #session = new Session();
  #stage = new Stage(this.element, {
    chosen: (move) => this.#move(move),
    written: (text) => this.#write(text),
    visited: (node) => this.#allowMoves(node),
  });
  #clocks = new Clocks(this.#stage, () => this.#act("look"));
  #form = new NewGameForm(this.element, () => this.#start());
  /** @type {HistoryView | null} */
  #history = null;
  /** The game and revision on the board; empty if it must be drawn anew. */
  #shown = "";
  /** The player has made a move, and the server has yet to confirm it. */
  #unconfirmed = false;
  /** A move typed while Precept thinks. */
  #typedAhead = "";
  /** @type {HintView | null} a hint whose move is still held back */
  #hint = null;

  constructor() {
    /** @type {Record<string, () => void>} */
    const tools = {
      hint: () => (this.#hint ? this.#revealHint(this.#hint) : this.#act("hint")),
      threat: () => this.#act("threat"),
      undo: () => this.#undo(),
      draw: () => this.#act("draw"),
      resign: () => this.#confirmResignation(),
    };
    for (const [name, use] of Object.entries(tools)) {
      const tool = action(this.element, name, () => tool.ariaDisabled !== "true" && use());
    }
    this.#form.coach.addEventListener("change", () => this.#act(this.#form.coach.checked ? "coach-on" : "coach-off"));
    // The game may have gone on in the terminal or in another tab.
    window.addEventListener("focus", () => this.element.isConnected && this.#session.game && this.#act("look"));
  }

  /** @param {string} id of a game, or empty for the one in progress */
  enter(id) {
    this.#open(id).catch((error) => this.#failed(error));
  }

  leave() {
    this.#session.pause();
    this.#clocks.stop();
    this.#shown = "";
    this.#unconfirmed = false;
    this.#dropPremove();
  }

  /** @param {string} id */
  async #open(id) {
    await this.#loadHistory();
    if (!this.element.isConnected) return;
    const last = this.#history?.games.at(-1);
    const asked = id || this.#session.game?.id;
    const wanted = asked || (last && !last.over ? last.id : "");
    const opened = wanted ? await this.#session.open(wanted).catch((error) => this.#missing(error)) : null;
    if (!opened) return this.#receive(await this.#session.start(this.#form.choices()));
    // The clock of a game that was not asked for waits for the player's next move.
    this.#receive(asked && opened.canUndo && opened.clocks ? await this.#session.act("resume") : opened);
  }

  /**
   * A game without moves has no file, so a restarted server does not know it, and nothing is lost.
   * @param {unknown} error
   */
  #missing(error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status !== 404) report(error);
    return null;
  }

  async #loadHistory() {
    /** @type {HistoryView} */
    const history = await ask("games");
    this.#history = history;
    this.#form.offer(history);
  }

  async #start() {
    this.leave();
    try {
      this.#receive(await this.#session.start(this.#form.choices()));
      scrollTo(0, 0);
    } catch (error) {
      report(error);
      if (error instanceof Refusal && this.#session.game) this.enter(this.#session.game.id);
    }
  }

  /** @param {Frame} move */
  #move(move) {
    // A move both typed and made on the board in advance is played once.
    if (this.#unconfirmed) return;
    this.#unconfirmed = true;
    this.#shown = "";
    if (this.#stage.current) this.#stage.load(this.#stage.current.add(move));
    this.#act("move", move.san);
  }

  /** @param {string} text */
  #write(text) {
    const { game } = this.#session;
    if (!game) return;
    if (this.#unconfirmed || !(game.legal || game.over)) {
      this.#typedAhead = text;
    } else {
      this.#unconfirmed = true;
      this.#stage.picker.cancel();
      this.#act("move", text);
    }
  }

  /** A move made in advance is meant only for the position after Precept's reply. */
  #dropPremove() {
    this.#typedAhead = "";
    this.#stage.picker.cancel();
  }

  #undo() {
    this.#dropPremove();
    this.#act(this.#session.game?.over ? "retry" : "undo");
  }

  /**
   * @param {string} name
   * @param {string} [move]
   */
  async #act(name, move) {
    if (!this.#session.game) return;
    try {
      const game = await this.#session.act(name, move);
      if (name === "move") this.#unconfirmed = false;
      if (!this.#unconfirmed) this.#receive(game);
    } catch (error) {
      this.#failed(error);
    }
  }

  /**
   * Goes back to the game as the server last told it.
   * @param {unknown} error
   */
  #failed(error) {
    if (calledOff(error)) return;
    const { game } = this.#session;
    this.#clocks.stop();
    if (game && this.#unconfirmed) {
      this.#unconfirmed = false;
      this.#dropPremove();
      this.#stage.load(fromLine(game.start, game.moves));
    }
    if (game && error instanceof Refusal) {
      this.#shown = "";
      this.#say({
        title: "The game is waiting",
        text: sentence(error.message),
        choices: { "Go on": () => this.enter(game.id) },
      });
    } else {
      report(error);
    }
  }

  /** @param {GameView} game */
  #receive(game) {
    if (!this.element.isConnected) return;
    if (game.refusal) tell(game.refusal);
    if (game.refusal || game.interruption) this.#dropPremove();
    this.#describe(game);
    const changed = this.#shown !== game.id + game.revision;
    if (changed) {
      this.#shown = game.id + game.revision;
      this.#hint = null;
      if (this.element.dataset.game !== game.id) this.#stage.orient(game.side);
      this.element.dataset.game = game.id;
      history.replaceState(null, "", `#play/${encodeURIComponent(game.id)}`);
      this.#stage.load(fromLine(game.start, game.moves));
      this.#sayStatus(game);
      this.#proceed(game).catch((error) => this.#failed(error));
    }
    if (game.hint) this.#showHint(game.hint);
    if (game.interruption) this.#interrupt(game, game.interruption);
  }

  /**
   * Does what a new position calls for: the coach looks at the player's move, then Precept replies.
   * @param {GameView} game
   */
  async #proceed(game) {
    const shown = this.#shown;
    if (game.over) {
      await this.#loadHistory();
      if (shown !== this.#shown) return;
      this.#describe(game);
      this.#sayStatus(game);
    }
    if (game.legal) {
      if (this.#typedAhead) this.#write(this.#typedAhead);
      this.#typedAhead = "";
      return;
    }
    if (game.coach && (!game.over || game.score === 0)) {
      const consulted = await this.#session.act("consult");
      this.#receive(consulted);
      if (consulted.interruption) return;
    }
    if (game.over) return;
    const hurried = game.clocks && game.clocks[other(game.side)] < 20_000;
    await this.#session.wait(hurried ? 0 : shortestThought);
    if (shown === this.#shown) await this.#act("reply");
  }

  /** @param {MoveNode} node */
  #allowMoves(node) {
    const { game } = this.#session;
    if (!game || game.over || node.children.length > 0) this.#stage.picker.allow(null, null);
    else this.#stage.picker.allow(game.side, this.#unconfirmed ? null : game.legal);
  }

  /** @param {GameView} game */
  #describe(game) {
    this.#stage.name(game.side, { name: "You", rating: String(this.#history?.rating ?? "") });
    this.#stage.name(other(game.side), { name: "Precept", rating: levelName(game.level) });
    this.#clocks.show(game);
    this.#form.coach.checked = game.coach;
    part(this.element, ".title").textContent = game.title || "Game";
    const terms = part(this.element, ".terms");
    terms.textContent = [game.clock, game.unrated ? "Unrated" : "Rated"].filter(Boolean).join(" · ");
    terms.title = capital(game.unrated);
    part(this.element, ".warning").textContent = game.saveError && sentence(`the game is not saved: ${game.saveError}`);
    const usable = { hint: game.legal, threat: game.legal, undo: game.canUndo, draw: !game.over, resign: !game.over };
    for (const [name, can] of Object.entries(usable)) action(this.element, name).ariaDisabled = String(!can);
  }

  /** @param {Card} card */
  #say(card) {
    showCard(part(this.element, ".status"), card);
  }

  /** @param {GameView} game */
  #sayStatus(game) {
    if (game.over) {
      const entry = this.#history?.games.find(({ id }) => id === game.id);
      const rating = entry?.rated ? ` Your rating is now ${entry.rating} (${signed(entry.change)}).` : "";
      const review = () => location.assign(`#review/${encodeURIComponent(game.id)}`);
      this.#say({
        title: ["You lost", "A draw", "You won"][game.score + 1] ?? "",
        text: game.announcement + (game.unrated ? ` Unrated: ${game.unrated}.` : rating),
        verdict: game.score > 0 ? "best" : "",
        choices: { ...(game.moves.length > 0 && { "Review the game": review }), "Play again": () => this.#start() },
      });
    } else if (game.legal) {
      const opening = game.canUndo
        ? ""
        : `You play ${capital(game.side)}. Drag a piece, or click it and then its square.`;
      this.#say({
        title: (game.moves.at(-1) ?? game.start).check ? "Check! Your move" : "Your move",
        text: game.method || opening,
      });
    } else {
      this.#say({ title: "Precept is thinking…", text: game.method });
    }
  }

  /**
   * @param {Card} card
   * @param {Annotation} drawing
   */
  #advise(card, drawing) {
    this.#stage.visit(this.#stage.current?.end());
    this.#stage.board.annotate(drawing);
    this.#say(card);
  }

  /** @param {HintView} hint */
  #showHint(hint) {
    const { idea, text, reason, squares, move } = hint;
    if (idea) {
      this.#hint = hint;
      this.#advise(
        { title: "Hint", text: idea, reason, choices: { "Show the move": () => this.#revealHint(hint) } },
        { squares },
      );
    } else {
      this.#advise({ title: "Threat", text, reason }, { squares, tone: "bad", arrows: arrowFor(move, "threat") });
    }
  }

  /** @param {HintView} hint */
  #revealHint({ text, reason, squares, move }) {
    this.#advise({ title: "Hint", text, reason }, { squares, arrows: arrowFor(move, "best") });
  }

  /**
   * @param {GameView} game
   * @param {JudgementView} judgement
   */
  #interrupt(game, judgement) {
    const move = game.moves.at(-1) ?? game.start;
    const playOn = () => {
      this.#stage.board.annotate({});
      this.#sayStatus(game);
      if (!game.over) this.#act("reply");
    };
    const choices = { "Take it back": () => this.#undo(), [game.over ? "Let it stand" : "Play on"]: playOn };
    this.#advise({ ...verdictCard(move, judgement), choices }, verdictDrawing(move, judgement, false));
  }

  #confirmResignation() {
    const playOn = () => {
      this.#shown = "";
      this.#act("look");
    };
    this.#say({ title: "Resign this game?", choices: { Resign: () => this.#act("resign"), "Play on": playOn } });
    part(this.element, ".status button").focus({ preventScroll: true });
  }
}
