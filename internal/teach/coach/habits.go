package coach

import (
	"slices"

	"precept/board"
)

// This file holds the detectors for what an error does to the player's own position, and for bad habits.
// The line begins with the error, and its rival with the better move.

// givesTwoForRook: a minor piece takes a pawn, and all that it can get when the rook takes back is that rook, for a second piece.
func (s scene) givesTwoForRook() *claim {
	if s.captured(0) != pawn || s.mover(0).Value() != pieceWorth || !s.retakes(1) || s.mover(1) != rook {
		return nil
	}
	return s.when(danger(s.at(2), s.landing()) == seriousWorth, 1, s.landing())
}

// once makes a claim of what stands on the board once the line's first moves are played, and shows them.
func (s scene) once(plies int, square board.Square) *claim {
	c := s.see(plies, square)
	c.shown = s.upTo(plies)
	return c
}

func (s scene) losesCastling() *claim {
	return s.when(s.mover(0) == king && !s.moves[0].IsCastle() && canCastle(s.at(0), s.side) && hasQueen(s.at(s.horizon()), s.side.Other()),
		1, s.landing())
}

// firstExchange returns the ply before which the exchange that the move starts, or that the reply does, is over.
func (s scene) firstExchange() int {
	if s.settled(0) == 1 && s.captures(1) {
		return s.settled(1)
	}
	return s.settled(0)
}

// pawnSet finds those of a side's pawns that are of some kind, such as doubled or passed.
type pawnSet func(*board.Position, board.Color) board.Bitboard

// worsens finds a pawn that comes into a set through the first exchange, if that is even.
func (s scene) worsens(set pawnSet, owner board.Color) *claim {
	end := s.firstExchange()
	before, now := set(s.at(0), owner), set(s.at(end), owner)
	if s.lead(end) != s.lead(0) && s.lead(end) != s.lead(-1) || now.Count() <= before.Count() || set(s.at(max(end, s.horizon())), owner) == 0 {
		return nil
	}
	return s.once(end, (now &^ before).First())
}

func (s scene) getsDoubledPawns() *claim { return s.worsens(doubled, s.side) }

func (s scene) getsIsolatedPawn() *claim { return s.worsens(weakIsolated, s.side) }

// grantsPasser: the opponent gets a passed pawn that counts, being well on its way or in an ending.
func (s scene) grantsPasser() *claim {
	if c := s.worsens(passers, s.side.Other()); c != nil && (s.rank(c.men[0].Square) <= 3 || isEnding(s.at(c.ply))) {
		return c
	}
	return nil
}

// losesShelter: a pawn in front of the castled king has to take back, and leaves its file.
func (s scene) losesShelter() *claim {
	end := s.firstExchange()
	ours := s.at(end).King(s.side)
	if end%2 == 0 || s.mover(end-1) != pawn || !s.captures(end-1) || !onWing(ours) || !hasQueen(s.at(s.horizon()), s.side.Other()) ||
		s.move(end-1).From() != ours.Ahead(s.side) {
		return nil
	}
	return s.once(end, ours)
}

func (s scene) losesBishopPair() *claim {
	return s.tradesIf(s.mover(0) == bishop && s.captured(0) == knight && s.at(0).Pieces(s.side, bishop).Count() == 2)
}

func (s scene) goesToRim() *claim {
	return s.when(s.enters(rim, knight) && !s.forcing(0) && !s.rival.captures(0), 1, s.landing())
}

// habit makes the claim of a habit that the move shows.
func (s scene) habit(shows bool) *claim { return s.when(shows, 0, s.from(), s.landing()) }

// freeInOpening reports whether this is a quiet move that nothing forced, with pieces still to bring out.
func (s scene) freeInOpening() bool {
	p := s.at(0)
	return p.MoveNumber() <= 12 && p.Occupied().Count() >= 24 && undeveloped(p, s.side).Several() &&
		!s.captures(0) && !p.InCheck() && danger(p, s.from()) == 0 && !s.rival.captures(0)
}

