package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// ownPawns scores one side's structure. It may look at nothing but pawns, since it is cached.
func (s *scorer[M]) ownPawns(us, them *army) {
	s.each(term.CentrePawn, us, us.pawns&centre)
	s.each(term.CentreControl(board.Pawn), us, us.pawns&centre.Beside().Ahead(them.color))
	isolated := us.pawns &^ us.files.Beside()
	backward := us.pawns &^ isolated & (them.attacks[board.Pawn] &^ us.pawnReach).Ahead(them.color)
	blockedByOwn := fill(us.pawns.Ahead(them.color), them.color)
	opposed := fill(them.pawns.Ahead(them.color), them.color)
	passers := us.pawns &^ (opposed | them.pawnReach | blockedByOwn)
	s.pawns.passers |= passers

	// A weak pawn is weaker still where rooks can get at it.
	const edge = fileA | fileH
	s.each(term.Isolated(false, false), us, isolated&opposed&^edge)
	s.each(term.Isolated(false, true), us, isolated&opposed&edge)
	s.each(term.Isolated(true, false), us, isolated&^opposed&^edge)
	s.each(term.Isolated(true, true), us, isolated&^opposed&edge)
	s.each(term.Backward(false), us, backward&opposed)
	s.each(term.Backward(true), us, backward&^opposed)
	for doubled := us.pawns & blockedByOwn; doubled != 0; doubled = doubled.Rest() {
		square := doubled.First()
		s.add(term.Doubled(isolated.Has(square)), us, 1, us.pawns&board.FileSquares(square.File()), 0)
	}

	for linked := us.pawns & (us.attacks[board.Pawn] | us.pawns.Beside()); linked != 0; linked = linked.Rest() {
		square := linked.First()
		pawn, rank := square.Bitboard(), pawnRank(us, square)
		if guards := board.PawnAttacks(them.color, square) & us.pawns; guards != 0 {
			s.add(term.GuardedPawn(rank), us, guards.Count(), pawn, 0)
		}
		s.each(term.PawnsAbreast(rank), us, pawn&us.pawns.Beside())
	}

	for free := us.pawns &^ (opposed | blockedByOwn); free != 0; free = free.Rest() {
		square := free.First()
		if pawn, rank := square.Bitboard(), pawnRank(us, square); passers.Has(square) {
			s.add(term.Passed(rank), us, 1, pawn, 0)
			s.add(term.OutsidePasser, us, 3-fromEdge(square.File()), pawn, 0)
			s.each(term.PassedGuarded(rank), us, pawn&us.attacks[board.Pawn])
		} else if hasSupport(us, them, pawn) {
			s.add(term.Candidate(rank), us, 1, pawn, 0)
		}
	}

	// A majority counts files, since doubled pawns cannot force a way through.
	for _, wing := range [...]board.Bitboard{fileA | fileB | fileC, fileF | fileG | fileH} {
		if theirs := them.pawns & wing; theirs != 0 && (us.files&wing&rank1).Count() > theirs.Count() && passers&wing == 0 {
			s.add(term.Majority, us, 1, us.pawns&wing, 0)
		}
	}
}

// pawnRank is from 2 to 7, as its owner counts.
func pawnRank(owner *army, pawn board.Square) int { return pawn.Relative(owner.color).Rank() + 1 }

// hasSupport reports whether as many pawns can help this one forward as can stop it.
func hasSupport(us, them *army, pawn board.Bitboard) bool {
	helpers := fill(pawn.Beside(), them.color) & us.pawns
	sentries := fill(pawn.Beside().Ahead(us.color), us.color) & them.pawns
	return helpers.Count() >= sentries.Count()
}

// passers scores what the pieces do for and against our passed pawns.
func (s *scorer[M]) passers(us, them *army) {
	occupied := s.position.Occupied()
	for passers := s.pawns.passers & us.pawns; passers != 0; passers = passers.Rest() {
		square := passers.First()
		pawn, rank, stop := square.Bitboard(), pawnRank(us, square), square.Ahead(us.color)
		path := fill(stop.Bitboard(), us.color)

		// A rook behind the pawn sees through it to the squares ahead.
		behind := board.FileSquares(square.File()) &^ path & (us.rooks | them.rooks)
		if behind != 0 {
			behind &= board.RookAttacks(square, occupied)
		}
		covered, contested := us.attacks[anyPiece], them.attacks[anyPiece]|them.all
		if rook := behind & us.rooks; rook != 0 {
			s.add(term.RookBehindOwn, us, 1, rook, pawn)
			covered |= path
		} else if rook := behind & them.rooks; rook != 0 {
			s.add(term.RookBehindEnemy, them, 1, rook, pawn)
			contested |= path
		}

		if them.all.Has(stop) {
			s.add(term.Blockade(rank), them, 1, stop.Bitboard(), pawn)
			s.add(term.KingBlockade, them, one(stop == them.king), stop.Bitboard(), pawn)
		} else if !us.all.Has(stop) && pawn&us.pinned == 0 {
			s.add(term.PassedFree(us.toMove, rank), us, one(!contested.Has(stop)), pawn, 0)
			s.add(term.PassedClearPath(us.toMove, rank), us, one(contested&path == 0), pawn, 0)
			s.add(term.PassedStopHeld, us, one(them.twice.Has(stop)), pawn, 0)
			s.add(term.PassedEscorted(rank), us, one(covered.Has(stop)), pawn, 0)
		}
		if them.pieces == 0 && path&occupied == 0 && s.outruns(us, them, rank, path) {
			s.add(term.Unstoppable, us, 1, pawn, 0)
		}
		s.kingsAndPasser(us, them, rank, square)
	}
}

// outruns applies the rule of the square.
func (s *scorer[M]) outruns(us, them *army, rank int, path board.Bitboard) bool {
	steps := 8 - max(rank, 3) // the first step can be a double one
	queening := (path & (rank1 | rank8)).First()
	return them.king.Distance(queening)-one(!us.toMove) > steps
}
