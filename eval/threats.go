package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// loosePieces scores our own men that lack guards.
func (s *scorer[M]) loosePieces(us, them *army) {
	pieces, guarded, attacked := us.pieces, us.attacks[anyPiece], them.attacks[anyPiece]
	s.each(term.Unguarded, us, (us.knights|us.bishops)&^guarded&^attacked)
	s.each(term.ExposedPawn, us, us.pawns&^(guarded|them.files))
	s.each(term.Hanging(false), us, us.pawns&attacked&^guarded)
	s.each(term.Hanging(true), us, pieces&attacked&^guarded)

	outnumbered := them.twice & guarded &^ (us.twice | us.attacks[board.Pawn])
	s.each(term.Underguarded(false), us, us.pawns&outnumbered)
	s.each(term.Underguarded(true), us, pieces&outnumbered)
	s.each(term.Overprotected, us, (us.pawns|pieces)&attacked&us.twice&^(them.twice|them.attacks[board.Pawn]))

	bases := us.pawns & them.ahead(us.pawns).Beside() &^ us.attacks[board.Pawn]
	s.each(term.ChainBaseAttacked, us, bases&attacked)
}

func (s *scorer[M]) threats(us, them *army) {
	targets := them.pieces
	if targets&us.attacks[board.Pawn] != 0 {
		s.eachAttacked(term.PawnThreat(board.Knight), us, board.Pawn, them.knights)
		s.eachAttacked(term.PawnThreat(board.Bishop), us, board.Pawn, them.bishops)
		s.eachAttacked(term.PawnThreat(board.Rook), us, board.Pawn, them.rooks)
		s.eachAttacked(term.PawnThreat(board.Queen), us, board.Pawn, them.queens)
	}
	if (them.rooks|them.queens)&us.attacks[anyPiece] != 0 {
		s.eachAttacked(term.MinorThreat(board.Knight, board.Rook), us, board.Knight, them.rooks)
		s.eachAttacked(term.MinorThreat(board.Knight, board.Queen), us, board.Knight, them.queens)
		s.eachAttacked(term.MinorThreat(board.Bishop, board.Rook), us, board.Bishop, them.rooks)
		s.eachAttacked(term.MinorThreat(board.Bishop, board.Queen), us, board.Bishop, them.queens)
		s.eachAttacked(term.RookThreat, us, board.Rook, them.queens)
	}

	s.each(term.PinnedAndHit(us.toMove), us, them.pinned&targets&us.twice)
	s.pressure(us, them)
	s.comingThreats(us, them)
}

// pressure scores attacks on men that are worth no more than their attackers. A pawn's guard is free; any other ties a piece down.
func (s *scorer[M]) pressure(us, them *army) {
	pawnGuarded, turn := them.attacks[board.Pawn], us.toMove
	pawns := them.pawns &^ pawnGuarded
	s.eachAttacked(term.Pressure(turn, board.Knight, board.Pawn), us, board.Knight, pawns)
	s.eachAttacked(term.Pressure(turn, board.Bishop, board.Pawn), us, board.Bishop, pawns)
	s.eachAttacked(term.Pressure(turn, board.Rook, board.Pawn), us, board.Rook, pawns)
	s.eachAttacked(term.Pressure(turn, board.Queen, board.Pawn), us, board.Queen, pawns)
	s.eachAttacked(term.Pressure(turn, board.King, board.Pawn), us, board.King, pawns)
	s.eachAttacked(term.MinorOnMinor(board.Knight), us, board.Knight, them.bishops&pawnGuarded)
	s.eachAttacked(term.MinorOnMinor(board.Bishop), us, board.Bishop, them.knights&pawnGuarded)

	knights, bishops, rooks := them.knights&^pawnGuarded, them.bishops&^pawnGuarded, them.rooks&^pawnGuarded
	s.eachAttacked(term.Pressure(turn, board.Knight, board.Bishop), us, board.Knight, bishops)
	s.eachAttacked(term.Pressure(turn, board.Bishop, board.Knight), us, board.Bishop, knights)
	s.eachAttacked(term.Pressure(turn, board.Rook, board.Knight), us, board.Rook, knights)
	s.eachAttacked(term.Pressure(turn, board.Rook, board.Bishop), us, board.Rook, bishops)
	s.eachAttacked(term.Pressure(turn, board.Queen, board.Knight), us, board.Queen, knights)
	s.eachAttacked(term.Pressure(turn, board.Queen, board.Bishop), us, board.Queen, bishops)
	s.eachAttacked(term.Pressure(turn, board.Queen, board.Rook), us, board.Queen, rooks)
	s.eachAttacked(term.Pressure(turn, board.King, board.Knight), us, board.King, knights)
	s.eachAttacked(term.Pressure(turn, board.King, board.Bishop), us, board.King, bishops)
	s.eachAttacked(term.Pressure(turn, board.King, board.Rook), us, board.King, rooks)
}

