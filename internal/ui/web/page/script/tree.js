// A game with its variations. A node's first child continues its line.

export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  comment = "";
  mark = "";
  verdict = "";

  /**
   * @param {Frame} frame
   * @param {MoveNode | null} parent
   */
  constructor(frame, parent = null) {
    this.frame = frame;
    this.parent = parent;
  }

  /**
   * Returns the child for a move, adding it if it is new.
   * @param {Frame} frame
   */
  add(frame) {
    const known = this.children.find((child) => child.frame.san === frame.san);
    if (known) return known;
    const child = new MoveNode(frame, this);
    this.children.push(child);
    return child;
  }

  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }

  /** @returns {MoveNode[]} from the start to this node */
  path() {
    /** @type {MoveNode[]} */
    const nodes = [this];
    for (let node = this.parent; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** @returns {MoveNode[]} from this node to the end of its line */
  line() {
    /** @type {MoveNode[]} */
    const nodes = [this];
    for (let node = this.children[0]; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** @returns {MoveNode} */
  root() {
    return this.path()[0] ?? this;
  }

  /** @returns {MoveNode} */
  end() {
    return this.line().at(-1) ?? this;
  }

  /** @returns {Place} how the server is told of this position, with the history that repetition needs */
  place() {
    const moves = this.path().map((node) => node.frame.san);
    return { fen: this.root().frame.fen, moves: moves.slice(1) };
  }
}

/**
 * Builds the nodes of a tree that comes as a list, and returns them in the same order.
 * @param {ListedNode[]} list
 */
export function fromList(list) {
  /** @type {MoveNode[]} */
  const nodes = [];
  for (const { frame, parent, comment = "", mark = "" } of list) {
    const node = nodes[parent]?.add(frame) ?? new MoveNode(frame);
    node.comment ||= comment;
    node.mark ||= mark;
    nodes.push(node);
  }
  return nodes;
}

/**
 * Lists the whole tree that a node belongs to.
 * @param {MoveNode} current
 * @returns {{list: ListedNode[], index: number}} with the place of that node in the list
 */
export function toList(current) {
  const queue = [{ node: current.root(), parent: -1 }];
  for (const [parent, { node }] of queue.entries()) queue.push(...node.children.map((node) => ({ node, parent })));
  return {
    list: queue.map(({ node: { frame, comment, mark }, parent }) => ({ frame, parent, comment, mark })),
    index: queue.findIndex(({ node }) => node === current),
  };
}

/**
 * Builds a game without variations, and returns its last node.
 * @param {Frame} start
 * @param {Frame[]} moves
 */
export function fromLine(start, moves) {
  return moves.reduce((node, frame) => node.add(frame), new MoveNode(start));
}
