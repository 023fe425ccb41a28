// What the user does to a game's tree. Each change is shown, and sent to be saved.

import { ask, report } from "../api.js";
import { action } from "../dom.js";
import { arrowOf, drawingOf } from "../marks.js";
import { tell } from "../notice.js";
import { fromList } from "../tree.js";
import { moveNumber } from "../words.js";
import { Notes } from "./notes.js";
import { flush, post } from "./outbox.js";

/** @import { Stage } from "../stage.js" */
/** @import { MoveNode } from "../tree.js" */

export class Editor {
  /** @type {StudyView | null} */
  #view = null;
  /** @type {WeakSet<MoveNode>} the nodes that the server has, or has been sent */
  #known = new WeakSet();
  /** @type {string[]} the drawings on the current position that are kept out of sight */
  #hidden = [];
  #stage;

  /**
   * @param {HTMLElement} element
   * @param {Stage} stage
   */
  constructor(element, stage) {
    this.#stage = stage;
    const notes = new Notes(element, {
      written: (node, written, was) => this.write(node, written, was),
      closed: (node) => this.#catchUp(node).catch(report),
      promote: (node) => this.#promote(node),
      remove: (node) => this.#remove(node),
    });
    action(element, "notes", () => stage.current && notes.show(stage.current));
    stage.board.keepSketches((arrows) => {
      const drawings = [...this.#hidden, ...arrows.map(drawingOf)];
      if (stage.current) this.write(stage.current, { drawings }, { drawings: stage.current.drawings });
    });
  }

  /**
   * @param {StudyView} view
   * @param {MoveNode[]} nodes of its game
   */
  attach(view, nodes) {
    this.#view = view;
    this.#known = new WeakSet(nodes);
  }

  /**
   * Makes a node the current one, and saves its move if that is new.
   * @param {MoveNode} node
   * @param {number} retrying the ply that is being tried again, whose answer the drawings might give away
   */
  visited(node, retrying = 0) {
    this.#hidden = retrying ? node.drawings : [];
    this.#stage.board.showSketches(retrying ? [] : node.drawings.map(arrowOf));
    this.keep(node);
    this.#post("visit", node, { bottom: this.#stage.board.bottom, retrying });
  }

  /** @param {MoveNode} node */
  has(node) {
    return this.#known.has(node);
  }

  /** @param {MoveNode} node saved with the moves that lead to it */
  keep(node) {
    if (this.#known.has(node)) return;
    for (const step of node.path()) this.#known.add(step);
    this.#post("write", node);
  }

  /**
   * @param {MoveNode} node
   * @param {Partial<NodeNotes>} notes
   * @param {Change["was"]} was
   */
  write(node, notes, was = {}) {
    Object.assign(node, notes);
    this.#post("write", node, { ...notes, was });
    this.#stage.relist();
  }

  /** @param {MoveNode} node takes its comment as it was saved, with what another tab may have added */
  async #catchUp(node) {
    const [view, comment] = [this.#view, node.comment];
    await flush();
    if (!view || view !== this.#view) return;
    /** @type {StudyView} */
    const { nodes } = await ask("studies/open", { id: view.id, game: view.chosen });
    const saved = fromList(nodes)[0]?.follow(node.place().moves);
    if (saved?.frame.fen !== node.frame.fen || node.comment !== comment || saved.comment === comment) return;
    node.comment = saved.comment;
    this.#stage.relist();
  }

  /** @param {MoveNode} node */
  #promote(node) {
    const branch = node.branch();
    if (!branch) return;
    branch.promote();
    this.#post("promote", branch);
    this.#stage.relist();
  }

  /** @param {MoveNode} node */
  #remove(node) {
    const { parent, frame } = node;
    const view = this.#view;
    if (!parent) return;
    const led = parent.children[0] === node && !parent.final;
    node.remove();
    this.#post("remove", node);
    this.#stage.load(parent);
    const restore = () => {
      if (view !== this.#view) return;
      for (const { line, notes } of node.subtree()) {
        const restored = line.reduce((step, move) => step.add(move), parent);
        this.#known.add(restored);
        this.#post("write", Object.assign(restored, notes), notes);
      }
      if (led) this.#promote(parent.add(frame));
      this.#stage.load(parent.add(frame));
    };
    tell(`The line from ${moveNumber(frame)} ${frame.san} is deleted`, { "Put it back": restore });
  }

  /**
   * @param {Change["action"]} action
   * @param {MoveNode} node
   * @param {Partial<Change>} details
   */
  #post(action, node, details = {}) {
    if (!this.#view) return;
    if (action !== "visit") this.#view.blank = false;
    post(this.#view.id, { ...details, action, game: this.#view.chosen, line: node.place().moves });
  }
}
