// The analysis board.

import { ask, report } from "../api.js";
import { action, find, instantiate, part } from "../dom.js";
import { Explorer } from "../explorer.js";
import { Memory } from "../memory.js";
import { Source } from "../source.js";
import { sides } from "../stage.js";
import { fromList, MoveNode, toList } from "../tree.js";
import { Lines } from "./lines.js";
import { Principles } from "./principles.js";

/** @typedef {Record<Side, Player>} Players */

/** @type {Players} */
const nobody = { white: { name: "White", rating: "" }, black: { name: "Black", rating: "" } };

export class Analyse {
  element = instantiate("analyse-view");
  /** @type {Memory<{list: ListedNode[], index: number, players: Players, bottom: Side}>} */
  #memory = new Memory("analysis", "sessionStorage");
  #players = nobody;
  #fen = find(this.element, "[name=fen]", HTMLInputElement);
  #explorer = new Explorer(this.element, {
    visited: (node) => this.#visited(node),
    described: (node, position) => this.#described(node, position),
  });
  #principles = new Principles(part(this.element, ".why"), () => this.#draw());
  #lines = new Lines(part(this.element, ".engine"), this.#explorer, () => this.#draw());
  #source = new Source(this.element, (game) => {
    const [root] = fromList(game.nodes);
    if (root) this.#show(root, { white: game.white, black: game.black }, "white");
  });

  constructor() {
    action(this.element, "reset", () => this.#reset().catch(report));
    this.#fen.addEventListener("focus", () => this.#fen.select());
  }

  enter() {
    const { stage } = this.#explorer;
    const saved = stage.current ? null : this.#memory.get();
    const node = saved && fromList(saved.list)[saved.index];
    if (saved && node) this.#show(node, saved.players, saved.bottom);
    else if (stage.current) stage.load(stage.current);
    else this.#reset().catch(report);
  }

  leave() {
    this.#explorer.stop();
    this.#lines.stop();
    const { current, board } = this.#explorer.stage;
    if (current) this.#memory.set({ ...toList(current), players: this.#players, bottom: board.bottom });
  }

  /** @param {Blob} file */
  open(file) {
    this.#source.open(file);
  }

  /**
   * Goes to a copy of another view's game.
   * @param {MoveNode} node
   * @param {Players} players
   * @param {Side} bottom
   */
  takeOver(node, players, bottom) {
    const { list, index } = toList(node);
    this.#show(fromList(list)[index] ?? node, players, bottom);
    location.hash = "analyse";
  }

  async #reset() {
    const before = this.#explorer.stage.current;
    /** @type {PositionView} */
    const { frame } = await ask("position", {});
    if (before === this.#explorer.stage.current) this.#show(new MoveNode(frame), nobody, "white");
  }

  /**
   * @param {MoveNode} node
   * @param {Players} players
   * @param {Side} bottom
   */
  #show(node, players, bottom) {
    const { stage } = this.#explorer;
    this.#players = players;
    for (const side of sides) stage.name(side, players[side]);
    stage.orient(bottom);
    stage.load(node);
  }

  /** @param {MoveNode} node */
  #visited(node) {
    this.#fen.value = node.frame.fen;
    this.#principles.forgetChoice();
    this.#lines.stop();
  }

  /**
   * @param {MoveNode} node
   * @param {PositionView} position
   */
  #described(node, position) {
    this.#principles.show(position);
    if (this.element.isConnected) this.#lines.follow(node.place(), position);
  }

  #draw() {
    this.#explorer.stage.board.annotate({ arrows: this.#lines.arrows(), squares: this.#principles.squares() });
  }
}
