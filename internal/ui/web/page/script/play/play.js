// A game against Precept.

import { ask, calledOff, Refusal, report } from "../api.js";
import { arrowFor, verdictCard, verdictDrawing } from "../card.js";
import { action, instantiate, part } from "../dom.js";
import { tell } from "../notice.js";
import { Stage } from "../stage.js";
import { fromLine } from "../tree.js";
import { opponentOf, other, ratedOrWhyNot, sentence } from "../words.js";
import { Clocks } from "./clocks.js";
import { NewGameForm } from "./form.js";
import { Session } from "./session.js";
import { resultCard, Status, turnCard } from "./status.js";
import { Watch } from "./watch.js";

/** @import { Card } from "../card.js" */

/** Even an instant reply waits this long, so that the eye can follow. */
const shortestThought = 300;

export class Play {
  element = instantiate("play-view");
  #session = new Session();
  #stage = new Stage(this.element, {
    chosen: (move) => this.#move(move),
    written: (text) => (this.#lookingBack() ? this.#sayLocked() : this.#write(text)),
    locked: () => this.#sayLocked(),
    visited: () => this.#allowMoves(),
  });
  #clocks = new Clocks(this.#stage);
  #watch = new Watch((pulse) => this.#heard(pulse));
  #status = new Status(part(this.element, ".status"));
  #form = new NewGameForm(
    this.element,
    () => this.#start(),
    (name, position) => this.#switch(name, position),
  );
  /** @type {HistoryView | null} */
  #history = null;
  /** The game and revision on the board; empty if it must be drawn anew. */
  #shown = "";
  /** The player has made a move, and the server has yet to confirm it. */
  #unconfirmed = false;
  #undoing = false;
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
      resign: () => this.#status.ask("Resign this game?", "Resign", () => this.#act("resign")),
    };
    for (const [name, use] of Object.entries(tools)) {
      const tool = action(this.element, name, () => {
        if (tool.ariaDisabled === "true") return;
        this.#status.withdraw();
        use();
      });
    }
  }

  /** @param {string} id of a game; empty for the one in progress; "practice:rook" or "level:600" for a new one */
  enter(id) {
    this.#open(id).catch((error) => this.#failed(error));
  }

  leave() {
    this.#session.cancel();
    this.#watch.stop();
    this.#status.withdraw();
    this.#shown = "";
    this.#unconfirmed = false;
    this.#dropPremove();
  }

  /** @param {string} id */
  async #open(id) {
    await this.#loadHistory();
    if (!this.element.isConnected) return;
    const asked = id || this.#session.game?.id || "";
    const found = asked ? await this.#find(asked) : null;
    const current = this.#history?.current;
    // The clock of a game that was not asked for waits for the player's next move.
    this.#receive(found ?? (current ? await this.#find(current) : null) ?? (await this.#anyGame()), found !== null);
  }

  /** @param {string} id */
  async #find(id) {
    const [kind, value = ""] = id.split(":");
    const plain = { ...this.#form.choices(), side: "white", style: "", clock: "none", theirClock: "", start: "usual" };
    try {
      if (kind === "practice") return await this.#session.start({ ...plain, start: value });
      if (kind === "level") return await this.#session.start({ ...plain, level: value, coach: true });
      return await this.#session.open(id);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.status !== 404) report(error);
      return null;
    }
  }

  /** Starts a game, even if the form holds something that is refused. */
  async #anyGame() {
    try {
      return await this.#session.start(this.#form.choices());
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#form.reset();
      return this.#session.start(this.#form.choices());
    }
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
      this.#form.accepted();
      scrollTo(0, 0);
    } catch (error) {
      report(error);
      if (error instanceof Refusal && this.#session.game) this.enter(this.#session.game.id);
    }
  }

  /**
   * @param {string} name
   * @param {"on" | "off"} position
   */
  async #switch(name, position) {
    await this.#act(`${name}-${position}`);
    if (this.#session.game?.instant) this.#session.hurry();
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

  async #undo() {
    if (this.#undoing) return;
    this.#undoing = true;
    this.#dropPremove();
    await this.#act(this.#session.game?.over ? "retry" : "undo");
    this.#undoing = false;
  }

  /** @param {Pulse | null} pulse */
  #heard(pulse) {
    if (!pulse) return this.#clocks.stop();
    this.#clocks.show(pulse);
    // A flag has fallen, or the game has gone on in the terminal or in another tab.
    if (pulse.revision !== this.#session.game?.revision && !this.#session.busy()) this.#act("look");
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
    if (game && this.#unconfirmed) {
      this.#unconfirmed = false;
      this.#dropPremove();
      this.#stage.load(fromLine(game.start, game.moves));
    }
    if (game && error instanceof Refusal) {
      this.#shown = "";
      this.#status.say({
        title: "The game is waiting",
        text: sentence(error.message),
        choices: { "Go on": () => this.enter(game.id) },
      });
    } else {
      report(error);
    }
  }

  /**
   * @param {GameView} game
   * @param {boolean} resume whether the clock of a game that is not yet on show starts at once
   */
  #receive(game, resume = true) {
    if (!this.element.isConnected) return;
    if (game.id !== this.#watch.id) {
      this.#clocks.show(game);
      this.#watch.start(game.id, resume);
    }
    if (game.refusal) tell(game.refusal);
    if (game.refusal || game.interruption) this.#dropPremove();
    this.#describe(game);
    const changed = this.#shown !== game.id + game.revision;
    if (changed) {
      this.#shown = game.id + game.revision;
      this.#session.hurry(); // a pause before a reply belongs to the position that has gone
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
    if (!game.over && shown === this.#shown) await this.#awaitReply();
  }

  async #awaitReply() {
    const shown = this.#shown;
    const game = await this.#session.act("think");
    this.#receive(game);
    const hurried = game.clocks && game.clocks[other(game.side)] < 20_000;
    await this.#session.wait(Math.max(game.pause ?? 0, hurried ? 0 : shortestThought));
    if (shown === this.#shown) await this.#act("reply");
  }

  #allowMoves() {
    const { game } = this.#session;
    if (!game || game.over || this.#lookingBack()) this.#stage.picker.allow(null, null);
    else this.#stage.picker.allow(game.side, this.#unconfirmed ? null : game.legal);
  }

  #lookingBack() {
    return Boolean(this.#stage.current?.next());
  }

  #sayLocked() {
    const back = () => this.#stage.visit(this.#stage.current?.end());
    if (this.#session.game?.over) tell("This game is over. To try other moves, review it");
    else if (this.#lookingBack()) tell("You are looking at an earlier move", { "Back to the game": back });
  }

  /** @param {GameView} game */
  #describe(game) {
    this.#stage.name(game.side, { name: "You", rating: String(this.#history?.rating ?? "") });
    this.#stage.name(other(game.side), { name: "Precept", rating: opponentOf(game) });
    this.#form.coach.checked = game.coach;
    this.#form.instant.checked = game.instant;
    part(this.element, ".title").textContent = game.title || "Game";
    part(this.element, ".terms").textContent = [game.clock, ratedOrWhyNot(game)].filter(Boolean).join(" · ");
    part(this.element, ".warning").textContent = game.saveError && sentence(`the game is not saved: ${game.saveError}`);
    const usable = { hint: game.legal, threat: game.legal, undo: game.canUndo, draw: !game.over, resign: !game.over };
    for (const [name, can] of Object.entries(usable)) action(this.element, name).ariaDisabled = String(!can);
  }

  /** @param {GameView} game */
  #sayStatus(game) {
    if (!game.over) return this.#status.say(turnCard(game, () => this.#act("draw")));
    this.#status.withdraw();
    this.#status.say(this.#resultCard(game));
  }

  /** @param {GameView} game */
  #resultCard(game) {
    const entry = this.#history?.games.find(({ id }) => id === game.id);
    return resultCard(game, entry, () => this.#act("again"));
  }

  /**
   * @param {Card} card
   * @param {Annotation} drawing
   */
  #advise(card, drawing) {
    this.#stage.visit(this.#stage.current?.end());
    this.#stage.board.annotate(drawing);
    this.#status.say(card);
    scrollTo(0, 0); // the board and the card fit on the first screen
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
      this.#awaitReply().catch((error) => this.#failed(error));
    };
    const verdict = verdictCard(move, judgement);
    const takeBack = { "Take it back": () => this.#undo() };
    /** @type {Card} */
    let card = { ...verdict, choices: { ...takeBack, "Play on": playOn } };
    if (game.over) {
      const { title, text, choices } = this.#resultCard(game);
      card = {
        ...verdict,
        title,
        text: `${text} ${verdict.title}. ${verdict.text}`,
        choices: { ...takeBack, ...choices },
      };
    }
    this.#advise(card, verdictDrawing(move, judgement, false));
  }
}
