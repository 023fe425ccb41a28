package eval

import (
	"precept/board"
	"precept/internal/term"
)

// pieces visits each knight, bishop, rook and queen, and notes what it attacks.
func (s *scorer[M]) pieces(us, them *army) {
	occupied := s.position.Occupied()
	for knights := us.knights; knights != 0; knights = knights.Rest() {
		from := knights.First()
		attacks := board.KnightAttacks(from)
		s.piece(us, them, board.Knight, term.KnightMobility, from, attacks)
		s.add(term.OutpostInReach, us, one[int](attacks&outposts(us, them)&us.attacks[board.Pawn]&^us.all != 0), from.Bitboard(), 0)
		s.add(term.MinorFarFromKing, us, max(from.Distance(us.king)-2, 0), from.Bitboard(), 0)
	}
	for bishops := us.bishops; bishops != 0; bishops = bishops.Rest() {
		from := bishops.First()
		attacks := board.BishopAttacks(from, occupied)
		s.piece(us, them, board.Bishop, term.BishopMobility, from, attacks)
		s.bishop(us, them, from)
		s.battery(term.QueenAndBishop, us, from, attacks&us.queens)
	}
	for rooks := us.rooks; rooks != 0; rooks = rooks.Rest() {
		from := rooks.First()
		attacks := board.RookAttacks(from, occupied)
		if moves := s.piece(us, them, board.Rook, term.RookMobility, from, attacks); moves <= 3 && s.shutIn(us, from) {
			s.add(term.TrappedRook, us, 1, from.Bitboard(), 0)
		}
		// Side by side at home they are only connected; a battery points at something.
		aimed := attacks & (board.FileSquares(from.File()) | ^ownHalf.Relative(us.color))
		s.battery(term.QueenAndRook, us, from, aimed&us.queens)
		if partner := aimed & rooks; partner != 0 {
			s.add(term.DoubledRooks, us, 1, from.Bitboard()|partner, 0)
		}
	}
	for queens := us.queens; queens != 0; queens = queens.Rest() {
		from := queens.First()
		s.piece(us, them, board.Queen, term.QueenMobility, from, board.BishopAttacks(from, occupied)|board.RookAttacks(from, occupied))
	}
}

// piece scores what all pieces have in common, and returns the number of its safe moves.
func (s *scorer[M]) piece(us, them *army, kind board.PieceType, mobility term.Slot, from board.Square, attacks board.Bitboard) int {
	piece := from.Bitboard()
	us.twice |= us.attacks[anyPiece] & attacks
	us.attacks[anyPiece] |= attacks
	us.attacks[kind&7] |= attacks

	moves := (attacks &^ (us.all | them.attacks[board.Pawn])).Count()
	s.add(mobility+term.Slot(moves), us, 1, piece, 0)
	if moves <= 1 && piece&ownHalf.Relative(us.color) == 0 {
		s.add(term.TrappedPiece, us, 1, piece, 0)
	}
	s.centreControl(us, kind, piece, attacks)
	s.aimAtKing(us, them, kind, piece, attacks)
	return moves
}

func (s *scorer[M]) bishop(us, them *army, from board.Square) {
	bishop, onColour := from.Bitboard(), us.pawns&colourOf(from)
	if onColour.Several() {
		s.add(term.BadBishop, us, onColour.Count()-1, bishop, 0)
		s.add(term.BadBishopBlocked, us, (onColour.Ahead(us.color) & (them.all | us.pawns)).Count(), bishop, 0)
	}
	pawns := us.pawns | them.pawns
	s.add(term.LongDiagonal, us, one[int]((board.BishopAttacks(from, pawns) & centre &^ pawns).Several()), bishop, 0)
	s.add(term.MinorFarFromKing+1, us, max(from.Distance(us.king)-2, 0), bishop, 0)
}

// battery scores a rook or bishop that shares a line with the queen.
func (s *scorer[M]) battery(slot term.Slot, us *army, from board.Square, queen board.Bitboard) {
	if queen != 0 {
		both := from.Bitboard() | queen
		s.add(slot, us, 1, both, 0)
		s.add(term.CheaperInFront, us, one[int](from.Relative(us.color).Rank() > queen.First().Relative(us.color).Rank()), both, 0)
	}
}

// shutIn reports whether a rook is between its king and the corner, with no castling to free it.
func (s *scorer[M]) shutIn(us *army, rook board.Square) bool {
	both := rook.Bitboard() | us.king.Bitboard()
	cornered := both&kingside == both && rook > us.king || both&queenside == both && rook < us.king
	return cornered && both&^rank1.Relative(us.color) == 0 && s.position.CastlingRooks()&us.all == 0
}

// outposts returns the advanced squares, the rim aside, that no enemy pawn can ever attack.
func outposts(us, them *army) board.Bitboard {
	if them.pawns == 0 {
		return 0
	}
	return ((rank4 | rank5 | rank6) &^ (fileA | fileH)).Relative(us.color) &^ them.pawnReach
}

func (s *scorer[M]) minorPieces(us, them *army) {
	if s.phase >= term.FullPhase*2/3 {
		s.development(us)
	}
	s.each(term.KnightOnRim, us, us.knights&(fileA|fileH))

	posts, guarded := outposts(us, them), us.attacks[board.Pawn]
	s.each(term.Outpost, us, us.knights&posts&guarded)
	s.each(term.Outpost+1, us, us.bishops&posts&guarded)
	s.each(term.LooseOutpost, us, us.knights&posts&^guarded)

	covered := (us.pawns | them.pawns).Ahead(them.color) &^ rank1.Relative(us.color)
	s.each(term.BehindPawn, us, us.knights&covered)
	s.each(term.BehindPawn+1, us, us.bishops&covered)
}

func (s *scorer[M]) development(us *army) {
	home := rank1.Relative(us.color)
	knights, bishops := us.knights&home, us.bishops&home
	if !s.position.Chess960() {
		knights, bishops = knights&(fileB|fileG), bishops&(fileC|fileF)
	}
	s.each(term.Undeveloped, us, knights)
	s.each(term.Undeveloped+1, us, bishops)
	if out := us.queens &^ (rank1 | rank2).Relative(us.color); out != 0 && (knights | bishops).Several() {
		s.add(term.EarlyQueen, us, (knights | bishops).Count(), out, 0)
	}
}

func (s *scorer[M]) rooks(us, them *army) {
	s.each(term.RookOpenFile, us, us.rooks&^us.files&^them.files)
	s.each(term.RookHalfOpenFile, us, us.rooks&^us.files&them.files)

	seventh := rank7.Relative(us.color)
	if rooks := us.rooks & seventh; rooks != 0 {
		s.each(term.RookOnSeventh, us, rooks)
		if them.pawns&seventh != 0 {
			s.each(term.SeventhWithPawns, us, rooks)
		}
		if rank8.Relative(us.color).Has(them.king) {
			s.each(term.SeventhCutsKing, us, rooks)
		}
	}
}
