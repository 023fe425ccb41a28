package board

import "slices"

// MoveSet chooses which moves [Position.Generate] lists.
type MoveSet uint8

const (
	// NoisyMoves are captures and promotions to a queen.
	NoisyMoves MoveSet = 1 << iota
	// QuietMoves are all the others.
	QuietMoves
	// AllMoves are both.
	AllMoves = NoisyMoves | QuietMoves
)

// IsNoisy reports whether a legal move is among the NoisyMoves.
func (p *Position) IsNoisy(m Move) bool {
	return p.ByColor(p.turn^1).Has(m.To()) || m.IsEnPassant() || m&flagBits == promotionFlag|Move(Queen)<<12
}

// LegalMoves returns every legal move in a new slice.
func (p *Position) LegalMoves() []Move {
	var list MoveList
	p.Generate(&list, AllMoves)
	return slices.Clone(list.Moves())
}

// Generate replaces the list's contents with the legal moves of the chosen set.
func (p *Position) Generate(list *MoveList, set MoveSet) {
	list.count = 0
	us, occupied := p.turn, p.Occupied()
	ours, king := p.ByColor(us), p.King(us)
	var targets Bitboard
	if set&NoisyMoves != 0 {
		targets = occupied &^ ours
	}
	if set&QuietMoves != 0 {
		targets |= ^occupied
	}
	kingTargets := KingAttacks(king) & targets

	answers := p.checkAnswers()
	targets &= answers
	p.generatePawnMoves(list, set, answers)
	for knights := p.byType[Knight] & ours &^ p.pinned; knights != 0; knights = knights.Rest() {
		from := knights.First()
		list.addEach(from, KnightAttacks(from)&targets)
	}
	for sliders := p.diagonalSliders() & ours; sliders != 0; sliders = sliders.Rest() {
		if from := sliders.First(); bishopRays[from&63]&targets != 0 {
			list.addEach(from, BishopAttacks(from, occupied)&targets&p.pinLine(king, from))
		}
	}
	for sliders := p.straightSliders() & ours; sliders != 0; sliders = sliders.Rest() {
		if from := sliders.First(); rookRays[from&63]&targets != 0 {
			list.addEach(from, RookAttacks(from, occupied)&targets&p.pinLine(king, from))
		}
	}

	for ; kingTargets != 0; kingTargets = kingTargets.Rest() {
		// The king is lifted so that it cannot hide behind itself.
		if to := kingTargets.First(); !p.threatened(to, occupied^king.Bitboard()) {
			list.add(newMove(king, to))
		}
	}
	if set&QuietMoves != 0 {
		for rooks := p.castleRooks & ours; rooks != 0; rooks = rooks.Rest() {
			if m := newMove(king, rooks.First()) | castleFlag; Between(king, m.To())&occupied == 0 && p.canCastle(m) {
				list.add(m)
			}
		}
	}
}

// checkAnswers returns the squares where a piece other than the king may land:
// in check, only those that capture or block the one checker.
func (p *Position) checkAnswers() Bitboard {
	switch {
	case p.checkers == 0:
		return ^Bitboard(0)
	case p.checkers.Several():
		return 0
	}
	return p.checkers | Between(p.King(p.turn), p.checkers.First())
}

// pinLine returns the squares to which a pin, if there is one, confines the piece on from.
func (p *Position) pinLine(king, from Square) Bitboard {
	if p.pinned.Has(from) {
		return Line(king, from)
	}
	return ^Bitboard(0)
}