func (s scene) huntsPawn() *claim {
	p := s.at(0)
	return s.habit(s.mover(0) == queen && s.captured(0) == pawn && s.takesBack() == nil &&
		p.MoveNumber() <= 20 && p.Occupied().Count() >= 22 && undeveloped(p, s.side) != 0)
}

func (s scene) earlyQueen() *claim {
	return s.habit(s.mover(0) == queen && s.rival.mover(0) != queen && s.rank(s.from()) == 0 && s.rank(s.landing()) >= 2 && s.freeInOpening())
}

func (s scene) pushesWingPawn() *claim {
	to := s.landing().Relative(s.side)
	fianchetto := to == board.B3 || to == board.G3
	return s.habit(s.mover(0) == pawn && (to.File() < 2 || to.File() > 5) && !fianchetto && s.freeInOpening() && targets(s.at(1), s.landing()) == 0)
}

func (s scene) pushesAnotherPawn() *claim {
	past, pushes := newLine(board.NewGame(*s.game.Start()), s.game.Moves(), 0), 0
	for ply := len(past.moves) - 2; ply >= 0; ply -= 2 {
		if past.mover(ply) == pawn && !past.captures(ply) {
			pushes++
		}
	}
	return s.habit(s.mover(0) == pawn && s.rival.mover(0) != pawn && pushes >= 3 && s.freeInOpening())
}

func (s scene) movesAgain() *claim {
	moved := slices.ContainsFunc(s.game.Moves(), func(m board.Move) bool { return m.To() == s.from() })
	return s.habit((s.mover(0) == knight || s.mover(0) == bishop) && moved && s.rank(s.from()) > 0 && s.rival.move(0).From() != s.from() && s.freeInOpening())
}

func (s scene) bishopFirst() *claim {
	home := undeveloped(s.at(0), s.side)
	return s.habit(s.mover(0) == bishop && home.Has(s.from()) && s.freeInOpening() && s.rival.mover(0) == knight && (home & s.at(0).ByType(knight)).Several())
}

func (s scene) delaysCastling() *claim {
	soon := s.move(0).IsCastle() || s.move(2).IsCastle() || s.move(4).IsCastle()
	return s.when(s.rival.move(0).IsCastle() && !soon && s.at(0).MoveNumber() >= 6, 1, s.at(1).King(s.side))
}

func (s scene) movesShelter() *claim {
	ours := s.at(0).King(s.side)
	return s.habit(s.mover(0) == pawn && s.rank(ours) == 0 && onWing(ours) && board.KingAttacks(ours).Has(s.from()) && !s.captures(0) &&
		s.from().File() != 3 && !(rim.Has(s.from()) && s.rank(s.landing()) == 2) && hasQueen(s.at(s.horizon()), s.side.Other()))
}

func (s scene) checksIdly() *claim {
	return s.habit(s.checks(0) && !s.captures(0) && !s.rival.checks(0) && s.lead(s.horizon()) <= s.lead(0) && s.ending == board.NotOver)
}

func (s scene) tradesWhenBehind() *claim {
	return s.habit(s.trades() != nil && s.mover(0) != pawn && s.lead(0) <= -pawnWorth && s.rival.lead(s.rival.horizon()) < 0)
}

func (s scene) tradesLastPawns() *claim {
	return s.habit(s.trades() != nil && s.mover(0) == pawn && s.lead(0) >= pawnWorth && pawns(s.at(0), s.side).Count() <= 4)
}

func (s scene) leavesKingIdle() *claim {
	ours := s.at(0).King(s.side)
	later := func(l line) int { return fromCentre(l.at(min(len(l.moves), 5)).King(s.side)) }
	return s.when(isEnding(s.at(0)) && !s.at(0).InCheck() && s.mover(0) != king && fromCentre(ours) >= 3 &&
		s.with(s.rival).centralisesKing() != nil && later(s.rival) < min(later(s.line), 3), 0, ours)
}
