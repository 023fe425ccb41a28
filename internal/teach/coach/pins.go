package coach

import "precept/board"

// This file holds the tactics in which two men stand on one line: pins and skewers.

// pinnedVictim: an attacked man is lost because it may not step aside. The pin may be new, or be piled on.
func (s scene) pinnedVictim() *claim {
	for _, ply := range s.setUps() {
		at, victim := s.at(ply+1), s.victimAt(ply+1)
		if at.InCheck() || s.hangsAt(0) && !s.at(0).InCheck() || !s.hangsAt(ply+1) {
			continue
		}
		for _, a := range alignments(at, victim) {
			lostOnTheLine := a.holds(s.taking().To()) || s.sellsItself() && worth(at, a.rear) < kingWorth
			if a.isPin(at) && s.distracts(a.exposed(at)) && lostOnTheLine && couldStepAside(at, a) {
				return s.see(ply+1, a.squares()...)
			}
		}
	}
	return nil
}

// couldStepAside reports whether the front man would have a move off the line, but for the pin.
func couldStepAside(p *board.Position, a alignment) bool {
	piece := p.PieceAt(a.front)
	moves := board.Attacks(piece, a.front, p.Occupied()) &^ p.ByColor(piece.Color())
	if piece.Type() == board.Pawn {
		moves = moves&p.Occupied() | a.front.Ahead(piece.Color()).Bitboard()&^p.Occupied()
	}
	return moves&^board.Line(a.slider, a.rear) != 0
}

// pinnedGuard: a square seems guarded, and the prize or a move on the way to it depends on a guard that may not take there.
func (s scene) pinnedGuard() *claim {
	for _, ply := range append([]int{s.ply}, s.setUps()...) {
		if ply == s.ply && !s.distracts(s.seemsToWin(ply)) || ply < s.ply && ply >= s.ply-4 && s.seemsToWin(ply) < 0 && !s.retakes(ply+1) {
			if c := s.falseGuard(ply); c != nil {
				return c
			}
		}
	}
	return nil
}

// seemsToWin returns what a move gains or loses on its square, to one who counts attackers and overlooks pins.
func (s scene) seemsToWin(ply int) int {
	at, square, seems := s.at(ply+1), s.moves[ply].To(), s.captured(ply).Value()
	if takers := attackers(at, square); takers != 0 {
		seems -= max(stake(at, cheapest(at, takers), square), 0)
	}
	return seems
}

// falseGuard finds a man that would take the one that moves at a ply, but for a pin.
func (s scene) falseGuard(ply int) *claim {
	at, square := s.at(ply+1), s.moves[ply].To()
	for _, guard := range attackers(at, square).Squares() {
		for _, a := range alignments(at, guard) {
			takesBack := s.retakes(ply+1) && s.moves[ply+1].From() == guard
			if a.isPin(at) && !a.holds(square) && !takesBack && !s.moves[ply].IsEnPassant() && a.exposed(at) >= worth(at, square)-s.net {
				return s.see(ply+1, a.slider, a.front, a.rear, square)
			}
		}
	}
	return nil
}

// usesPin: the first move goes where only a pin keeps it from being taken. It may threaten mate from there.
func (s scene) usesPin() *claim {
	if !s.lands() || s.seemsToWin(0) >= 0 {
		return nil
	}
	c := s.falseGuard(0)
	if c == nil {
		return nil
	}
	mate, san := s.mateAfter(0)
	return c.citing(san).oneOf(mate != board.NoMove, true)
}

// pilesOn: the first move attacks a man that another has pinned to its king, and that now has too few guards.
func (s scene) pilesOn() *claim {
	at := s.at(1)
	if !s.places(pawn, knight, bishop, rook, queen) {
		return nil
	}
	for _, front := range (targets(at, s.landing()) & s.newReach()).Squares() {
		for _, a := range alignments(at, front) {
			if a.slider != s.landing() && worth(at, a.rear) == kingWorth && danger(at, front) > danger(s.at(0), front) && couldStepAside(at, a) {
				return s.see(1, a.squares()...)
			}
		}
	}
	return nil
}

// uncovered returns the alignment whose front man steps aside just before the one behind it is taken.
func (s scene) uncovered() (alignment, bool) {
	if m := s.move(s.ply - 1); m != board.NullMove && !m.IsCastle() && !s.hangsAt(s.ply-1) {
		for _, a := range alignments(s.at(s.ply-1), m.From()) {
			if a.slider == s.taking().From() && a.rear == s.taking().To() {
				return a, true
			}
		}
	}
	return alignment{}, false
}

// shieldGone: a pinned man moves, as the error or because it must, and the one behind it is taken.
func (s scene) shieldGone() *claim {
	ply := s.ply - 1
	a, ok := s.uncovered()
	return s.when(ok && a.isPin(s.at(ply)) && (ply < 0 && s.punishes || ply > 0 && (s.captures(ply) || s.checks(ply-1) || danger(s.at(ply), a.front) > 0)),
		ply, a.squares()...)
}

// skewer: an attacked piece has one behind it that is worth no more, and one of the two is lost.
func (s scene) skewer() *claim {
	if a, ok := s.uncovered(); ok && s.ply > 0 && s.moves[s.ply-2].To() == a.slider && a.isSkewer(s.at(s.ply-1)) && s.distracts(stake(s.at(s.ply-1), a.slider, a.front)) {
		return s.see(s.ply-1, a.squares()...)
	}
	for _, ply := range s.setUps() {
		at, slider, victim := s.at(ply+1), s.moves[ply].To(), s.victimAt(ply+1)
		if s.hangsAt(ply) || !s.fallsTo(slider, ply) {
			continue
		}
		for _, front := range targets(at, slider).Squares() {
			for _, a := range alignments(at, front) {
				if a.slider == slider && (victim == a.front || victim == a.rear) && a.isSkewer(at) &&
					stake(at, slider, front) > 0 && s.distracts(a.exposed(at)) {
					return s.see(ply+1, a.squares()...)
				}
			}
		}
	}
	return nil
}

// pins: the first move pins a piece to its king or queen.
func (s scene) pins() *claim {
	m, at := s.moves[0], s.at(1)
	if !s.lands() {
		return nil
	}
	for _, front := range (targets(at, m.To()) &^ at.ByType(board.Pawn)).Squares() {
		for _, a := range alignments(at, front) {
			if a.slider == m.To() && a.isPin(at) && worth(at, a.rear) >= board.Queen.Value() && !a.holds(m.From()) &&
				!attackers(at, a.slider).Has(front) {
				return s.see(1, a.squares()...)
			}
		}
	}
	return nil
}

// unpins: a piece that was pinned to its king or queen no longer is.
func (s scene) unpins() *claim {
	pinned := func(p *board.Position, front board.Square) bool {
		for _, a := range alignments(p, front) {
			if a.isPin(p) && worth(p, a.rear) >= board.Queen.Value() && !attackers(p, a.slider).Has(front) {
				return true
			}
		}
		return false
	}
	for _, front := range (pieces(s.at(0)) & s.at(0).ByColor(s.side) & s.at(1).Occupied()).Squares() {
		if !s.captures(0) && pinned(s.at(0), front) && !pinned(s.at(1), front) {
			return s.see(1, s.landing(), front)
		}
	}
	return nil
}
