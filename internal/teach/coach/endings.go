package coach

import (
	"precept/board"
	"precept/eval"
)

// This file holds what decides an ending: the trade that leads to it, pawns that run, zugzwang, and draws.

const (
	// winningLead is a lead from which a draw is a win thrown away.
	winningLead eval.Score = 100
	// wonEnding is a lead that wins an ending.
	wonEnding eval.Score = 200
	// drawMargin is how far from nothing the score of a drawn position may lie.
	drawMargin eval.Score = 50
)

func isLevel(score eval.Score) bool { return max(score, -score) <= drawMargin }

// isEnding reports whether the queens are off, and so are most other pieces.
func isEnding(p *board.Position) bool { return p.ByType(board.Queen) == 0 && pieces(p).Count() <= 4 }

// otherwise returns what the side would score without the line.
func (s scene) otherwise() eval.Score {
	if s.rival.game == nil {
		return eval.Evaluate(s.at(0))
	}
	return s.rival.score
}

// tradeDown finds an even trade of pieces into a simple ending, which is won or saves a draw. Either side may make the first capture.
func (s scene) tradeDown() *claim {
	if s.rival.game != nil && pieces(s.rival.at(s.rival.quietFrom(1))).Count() <= pieces(s.at(s.quietFrom(1))).Count() {
		return nil // the other line leaves no more pieces on
	}
	for _, start := range []int{-1, 0} {
		if start < 0 && !s.punishes || s.at(start).Captured(s.move(start)) <= board.Pawn || !s.retakes(start+1) {
			continue
		}
		end := s.settled(start)
		left, swing := pieces(s.at(end)), s.lead(end)-s.lead(start)
		if left.Count() <= 2 && (left == 0 || max(swing, -swing) <= pawnWorth && s.lead(s.horizon()) <= s.lead(end)+pawnWorth) {
			c := s.see(end, s.move(end-1).To())
			c.name, c.shown = endingName(s.at(end)), s.upTo(end)
			return c.oneOf(s.score >= wonEnding && s.otherwise() <= wonEnding, isLevel(s.score) && s.otherwise() <= drawMargin-wonEnding)
		}
	}
	return nil
}

// promotion: a pawn queens, and is not taken at once.
func (s scene) promotion() *claim {
	return s.when(s.promotes && !s.retakes(s.ply+1), 0, s.takerAt(0), s.taking().To())
}

// pawnStopped: a piece is given up for a pawn that queens, or is about to.
func (s scene) pawnStopped() *claim {
	if s.promotes {
		return s.when(s.retakes(s.ply+1), 0, s.takerAt(0), s.taking().To())
	}
	square := s.taking().To()
	if !s.sellsItself() || s.hangsAt(s.ply-1) || s.at(s.ply-1).PieceAt(square).Type() != board.Pawn || square.Relative(s.side).Rank() != 6 {
		return nil
	}
	return s.see(0, s.traceBack(square, s.ply-1, 0), square.Ahead(s.side))
}

// breakthrough: one pawn is given up, and another that was not passed queens.
func (s scene) breakthrough() *claim {
	if !s.promotes || s.mover(0) != board.Pawn || !s.retakes(1) || s.mover(1) != board.Pawn || s.lead(2) >= s.lead(0) ||
		passers(s.at(0), s.side).Has(s.takerAt(0)) {
		return nil
	}
	return s.promotion()
}

// pawnRace: the other side has a passed pawn too, which runs or is as near, and is too late.
func (s scene) pawnRace() *claim {
	p, them := s.at(0), s.side.Other()
	if s.promotion() == nil || pieces(p) != 0 || pieces(s.at(s.ply)) != 0 {
		return nil
	}
	for _, pawn := range passers(p, them).Squares() {
		if pawn.Relative(them).Rank() >= max(s.takerAt(0).Relative(s.side).Rank()-1, 3) {
			return s.see(0, s.takerAt(0), pawn)
		}
	}
	return nil
}

// zugzwang: before anything is lost, the defender comes to a position that would hold if passing were allowed.
func (s scene) zugzwang() *claim {
	for ply := 1; ply < min(len(s.moves), followable+1) && s.score >= wonEnding-drawMargin && s.lead(ply) <= max(s.lead(0), s.lead(-1)); ply += 2 {
		at := s.at(ply)
		// The pass starts a game of its own, so that no repetition of the line is mistaken for a defence.
		if pieces(at).Count() > 3 || at.InCheck() || s.changesMaterial(ply) {
			continue
		}
		passed := board.NewGame(at.Play(board.NullMove))
		if passed.Position().HasLegalMove() &&
			Expected(-s.search(passed, s.nodes/2).Score)-Expected(s.search(s.gameAt(ply), s.nodes/2).Score) >= blunderLoss {
			c := s.see(0, s.at(0).King(s.side.Other()))
			c.shown = s.upTo(ply)
			return c
		}
	}
	return nil
}

// perpetual: a side that has nothing better than a draw gets it by checks that do not run out.
func (s scene) perpetual() *claim {
	for ply := 0; ply < min(len(s.moves), followable); ply += 2 {
		if !s.checks(ply) {
			return nil
		}
	}
	endless := s.ending == board.Repetition || len(s.moves) >= followable
	if !endless || !isLevel(2*s.score) || s.otherwise() > -winningLead {
		return nil
	}
	c := s.see(1, s.landing(), s.at(0).King(s.side.Other()))
	c.shown, c.gain = s.upTo(5), seriousWorth
	return c
}

// drawAhead: the line soon ends in a draw by the rules, which saves the side that begins it.
func (s scene) drawAhead() *claim {
	if s.ending == board.NotOver || s.ending == board.Checkmate || len(s.moves) > followable || !isLevel(s.score) || s.otherwise() > -winningLead {
		return nil
	}
	c := s.see(0, s.at(0).King(s.side))
	c.name, c.shown = s.ending.String(), s.line
	return c
}

func (s scene) stalemateTrick() *claim {
	c := s.drawAhead()
	if c == nil || s.ending != board.Stalemate || len(s.moves)%2 == 1 {
		return nil
	}
	c.gain = seriousWorth
	return c
}

// endsInDraw: the move itself draws the game.
func (s scene) endsInDraw() *claim {
	if len(s.moves) > 1 || s.ending == board.NotOver || s.ending == board.Checkmate {
		return nil
	}
	c := s.see(1, s.landing())
	c.name = s.ending.String()
	return c
}

func (s scene) stalemates() *claim {
	return s.when(len(s.moves) == 1 && s.ending == board.Stalemate && s.otherwise() >= winningLead, 1, s.at(1).King(s.side.Other()))
}
