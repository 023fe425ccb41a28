package search

import (
	"precept/board"
	"precept/eval"
)

// decided reports whether a bound is that of a game that one side should win. Time spent looking for mates then costs no games.
func decided(bound eval.Score) bool { return max(bound, -bound) >= eval.Score(decidedMargin) }

// matesAtOnce looks for a quiet mate in one, in a node that is far below alpha and whose enemy king is short of squares.
func (w *worker) matesAtOnce(n *node) bool {
	return n.static != noScore && n.static+eval.Score(sacrificeMargin) <= n.alpha && n.ply > 0 && n.excluded == board.NoMove &&
		escapes(&n.position) <= 3 && w.matesQuietly(n.frame)
}

// matesQuietly reports whether a move that captures nothing gives mate, and makes that the frame's line.
func (w *worker) matesQuietly(f *frame) bool {
	f.findChecks()
	f.position.Generate(&w.list, board.QuietMoves)
	for _, m := range w.list.Moves() {
		if next := &f.child.position; f.givesCheck(m) {
			if f.position.PlayInto(next, m); next.InCheck() && !next.HasLegalMove() {
				f.line.length, f.line.moves[0] = 1, m
				return true
			}
		}
	}
	return false
}

// escapes counts the squares that the enemy king could step to.
func escapes(p *board.Position) int {
	them := p.Turn().Other()
	return (board.KingAttacks(p.King(them)) &^ p.ByColor(them) &^ p.AttackedBy(p.Turn())).Count()
}

// forcesReply reports whether the check just played, in a decided game, has only one answer.
func (w *worker) forcesReply(n *node) bool {
	if !decided(n.alpha) || n.ply >= 2*w.root.depth {
		return false
	}
	n.child.position.Generate(&w.list, board.AllMoves)
	return len(w.list.Moves()) == 1
}
