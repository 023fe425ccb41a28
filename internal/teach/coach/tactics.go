package coach

import (
	"slices"

	"precept/board"
)

// tactic names how a prize is won. Each test looks at the moves that lead to
// the capture, so a pattern that is on the board but wins nothing is never named.
func (p prize) tactic() finding {
	if p.promotes() {
		return p.promotion()
	}
	tests := []func() finding{
		p.fork, p.pinnedVictim, p.pinnedGuard, p.shieldGone, p.skeweredVictim, p.discoveredAttack, p.backRank,
		p.guardLured, p.guardTied, p.guardCutOff, p.trapped, p.pawnStopped, p.hanging, p.guardRemoved, p.blocksCheck,
	}
	// A piece that takes back may be lured into a fork, and lost on the same square a little later.
	if later := p; p.last > p.ply+2 && p.at(p.last).Turn() == p.side && p.moves[p.last-1].To() != p.move().To() {
		later.ply = p.last
		tests = append(tests, later.fork)
	}
	for _, test := range tests {
		if named := test(); named.reason != "" {
			return named
		}
	}
	return finding{reason: material, squares: []board.Square{p.victimAt(p.first)}}
}

// distracts reports whether a second threat is big enough to make the defender give up the prize.
func (p prize) distracts(threat int) bool { return threat >= min(p.net, seriousWorth) }

// fallsTo reports whether the piece that attacks the victim from a square after a ply goes on
// to take it where it stands, or the victim at once sells itself for what it can get.
func (p prize) fallsTo(attacker board.Square, ply int) bool {
	stays := p.victimAt(ply+1) == p.move().To() || p.checks(ply) && ply == p.ply-2 // or blocks the check
	keepsAim := attacker == p.move().From() || p.checks(ply+2) && ply == p.ply-4
	return p.takerAt(ply+1) == attacker && keepsAim && stays ||
		p.sellsItself() && p.victimAt(ply+1) == p.victimAt(p.ply-1)
}

// fork: one piece attacks two, and one of them is lost.
func (p prize) fork() finding {
	for _, ply := range p.setUps() {
		after, forker, victim := p.at(ply+1), p.moves[ply].To(), p.victimAt(ply+1)
		helperTakes := ply == p.ply-2 && victim == p.move().To() && attackers(p.at(p.ply), victim).Has(forker)
		if p.moves[ply].IsCastle() || !targets(after, forker).Has(victim) || p.hangsAt(ply) || !p.fallsTo(forker, ply) && !helperTakes {
			continue
		}
		forked := victim.Bitboard()
		for _, s := range targets(after, forker).Squares() {
			if p.distracts(stake(after, forker, s)) {
				forked |= s.Bitboard()
			}
		}
		// A check may draw away the victim's guard.
		if forked.Several() && (stake(after, forker, victim) > 0 || forked&after.ByType(board.King) != 0) {
			return found(Fork, append([]board.Square{forker}, forked.Squares()...), "%s forks %s", the(after, forker), allOf(after, forked))
		}
	}
	return finding{}
}

// discoveredAttack: one piece steps out of another's way, and the two threats cannot both be met.
func (p prize) discoveredAttack() finding {
	for _, ply := range append([]int{p.ply}, p.setUps()...) {
		m, after := p.moves[ply], p.at(ply+1)
		if m.IsCastle() || p.hangsAt(ply) {
			continue
		}
		for _, slider := range (after.ByColor(p.side) &^ m.To().Bitboard()).Squares() {
			for _, target := range targets(after, slider).Squares() {
				if !board.Between(slider, target).Has(m.From()) || !p.distracts(stake(after, slider, target)) {
					continue
				}
				// The prize is the target itself, or whatever the front piece takes while the target is saved.
				if ply == p.ply && worth(after, target) > pawnWorth || p.victimAt(ply+1) == target && p.fallsTo(slider, ply) ||
					targets(after, m.To()).Has(p.victimAt(ply+1)) && p.fallsTo(m.To(), ply) {
					return found(DiscoveredAttack, []board.Square{slider, m.From(), target, m.To()},
						"the move %s uncovers an attack by %s on %s", p.san(ply), the(after, slider), the(after, target))
				}
			}
		}
	}
	return finding{}
}

