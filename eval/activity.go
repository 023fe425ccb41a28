package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// pieces visits each knight, bishop, rook and queen, and notes what it attacks.
func (s *scorer[M]) pieces(us, them *army) {
	occupied := s.position.Occupied()
	// Our own pieces can step aside; our king and the pawns that are blocked or at home will not.
	fixed := us.pawns&(them.ahead(occupied)|us.second|us.third) | us.king.Bitboard()
	us.ground = ^(fixed | them.attacks[board.Pawn])
	us.outposts = outposts(us, them)

	for knights := us.knights; knights != 0; knights = knights.Rest() {
		from := knights.First()
		attacks := board.KnightAttacks(from)
		s.piece(us, them, board.Knight, from, attacks, attacks)
		s.add(term.KnightMobility(us.useful(attacks)), us, 1, from.Bitboard(), 0)
		s.add(term.OutpostInReach, us, one(attacks&us.outposts&us.attacks[board.Pawn]&^us.all != 0), from.Bitboard(), 0)
		s.add(term.MinorFarFromKing(board.Knight), us, max(from.Distance(us.king)-2, 0), from.Bitboard(), 0)
	}
	for bishops := us.bishops; bishops != 0; bishops = bishops.Rest() {
		from := bishops.First()
		us.bishopLines |= diagonals[from&63]
		attacks := board.BishopAttacks(from, occupied)
		reach := attacks
		if queen := attacks & us.queens; queen != 0 {
			reach = board.BishopAttacks(from, occupied&^us.queens)
			s.battery(term.QueenAndBishop, us, from, queen)
		}
		s.piece(us, them, board.Bishop, from, attacks, reach)
		s.add(term.BishopMobility(us.useful(reach)), us, 1, from.Bitboard(), 0)
		s.bishop(us, them, from)
	}
	for rooks := us.rooks; rooks != 0; rooks = rooks.Rest() {
		from := rooks.First()
		us.rookLines |= straights[from&63]
		attacks := board.RookAttacks(from, occupied)
		reach := attacks
		if attacks&(us.queens|us.rooks) != 0 {
			reach = board.RookAttacks(from, occupied&^(us.queens|us.rooks))
			s.rookBatteries(us, from, attacks)
		}
		s.piece(us, them, board.Rook, from, attacks, reach)
		s.add(term.RookMobility(us.useful(reach)), us, 1, from.Bitboard(), 0)
		if (cornered[us.king&63] & us.home).Has(from) && (attacks&^us.all).Count() <= 3 && s.position.CastlingRooks()&us.all == 0 {
			s.add(term.TrappedRook, us, 1, from.Bitboard(), 0)
		}
	}
	for queens := us.queens; queens != 0; queens = queens.Rest() {
		from := queens.First()
		attacks := board.BishopAttacks(from, occupied) | board.RookAttacks(from, occupied)
		s.piece(us, them, board.Queen, from, attacks, attacks)
		s.add(term.QueenMobility(us.useful(attacks)), us, 1, from.Bitboard(), 0)
	}
}

// useful counts the squares that a piece's mobility is measured by.
func (a *army) useful(reach board.Bitboard) int { return (reach & a.ground).Count() }

// piece scores what all pieces have in common. Its reach goes beyond its attacks where it backs up another.
func (s *scorer[M]) piece(us, them *army, kind board.PieceType, from board.Square, attacks, reach board.Bitboard) {
	piece := from.Bitboard()
	us.twice |= us.attacks[anyPiece]&attacks | reach&^attacks
	us.attacks[anyPiece] |= attacks
	us.attacks[kind&7] |= attacks
	us.reach |= reach

	// One that has a pawn's guard, or can trade itself, is in no danger of being lost.
	if piece&(us.half|us.attacks[board.Pawn]) == 0 && !(attacks &^ (us.all | them.attacks[board.Pawn])).Several() && attacks&them.pieces == 0 {
		s.add(term.TrappedPiece, us, 1, piece, 0)
	}
	s.add(term.ReachAcross(kind), us, us.useful(attacks&them.half), piece, 0)
	s.add(term.CentreControl(kind), us, (attacks & centre).Count(), piece, 0)

	if s.tracing() && reach&them.zone != 0 {
		us.attackers |= piece
	}
	s.menace(term.Attacker(kind), us, one(reach&them.zone != 0))
	s.menace(term.AttackedSquares(kind), us, (reach & them.attacks[board.King]).Count())
}

