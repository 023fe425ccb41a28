package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// shelter scores the pawns on the three files round our king. It is cached with the pawns.
func (s *scorer[M]) shelter(us, them *army) {
	king, square := us.king.Bitboard(), us.king.Relative(us.color)
	inFront := ^board.Bitboard(0) << (8 * square.Rank())
	ours, theirs := us.pawns.Relative(us.color)&inFront, them.pawns.Relative(us.color)&inFront
	// The files are taken from the edge inwards, so that both wings share weights.
	outermost, inwards := max(square.File()-1, 0), 1
	if square.File() > 3 {
		outermost, inwards = min(square.File()+1, 7), -1
	}
	for i := range 3 {
		file, kingFile := board.FileSquares(outermost+i*inwards), fromEdge(square.File())
		shield, stormer := (ours & file).First(), (theirs & file).First()
		if ahead := shield.Rank() - square.Rank(); shield != board.NoSquare && ahead <= 2 {
			s.add(term.ShelterPawn(kingFile, i, ahead), us, 1, king, shield.Relative(us.color).Bitboard())
		} else {
			s.add(term.ShelterGap(kingFile, i, shield == board.NoSquare), us, 1, king, 0)
		}
		// A pawn right in front of the king is more often a shield than a threat.
		if ahead := stormer.Rank() - square.Rank(); stormer != board.NoSquare && ahead >= 2 && ahead <= 4 && stormer.Rank() < 5 {
			slot := term.PawnStorm(kingFile, i, ahead)
			if stormer == shield.Ahead(board.White) {
				slot = term.BlockedStorm(ahead)
			}
			s.add(slot, us, 1, king, stormer.Relative(us.color).Bitboard())
		}
	}
}

// kingSafety scores our king's standing weaknesses, each only while the enemy could use it.
func (s *scorer[M]) kingSafety(us, them *army) {
	if them.queens != 0 {
		s.castling(us)
	}
	if them.queens != 0 || them.pieces.Count() >= 3 {
		s.cachedShelter(us, them)
		s.openDiagonals(us, them)
	}
	if them.queens|them.rooks != 0 {
		s.backRank(us, them)
	}
}

func (s *scorer[M]) openDiagonals(us, them *army) {
	if them.queens|them.bishops&colourOf(us.king) != 0 {
		open := board.BishopAttacks(us.king, us.all|them.pawns) & ranksAhead[us.king.Rank()][us.color&1] &^ (us.all | them.pawns | us.attacks[board.King])
		s.add(term.OpenDiagonal, us, open.Count(), us.king.Bitboard(), 0)
	}
}

// openFiles counts a file as open to the enemy when none of its own pawns is in the way. It is cached with the shelter.
func (s *scorer[M]) openFiles(us, them *army) {
	king := us.king.Bitboard()
	beside, own := king.Beside()&^them.files, king&^them.files
	s.add(term.OpenFileAtKing(false, false), us, (beside & us.files).Count(), king, 0)
	s.add(term.OpenFileAtKing(false, true), us, (own & us.files).Count(), king, 0)
	s.add(term.OpenFileAtKing(true, false), us, (beside &^ us.files).Count(), king, 0)
	s.add(term.OpenFileAtKing(true, true), us, (own &^ us.files).Count(), king, 0)
}

// backRank needs a file with a pawn missing, by which a rook or queen could come in.
func (s *scorer[M]) backRank(us, them *army) {
	king, home := us.king.Bitboard(), us.home
	escapes := us.attacks[board.King] &^ (home | us.pawns | them.attacks[anyPiece])
	if king&home != 0 && escapes == 0 && us.files&them.files != ^board.Bitboard(0) && s.position.CastlingRooks()&us.all == 0 {
		s.add(term.BackRank((us.rooks|us.queens)&home == 0), us, 1, king, 0)
	}
}

func (s *scorer[M]) castling(us *army) {
	king, home := us.king.Bitboard(), us.home
	rights := s.position.CastlingRooks() & us.all
	outside := home &^ (king - 1)
	if king&queenside != 0 {
		outside = home & (king - 1)
	}
	switch {
	case rights != 0:
		s.add(term.CanCastle(rights.Several()), us, 1, king, 0)
	case king&(fileD|fileE) != 0:
		s.add(term.StuckInCentre, us, 1, king, 0)
	case king&home&^fileF != 0 && us.rooks&outside == 0:
		s.add(term.Castled, us, 1, king, 0)
	}
}
