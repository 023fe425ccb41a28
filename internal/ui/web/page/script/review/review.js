// The review of a game: a verdict on every move, with the reason on the board and a chance to do better.

import { ask, Latest, Refusal, report, stream } from "../api.js";
import { showCard, verdictCard, verdictDrawing } from "../card.js";
import { instantiate, make, part } from "../dom.js";
import { moveMarks, signOf } from "../marks.js";
import { sides } from "../stage.js";
import { Explorer } from "../study/explorer.js";
import { Study } from "../study/study.js";
import { MoveNode } from "../tree.js";
import { capital, counted, moveNumber, sentence } from "../words.js";
import { Graph } from "./graph.js";
import { Report } from "./report.js";

/** @import { Card } from "../card.js" */

export class Review {
  element = instantiate("review-view");
  /** @type {MoveNode[]} the game as it was played, from its start */
  #played = [];
  /** @type {MoveNode | null} the error that the user is trying to improve on */
  #retrying = null;
  /** @type {MoveNode | null} the error whose better move the user has asked to see */
  #revealed = null;
  /** @type {WeakSet<MoveNode>} the moves that the user has made here, as against an author or the coach */
  #own = new WeakSet();
  #reviewing = new Latest();
  #judging = new Latest();
  #explorer = new Explorer(this.element, { visited: (node) => this.#visited(node) });
  #stage = this.#explorer.stage;
  #graph = new Graph(part(this.element, ".graph"), (ply) => this.#stage.visit(this.#played[ply]));
  #report = new Report(part(this.element, ".report"), {
    visit: (node) => this.#backTo(node),
    retry: (node) => this.#retry(node),
  });
  #study = new Study(this.element, "review", this.#stage, {
    opened: (view, root) => this.#begin(view, root),
    none: () => this.#invite().catch(report),
  });

  /** @param {string} id of a review or a saved game, or empty for the review that was last shown */
  enter(id) {
    this.#study.enter(id);
  }

  leave() {
    this.#study.leave();
    this.#reviewing.cancel();
    this.#judging.cancel();
    this.#explorer.stop();
  }

  /** @param {Blob} file */
  open(file) {
    this.#study.upload(file).catch(report);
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
   * @param {StudyView} view
   * @param {MoveNode} root
   */
  #begin(view, root) {
    this.#reviewing.cancel();
    this.#played = root.line();
    this.#retrying = view.place.retrying ? (this.#played[view.place.retrying] ?? null) : null;
    const result = view.result.replace("*", "Unfinished").replaceAll("1/2", "½").replace("-", "–");
    part(this.element, ".terms").textContent = result;
    this.#present(view.review);
    if (!view.review) this.#run(view);
  }

  /** @param {StudyView} view */
  async #run(view) {
    const progress = make("progress", "");
    progress.ariaLabel = "Moves judged";
    this.#say({ title: "Reviewing…", text: progress });
    try {
      /** @type {AsyncGenerator<ReviewUpdate>} */
      const updates = stream(`studies/${view.id}/review`, { game: view.chosen }, this.#reviewing.renew());
      for await (const { done, total, review } of updates) {
        Object.assign(progress, { max: total, value: done });
        if (!review) continue;
        view.review = review;
        this.#present(review);
        if (this.#stage.current) this.#stage.load(this.#stage.current);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      const choices = error.status === 429 ? { "Try again": () => this.#run(view) } : {};
      this.#say({ title: "No review", text: sentence(error.message), choices });
    }
  }

  /** @param {ReviewView | null} review */
  #present(review) {
    for (const [ply, node] of this.#played.entries()) node.judgement = review?.moves[ply - 1] ?? null;
    part(this.element, ".title").textContent = review?.opening || "Review";
    part(this.element, ".standing").textContent = "";
    this.#graph.show(review);
    this.#report.show(review, this.#errors());
  }

  #errors() {
    return this.#played.flatMap((node) => {
      const { judgement } = node;
      return judgement?.isError ? { node, judgement } : [];
    });
  }

  /** @param {MoveNode} node */
  #visited(node) {
    this.#judging.cancel();
    const fork = this.#retrying?.parent;
    if (node !== fork && node.parent !== fork) this.#retrying = null;
    if (node !== this.#revealed) this.#revealed = null;
    if (!this.#study.editor.has(node)) this.#own.add(node);
    this.element.classList.toggle("retrying", this.#retrying !== null);
    this.#study.editor.visited(node, this.#retrying ? this.#played.indexOf(this.#retrying) : 0);
    const review = this.#study.view?.review;
    if (!review) return;
    const ply = node.path().findLastIndex((step, i) => step === this.#played[i]);
    this.#graph.point(ply);
    this.#report.highlight(this.#retrying ?? node);
    const { judgement } = node;
    const standing = judgement ?? review.moves[ply - 1] ?? review.start;
    this.#explorer.showChances(standing);
    part(this.element, ".standing").textContent = standing.score.replace(/^(#?)-/, "$1−");

    if (this.#retrying && node === fork) this.#challenge(this.#retrying);
    else if (judgement) this.#explain(node, judgement);
    else if (node.parent) this.#judge(node).catch(report);
    else this.#sayOverview();
  }

  #sayOverview() {
    const { view } = this.#study;
    const errors = this.#errors();
    const first = errors[0]?.node;
    const own = errors.find(({ node }) => node.frame.turn !== this.#stage.board.bottom)?.node ?? first;
    this.#say({
      title: first ? `${counted(errors.length, "error")} to learn from` : "A game without errors",
      text: "Step through the moves with the arrow keys, or click the graph. Make a move of your own at any point to have it judged.",
      choices: {
        ...(first && own && { "First error": () => this.#goTo(first), "Find better moves": () => this.#retry(own) }),
        // A review from an earlier release has none.
        ...(view && !view.review?.moves.some(({ idea }) => idea) && { "Look for ideas": () => this.#run(view) }),
      },
    });
  }

  /** @param {MoveNode} node a move that is not in the game */
  async #judge(node) {
    this.#say({ title: `${moveNumber(node.frame)} ${node.frame.san}`, text: "Judging…" });
    /** @type {JudgementView} */
    const judgement = await ask("judge", node.place(), this.#judging.renew());
    node.judgement = judgement;
    // The verdict on a move of the user's is kept with it, unless it has been marked already.
    const mark = moveMarks.find((known) => signOf(known) === judgement.mark);
    if (mark && this.#own.has(node) && node.marks.length === 0) this.#study.editor.write(node, { marks: [mark] });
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
    // The coach's other sentences name the better move, so they wait for whoever may want to find it.
    const withheld =
      judgement.isError && (retrying !== null || (this.#played.includes(node) && node !== this.#revealed));
    if (withheld) card.text = judgement.allows || "There is a better move.";
    if (retrying && judgement.isError) {
      card.text = `${node === retrying ? "That is the move of the game." : "That is not it either."} ${card.text}`;
      card.choices = { "Try again": () => this.#retry(retrying), "Show the answer": () => this.#reveal(retrying) };
    } else if (retrying) {
      card.text = `Well found. ${card.text}`;
      card.choices = {
        ...(next && { "Next error": () => this.#retry(next) }),
        "Back to the game": () => this.#backTo(retrying),
      };
    } else if (!this.#played.includes(node)) {
      const fork = node.path().findLast((step) => this.#played.includes(step));
      card.choices = { "Back to the game": () => this.#stage.visit(fork?.next() ?? fork) };
    } else if (withheld) {
      card.choices = { "Try again": () => this.#retry(node), "Show the answer": () => this.#reveal(node), ...onward };
    } else {
      card.choices = { ...(judgement.isError && { "Better line": () => this.#showBetter(node) }), ...onward };
    }
    this.#say(card);
    this.#stage.board.annotate(verdictDrawing(node.frame, judgement, !withheld));
  }

  /** @param {MoveNode} error */
  #reveal(error) {
    this.#revealed = error;
    this.#backTo(error);
  }

  /** @param {MoveNode} node a move of the game, which ends any trying again */
  #backTo(node) {
    this.#retrying = null;
    this.#goTo(node);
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
      text: `The game went ${moveNumber(frame)} ${frame.san}${error.judgement?.mark ?? ""}. Make your move on the board.`,
      choices: { "Show the answer": () => this.#reveal(error), "Back to the game": () => this.#backTo(error) },
    });
  }

  /** @param {MoveNode} error */
  #showBetter(error) {
    const [first, ...rest] = error.judgement?.better ?? [];
    const start = first && error.parent?.add(first);
    if (!start) return;
    this.#study.editor.keep(rest.reduce((node, move) => node.add(move), start));
    this.#stage.load(start);
  }

  /** @param {MoveNode | null} node */
  #goTo(node) {
    this.#stage.visit(node);
    scrollTo(0, 0); // the board and the card fit on the first screen
  }

  /** @param {Card} card */
  #say(card) {
    showCard(part(this.element, ".status"), card);
  }
}
