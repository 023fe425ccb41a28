// Package eval scores a position by material and the principles of classical teaching,
// and explains the score in the same terms.
package eval

import (
	"unsafe"

	"precept/board"
	"precept/internal/engine/prefetch"
	"precept/internal/engine/term"
)

// Evaluate returns the position's worth to the side to move, without looking ahead.
func Evaluate(p *board.Position) Score {
	var s scorer[playing]
	return s.evaluate(p, NewTally(p), new(pawnEntry), new(materialEntry))
}

// Evaluator scores many related positions quickly, by remembering pawn structures and balances of material.
// The zero value is ready for use by one goroutine.
type Evaluator struct {
	pawns    pawnCache // first, so that each entry begins a cache line
	material materialCache
	scorer   scorer[playing]
	stylist  *stylist // nil without an emphasis
}

// Evaluate returns the same as the function [Evaluate], given the position's tally, unless an emphasis is set.
func (e *Evaluator) Evaluate(p *board.Position, tally Tally) Score {
	if e.stylist != nil {
		return e.styled(p, tally)
	}
	pawns := e.pawns.entry(p)
	prefetch.All(unsafe.Slice(pawns, 1))
	return e.scorer.evaluate(p, tally, pawns, e.material.entry(tally.census))
}

func (s *scorer[M]) evaluate(p *board.Position, tally Tally, pawns *pawnEntry, material *materialEntry) Score {
	s.count(p, tally.census, pawns, material)
	leader, trailer, lead := &s.armies[board.White], &s.armies[board.Black], s.addUp(tally, material)
	if lead < 0 {
		leader, trailer, lead = trailer, leader, -lead
	}
	score := s.usable(Score(lead/term.FullPhase), leader, trailer)
	if leader.color != p.Turn() {
		return -score
	}
	return score
}

// count lists the terms that apply, but for those that the tally and the caches hold.
func (s *scorer[M]) count(p *board.Position, of census, pawns *pawnEntry, material *materialEntry) {
	s.position, s.phase, s.pawns, s.listed = p, gamePhase(p), pawns, 0
	white, black := &s.armies[board.White], &s.armies[board.Black]
	white.muster(p, board.White)
	black.muster(p, board.Black)
	if s.known = s.knownEnding(white, black) || s.knownEnding(black, white); s.known {
		return
	}
	s.cachedMaterial(white, black, of, material)
	// Both sides' attacks, pins and passed pawns must be known before the other principles.
	s.pieces(white, black)
	s.pieces(black, white)
	s.pins(white, black)
	s.pins(black, white)
	s.pawnStructure(white, black)
	s.principles(white, black)
	s.principles(black, white)
}

// principles scores one side.
func (s *scorer[M]) principles(us, them *army) {
	s.suitedToCentre(us)
	s.space(us, them)
	s.minorPieces(us, them)
	s.rooks(us, them)
	s.restriction(us, them)
	s.passers(us, them)
	s.kingSafety(us, them)
	s.kingAttack(us, them)
	s.loosePieces(us, them)
	s.threats(us, them)
	s.activeKing(us, them)
	s.add(term.Tempo, us, one(us.toMove), 0, 0)
}
