package search

import (
	"precept/board"
	"precept/eval"
)

// pruneNode tries to settle a node without searching all its moves.
func (w *worker) pruneNode(n *node) (score eval.Score, pruned bool) {
	if n.pv || w.exhaustive || n.position.InCheck() || n.excluded != board.NoMove || n.beta.IsDecisive() || n.alpha.IsDecisive() {
		return 0, false
	}
	// Reverse futility: a few plies will not cost this much. A shallow search's word is not
	// enough for that, or its oversights would never be searched again.
	need := reverseFutilityNeed(n.depth) + n.doubt*eval.Score(doubtMargin)/64 - eval.Score(count(n.improving)*improvingMargin)
	if assured := min(n.static, n.estimate); n.depth <= n.reverseFutilityDepth() && assured-max(need, 0) >= n.beta {
		return (assured + n.beta) / 2, true
	}
	// Razoring: only a capture could make up this much.
	if n.depth <= 4 && n.estimate+eval.Score(razorMargin*n.depth) <= n.alpha {
		static, guessed := n.static, n.guessed
		if score := w.quiesce(n.frame, n.alpha, n.beta); score <= n.alpha || w.stopped {
			return score, true
		}
		n.static, n.guessed = static, guessed // quiescence may have made do with a guess
	}
	if score, pruned := w.tryNullMove(n); pruned || w.stopped {
		return score, true
	}
	return w.tryProbCut(n)
}

// reverseFutilityDepth is the most that an evaluation may stand for. In a decided game the question is mate, which no margin allows for.
func (n *node) reverseFutilityDepth() int {
	if decided(n.beta) {
		return 2
	}
	return 9
}

// reverseFutilityNeed is the most that a search of so many plies is likely to take from the evaluation.
func reverseFutilityNeed(depth int) eval.Score {
	return eval.Score(reverseFutilityBase + reverseFutilityMargin*depth)
}

// tryNullMove passes the turn: if we reach beta even so, a real move will too.
// That fails in zugzwang, so it needs a piece on the board, and deep results are verified.
func (w *worker) tryNullMove(n *node) (score eval.Score, pruned bool) {
	if !n.expectCut || n.depth < 3 || n.estimate < n.beta || n.static < n.beta+eval.Score(nullMargin-nullMarginStep*n.depth) ||
		n.parent.move == board.NullMove || n.ply < w.noNullTill || !hasPieces(&n.position) {
		return 0, false
	}
	depth := n.depth - (nullReduction+n.depth*nullReductionStep)/plyUnit - min(int(n.estimate-n.beta)/nullSurplusPerPly, 3)
	w.table.expect(&n.position, board.NullMove)
	w.play(n.frame, board.NullMove)
	score = -w.search(n.child, -n.beta, -n.alpha, depth, false)
	if won(score) {
		score = n.beta // a mate after an illegal pass proves no mate
	}
	if score < n.beta || n.depth < 12 || w.noNullTill > 0 {
		return score, score >= n.beta
	}
	w.noNullTill = n.ply + max(depth, 1)*3/4 + 1
	verified := w.search(n.frame, n.alpha, n.beta, depth, false)
	w.noNullTill = 0
	return score, verified >= n.beta
}

func hasPieces(p *board.Position) bool {
	return p.ByColor(p.Turn())&^(p.ByType(board.Pawn)|p.ByType(board.King)) != 0
}

// tryProbCut looks for a capture that beats beta by a wide margin in a shallow search,
// and would very probably beat it in a deep one.
func (w *worker) tryProbCut(n *node) (score eval.Score, pruned bool) {
	raised, depth := n.beta+eval.Score(probCutMargin), n.depth-4
	if depth < 1 || raised.IsDecisive() || n.known.depth > depth && n.known.bound&AtMost != 0 && n.known.score < raised {
		return 0, false
	}
	captures := &n.pickers[0]
	captures.start(n.known.move, false)
	for m := captures.next(); m != board.NoMove; m = captures.next() {
		if !n.position.ExchangeAtLeast(m, int(raised-n.static)) {
			continue
		}
		w.play(n.frame, m)
		score = -w.quiesce(n.child, -raised, -raised+1)
		if score >= raised {
			score = -w.search(n.child, -raised, -raised+1, depth, !n.expectCut)
		}
		if w.stopped {
			return 0, true
		}
		if score >= raised {
			w.remember(n.frame, entry{m, score, n.raw, depth + 1, AtLeast, n.known.wasPV})
			return score, true
		}
	}
	return 0, false
}

// A candidate is a move with what pruning and reducing need to know of it.
type candidate struct {
	move    board.Move
	quiet   bool
	history int
}

func (w *worker) describe(n *node, m board.Move) candidate {
	if n.position.IsNoisy(m) {
		return candidate{m, false, int(*w.history.captureEntry(n.frame, m))}
	}
	return candidate{m, true, w.history.quietScore(n.frame, m)}
}

// playsForStalemate reports whether our king cannot move and we have one piece left, which we would gladly give away.
func (f *frame) playsForStalemate() bool {
	p := &f.position
	ours := p.ByColor(p.Turn())
	return (ours&^p.ByType(board.Pawn)).Count() == 2 && board.KingAttacks(p.King(p.Turn()))&^(ours|f.threats) == 0 && !p.InCheck()
}

// lateMoves is how many moves are tried before the remaining quiet ones are dropped.
func lateMoves(depth int, improving bool) int {
	if improving {
		return (hopefulMoves + hopefulMovesGrowth*depth*depth) / 16
	}
	return (doubtfulMoves + doubtfulMovesGrowth*depth*depth) / 16
}

// pruneMove reports whether a move can go unsearched. Where the same would hold
// of every later quiet move, it tells the picker to drop them all.
func (w *worker) pruneMove(n *node, c candidate, moves *picker) bool {
	if w.exhaustive || !hasPieces(&n.position) || c.quiet && n.playsForStalemate() {
		return false
	}
	// Late move pruning: with good ordering, the best quiet move comes early.
	if n.tried >= lateMoves(n.depth, n.improving) {
		moves.skipQuiets()
	}
	if !c.quiet || n.givesCheck(c.move) {
		return n.depth <= 8 && !n.position.ExchangeAtLeast(c.move, -captureLossPerPly*n.depth-c.history*captureHistoryLoss/1024)
	}
	// What matters is the depth at which the move would really be searched.
	depth := max(n.depth-(baseReduction(n.depth, n.tried)-c.history*historyDepth/1024)/plyUnit, 0)
	// History pruning: the move has failed wherever it was tried.
	if n.depth <= 4 && c.history < -historyPruneMargin*n.depth {
		moves.skipQuiets()
		return true
	}
	// Futility: a quiet move will not make up this much.
	if hope := n.static + eval.Score(futilityBase+futilityMargin*depth); depth <= 8 && n.static != noScore && hope <= n.alpha {
		n.best = max(n.best, hope.Ordinary()) // the moves left out might have come this near
		moves.skipQuiets()
		return true
	}
	// An exchange needs an attack on the square, or one through the square just left.
	contested := n.threats&(c.move.From().Bitboard()|c.move.To().Bitboard()) != 0
	return contested && !n.position.ExchangeAtLeast(c.move, -quietLossPerPly*depth*depth)
}
