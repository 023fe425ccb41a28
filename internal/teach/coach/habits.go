package coach

import (
	"slices"

	"precept/board"
)

// choice is a move in a game, with the play that the engine expects after it.
type choice struct {
	line
	p        *board.Position
	side     board.Color
	move     board.Move
	kind     board.PieceType
	recent   []board.Move // the side's earlier moves
	pawnRuns int          // how many of them were quiet pawn moves
	retakes  bool
}

func newChoice(game *board.Game, l line) choice {
	p, m := l.at(0), l.moves[0]
	c := choice{line: l, p: p, side: p.Turn(), move: m, kind: p.PieceAt(m.From()).Type(), retakes: takesBack(game, m)}
	past := *game.Start()
	for _, earlier := range game.Moves() {
		if past.Turn() == c.side && earlier != board.NullMove {
			c.recent = append(c.recent, earlier)
			if past.PieceAt(earlier.From()).Type() == board.Pawn && !past.IsNoisy(earlier) {
				c.pawnRuns++
			}
		}
		past = past.Play(earlier)
	}
	return c
}

// habits are tried in this order. Each test compares the move played with the best one,
// because a habit that the best move shares is not what went wrong.
var habits = []struct {
	reason Reason
	shows  func(played, best choice) bool
	text   string
}{
	{PawnHunt, unlikeBest(choice.huntsPawn), "The queen goes hunting for a pawn while other pieces still need moves."},
	{EarlyQueen, func(played, best choice) bool {
		leavesHome := homeRank(played.side).Has(played.move.From()) && played.move.To().Relative(played.side).Rank() >= 2
		return played.kind == board.Queen && best.kind != board.Queen && leavesHome && played.freeInOpening()
	}, "The queen comes out before the knights and bishops, where she can be chased."},
	{WingPawnOpening, unlikeBest(choice.pushesWingPawn), "A wing pawn moves while the centre and the pieces need the time."},
	{ManyPawnMoves, func(played, best choice) bool {
		return played.kind == board.Pawn && best.kind != board.Pawn && played.pawnRuns >= 3 && played.freeInOpening()
	}, "This is one pawn move too many, with knights and bishops still at home."},
	{PieceMovedTwice, func(played, best choice) bool {
		return played.movesAgain() && !best.movesAgain() && best.move.From() != played.move.From() && played.freeInOpening()
	}, "The same piece moves again, while others have not moved at all."},
	{BishopsBeforeKnights, func(played, best choice) bool {
		home := undeveloped(played.p, played.side)
		return played.kind == board.Bishop && home.Has(played.move.From()) && played.freeInOpening() &&
			best.kind == board.Knight && (home & played.p.ByType(board.Knight)).Several()
	}, "A bishop comes out before either knight, and before its best square is clear."},
	{LateCastling, func(played, best choice) bool {
		return best.move.IsCastle() && !slices.ContainsFunc(played.head(5), played.castlesWith) && played.p.MoveNumber() >= 6
	}, "It was time to castle."},
	{ShelterMoved, unlikeBest(choice.movesShelter), "A pawn in front of the king moves, and cannot go back to shelter it."},
	{NeedlessCheck, func(played, best choice) bool {
		return played.checks(0) && !played.captures(0) && !best.checks(0) && played.gain(played.side, played.horizon()) <= 0 &&
			played.ending == board.NotOver
	}, "The check is easily met, and gains nothing."},
	{TradesPiecesBehind, unlikeBest(func(c choice) bool {
		return c.trades() && c.kind != board.Pawn && lead(c.p, c.side) <= -pawnWorth
	}), "Trading pieces helps the side that is ahead in material."},
	{TradesPawnsAhead, unlikeBest(func(c choice) bool {
		return c.trades() && c.kind == board.Pawn && lead(c.p, c.side) >= pawnWorth && c.p.Pieces(c.side, board.Pawn).Count() <= 4
	}), "When ahead, keep the pawns on: they are what wins the ending."},
	{IdleKing, func(played, best choice) bool {
		king := best.move.From()
		return isEnding(played.p) && !played.p.InCheck() && played.kind != board.King && best.kind == board.King &&
			!best.changesMaterial(0) && !best.move.IsCastle() && fromCentre(king) >= 3 &&
			fromCentre(best.move.To()) < fromCentre(king) && best.kingDistance() < min(played.kingDistance(), 3)
	}, "In the ending the king is a fighting piece, and should head for the centre."},
}

// findHabit finds a bad habit that the move played shows.
func findHabit(game *board.Game, best, played line) finding {
	bad, good := newChoice(game, played), newChoice(game, best)
	for _, habit := range habits {
		if habit.shows(bad, good) {
			squares := []board.Square{bad.move.From(), bad.move.To()}
			if habit.reason == LateCastling || habit.reason == IdleKing {
				squares = []board.Square{played.at(1).King(bad.side)}
			}
			return finding{reason: habit.reason, squares: squares, text: habit.text}
		}
	}
	return finding{}
}

func unlikeBest(test func(choice) bool) func(played, best choice) bool {
	return func(played, best choice) bool { return test(played) && !test(best) }
}

// inOpening reports whether a side still has pieces to bring out, early in a game.
func inOpening(p *board.Position, side board.Color) bool {
	return p.MoveNumber() <= 12 && p.Occupied().Count() >= 24 && undeveloped(p, side).Several()
}

// freeInOpening reports whether this is a quiet opening move that nothing forced.
func (c choice) freeInOpening() bool {
	return inOpening(c.p, c.side) && !c.captures(0) && !c.p.InCheck() && danger(c.p, c.move.From()) == 0
}

func (c choice) castlesWith(m board.Move) bool { return m.IsCastle() && m.From() == c.p.King(c.side) }

func (c choice) huntsPawn() bool {
	return c.kind == board.Queen && c.p.Captured(c.move) == board.Pawn && !c.retakes &&
		c.p.MoveNumber() <= 20 && c.p.Occupied().Count() >= 22 && undeveloped(c.p, c.side) != 0
}

func (c choice) pushesWingPawn() bool {
	to := c.move.To().Relative(c.side)
	fianchetto := to == board.B3 || to == board.G3
	return c.kind == board.Pawn && (to.File() < 2 || to.File() > 5) && !fianchetto && c.freeInOpening() && targets(c.at(1), c.move.To()) == 0
}

func (c choice) movesAgain() bool {
	for _, earlier := range c.recent {
		if earlier.To() == c.move.From() {
			return (c.kind == board.Knight || c.kind == board.Bishop) && !homeRank(c.side).Has(c.move.From())
		}
	}
	return false
}

func (c choice) movesShelter() bool {
	king := c.p.King(c.side)
	onWing := homeRank(c.side).Has(king) && (king.File() <= 2 || king.File() >= 6)
	return c.kind == board.Pawn && onWing && board.KingAttacks(king).Has(c.move.From()) && !c.captures(0) &&
		c.move.From().File() != 3 && c.at(c.horizon()).Pieces(c.side.Other(), board.Queen) != 0
}

// trades reports whether the move starts an even exchange.
func (c choice) trades() bool {
	return c.captures(0) && !c.retakes && c.captures(1) && c.moves[1].To() == c.move.To() && c.gain(c.side, 2) == 0
}

// kingDistance returns how far from the centre the king stands after three moves.
func (c choice) kingDistance() int { return fromCentre(c.at(len(c.head(5))).King(c.side)) }

// fromCentre returns how many files and ranks a square lies from the four in the middle.
func fromCentre(s board.Square) int {
	return max(3-s.File(), s.File()-4) + max(3-s.Rank(), s.Rank()-4)
}
