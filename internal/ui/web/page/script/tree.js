// A game with its variations. A node's first child continues its line.

export class MoveNode {
  /** @type {MoveNode[]} */
  children = [];
  before = "";
  comment = "";
  /** @type {number[]} */
  marks = [];
  /** @type {string[]} */
  drawings = [];
  /** The game that was played ends here, and whatever follows is a side line. */
  final = false;
  /** @type {JudgementView | null} */
  judgement = null;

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
    const child = this.after(frame);
    child.attach();
    return child;
  }

  /**
   * Returns the child for a move. A new one is not in the tree until it is attached.
   * @param {Frame} frame
   */
  after(frame) {
    return this.children.find((child) => child.frame.san === frame.san) ?? new MoveNode(frame, this);
  }

  /** @returns {boolean} whether the node was new to its parent */
  attach() {
    const isNew = this.parent?.children.includes(this) === false;
    if (isNew) this.parent?.children.push(this);
    return isNew;
  }

  remove() {
    this.parent?.children.splice(this.parent.children.indexOf(this), 1);
  }

  /** Puts this move ahead of the others from its position. */
  promote() {
    this.remove();
    this.parent?.children.unshift(this);
  }

  /** @returns {MoveNode | undefined} the node that continues this one's line */
  next() {
    return this.final ? undefined : this.children[0];
  }

  /** @returns {MoveNode | undefined} the first move of the side line that this node is in */
  branch() {
    return this.path().findLast((node) => node.parent && node.parent.next() !== node);
  }

  /** @returns {boolean} whether this is a move of a game that was played, which cannot be changed */
  played() {
    return !this.branch() && this.end().final;
  }

  /**
   * Goes along some moves, as far as the tree has them.
   * @param {string[]} moves
   * @returns {MoveNode}
   */
  follow(moves) {
    /** @type {MoveNode} */
    let node = this;
    for (const san of moves) {
      const child = node.children.find(({ frame }) => frame.san === san);
      if (!child) break;
      node = child;
    }
    return node;
  }

  /**
   * Lists this node and all that follow it, each with its moves from this one's parent.
   * @param {Frame[]} earlier
   * @returns {{line: Frame[], notes: NodeNotes}[]}
   */
  subtree(earlier = []) {
    const { frame, before, comment, marks, drawings } = this;
    const line = [...earlier, frame];
    return [
      { line, notes: { before, comment, marks, drawings } },
      ...this.children.flatMap((child) => child.subtree(line)),
    ];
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
    for (let node = this.next(); node; node = node.next()) nodes.push(node);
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
  for (const { frame, parent, ...notes } of list) {
    nodes.push(Object.assign(nodes[parent]?.add(frame) ?? new MoveNode(frame), notes));
  }
  return nodes;
}

/**
 * Builds a game without variations, and returns its last node.
 * @param {Frame} start
 * @param {Frame[]} moves
 */
export function fromLine(start, moves) {
  return moves.reduce((node, frame) => node.add(frame), new MoveNode(start));
}
