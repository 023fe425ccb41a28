package eval

import (
	"precept/board"
	"precept/internal/engine/term"
)

// SetEmphasis changes how the evaluator weighs the principles, taking White for the emphasis's own side.
// That makes it many times slower, unless the emphasis is zero or [Emphasis.Rough].
func (e *Evaluator) SetEmphasis(emphasis Emphasis) {
	e.stylist = nil
	if emphasis != (Emphasis{}) {
		e.stylist = &stylist{rough: emphasis.rough}
		for slot := range term.Slot(term.Slots) {
			i := principleIndex(slot.Term().Principle)
			e.stylist.percent[slot] = [2]int16{board.White: 100 + emphasis.own[i], board.Black: 100 + emphasis.their[i]}
			if !slot.Term().Rule.Is(term.Danger) {
				e.stylist.extra[slot] = [2]term.Pair{term.Weights[slot] * term.Pair(emphasis.own[i]), -term.Weights[slot] * term.Pair(emphasis.their[i])}
			}
		}
		i := principleIndex("material")
		e.stylist.level = int64(emphasis.matched) * int64(emphasis.their[i]-emphasis.own[i])
	}
}

// A stylist evaluates with an emphasis, from the same books as an explanation.
type stylist struct {
	books
	rough   bool
	percent [term.Slots][2]int16
	extra   [term.Slots][2]term.Pair // what a rough emphasis adds for White at each count, in percent of a centipawn
	level   int64                    // what White is given to make the matched material level, in the same
}

func (e *Evaluator) styled(p *board.Position, tally Tally) Score {
	if e.stylist.rough {
		return e.roughly(p, tally)
	}
	s := e.stylist
	s.keep(p, tally)
	lead := s.level * centipawn * int64(s.sign(board.White))
	for i := range s.credits {
		if c := &s.credits[i]; !scalesLead(c.slot) {
			lead += int64(c.exact) * int64(s.percent[c.slot][c.side])
		}
	}
	s.scorer.notes = s.scorer.notes[:0]
	score, sign := s.scorer.usableOf(Score(lead / (100 * centipawn)))
	for _, n := range s.scorer.notes {
		score += Score(n.worth.Middle() * (int(s.percent[n.slot][n.side.color]) - 100) / 100)
	}
	return sign * max(score, 0).Ordinary()
}

func scalesLead(slot term.Slot) bool {
	return slot == term.FiftyMoves || slot.Term().Rule.Is(term.Prospect|term.Scale)
}

// roughly evaluates as play does, and weighs the counts once more for what the emphasis adds.
func (e *Evaluator) roughly(p *board.Position, tally Tally) Score {
	s, style, material := &e.scorer, e.stylist, e.material.entry(tally.census)
	white, black := &s.armies[board.White], &s.armies[board.Black]
	s.count(p, tally.census, e.pawns.entry(p), material)
	listed := s.listed
	for side := 0; side < 2 && !s.known; side++ {
		// The tally and the caches keep only the sums of these.
		us, them := &s.armies[side], &s.armies[side^1]
		s.material(us, them)
		s.ownPawns(us, them)
		for kind := board.Pawn; kind <= board.Queen; kind++ {
			s.each(term.Material(kind), us, p.Pieces(us.color, kind))
		}
	}
	var extra term.Pair
	for _, c := range s.counts[:s.listed] {
		extra += style.extra[c.Row()][c.Side()] * term.Pair(c.Times())
	}
	s.listed = listed
	lead := 100*int64(s.addUp(tally, material)) + style.level*term.FullPhase
	if attack := &style.percent[term.AttackBase]; !s.known {
		extra += s.attackWorth(white)*term.Pair(attack[board.White]-100) - s.attackWorth(black)*term.Pair(attack[board.Black]-100)
	}
	lead += int64(extra.Blend(s.phase))
	score, sign := s.usableOf(Score(lead/(100*term.FullPhase)) * Score(1-2*int(p.Turn())))
	return sign * score
}

// usableOf judges anew how much of the mover's lead can be used, so that a drawn ending is drawn in every style.
// It returns the leader's score, and 1 if that is the mover or else -1.
func (s *scorer[M]) usableOf(lead Score) (score, sign Score) {
	us, them := &s.armies[s.position.Turn()], &s.armies[s.position.Turn().Other()]
	if lead < 0 {
		return s.usable(-lead, them, us), -1
	}
	return s.usable(lead, us, them), 1
}
