package search

import (
	"precept/board"
	"precept/eval"
)

// quiesce plays out captures until the position is quiet enough to evaluate.
// The side to move may stand pat instead, unless it is in check.
func (w *worker) quiesce(f *frame, alpha, beta eval.Score) eval.Score {
	f.line.length = 0
	if draw := drawAt(f.ply, w.contempt); w.interrupted(f) || w.drawn(f) || beta <= draw && w.canRepeat(f) {
		return draw
	}
	p, pv := &f.position, beta-alpha > 1
	if f.ply >= maxPly {
		return w.evaluator.Evaluate(p, f.counted())
	}
	w.selDepth = max(w.selDepth, f.ply)

	known := entry{static: noScore}
	found := w.recall(f, &known)
	// A mate beyond the horizon must reach the root, or a long one found on an earlier move is lost.
	if found && (!pv && known.bound.proves(known.score, beta) || pv && known.provesMate() && matePlies(known.score) > f.ply+1) {
		return known.score
	}

	raw, best := noScore, matedAt(f.ply)
	f.static, f.guessed = noScore, false
	if !p.InCheck() {
		f.static = f.guess(&known)
		if f.guessed = !pv && settles(f.static, alpha, beta); !f.guessed {
			raw = w.rawScore(f, &known)
			f.static = f.corrected(raw)
		}
		best = known.refine(f.static)
		if best >= beta {
			if !found && !f.guessed {
				w.remember(f, entry{static: raw})
			}
			return halfway(best, beta, pv)
		}
		if decided(alpha) && escapes(p) <= 2 && w.matesQuietly(f) {
			return -matedAt(f.ply + 1)
		}
		if f.guessed {
			best = min(best+eval.Score(guessMargin), alpha) // all that a guess shows is that it is too low
		}
		alpha = max(alpha, best)
	}

	bestMove, tried := board.NoMove, 0
	moves := &f.pickers[0]
	moves.start(known.move, p.InCheck())
	for m := moves.next(); m != board.NoMove; m = moves.next() {
		tried++
		if !lost(best) && f.futileInQuiescence(m, tried, alpha) {
			// The move might have come this near to alpha, so the bound must allow for it.
			best = max(best, min(f.static+eval.Score(quiescenceMargin), alpha))
			continue
		}
		w.play(f, m)
		score := -w.quiesce(f.child, -beta, -alpha)
		if w.stopped {
			return 0
		}
		if best = max(best, score); !lost(best) {
			moves.skipQuiets() // one escape from check is enough to show that it is not mate
		}
		if score > alpha {
			alpha, bestMove = score, m
			if pv {
				f.line.extend(m, &f.child.line)
			}
			if score >= beta {
				break
			}
		}
	}

	bound := AtMost
	if best >= beta {
		bound = AtLeast
	}
	w.remember(f, entry{bestMove, best, raw, 0, bound, known.wasPV})
	return best
}

// halfway tempers a score that has passed beta without a search to show it.
func halfway(score, beta eval.Score, pv bool) eval.Score {
	if pv || beta.IsDecisive() {
		return score
	}
	return (score + beta) / 2
}

// futileInQuiescence reports whether a move is too unlikely to reach alpha.
func (f *frame) futileInQuiescence(m board.Move, tried int, alpha eval.Score) bool {
	p := &f.position
	switch {
	case p.InCheck():
		return !p.ExchangeAtLeast(m, 0)
	case m.To() == f.parent.move.To() || m.Promotion() != board.NoPieceType:
		return false // a recapture or a promotion changes too much to guess
	case tried > 3:
		return true
	}
	return f.static+eval.Score(quiescenceMargin) <= alpha && !p.ExchangeAtLeast(m, 1)
}
