package board

import "fmt"

// whyIllegal explains to a player why no legal move fits what they wrote.
func (p *Position) whyIllegal(w pattern) string {
	us, to := p.turn, w.to.First()
	king := p.King(us)
	if !p.HasLegalMove() {
		return "the game is over"
	}
	if w.castle == noWing && w.from == king.Bitboard() && king == E1.Relative(us) {
		switch to.Relative(us) {
		case G1:
			w.castle = kingside
		case C1:
			w.castle = queenside
		}
	}
	if w.castle != noWing {
		return p.whyNoCastling(w.castle)
	}

	movers := w.from & p.ByColor(us) & p.ByType(w.piece)
	switch {
	case movers == 0 && !w.from.Several():
		return fmt.Sprintf("you have no %s on %s", w.piece, w.from.First())
	case p.Pieces(us, w.piece) == 0:
		return fmt.Sprintf("you have no %s", w.piece)
	case w.to.Several():
		return "no pawn of yours can make that capture"
	case p.ByColor(us).Has(to):
		return fmt.Sprintf("your own %s stands on %s", p.PieceAt(to).Type(), to)
	}
	for _, from := range movers.Squares() {
		if p.targets(from).Has(to) {
			return p.whyUnsafe(newMove(from, to), w.promotion)
		}
	}
	for _, from := range movers.Squares() {
		if reason := p.whyOutOfReach(from, to); reason != "" {
			return reason
		}
	}
	if movers.Count() == 1 {
		return fmt.Sprintf("your %s on %s cannot move to %s", p.PieceAt(movers.First()).Type(), movers.First(), to)
	}
	return fmt.Sprintf("no %s of yours can move to %s", w.piece, to)
}

// whyUnsafe explains a move that the piece could make if only its way of moving counted.
func (p *Position) whyUnsafe(m Move, promotion PieceType) string {
	kind := p.PieceAt(m.From()).Type()
	switch {
	case p.IsLegal(m):
		return "only a pawn that reaches the last rank is promoted"
	case promotion != NoPieceType && p.IsLegal(m.promoting(Queen)):
		return "a pawn becomes a queen, rook, bishop or knight"
	case kind == King:
		attacker := (p.AttackersOf(m.To(), p.Occupied()^m.From().Bitboard()) & p.ByColor(p.turn^1)).First()
		return fmt.Sprintf("on %s your king would be attacked by the %s on %s", m.To(), p.PieceAt(attacker).Type(), attacker)
	case !p.pinLine(p.King(p.turn), m.From()).Has(m.To()):
		return fmt.Sprintf("that %s is pinned to your king", kind)
	case p.checkers.Several():
		return "you are in double check, so your king must move"
	}
	return fmt.Sprintf("you are in check from the %s on %s", p.PieceAt(p.checkers.First()).Type(), p.checkers.First())
}

// whyOutOfReach explains a move in the right direction that the board forbids, or returns "".
func (p *Position) whyOutOfReach(from, to Square) string {
	us, piece := p.turn, p.PieceAt(from)
	reach := Attacks(piece, from, 0)
	if piece.Type() == Pawn {
		passed := p.Pieces(us^1, Pawn).Has(to.Ahead(us^1)) && to.Relative(us).Rank() == 5
		ranks := to.Relative(us).Rank() - from.Relative(us).Rank()
		switch {
		case reach.Has(to) && passed:
			return "en passant is allowed only straight after the pawn's double step, and only if your king stays safe"
		case reach.Has(to):
			return fmt.Sprintf("a pawn moves diagonally only to capture, and %s is empty", to)
		case from.File() != to.File() || ranks > 2:
			return ""
		case ranks < 0:
			return "a pawn cannot move backwards"
		case ranks == 2 && from.Relative(us).Rank() != 1:
			return "a pawn may advance two squares only on its first move"
		case p.Occupied().Has(to):
			return "a pawn cannot capture straight ahead"
		}
		reach = to.Bitboard()
	}
	if blockers := Between(from, to) & p.Occupied(); reach.Has(to) && blockers != 0 {
		return fmt.Sprintf("the %s on %s is in the way", p.PieceAt(blockers.First()).Type(), blockers.First())
	}
	return ""
}

func (p *Position) whyNoCastling(side wing) string {
	king := p.King(p.turn)
	for _, rook := range (p.castleRooks & p.ByColor(p.turn)).Squares() {
		if (rook > king) != (side == kingside) {
			continue
		}
		m := newMove(king, rook) | castleFlag
		empty, _ := castlePaths(m)
		landing, _ := m.CastleSquares()
		switch blockers := empty & p.Occupied(); {
		case blockers != 0:
			return fmt.Sprintf("you cannot castle while the %s on %s is in the way", p.PieceAt(blockers.First()).Type(), blockers.First())
		case p.InCheck():
			return "you cannot castle out of check"
		case p.threatened(landing, p.Occupied()^rook.Bitboard()):
			return "you cannot castle into check"
		}
		return "you cannot castle through check"
	}
	return "you cannot castle on that side, because your king or that rook has moved"
}
