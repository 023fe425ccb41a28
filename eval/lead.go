package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// A lead is not worth the same everywhere. Each step here takes the leader's score, and returns what remains of it.

// usable applies all the steps.
func (s *scorer[M]) usable(lead Score, leader, trailer *army) Score {
	if !s.known {
		lead = s.fading(s.winnable(lead, leader, trailer), leader)
	}
	first := len(s.notes)
	scaled := lead * Score(s.scale(leader, trailer)) / term.FullScale
	if s.tracing() {
		s.credit(first, scaled-lead)
		// Only dozens of queens go beyond an ordinary score.
		s.notes = append(s.notes, note{term.PieceWorth(board.Queen), leader, 0, leader.queens, 0, whole, flat(scaled.Ordinary() - scaled)})
	}
	return scaled.Ordinary()
}

// winnable weighs how much play the position has left in it, for whoever leads.
func (s *scorer[M]) winnable(lead Score, us, them *army) Score {
	first, pawns, pieces := len(s.notes), us.pawns|them.pawns, us.pieces|them.pieces
	bishops, extra := us.bishops|them.bishops, us.worth()-them.worth()
	opposite := !us.bishops.Several() && !them.bishops.Several() && bothColours(bishops)
	percent := s.prospect(term.UnevenPawns, us, ((us.files^them.files)&rank1).Count()-2) +
		s.prospect(term.LockedPawns, us, (us.ahead(us.pawns)&them.pawns).Count()) +
		s.prospect(term.BothWings, us, one(pawns&(fileA|fileB|fileC) != 0)&one(pawns&(fileF|fileG|fileH) != 0)) +
		s.prospect(term.PawnEnding, us, one(pieces == 0)) +
		s.prospect(term.RookEnding, us, one(pieces == us.rooks|them.rooks)&one(us.rooks != 0)&one(them.rooks != 0)) +
		s.prospect(term.UnlikeBishops, us, one(opposite)) +
		s.prospect(term.PawnsToQueen, us, (us.files&rank1).Count()-4) +
		s.prospect(term.LeadInMaterial, us, one(extra > 0)) +
		s.prospect(term.LeadDespiteMaterial, us, one(extra < 0)) +
		s.prospect(term.Counterattack, us, min(them.attack, 640)/32) +
		s.prospect(term.CounterPasser, us, (s.pawns.passers&them.pawns).Count())
	change := lead * Score(max(percent.Blend(s.phase), term.LeastProspects*term.FullPhase)) / (term.FullScale * term.FullPhase)
	if s.tracing() {
		s.credit(first, change)
	}
	return lead + change
}

// prospect counts a term of winnability.
func (s *scorer[M]) prospect(slot term.Slot, us *army, count int) term.Pair {
	if len(s.mode) > 0 {
		s.apart(slot, us, count, 0, 0)
	}
	return term.Weights[slot] * term.Pair(count)
}

// apart counts a term that is no part of the sum.
func (s *scorer[M]) apart(slot term.Slot, us *army, count int, pieces, others board.Bitboard) {
	if s.counting() {
		s.add(slot, us, count, 0, 0)
	} else if s.tracing() {
		s.notes = append(s.notes, note{slot, us, count, pieces, others, whole, 0})
	}
}

// fading takes the lead away as the fifty moves run out. If nobody claims the draw, it is whole again.
func (s *scorer[M]) fading(lead Score, us *army) Score {
	const fiftyMoves = 100
	left := fiftyMoves - s.position.HalfmoveClock()
	if left <= 0 || left >= term.FadingPlies {
		return lead
	}
	faded := lead * Score(left) / term.FadingPlies
	if s.tracing() {
		s.notes = append(s.notes, note{term.FiftyMoves, us, 0, 0, 0, whole, flat(faded - lead)})
	}
	return faded
}

// credit gives a change of the lead to whichever of the notes from first on did most for it.
func (s *scorer[M]) credit(first int, change Score) {
	pull := func(n *note) int { return int(change) * n.count * term.Weights[n.slot].Blend(s.phase) }
	var chief *note
	for i := first; i < len(s.notes); i++ {
		if chief == nil || pull(&s.notes[i]) > pull(chief) {
			chief = &s.notes[i]
		}
	}
	if chief != nil {
		chief.worth = flat(change)
	}
}

// flat is a score that is the same in every phase.
func flat(score Score) term.Pair { return term.P(int(score), int(score)) }