func (s *scorer[M]) bishop(us, them *army, from board.Square) {
	bishop, onColour := from.Bitboard(), us.pawns&colourOf(from)
	if onColour.Several() {
		s.add(term.BadBishop, us, onColour.Count()-1, bishop, 0)
		s.add(term.BadBishopBlocked, us, (us.ahead(onColour) & (them.all | us.pawns)).Count(), bishop, 0)
	}
	if pawns := us.pawns | them.pawns; longDiagonals.Has(from) && pawns&centre&colourOf(from) == 0 {
		s.add(term.LongDiagonal, us, one((board.BishopAttacks(from, pawns) & centre).Several()), bishop, 0)
	}
	s.add(term.MinorFarFromKing(board.Bishop), us, max(from.Distance(us.king)-2, 0), bishop, 0)
}

// battery scores a rook or bishop that shares a line with the queen.
func (s *scorer[M]) battery(slot term.Slot, us *army, from board.Square, queen board.Bitboard) {
	both := from.Bitboard() | queen
	s.add(slot, us, 1, both, 0)
	s.add(term.CheaperInFront, us, one(from.Relative(us.color).Rank() > queen.First().Relative(us.color).Rank()), both, 0)
}

func (s *scorer[M]) rookBatteries(us *army, from board.Square, attacks board.Bitboard) {
	// Side by side at home they are only connected; a battery points at something.
	aimed := attacks & (board.FileSquares(from.File()) | ^us.half)
	if queen := aimed & us.queens; queen != 0 {
		s.battery(term.QueenAndRook, us, from, queen)
	}
	// The lower of two rooks counts for both.
	if partner := aimed & us.rooks &^ (from.Bitboard() - 1); partner != 0 {
		s.add(term.DoubledRooks, us, 1, from.Bitboard()|partner, 0)
	}
}

// restriction counts the empty squares that our pieces cover but cannot safely go to. Those that a pawn covers were never counted as useful.
func (s *scorer[M]) restriction(us, them *army) {
	open := us.ground &^ (us.all | them.all)
	unsafe := open & them.attacks[anyPiece] &^ us.twice
	s.add(term.Restricted(board.Knight), us, (us.attacks[board.Knight] & unsafe).Count(), us.knights, 0)
	s.add(term.Restricted(board.Bishop), us, (us.attacks[board.Bishop] & unsafe).Count(), us.bishops, 0)
	unsafe |= open & (them.attacks[board.Knight] | them.attacks[board.Bishop])
	s.add(term.Restricted(board.Rook), us, (us.attacks[board.Rook] & unsafe).Count(), us.rooks, 0)
	unsafe |= open & them.attacks[board.Rook]
	s.add(term.Restricted(board.Queen), us, (us.attacks[board.Queen] & unsafe).Count(), us.queens, 0)
}

// outposts returns the advanced squares, the rim aside, that no enemy pawn can ever attack.
func outposts(us, them *army) board.Bitboard {
	if them.pawns == 0 {
		return 0
	}
	return (rank4 | rank5 | them.third) &^ (fileA | fileH | them.pawnReach)
}

func (s *scorer[M]) minorPieces(us, them *army) {
	if (us.knights|us.bishops)&us.home != 0 && s.phase >= term.FullPhase*2/3 {
		s.development(us)
	}
	s.each(term.KnightOnRim, us, us.knights&(fileA|fileH))

	if posts, guarded := us.outposts, us.attacks[board.Pawn]; posts&(us.knights|us.bishops) != 0 {
		s.each(term.Outpost(board.Knight), us, us.knights&posts&guarded)
		s.each(term.Outpost(board.Bishop), us, us.bishops&posts&guarded)
		s.each(term.LooseOutpost, us, us.knights&posts&^guarded)
	}

	covered := them.ahead(us.pawns|them.pawns) &^ us.home
	s.each(term.BehindPawn(board.Knight), us, us.knights&covered)
	s.each(term.BehindPawn(board.Bishop), us, us.bishops&covered)
}

func (s *scorer[M]) development(us *army) {
	home := us.home
	knights, bishops := us.knights&home, us.bishops&home
	if !s.position.Chess960() {
		knights, bishops = knights&(fileB|fileG), bishops&(fileC|fileF)
	}
	s.each(term.Undeveloped(board.Knight), us, knights)
	s.each(term.Undeveloped(board.Bishop), us, bishops)
	if out := us.queens &^ (us.home | us.second); out != 0 && (knights | bishops).Several() {
		s.add(term.EarlyQueen, us, (knights | bishops).Count(), out, 0)
	}
}

func (s *scorer[M]) rooks(us, them *army) {
	s.each(term.RookOpenFile, us, us.rooks&^us.files&^them.files)
	s.each(term.RookHalfOpenFile, us, us.rooks&^us.files&them.files)

	seventh := them.second
	if rooks := us.rooks & seventh; rooks != 0 {
		s.each(term.RookOnSeventh, us, rooks)
		if them.pawns&seventh != 0 {
			s.each(term.SeventhWithPawns, us, rooks)
		}
		if them.home.Has(them.king) {
			s.each(term.SeventhCutsKing, us, rooks)
		}
	}
}
