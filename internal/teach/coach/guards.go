package coach

import "precept/board"

// This file holds the tactics in which a piece's guards are missing, too few, or needed elsewhere.

// hanging: the victim can simply be taken.
func (p prize) hanging() finding {
	at, victim, taker := p.at(p.first), p.victimAt(p.first), p.takerAt(p.first)
	if p.move().IsEnPassant() && p.ply == p.first {
		return found(LoosePiece, []board.Square{victim, taker}, "%s can be taken en passant", the(at, victim))
	}
	if !p.hangsAt(p.first) || victim != p.move().To() {
		return finding{}
	}
	if !attackers(at, victim).Has(taker) || stake(at, taker, victim) <= 0 {
		taker = cheapest(at, attackers(at, victim))
	}
	squares, friends := []board.Square{victim, taker}, guards(at, victim, taker)
	switch {
	case friends == 0:
		return found(LoosePiece, squares, "%s is attacked by %s and has no guard", the(at, victim), the(at, taker))
	case worth(at, taker) < worth(at, victim):
		return found(CheaperAttacker, squares, "%s is attacked by a cheaper piece, %s, so guarding it is not enough",
			the(at, victim), the(at, taker))
	}
	squares = append([]board.Square{victim}, (attackers(at, victim) | friends).Squares()...)
	return found(Underguarded, squares, "%s has too few guards for its attackers", the(at, victim))
}

// guardOf reports whether the piece on a square guards the victim before a ply,
// and the victim, which stays where it is, would be lost without it.
func (p prize) guardOf(guard board.Square, ply int) bool {
	at, victim, taker := p.at(ply), p.move().To(), p.move().From()
	return p.victimAt(ply) == victim && !p.hangsAt(ply) && guards(at, victim, taker).Has(guard) && p.hangsAt(p.ply)
}

// guardLured: a guard must take back elsewhere, and so leaves the victim.
func (p prize) guardLured() finding {
	ply := p.ply - 2
	if ply < p.first || !p.captures(ply) || p.moves[ply+1].To() != p.moves[ply].To() {
		return finding{}
	}
	at, guard, other, victim := p.at(ply), p.moves[ply+1].From(), p.moves[ply].To(), p.move().To()
	if !p.guardOf(guard, ply) || guards(p.at(p.ply), victim, p.move().From()).Has(other) || p.moves[ply].IsEnPassant() {
		return finding{}
	}
	return overworked(at, guard, other, victim)
}

// guardTied: the victim's only guard does not take back, because it would leave something dearer.
func (p prize) guardTied() finding {
	at, victim := p.at(p.ply), p.move().To()
	friends := guards(at, victim, p.move().From())
	if p.move().IsEnPassant() || p.hangsAt(p.ply) || friends.Count() != 1 {
		return finding{}
	}
	guard := friends.First()
	charges := board.Attacks(at.PieceAt(guard), guard, at.Occupied()) & at.ByColor(p.side.Other()) &^ victim.Bitboard()
	for _, taken := range p.declinedRecaptures() {
		for _, other := range (charges &^ at.ByType(board.King)).Squares() {
			if danger(p.at(p.ply+1), other) == 0 && danger(&taken, other) >= worth(at, p.move().From()) && !taken.InCheck() {
				return overworked(at, guard, victim, other)
			}
		}
	}
	return finding{}
}

func overworked(p *board.Position, guard, one, other board.Square) finding {
	return found(OverworkedPiece, []board.Square{guard, one, other},
		"%s is overworked, as it cannot guard both %s and %s", the(p, guard), the(p, one), the(p, other))
}

// guardRemoved: the victim's guard is taken or driven away.
func (p prize) guardRemoved() finding {
	ply := p.ply - 2
	if ply < p.first || p.moves[ply].IsCastle() {
		return finding{}
	}
	at, m, victim := p.at(ply), p.moves[ply], p.move().To()
	if p.captures(ply) && p.guardOf(m.To(), ply) {
		return found(Underguarded, []board.Square{victim, m.To()}, "%s depends on %s, which can be taken", the(at, victim), the(at, m.To()))
	}
	guard, after := p.moves[ply+1].From(), p.at(ply+1)
	if p.guardOf(guard, ply) && targets(after, m.To()).Has(guard) && stake(after, m.To(), guard) > 0 && !p.hangsAt(ply+1) {
		return found(Underguarded, []board.Square{victim, guard}, "%s depends on %s, which can be driven away", the(at, victim), the(at, guard))
	}
	return finding{}
}

// guardCutOff: a man comes between the victim and the bishop, rook or queen that guards it.
func (p prize) guardCutOff() finding {
	ply := p.ply - 2
	if ply < p.first || p.moves[ply].IsCastle() || p.captures(ply) {
		return finding{}
	}
	at, victim := p.at(ply), p.move().To()
	for _, guard := range guards(at, victim, p.move().From()).Squares() {
		between := board.Between(guard, victim) & p.at(p.ply).Occupied()
		if p.guardOf(guard, ply) && p.stays(guard, ply, p.ply) && (between.Has(p.moves[ply].To()) || between.Has(p.moves[ply+1].To())) {
			cut := p.san(ply)
			if !between.Has(p.moves[ply].To()) {
				cut = "the reply " + p.san(ply+1)
			}
			return found(Interference, []board.Square{between.First(), guard, victim},
				"%s cuts off %s from %s, which it guards", cut, the(at, guard), the(at, victim))
		}
	}
	return finding{}
}
