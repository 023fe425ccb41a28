package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// loosePieces scores our own men that lack guards.
func (s *scorer[M]) loosePieces(us, them *army) {
	pieces, guarded, attacked := us.pieces, us.attacks[anyPiece], them.attacks[anyPiece]
	s.each(term.Unguarded, us, (us.knights|us.bishops)&^guarded&^attacked)
	s.each(term.Hanging, us, us.pawns&attacked&^guarded)
	s.each(term.Hanging+1, us, pieces&attacked&^guarded)

	outnumbered := them.twice & guarded &^ (us.twice | us.attacks[board.Pawn])
	s.each(term.Underguarded, us, us.pawns&outnumbered)
	s.each(term.Underguarded+1, us, pieces&outnumbered)

	bases := us.pawns & them.ahead(us.pawns).Beside() &^ us.attacks[board.Pawn]
	s.each(term.ChainBaseAttacked, us, bases&attacked)
}

func (s *scorer[M]) threats(us, them *army) {
	targets := them.pieces
	if targets&us.attacks[board.Pawn] != 0 {
		s.eachAttacked(term.PawnThreat, us, board.Pawn, them.knights)
		s.eachAttacked(term.PawnThreat+1, us, board.Pawn, them.bishops)
		s.eachAttacked(term.PawnThreat+2, us, board.Pawn, them.rooks)
		s.eachAttacked(term.PawnThreat+3, us, board.Pawn, them.queens)
	}
	if (them.rooks|them.queens)&us.attacks[anyPiece] != 0 {
		s.eachAttacked(term.MinorThreat, us, board.Knight, them.rooks)
		s.eachAttacked(term.MinorThreat+1, us, board.Knight, them.queens)
		s.eachAttacked(term.MinorThreat+2, us, board.Bishop, them.rooks)
		s.eachAttacked(term.MinorThreat+3, us, board.Bishop, them.queens)
		s.eachAttacked(term.RookThreat, us, board.Rook, them.queens)
	}

	// A pawn's guard is free; any other ties a piece down.
	pawnGuarded := them.attacks[board.Pawn]
	pawns, minors := them.pawns&^pawnGuarded, (them.knights|them.bishops)&^pawnGuarded
	rooks := them.rooks &^ pawnGuarded
	s.eachAttacked(term.Pressure, us, board.Knight, pawns)
	s.eachAttacked(term.Pressure+1, us, board.Knight, minors)
	s.eachAttacked(term.Pressure+2, us, board.Bishop, pawns)
	s.eachAttacked(term.Pressure+3, us, board.Bishop, minors)
	s.eachAttacked(term.Pressure+4, us, board.Rook, pawns)
	s.eachAttacked(term.Pressure+5, us, board.Rook, minors)
	s.eachAttacked(term.Pressure+6, us, board.Queen, pawns)
	s.eachAttacked(term.Pressure+7, us, board.Queen, minors|rooks)
	s.eachAttacked(term.Pressure+8, us, board.King, pawns)
	s.eachAttacked(term.Pressure+9, us, board.King, minors|rooks)
	s.eachAttacked(term.MinorOnMinor, us, board.Knight, them.bishops&pawnGuarded)
	s.eachAttacked(term.MinorOnMinor+1, us, board.Bishop, them.knights&pawnGuarded)

	s.comingThreats(us, them)
}

// comingThreats scores attacks that are one safe move away.
func (s *scorer[M]) comingThreats(us, them *army) {
	occupied := s.position.Occupied()
	pushes := us.ahead(us.pawns&^us.pinned) &^ occupied
	pushes |= us.ahead(pushes&us.third) &^ occupied
	pushes &= ^them.attacks[board.Pawn] & (us.attacks[anyPiece] | ^them.attacks[anyPiece])
	s.each(term.PushThreat, us, pushes.Ahead(us.color).Beside()&them.pieces)

	if them.queens != 0 && !them.queens.Several() {
		queen := them.queens.First()
		safe := ^(us.all | them.attacks[board.Pawn] | them.twice&^us.twice)
		s.add(term.QueenChase, us, (board.KnightAttacks(queen) & us.attacks[board.Knight] & safe).Count(), them.queens, 0)
		safe &= us.twice // the queen attacks a bishop or rook in return
		// Most often no such square is even in line with the queen.
		if squares := safe & us.attacks[board.Bishop] & diagonals[queen&63]; squares != 0 {
			s.add(term.QueenChase+1, us, (board.BishopAttacks(queen, occupied) & squares).Count(), them.queens, 0)
		}
		if squares := safe & us.attacks[board.Rook] & straights[queen&63]; squares != 0 {
			s.add(term.QueenChase+2, us, (board.RookAttacks(queen, occupied) & squares).Count(), them.queens, 0)
		}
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
				s.add(term.DiscoveredAttack+one[term.Slot](back == board.King), us, 1, piece, screen)
			}
		case front == p.PieceAt(from).Type():
			// It can answer by taking the piece, so this is an offer to trade.
		case back == board.King:
			// On a file, a pawn can still advance.
			if front != board.Pawn || from.File() != target.File() {
				s.add(term.PinToKing+term.Slot(front-board.Pawn), us, 1, piece, screen)
				them.pinned |= screen
			}
		case front >= back:
			s.add(term.Skewer, us, 1, piece, screen)
		case front != board.Pawn:
			s.add(term.PinToPiece+one[term.Slot](back == board.Queen), us, 1, piece, screen)
		}
	}
}
