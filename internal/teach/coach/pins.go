package coach

import "precept/board"

// This file holds the tactics in which two pieces stand on one line: pins and skewers.

func pinned(p *board.Position, a alignment, consequence string) finding {
	return found(Pin, a.squares(), "%s is pinned to %s by %s%s", the(p, a.front), the(p, a.rear), the(p, a.slider), consequence)
}

func skewered(p *board.Position, a alignment) finding {
	return found(Skewer, a.squares(), "%s skewers %s and %s behind it", the(p, a.slider), the(p, a.front), the(p, a.rear))
}

// pinnedVictim: an attacked piece is lost because it may not step aside.
func (p prize) pinnedVictim() finding {
	if p.hangsAt(p.first) {
		return finding{}
	}
	for _, ply := range p.setUps() {
		at, victim := p.at(ply+1), p.victimAt(ply+1)
		if at.InCheck() || !p.hangsAt(ply+1) {
			continue
		}
		for _, a := range alignments(at, victim) {
			lostOnTheLine := a.holds(p.move().To()) || p.sellsItself() && worth(at, a.rear) < kingWorth
			if a.isPin(at) && p.distracts(a.exposed(at)) && lostOnTheLine && couldStepAside(at, a) && p.stays(a.slider, ply+1, p.ply) {
				return pinned(at, a, ", and cannot get away")
			}
		}
	}
	return finding{}
}

// openingPin: the first move pins a piece and threatens to take it, and saving that one costs another.
func (a attack) openingPin() finding {
	at := a.at(a.first + 1)
	if pin, ok := a.newPin(a.first); ok && danger(at, pin.front) >= seriousWorth && danger(a.at(a.first), pin.front) == 0 {
		return found(Pin, pin.squares(), "%s %s", a.san(a.first), pin.words(at))
	}
	return finding{}
}

// newPin finds a piece that the move at a ply pins to its king or queen.
func (l line) newPin(ply int) (alignment, bool) {
	m, at := l.moves[ply], l.at(ply+1)
	if m.IsCastle() || l.retakes(ply+1) {
		return alignment{}, false
	}
	for _, front := range (targets(at, m.To()) &^ at.ByType(board.Pawn)).Squares() {
		for _, a := range alignments(at, front) {
			if a.slider == m.To() && a.isPin(at) && worth(at, a.rear) >= board.Queen.Value() && !a.holds(m.From()) {
				return a, true
			}
		}
	}
	return alignment{}, false
}

// words tells a pin as what a move does.
func (a alignment) words(p *board.Position) string {
	return "pins " + the(p, a.front) + " to " + the(p, a.rear)
}

// couldStepAside reports whether the front piece would have a move off the line, but for the pin.
func couldStepAside(p *board.Position, a alignment) bool {
	piece := p.PieceAt(a.front)
	moves := board.Attacks(piece, a.front, p.Occupied()) &^ p.ByColor(piece.Color())
	if piece.Type() == board.Pawn {
		moves = moves&p.Occupied() | a.front.Ahead(piece.Color()).Bitboard()&^p.Occupied()
	}
	return moves&^board.Line(a.slider, a.rear) != 0
}

// pinnedGuard: the victim seems guarded, but the guard may not take back.
func (p prize) pinnedGuard() finding {
	before, after, square := p.at(p.ply), p.at(p.ply+1), p.move().To()
	if stake(before, p.move().From(), square) >= min(p.net, seriousWorth) || p.move().IsEnPassant() {
		return finding{}
	}
	for _, guard := range attackers(after, square).Squares() {
		takesBack := p.last > p.ply && p.traceBack(square, p.last+1, p.ply+1) == guard
		for _, a := range alignments(after, guard) {
			if a.isPin(after) && !a.holds(square) && !takesBack && a.exposed(after) >= worth(after, square)-p.net {
				result := pinned(after, a, ", so it does not really guard "+square.String())
				result.squares = append(result.squares, square)
				return result
			}
		}
	}
	return finding{}
}

// shieldGone: the front piece leaves the line, and the one behind it is taken.
func (p prize) shieldGone() finding {
	ply := p.ply - 1
	if ply < 0 || p.moves[ply].IsCastle() || p.hangsAt(ply) {
		return finding{}
	}
	at := p.at(ply)
	for _, a := range alignments(at, p.moves[ply].From()) {
		if a.slider != p.move().From() || a.rear != p.move().To() {
			continue
		}
		if a.isPin(at) && !p.isVolunteered() {
			return found(Pin, a.squares(), "%s was pinned by %s, and moving it exposes %s", the(at, a.front), the(at, a.slider), the(at, a.rear))
		}
		if a.isSkewer(at) && p.distracts(stake(at, a.slider, a.front)) {
			return skewered(at, a)
		}
	}
	return finding{}
}

// skeweredVictim: one piece of a skewer is given up, since saving it would cost the other.
func (p prize) skeweredVictim() finding {
	for _, ply := range p.setUps() {
		at, slider, victim := p.at(ply+1), p.moves[ply].To(), p.victimAt(ply+1)
		if p.moves[ply].IsCastle() || at.InCheck() || p.hangsAt(ply) || !p.fallsTo(slider, ply) {
			continue
		}
		for _, front := range targets(at, slider).Squares() {
			for _, a := range alignments(at, front) {
				if a.slider == slider && (victim == a.front || victim == a.rear) && a.isSkewer(at) &&
					stake(at, slider, front) > 0 && p.distracts(a.exposed(at)) {
					return skewered(at, a)
				}
			}
		}
	}
	return finding{}
}
