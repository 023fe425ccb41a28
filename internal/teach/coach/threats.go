package coach

import (
	"fmt"
	"slices"

	"precept/board"
)

// This file holds the tactics that lie in what a move threatens, and not in the shape that the pieces make.

// mateAfter returns the move with which the side that plays a ply would mate within two moves if it could move again,
// written with its number, or "".
func (l line) mateAfter(ply int) (board.Move, string) {
	if l.checks(ply) {
		return board.NoMove, ""
	}
	passed := l.at(ply + 1).Play(board.NullMove)
	if m := matingCheck(&passed, 2); m != board.NoMove {
		return m, passed.SAN(m)
	}
	return board.NoMove, ""
}

// threatenedMate: the move at a ply threatens mate.
func (a attack) threatenedMate(ply int) finding {
	m, san := a.mateAfter(ply)
	if m == board.NoMove {
		return finding{}
	}
	squares := []board.Square{a.moves[ply].To(), m.To(), a.at(ply).King(a.side.Other())}
	return found(MateThreat, squares, "%s threatens mate with %s, and meeting that costs material", a.san(ply), san)
}

// mateThreat names a prize that can be kept only by allowing mate.
func (p prize) mateThreat() finding {
	for _, ply := range p.setUps() {
		m, san := p.mateAfter(ply)
		if m == board.NoMove {
			continue
		}
		at, victim := p.at(ply+1), p.victimAt(ply+1)
		if p.hangsAt(ply+1) && !p.hangsAt(ply) && victim != m.To() {
			return found(DoubleThreat, []board.Square{p.moves[ply].To(), m.To(), victim},
				"%s threatens both mate with %s and %s", p.san(ply), san, the(at, victim))
		}
		return p.threatenedMate(ply)
	}
	king := p.at(p.first).King(p.side.Other())
	return found(MateThreat, []board.Square{p.moves[p.first].To(), king}, "%s can avoid that only by allowing mate", p.side.Other())
}

// blocksCheck: the king cannot move, so a piece is thrown in the way.
func (p prize) blocksCheck() finding {
	ply := p.ply - 1
	if ply <= p.first || p.moves[ply].To() != p.move().To() || !p.at(ply).InCheck() || p.captures(ply) {
		return finding{}
	}
	at := p.at(ply)
	king := at.King(at.Turn())
	for _, m := range at.LegalMoves() {
		if m.From() == king {
			return finding{}
		}
	}
	return found(MateThreat, []board.Square{p.moves[ply-1].To(), king},
		"%s has no square to go to after %s, so only giving up material stops mate", the(at, king), p.san(ply-1))
}

// doubleThreat: one move leaves two things attacked, and only one can be saved.
func (p prize) doubleThreat() finding {
	for _, ply := range p.setUps() {
		before, at, mover := p.at(ply), p.at(ply+1), p.moves[ply].To()
		victim := p.victimAt(ply + 1)
		if p.moves[ply].IsCastle() || !p.captures(p.ply) || p.retakes(ply+1) {
			continue
		}
		// After a quiet first move the defender has a choice, and a second threat may come of only one reply.
		if ply > p.first && !p.checks(p.first) && !p.captures(p.first) {
			break
		}
		var threatened, fresh board.Bitboard
		for _, s := range at.ByColor(p.side.Other()).Squares() {
			if p.distracts(danger(at, s)) && canBeTaken(at, s) {
				threatened |= s.Bitboard()
				if !p.distracts(danger(before, s)) {
					fresh |= s.Bitboard()
				}
			}
		}
		// A check that merely comes before a capture that was there already is no second threat.
		if fresh == 0 || !threatened.Has(victim) || at.InCheck() && !fresh.Has(victim) {
			continue
		}
		squares := append([]board.Square{mover}, threatened.Squares()...)
		switch forked := fresh & targets(at, mover); {
		case forked.Several() && forked.Has(victim):
			return found(Fork, append([]board.Square{mover}, forked.Squares()...), "%s forks %s", the(at, mover), allOf(at, forked))
		case threatened.Several():
			return found(DoubleThreat, squares, "after %s, %s are attacked at once", p.san(ply), allOf(at, threatened))
		case queensNext(at, p.side):
			return found(DoubleThreat, squares, "%s threatens both to promote and to take %s", p.san(ply), the(at, victim))
		}
	}
	return finding{}
}

// canBeTaken reports whether the piece on a square has an attacker that is not pinned to its king.
func canBeTaken(p *board.Position, s board.Square) bool {
	king := p.King(p.PieceAt(s).Color().Other())
	return slices.ContainsFunc(attackers(p, s).Squares(), func(taker board.Square) bool {
		return !slices.ContainsFunc(alignments(p, taker), func(a alignment) bool { return a.rear == king && !a.holds(s) })
	})
}

// queensNext reports whether a side has a pawn that can promote next move and not be taken.
func queensNext(p *board.Position, side board.Color) bool {
	lastRank := homeRank(side.Other())
	return p.Pieces(side, board.Pawn).Ahead(side)&lastRank&^p.Occupied()&^p.AttackedBy(side.Other()) != 0
}

// inBetween: the victim could be taken at once, but a forcing move comes first.
func (p prize) inBetween() finding {
	at, victim := p.at(p.first), p.victimAt(p.first)
	text := fmt.Sprintf("%s comes first, an in-between move, and %s is still there to be taken", p.san(p.first), the(at, victim))
	return finding{reason: InBetweenMove, squares: []board.Square{p.moves[p.first].To(), victim}, text: text}
}
