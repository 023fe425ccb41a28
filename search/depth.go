package search

import (
	"math"

	"precept/board"
	"precept/eval"
)

// plyUnit is one ply in the finer units in which reductions are added up.
const plyUnit = 1024

// logarithms holds 32 ln n, rounded, so that the search itself needs no floats.
var logarithms = func() (table [128]int) {
	for n := 1; n < len(table); n++ {
		table[n] = int(math.Round(32 * math.Log(float64(n))))
	}
	return table
}()

// baseReduction grows with both the depth left and the moves already tried.
func baseReduction(depth, tried int) int {
	return reductionBase + logarithms[depth&127]*logarithms[min(tried, 127)&127]*reductionSlope/1024
}

// reduction returns how many plies to take from a late move, which has just been played.
func (n *node) reduction(c candidate) int {
	r := baseReduction(n.depth, n.tried)
	if c.quiet {
		r -= c.history * historyReduction / 1024
		// What the move does for the mover's placement and relations is known before any search.
		swing, _ := n.child.counted().Swing(n.counted(), &n.child.position)
		r += min(max(int(swing)-tempoAllowance, -widestSwing), widestSwing) * swingReduction
	} else {
		r -= captureRelief + c.history*captureHistoryRelief/1024
	}
	r += count(n.expectCut) * cutNodeReduction
	r += n.raises * raisedReduction
	r += count(!n.improving) * worseningReduction
	r += count(n.child.cutoffs > 2) * refutedReduction
	r += count(c.quiet && n.known.move != board.NoMove && n.position.IsNoisy(n.known.move)) * tacticalReduction
	r -= min(int(n.doubt), 100) * doubtRelief
	r -= count(n.known.wasPV) * wasPVRelief
	r -= count(n.pv) * pvRelief
	r -= count(n.child.position.InCheck()) * checkRelief
	r -= count(c.move == n.killer) * killerRelief
	return r / plyUnit
}

// reconsiderDepth corrects a reduction with hindsight, by the trend of the evaluation over the reduced move.
func (n *node) reconsiderDepth() {
	if n.reduced == 0 || n.static == noScore || n.parent.static == noScore || n.excluded != board.NoMove {
		return
	}
	switch ourGain := int(n.static + n.parent.static); {
	case n.reduced >= 3 && ourGain < hindsightLoss:
		n.depth++
	case n.depth >= 2 && ourGain > hindsightGain:
		n.depth--
	}
	n.reduced = 0
}

// extend returns the plies to add to a move. It searches the node without the table's move,
// against a lower beta: if nothing else comes close, that move is singular. If another
// reaches even the real beta, the node is cut with the score returned.
func (w *worker) extend(n *node, m board.Move) (plies int, score eval.Score, cut bool) {
	known := &n.known
	if m != known.move || n.ply == 0 || known.bound&AtLeast == 0 || known.score.IsDecisive() || n.ply >= 2*w.root.depth || w.exhaustive {
		return 0, 0, false
	}
	if n.depth < singularDepth || known.depth < n.depth-3 {
		// Too shallow to test. But a move that cut off from a position that looks bad is probably the only one.
		return count(n.depth <= 7 && n.expectCut && n.static != noScore && n.static <= n.alpha-eval.Score(rescueMargin)), 0, false
	}
	lowered := (known.score - eval.Score(n.depth*singularMargin/16)).Ordinary()
	rival := w.searchWithout(m, n.frame, lowered-1, lowered, (n.depth-1)/2, n.expectCut)
	switch {
	case rival < lowered-eval.Score(doubleMargin) && !n.pv && n.doubled < 8:
		return 2 + count(rival < lowered-eval.Score(tripleMargin) && !n.position.IsNoisy(m)), 0, false
	case rival < lowered:
		return 1, 0, false
	case rival >= n.beta && !n.pv && rival.IsOrdinary():
		return 0, rival, true
	case known.score >= n.beta || n.expectCut:
		return -2 + count(n.pv), 0, false // not singular, and likely to cut off in any case
	}
	return 0, 0, false
}
