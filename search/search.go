package search

import (
	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
)

// A node is one call of search: a frame, and the question asked about it.
type node struct {
	*frame
	alpha, beta eval.Score
	depth       int
	pv          bool       // the exact score matters, not just a bound
	expectCut   bool       // some move will probably reach beta
	excluded    board.Move // to be left out, to see whether it is the only good one

	known     entry      // from the table
	raw       eval.Score // the evaluation before correction, or noScore if none was made
	estimate  eval.Score // the likeliest score before searching
	doubt     eval.Score // how far correction moved the evaluation
	improving bool       // the evaluation is better than on our last turn

	best     eval.Score
	bestMove board.Move
	tried    int // moves so far, pruned ones included
	raises   int // moves that have raised alpha
	failed   failures
}

// search returns the position's score if it lies between alpha and beta, and otherwise
// a bound beyond the one that it passed.
func (w *worker) search(f *frame, alpha, beta eval.Score, depth int, expectCut bool) eval.Score {
	if depth <= 0 {
		return w.quiesce(f, alpha, beta)
	}
	return w.searchWithout(board.NoMove, f, alpha, beta, depth, expectCut)
}

func (w *worker) searchWithout(excluded board.Move, f *frame, alpha, beta eval.Score, depth int, expectCut bool) eval.Score {
	var n node
	n.frame, n.alpha, n.beta, n.depth = f, alpha, beta, min(depth, maxDepth)
	n.pv, n.expectCut, n.excluded, n.best = beta-alpha > 1, expectCut, excluded, -infinity
	root := f.ply == 0

	// A finished game needs no search, nor does one where a shorter mate is already known.
	if score, over := w.enter(&n); over {
		return score
	}
	// The tablebases know the result of an ending.
	if score, known := w.probeTablebases(&n); known {
		return score
	}
	// A position searched before, as deeply, has the same answer now.
	if w.probe(&n) {
		return n.known.score
	}
	// The evaluation steers everything that is pruned or reduced below.
	w.evaluate(&n)
	// The evaluation also shows whether the move that led here was reduced too much, or too little.
	n.reconsiderDepth()
	// A side far behind will have its quiet moves pruned, though it may have given the material up in order to mate.
	if w.matesAtOnce(&n) {
		return -matedAt(n.ply + 1)
	}
	// A position far above beta, or far below alpha, almost always stays there.
	if score, pruned := w.pruneNode(&n); pruned {
		return score
	}
	// With no move from the table, ordering is poor: a cheaper search now supplies one for later.
	if n.known.move == board.NoMove && n.depth >= 4 && (n.pv || n.expectCut) && !w.exhaustive && excluded == board.NoMove {
		n.depth--
	}

	moves := w.pickMoves(&n)
	for m := moves.next(); m != board.NoMove; m = moves.next() {
		if m == excluded || root && w.root.find(m) < 0 {
			continue
		}
		n.tried++
		if root {
			w.announceMove(m, n.tried)
		}
		// Near the horizon, late, hopeless or losing moves rarely matter once one move is safe.
		c := w.describe(&n, m)
		if !root && !lost(n.best) && w.pruneMove(&n, c, moves) {
			continue
		}
		// A move that alone holds the position deserves a deeper look; if others do too, beta falls anyway.
		extension, score, cut := w.extend(&n, m)
		if cut || w.stopped {
			return score
		}
		// Later moves only have to be shown worse, which a shallow, narrow search usually does.
		before := w.nodes
		score = w.searchMove(&n, c, extension)
		if w.stopped {
			return 0
		}
		if root {
			w.creditRootMove(&n, m, score, w.nodes-before)
		}
		// The opponent would avoid a position in which we can reach beta.
		if n.accept(c, score) {
			break
		}
	}

	if n.tried == 0 {
		return n.scoreWithoutMoves(w.contempt)
	}
	// A score far beyond beta from a shallow search is not to be believed in full.
	if n.best > n.beta && n.best.IsOrdinary() && n.beta.IsOrdinary() && !root {
		n.best = (n.best*eval.Score(n.depth) + n.beta) / eval.Score(n.depth+1)
	}
	// What happened here orders moves, corrects evaluations and saves searches elsewhere.
	w.record(&n)
	return n.best
}