func (p *Position) generatePawnMoves(list *MoveList, set MoveSet, answers Bitboard) {
	us := p.turn
	pawns := p.Pieces(us, Pawn)
	// Pinned and promoting pawns are rare, and go one at a time. The rest move as a set.
	special := pawns & (p.pinned | RankSquares(6).Relative(us))
	pawns &^= special
	forward := Square(0).Ahead(us)

	if set&NoisyMoves != 0 {
		victims := p.ByColor(us^1) & answers
		list.addPawnMoves((pawns&^fileA>>1).Ahead(us)&victims, forward-1)
		list.addPawnMoves((pawns&^fileH<<1).Ahead(us)&victims, forward+1)
		if p.enPassant != NoSquare {
			for from := p.enPassantCapturers(p.enPassant); from != 0; from = from.Rest() {
				list.add(newMove(from.First(), p.enPassant) | enPassantFlag)
			}
		}
	}
	if set&QuietMoves != 0 {
		single := pawns.Ahead(us) &^ p.Occupied()
		double := (single & RankSquares(2).Relative(us)).Ahead(us) &^ p.Occupied()
		list.addPawnMoves(single&answers, forward)
		list.addPawnMoves(double&answers, 2*forward)
	}
	for ; special != 0; special = special.Rest() {
		from := special.First()
		for targets := p.pawnTargets(from) & answers & p.pinLine(p.King(us), from); targets != 0; targets = targets.Rest() {
			p.addPawnMove(list, set, newMove(from, targets.First()))
		}
	}
}

// pawnTargets returns where the pawn on from could go if its king were safe, en passant aside.
func (p *Position) pawnTargets(from Square) Bitboard {
	us := p.turn
	single := from.Bitboard().Ahead(us) &^ p.Occupied()
	double := (single & RankSquares(2).Relative(us)).Ahead(us) &^ p.Occupied()
	return single | double | PawnAttacks(us, from)&p.ByColor(us^1)
}

// addPawnMove adds the move, or its four promotions, as far as they belong to the set.
func (p *Position) addPawnMove(list *MoveList, set MoveSet, m Move) {
	wanted := func(m Move) bool { return set == AllMoves || p.IsNoisy(m) == (set == NoisyMoves) }
	if !(rank1 | rank8).Has(m.To()) {
		if wanted(m) {
			list.add(m)
		}
		return
	}
	for t := Queen; t >= Knight; t-- {
		if wanted(m.promoting(t)) {
			list.add(m.promoting(t))
		}
	}
}

// castlePaths returns the squares that must be empty for castling, and those that must be safe.
func castlePaths(m Move) (empty, safe Bitboard) {
	king, rook := m.CastleSquares()
	safe = Between(m.From(), king) | king.Bitboard()
	empty = (safe | Between(m.To(), rook) | rook.Bitboard()) &^ (m.From().Bitboard() | m.To().Bitboard())
	return empty, safe
}

// canCastle tests a castling move for which the right still stands.
func (p *Position) canCastle(m Move) bool {
	empty, safe := castlePaths(m)
	if p.checkers != 0 || empty&p.Occupied() != 0 {
		return false
	}
	// In Chess960 the rook may have been shielding the king's new square.
	occupied := p.Occupied() ^ m.To().Bitboard()
	for ; safe != 0; safe = safe.Rest() {
		if p.threatened(safe.First(), occupied) {
			return false
		}
	}
	return true
}

// IsLegal reports whether m, which may be any value at all, is a legal move here.
func (p *Position) IsLegal(m Move) bool {
	us, from, to := p.turn, m.From(), m.To()
	ours, mover := p.ByColor(us), p.squares[from]
	switch {
	case !ours.Has(from):
		return false
	case m.IsCastle():
		return mover.Type() == King && (p.castleRooks & ours).Has(to) && p.canCastle(m)
	case m.IsEnPassant():
		return to == p.enPassant && p.enPassantCapturers(to).Has(from)
	case mover.Type() == Pawn && (rank1 | rank8).Has(to):
		if m.Promotion() < Knight || m.Promotion() > Queen {
			return false
		}
	case m&flagBits != 0:
		return false
	}
	if !p.targets(from).Has(to) {
		return false
	}
	if mover.Type() == King {
		return !p.threatened(to, p.Occupied()^from.Bitboard())
	}
	return (p.checkAnswers() & p.pinLine(p.King(us), from)).Has(to)
}

// targets returns where the piece on from could go if its king were safe,
// castling and en passant aside.
func (p *Position) targets(from Square) Bitboard {
	if p.PieceAt(from).Type() == Pawn {
		return p.pawnTargets(from)
	}
	return Attacks(p.PieceAt(from), from, p.Occupied()) &^ p.ByColor(p.turn)
}
