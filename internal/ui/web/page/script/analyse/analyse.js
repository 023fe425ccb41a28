// The analysis board.

import { Latest, Refusal, report, stream } from "../api.js";
import { showCard, verdictCard, verdictDrawing } from "../card.js";
import { action, find, instantiate, part } from "../dom.js";
import { Explorer } from "../study/explorer.js";
import { Study } from "../study/study.js";
import { moveNumber, sentence } from "../words.js";
import { Lines } from "./lines.js";
import { Plans } from "./plans.js";
import { Principles } from "./principles.js";
import { Setup } from "./setup.js";

/** @import { Card } from "../card.js" */
/** @import { MoveNode } from "../tree.js" */

export class Analyse {
  element = instantiate("analyse-view");
  #advice = new Latest();
  /** @type {Annotation} what is wrong with the move that led to this position */
  #fault = {};
  #fen = find(this.element, "[name=fen]", HTMLInputElement);
  #explorer = new Explorer(this.element, {
    visited: (node) => this.#visited(node),
    described: (node, position) => this.#described(node, position),
  });
  #stage = this.#explorer.stage;
  #study = new Study(this.element, "analysis", this.#stage, {});
  #plans = new Plans(part(this.element, ".plans"), () => this.#draw());
  #principles = new Principles(part(this.element, ".why"), () => this.#draw());
  #lines = new Lines(part(this.element, ".engine"), this.#explorer, () => this.#draw());

  constructor() {
    const setup = new Setup(this.element, (fen) => this.#study.upload(new Blob([fen])));
    action(
      this.element,
      "setup",
      () => this.#stage.current && setup.show(this.#stage.current.frame, this.#stage.board.bottom),
    );
    action(this.element, "reset", () => this.#study.startAfresh().catch(report));
    this.#fen.addEventListener("focus", () => this.#fen.select());
  }

  /** @param {string} id */
  enter(id) {
    this.#study.enter(id);
  }

  leave() {
    this.#study.leave();
    this.#explorer.stop();
    this.#advice.cancel();
    this.#lines.stop();
  }

  /** @param {Blob} file */
  open(file) {
    this.#study.upload(file).catch(report);
  }

  /** @param {MoveNode} node */
  #visited(node) {
    const { frame, parent } = node;
    this.#study.editor.visited(node);
    this.#advice.cancel();
    this.#fen.value = frame.fen;
    this.#fault = {};
    part(this.element, ".known").textContent = "";
    this.#plans.expire();
    this.#principles.forgetChoice();
    this.#lines.stop();
    if (parent) this.#say({ title: `${moveNumber(frame)} ${frame.san}` });
    else
      this.#say({
        title: "Why not this?",
        text: "Make any move on the board, and the coach says what is good or bad about it.",
      });
  }

  /**
   * @param {MoveNode} node
   * @param {PositionView} position
   */
  #described(node, position) {
    this.#principles.show(position);
    if (position.outcome) this.#plans.show(null);
    if (this.element.isConnected) this.#lines.follow(node.place(), position, this.#consult(node, !position.outcome));
  }

  /**
   * @param {MoveNode} node
   * @param {boolean} withLesson
   */
  async #consult(node, withLesson) {
    try {
      /** @type {AsyncGenerator<AdviceView>} */
      const parts = stream("advice", node.place(), this.#advice.renew());
      for await (const { known, move, lesson } of parts) {
        if (known) part(this.element, ".known").textContent = `Tablebase: ${known}`;
        if (move) this.#explain(node, move);
        if (lesson && withLesson) this.#plans.show(lesson);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) return report(error);
      const choices = { "Ask again": () => this.#consult(node, withLesson) };
      this.#say({ title: "The coach has no answer", text: sentence(error.message), choices });
    }
  }

  /**
   * @param {MoveNode} node
   * @param {JudgementView} judgement
   */
  #explain(node, judgement) {
    this.#say(verdictCard(node.frame, judgement));
    if (judgement.isError) this.#fault = verdictDrawing(node.frame, judgement, false);
    this.#draw();
  }

  /** @param {Card} card */
  #say(card) {
    showCard(part(this.element, ".status"), card);
  }

  /** What is pointed at comes first, then the fault of the last move, and then the best moves. */
  #draw() {
    const squares = [...this.#lines.squares(), ...this.#plans.squares(), ...this.#principles.squares()];
    const asked = squares.length > 0 || this.#lines.pointedAt();
    const drawing = { arrows: this.#lines.arrows(), squares };
    this.#stage.board.annotate(
      asked || !this.#fault.arrows?.length ? { ...drawing, badge: this.#fault.badge } : this.#fault,
    );
  }
}