// enter readies the frame, and ends the node if the rules or the mate distance decide it.
func (w *worker) enter(n *node) (score eval.Score, over bool) {
	n.line.length = 0
	if w.interrupted(n.frame) {
		return 0, true
	}
	n.child.killer, n.child.child.cutoffs = board.NoMove, 0
	if n.ply == 0 {
		return 0, false
	}
	w.selDepth = max(w.selDepth, n.ply)
	if draw := drawAt(n.ply, w.contempt); w.drawn(n.frame) || n.beta <= draw && w.canRepeat(n.frame) {
		return draw, true
	}
	if n.ply >= maxPly {
		return w.evaluator.Evaluate(&n.position, n.counted()), true
	}
	// The principal variation keeps its window, so that its line runs all the way to the mate.
	worst, best := matedAt(n.ply), -matedAt(n.ply+1)
	if worst >= n.beta {
		return worst, true
	}
	return best, best <= n.alpha
}

// won and lost report whether a score is decisive in that direction.
func won(score eval.Score) bool  { return score > 0 && score.IsDecisive() }
func lost(score eval.Score) bool { return score < 0 && score.IsDecisive() }

func matedAt(ply int) eval.Score { return eval.Score(ply) - eval.Mate }

// probe consults the table, and reports whether its score can stand for a search.
func (w *worker) probe(n *node) bool {
	n.known.static = noScore
	found := n.excluded == board.NoMove && w.recall(n.frame, &n.known)
	n.known.wasPV = n.known.wasPV || n.pv
	if n.ply == 0 && w.root.depth > 1 {
		n.known.move = w.root.moves[w.root.current].move()
	}
	deepEnough := n.known.depth >= n.depth || n.known.provesMate()
	return found && !n.pv && !w.exhaustive && deepEnough && n.known.bound.proves(n.known.score, n.beta)
}

// recall reads the table. Its key ignores the fifty-move count, so an old score misleads
// as that runs out, and so does a mate that would come too late.
func (w *worker) recall(f *frame, known *entry) (found bool) {
	found = w.table.probe(f.position.Key(), f.ply, known)
	const ordinaryNeed = 11 // plies
	left, needed := fiftyMoves-f.position.HalfmoveClock(), ordinaryNeed
	if known.score.IsMate() {
		needed = matePlies(known.score) - f.ply
	}
	if needed > left {
		known.score, known.bound = 0, noBound
	}
	if !f.timeless() {
		known.static = noScore
	}
	return found
}

// timeless reports whether the evaluation is the same whatever the fifty-move count, and so fit for the table.
func (f *frame) timeless() bool { return f.position.HalfmoveClock() < term.ClockMatters }

// remember stores an entry for the frame's position.
func (w *worker) remember(f *frame, e entry) {
	if !f.timeless() {
		e.static = noScore
	}
	w.table.store(f.position.Key(), f.ply, e)
}

// matePlies counts from the root to a mate by either side.
func matePlies(score eval.Score) int { return int(eval.Mate - max(score, -score)) }

// provesMate reports whether the entry holds a forced mate, which more depth cannot undo.
func (e *entry) provesMate() bool { return e.score.IsMate() && e.bound.proves(e.score, 0) }

// evaluate fills in the node's static scores. A position in check has none.
func (w *worker) evaluate(n *node) {
	n.raw = noScore
	switch {
	case n.position.InCheck():
		n.static, n.estimate, n.guessed = noScore, noScore, false
		return
	case n.excluded != board.NoMove:
		// The frame still holds the evaluation.
	case n.takesGuess():
		// A guess is never stored or learned from.
	default:
		n.raw = w.rawScore(n.frame, &n.known)
		if n.known.static == noScore && n.known.bound == noBound {
			// Most nodes are pruned before they record anything, and will be met again at the next depth.
			w.remember(n.frame, entry{static: n.raw, wasPV: n.known.wasPV})
		}
		n.static = n.corrected(n.raw)
		n.doubt = max(n.static-n.raw, n.raw-n.static)
		w.history.learnFromEvaluation(n.frame)
	}
	n.estimate = n.known.refine(n.static)
	earlier := n.parent.parent
	if earlier.static == noScore {
		earlier = earlier.parent.parent
	}
	n.improving = n.static > earlier.static
}

