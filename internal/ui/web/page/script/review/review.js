// The review of a game: a verdict on every move, with the reason on the board and a chance to do better.

import { ask, fetchFile, Latest, Refusal, report, stream } from "../api.js";
import { showCard, verdictCard, verdictDrawing } from "../card.js";
import { action, download, instantiate, make, part } from "../dom.js";
import { Explorer } from "../explorer.js";
import { Memory } from "../memory.js";
import { gameRoute } from "../play/session.js";
import { Source } from "../source.js";
import { sides } from "../stage.js";
import { fromList, MoveNode } from "../tree.js";
import { capital, counted, moveNumber, sentence } from "../words.js";
import { Graph } from "./graph.js";
import { Report } from "./report.js";

/** @import { Analyse } from "../analyse/analyse.js" */
/** @import { Card } from "../card.js" */
/** @typedef {{game: ImportView, review: ReviewView | null, bottom: Side}} Subject */

export class Review {
  element = instantiate("review-view");
  /** @type {Memory<Subject>} */
  #memory = new Memory("review", "sessionStorage");
  /** @type {Subject | null} */
  #subject = null;
  /** @type {MoveNode[]} the game as it was played, from its start */
  #played = [];
  /** @type {WeakMap<MoveNode, JudgementView>} */
  #judgements = new WeakMap();
  /** @type {MoveNode | null} the error that the user is trying to improve on */
  #retrying = null;
  #reviewing = new Latest();
  #judging = new Latest();
  #explorer = new Explorer(this.element, { visited: (node) => this.#visited(node) });
  #stage = this.#explorer.stage;
  #graph = new Graph(part(this.element, ".graph"), (ply) => this.#stage.visit(this.#played[ply]));
  #report = new Report(part(this.element, ".report"), {
    visit: (node) => this.#goTo(node),
    retry: (node) => this.#retry(node),
  });
  #source = new Source(this.element, (game) => {
    history.replaceState(null, "", "#review");
    this.#begin({ game, review: null, bottom: "white" });
  });

  /** @param {Analyse} analyse */
  constructor(analyse) {
    action(this.element, "download", () => download("precept-review.pgn", this.#subject?.review?.annotated ?? ""));
    action(this.element, "analyse", () => {
      const { current, board } = this.#stage;
      if (!current || !this.#subject) return;
      const { white, black } = this.#subject.game;
      analyse.takeOver(current, { white, black }, board.bottom);
    });
  }

  /** @param {string} id of a saved game, or empty for the review that was last shown */
  enter(id) {
    const known = this.#subject ?? this.#memory.get();
    if (id) this.#openSaved(id, known).catch(report);
    else if (known?.review && known === this.#subject) this.#stage.visit(this.#stage.current);
    else if (known) this.#begin(known);
    else this.#invite().catch(report);
  }

  leave() {
    this.#reviewing.cancel();
    this.#judging.cancel();
    this.#explorer.stop();
  }

  /** @param {Blob} file */
  open(file) {
    this.#source.open(file);
  }

  async #invite() {
    const signal = this.#reviewing.renew();
    /** @type {[PositionView, HistoryView]} */
    const [{ frame }, { games }] = await Promise.all([ask("position", {}, signal), ask("games", undefined, signal)]);
    const last = games.at(-1);
    for (const side of sides) this.#stage.name(side, { name: capital(side), rating: "" });
    this.#stage.load(new MoveNode(frame));
    this.#say({
      title: "Which game?",
      text: "Paste a PGN or drop a file. Precept judges every move, and shows you the reason for each error on the board.",
      choices: last ? { "Review my last game": () => location.assign(`#review/${encodeURIComponent(last.id)}`) } : {},
    });
  }

  /**
   * @param {string} id
   * @param {Subject | null} known
   */
  async #openSaved(id, known) {
    const signal = this.#reviewing.renew();
    try {
      /** @type {[GameView, ImportView]} */
      const [{ side }, game] = await Promise.all([
        ask(gameRoute(id), { action: "look" }, signal),
        fetchFile(gameRoute(id), signal).then((file) => ask("import", file, signal)),
      ]);
      this.#begin({ game, review: known?.game.pgn === game.pgn ? known.review : null, bottom: side });
    } catch (error) {
      if (error instanceof Refusal) this.enter("");
      throw error;
    }
  }

  /** @param {Subject} subject */
  #begin(subject) {
    const { game } = subject;
    this.#reviewing.cancel();
    this.element.classList.add("loaded");
    this.#subject = subject;
    this.#retrying = null;
    this.#played = fromList(game.nodes)[0]?.line() ?? [];
    for (const side of sides) this.#stage.name(side, game[side]);
    this.#stage.orient(subject.bottom);
    part(this.element, ".terms").textContent = game.result
      .replace("*", "Unfinished")
      .replaceAll("1/2", "½")
      .replace("-", "–");
    this.#present(subject, this.#played[0]);
    if (!subject.review && this.element.isConnected) this.#run(subject);
  }

  /** @param {Subject} subject */
  async #run(subject) {
    const progress = make("progress", "");
    progress.ariaLabel = "Moves judged";
    this.#say({ title: "Reviewing…", text: progress });
    try {
      /** @type {AsyncGenerator<ReviewUpdate>} */
      const updates = stream("review", new Blob([subject.game.pgn]), this.#reviewing.renew());
      for await (const { done, total, review, failure } of updates) {
        Object.assign(progress, { max: total, value: done });
        if (failure) throw new Refusal(failure, 0);
        if (!review) continue;
        subject.review = review;
        this.#present(subject, this.#stage.current);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      const choices = error.status === 429 ? { "Try again": () => this.#run(subject) } : {};
      this.#say({ title: "No review", text: sentence(error.message), choices });
    }
  }

  /**
   * @param {Subject} subject
   * @param {MoveNode | null | undefined} current
   */
  #present(subject, current) {
    const { review } = subject;
    this.#memory.set(subject);
    for (const [index, judgement] of review?.moves.entries() ?? []) {
      const node = this.#played[index + 1];
      if (node) this.#record(node, judgement);
    }
    part(this.element, ".title").textContent = review?.opening || "Review";
    this.#graph.show(review);
    this.#report.show(review, this.#errors());
    if (current) this.#stage.load(current);
  }

  /**
   * @param {MoveNode} node
   * @param {JudgementView} judgement
   */
  #record(node, judgement) {
    this.#judgements.set(node, judgement);
    node.mark = judgement.mark || (judgement.verdict === "book" ? node.mark : "");
    node.verdict = judgement.mark ? judgement.verdict : "";
  }

  #errors() {
    return this.#played.flatMap((node) => {
      const judgement = this.#judgements.get(node);
      return judgement?.isError ? { node, judgement } : [];
    });
  }

  /** @param {MoveNode} node */
  #visited(node) {
    this.#judging.cancel();
    const review = this.#subject?.review;
    if (!review) return;
    const path = node.path();
    const ply = path.findLastIndex((step, i) => step === this.#played[i]);
    const fork = this.#retrying?.parent;
    if (node === this.#retrying || (node !== fork && node.parent !== fork)) this.#retrying = null;
    this.#graph.point(ply);
    this.#report.highlight(this.#retrying ?? node);
    const judgement = this.#judgements.get(node);
    this.#explorer.showChances(judgement ?? review.moves[ply - 1] ?? review.start);

    if (this.#retrying && node === fork) this.#challenge(this.#retrying);
    else if (judgement) this.#explain(node, judgement);
    else if (node.parent) this.#judge(node).catch(report);
    else this.#sayOverview();
  }

  #sayOverview() {
    const errors = this.#errors();
    const first = errors[0]?.node;
    const own = errors.find(({ node }) => node.frame.turn !== this.#stage.board.bottom)?.node ?? first;
    this.#say({
      title: first ? `${counted(errors.length, "error")} to learn from` : "A game without errors",
      text: "Step through the moves with the arrow keys, or click the graph. Make a move of your own at any point to have it judged.",
      choices:
        first && own ? { "First error": () => this.#goTo(first), "Find better moves": () => this.#retry(own) } : {},
    });
  }

  /** @param {MoveNode} node a move that is not in the game */
  async #judge(node) {
    this.#say({ title: `${moveNumber(node.frame)} ${node.frame.san}`, text: "Judging…" });
    this.#record(node, await ask("judge", node.place(), this.#judging.renew()));
    this.#stage.load(node);
  }

  /**
   * @param {MoveNode} node
   * @param {JudgementView} judgement
   */
  #explain(node, judgement) {
    const card = verdictCard(node.frame, judgement);
    const retrying = this.#retrying;
    const ply = node.path().length - 1;
    const later = this.#errors().filter((error) => this.#played.indexOf(error.node) > ply);
    // Someone who is trying again stays with one side.
    const next = later.find((error) => !retrying || error.node.frame.turn === node.frame.turn)?.node;
    const onward = next ? { "Next error": () => this.#goTo(next) } : {};
    if (retrying && judgement.isError) {
      // The coach's sentences may name the better move, so they wait until the user gives up.
      card.text = "That is not it either. The board shows what is wrong with it.";
      card.choices = { "Try again": () => this.#retry(retrying), "Show the answer": () => this.#showBetter(retrying) };
    } else if (retrying) {
      card.text = `Well found. ${judgement.text}`;
      card.choices = {
        ...(next && { "Next error": () => this.#retry(next) }),
        "Back to the game": () => this.#goTo(retrying),
      };
    } else if (!this.#played.includes(node)) {
      const fork = node.path().findLast((step) => this.#played.includes(step));
      card.choices = { "Back to the game": () => this.#stage.visit(fork?.children[0] ?? fork) };
    } else if (judgement.isError) {
      card.choices = { "Try again": () => this.#retry(node), "Better line": () => this.#showBetter(node), ...onward };
    } else {
      card.choices = onward;
    }
    this.#say(card);
    this.#stage.board.annotate(verdictDrawing(node.frame, judgement, !retrying));
  }

  /** @param {MoveNode} error */
  #retry(error) {
    this.#retrying = error;
    this.#goTo(error.parent);
  }

  /** @param {MoveNode} error */
  #challenge(error) {
    const { frame } = error;
    this.#say({
      title: `Find a better move for ${capital(error.parent?.frame.turn ?? "")}`,
      text: `The game went ${moveNumber(frame)} ${frame.san}${error.mark}. Make your move on the board.`,
      choices: { "Show the answer": () => this.#showBetter(error), "Back to the game": () => this.#goTo(error) },
    });
  }

  /** @param {MoveNode} error */
  #showBetter(error) {
    const [first, ...rest] = this.#judgements.get(error)?.better ?? [];
    const start = first && error.parent?.add(first);
    if (!start) return;
    rest.reduce((node, move) => node.add(move), start);
    this.#retrying = null;
    this.#stage.load(start);
  }

  /** @param {MoveNode | null} node */
  #goTo(node) {
    this.#stage.visit(node);
    part(this.element, ".board").scrollIntoView({ block: "nearest" });
  }

  /** @param {Card} card */
  #say(card) {
    showCard(part(this.element, ".status"), card);
  }
}