// trapped: an attacked piece has nowhere safe to go.
func (p prize) trapped() finding {
	if p.hangsAt(p.first) {
		return finding{}
	}
	for ply := p.first + 1; ply < p.ply; ply += 2 {
		at, victim := p.at(ply), p.victimAt(ply)
		if at.PieceAt(victim).Type() == board.Pawn || at.InCheck() || !p.hangsAt(ply) || canFlee(at, victim) {
			continue
		}
		if p.victimAt(p.first) != victim && ply > p.first+3 {
			continue // it went there of its own accord, in a game already lost
		}
		if hunter := p.moves[ply].To(); attackers(at, victim).Has(hunter) && p.moves[ply].From() != victim {
			continue // a friend takes the attacker
		}
		return found(TrappedPiece, append([]board.Square{victim}, attackers(at, victim).Squares()...),
			"%s is trapped, with no safe square after %s", the(at, victim), p.san(ply-1))
	}
	return finding{}
}

// canFlee reports whether a piece of the side to move has a move that does not lose it.
// A piece that is held only by a pin to its king counts as free.
func canFlee(p *board.Position, s board.Square) bool {
	for _, a := range alignments(p, s) {
		if a.rear == p.King(p.Turn()) {
			return true
		}
	}
	for _, m := range p.LegalMoves() {
		if next := p.Play(m); m.From() == s && danger(&next, m.To()) <= p.Captured(m).Value() {
			return true
		}
	}
	return false
}

// backRank: a piece is thrown in the way of a back-rank mate, or cannot be avenged because of one.
func (p prize) backRank() finding {
	king := p.at(p.ply).King(p.side.Other())
	if ply := p.ply - 1; ply > p.first && p.moves[ply].To() == p.move().To() && inCorridor(p.at(ply)) {
		return found(BackRank, []board.Square{p.moves[ply-1].To(), king},
			"%s has no escape from the back rank, so the check %s costs a piece", the(p.at(ply), king), p.san(ply-1))
	}
	if p.hangsAt(p.ply) {
		return finding{}
	}
	named := finding{}
	for _, taken := range p.declinedRecaptures() {
		mates := slices.DeleteFunc(taken.LegalMoves(), func(m board.Move) bool {
			mated := taken.Play(m)
			return !inCorridor(&mated) || mated.HasLegalMove()
		})
		if len(mates) == 0 {
			return finding{}
		}
		named = found(BackRank, []board.Square{p.move().To(), mates[0].To(), king},
			"taking back on %s would allow %s, a back-rank mate", p.move().To(), taken.SAN(mates[0]))
	}
	return named
}

// declinedRecaptures returns the position after each way of taking back, if the line chooses none.
func (p prize) declinedRecaptures() (positions []board.Position) {
	after := p.at(p.ply + 1)
	for _, m := range after.LegalMoves() {
		if p.last == p.ply && m.To() == p.move().To() {
			positions = append(positions, after.Play(m))
		}
	}
	return positions
}

// pawnStopped: a piece is given up for a pawn that is about to queen.
func (p prize) pawnStopped() finding {
	ply, square := p.ply-1, p.move().To()
	if ply <= p.first || !p.sellsItself() || p.hangsAt(ply) ||
		p.at(ply).PieceAt(square).Type() != board.Pawn || square.Relative(p.side).Rank() != 6 {
		return finding{}
	}
	pawn := p.traceBack(square, ply, p.first)
	return found(Promotion, []board.Square{pawn, square.Ahead(p.side)},
		"%s is stopped from promoting only at the cost of a piece", the(p.at(p.first), pawn))
}