// rawScore evaluates the position, unless the table remembers the result.
func (w *worker) rawScore(f *frame, known *entry) eval.Score {
	if known.static != noScore {
		return known.static
	}
	return w.evaluator.Evaluate(&f.position, f.counted())
}

// refine prefers a searched score to a static one, where its bound shows it to be nearer the truth.
func (e *entry) refine(static eval.Score) eval.Score {
	if e.bound.proves(e.score, static) && e.score.IsOrdinary() {
		return e.score
	}
	return static
}

// searchMove plays a move and returns its score: principal variation search with reductions.
func (w *worker) searchMove(n *node, c candidate, extension int) eval.Score {
	w.play(n.frame, c.move)
	next, depth := n.child, n.depth-1+extension
	next.doubled += count(extension > 1)
	// A check is seen through at the horizon, and so is one that leaves no choice.
	if next.position.InCheck() && extension == 0 && (depth == 0 || w.forcesReply(n)) {
		depth++
	}
	if n.tried == 1 {
		return -w.search(next, -n.beta, -n.alpha, depth, !n.pv && !n.expectCut)
	}

	var score eval.Score
	if n.depth >= 2 && n.tried > 1+count(n.ply == 0) && !w.exhaustive {
		reduced := max(min(depth-n.reduction(c), depth), 1)
		next.reduced = depth - reduced
		score = -w.search(next, -n.alpha-1, -n.alpha, reduced, true)
		next.reduced = 0
		if score > n.alpha && reduced < depth {
			// The margin by which it beat the best so far says how seriously to take it.
			depth += count(score > n.best+eval.Score(deeperMargin+2*depth)) - count(score < n.best+eval.Score(depth))
			if reduced < depth {
				score = -w.search(next, -n.alpha-1, -n.alpha, depth, !n.expectCut)
			}
			if c.quiet && score >= n.beta {
				w.history.rewardReply(n.frame, c.move, historyBonus(depth))
			} else if c.quiet && score <= n.alpha {
				w.history.rewardReply(n.frame, c.move, -historyMalus(depth))
			}
		}
	} else {
		score = -w.search(next, -n.alpha-1, -n.alpha, depth, !n.expectCut)
	}
	if n.pv && score > n.alpha {
		score = -w.search(next, -n.beta, -n.alpha, depth, false)
	}
	return score
}

// accept takes in a move's score, and reports whether it reached beta.
func (n *node) accept(c candidate, score eval.Score) bool {
	n.best = max(n.best, score)
	if score <= n.alpha {
		n.failed.add(c.move)
		return false
	}
	if n.bestMove != board.NoMove {
		n.failed.add(n.bestMove)
	}
	n.bestMove = c.move
	if n.pv {
		n.line.extend(c.move, &n.child.line)
	}
	if score >= n.beta {
		n.cutoffs++
		return true
	}
	n.raises++
	n.alpha = score
	return false
}

func (n *node) scoreWithoutMoves(contempt eval.Score) eval.Score {
	switch {
	case n.excluded != board.NoMove:
		return n.alpha
	case n.position.InCheck():
		return matedAt(n.ply)
	}
	return drawAt(n.ply, contempt)
}

// record passes the node's result on to the histories and the table.
func (w *worker) record(n *node) {
	bound := Exact
	switch {
	case n.best >= n.beta:
		bound = AtLeast
		w.history.learnFromCutoff(n)
	case n.bestMove == board.NoMove:
		bound = AtMost
		w.history.learnFromRefutation(n)
	}
	// With moves left out, the result is not the position's own.
	if n.excluded != board.NoMove || n.ply == 0 && w.root.current > 0 {
		return
	}
	quietBest := n.bestMove == board.NoMove || !n.position.IsNoisy(n.bestMove)
	if n.raw != noScore && quietBest && bound.proves(n.best, n.static) {
		n.corrections.learn(n.best-n.static, n.depth)
	}
	w.remember(n.frame, entry{n.bestMove, n.best, n.raw, n.depth, bound, n.known.wasPV})
}