// comingThreats scores attacks that are one safe move away.
func (s *scorer[M]) comingThreats(us, them *army) {
	occupied := s.position.Occupied()
	pushes := us.ahead(us.pawns&^us.pinned) &^ occupied
	pushes |= us.ahead(pushes&us.third) &^ occupied
	pushes &= ^them.attacks[board.Pawn] & (us.attacks[anyPiece] | ^them.attacks[anyPiece])
	s.each(term.PushThreat(us.toMove), us, pushes.Ahead(us.color).Beside()&them.pieces)

	if squares := us.attacks[board.Knight] &^ (us.all | them.attacks[anyPiece]); squares != 0 && us.knights&us.pinned == 0 {
		s.knightForks(us, them, squares)
	}

	if them.queens != 0 && !them.queens.Several() {
		queen := them.queens.First()
		safe := ^(us.all | them.attacks[board.Pawn] | them.twice&^us.twice)
		s.add(term.QueenChase(us.toMove, board.Knight), us, (board.KnightAttacks(queen) & us.attacks[board.Knight] & safe).Count(), them.queens, 0)
		safe &= us.twice // the queen attacks a bishop or rook in return
		// Most often no such square is even in line with the queen.
		if squares := safe & us.attacks[board.Bishop] & diagonals[queen&63]; squares != 0 {
			s.add(term.QueenChase(us.toMove, board.Bishop), us, (board.BishopAttacks(queen, occupied) & squares).Count(), them.queens, 0)
		}
		if squares := safe & us.attacks[board.Rook] & straights[queen&63]; squares != 0 {
			s.add(term.QueenChase(us.toMove, board.Rook), us, (board.RookAttacks(queen, occupied) & squares).Count(), them.queens, 0)
		}
	}
}

// knightForks looks among the squares for one from which a knight would attack two men that are worth more.
func (s *scorer[M]) knightForks(us, them *army, squares board.Bitboard) {
	majors := them.queens | them.rooks
	once, twice := board.KnightAttacks(them.king), board.Bitboard(0)
	for rest := majors; rest != 0; rest = rest.Rest() {
		attacks := board.KnightAttacks(rest.First())
		once, twice = once|attacks, twice|once&attacks
	}
	if forks := twice & squares; forks != 0 {
		s.add(term.KnightFork(us.toMove), us, 1, board.KnightAttacks(forks.First())&(majors|them.king.Bitboard()), 0)
	}
}

// pins finds our line pieces that have just one man between them and a more valuable target.
func (s *scorer[M]) pins(us, them *army) {
	if aimed := diagonals[them.king&63]&(us.bishops|us.queens) | straights[them.king&63]&(us.rooks|us.queens); aimed != 0 {
		s.linedUp(us, them, them.king, aimed)
	}
	for targets := (them.queens|them.rooks)&us.bishopLines | them.queens&us.rookLines; targets != 0; targets = targets.Rest() {
		target := targets.First() & 63
		aimed := diagonals[target] & us.bishops
		if them.queens.Has(target) {
			aimed |= straights[target] & us.rooks
		}
		s.linedUp(us, them, target, aimed)
	}
}

func (s *scorer[M]) linedUp(us, them *army, target board.Square, aimed board.Bitboard) {
	p := s.position
	for ; aimed != 0; aimed = aimed.Rest() {
		from := aimed.First()
		screen := board.Between(from, target) & p.Occupied()
		if screen == 0 || screen.Several() {
			continue
		}
		piece, front, back := from.Bitboard(), p.PieceAt(screen.First()).Type(), p.PieceAt(target).Type()
		switch {
		case screen&us.all != 0:
			if back != board.Rook && front != board.Pawn {
				s.add(term.DiscoveredAttack(us.toMove, back == board.King), us, 1, piece, screen)
			}
		case front == p.PieceAt(from).Type():
			// It can answer by taking the piece, so this is an offer to trade.
		case back == board.King:
			// On a file, a pawn can still advance.
			if front != board.Pawn || from.File() != target.File() {
				s.add(term.PinToKing(us.toMove, front), us, 1, piece, screen)
				them.pinned |= screen
			}
		case front >= back:
			s.add(term.Skewer, us, 1, piece, screen)
		case front != board.Pawn:
			s.add(term.PinToPiece(back), us, 1, piece, screen)
		}
	}
}
