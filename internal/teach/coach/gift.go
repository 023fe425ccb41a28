package coach

import (
	"precept/board"
	"precept/eval"
	"precept/search"
)

// This file finds the errors that the expected score is blind to. In a game that is decided,
// a move may give away a piece or a mate and change the chances by nothing.

// matesWithin reports whether a score is a mate for its side in at most so many moves.
func matesWithin(score eval.Score, moves int) bool {
	return score.IsMate() && score > 0 && score.MateIn() <= moves
}

// mayGiveAway reports, with no search by the engine, whether a move seems to give away a piece or a mate.
func mayGiveAway(p *board.Position, best, played search.Line) bool {
	side, m := p.Turn(), played.Moves[0]
	next := p.Play(m)
	hasPiece := func(c board.Color) bool {
		return next.ByColor(c)&^next.ByType(board.Pawn)&^next.ByType(board.King) != 0
	}
	switch {
	case m == best.Moves[0], matesWithin(-best.Score, namedMateMoves):
		return false
	case matesWithin(-plyLater(played.Score), shortMate):
		return !best.Score.IsMate() && next.ByColor(side).Several()
	case played.Score.IsMate() && played.Score > 0 && played.Score.MateIn() <= best.Score.MateIn()+shortMate:
		return false // a sacrifice that mates about as fast
	case matesWithin(best.Score, shortMate) && !played.Score.IsMate() && hasPiece(side.Other()):
		return true // against a king with no piece, it would only be a slower mate
	case p.Captured(m) > board.Pawn && !hasPiece(side.Other()):
		return false // giving something for the last enemy piece is a way to win
	case best.Score-played.Score < pawnWorth && capped(played.Score) == played.Score:
		return false
	}
	// Giving up the exchange to trade down is no gift either.
	least := seriousWorth
	if p.Captured(m) > board.Pawn {
		least += seriousWorth
	}
	return newProver(side.Other(), lead(p, side.Other())+least).opensAny(&next, 1)
}

// givesAway reports whether an account is of a short mate, or of a piece that is lost at once.
func (a account) givesAway() bool {
	if a.allowed.reason == "" {
		return a.missed.isMate() && matesWithin(a.missed.shown.score, shortMate)
	}
	x := a.allowed
	if x.isMate() {
		return matesWithin(x.shown.standing(), shortMate)
	}
	return !x.slow && x.worth >= seriousWorth && x.prize.net >= seriousWorth && x.prize.ply <= 3 && !x.prize.promotes()
}
