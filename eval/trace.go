package eval

import (
	"sync"

	"precept/board"
	"precept/internal/engine/term"
)

// A note is one call of add, each, eachAttacked or menace.
type note struct {
	slot           term.Slot
	side           *army
	count          int
	pieces, others board.Bitboard
	perPiece       bool // it counts once for each of the pieces, with those of the side's others that attack it
}

// tracers saves the tuner from allocating notes for each of its millions of positions.
var tracers = sync.Pool{New: func() any { return new(scorer[tracing]) }}

func init() {
	term.Follow = func(p *board.Position, trace *term.Trace) { follow(p, trace) }
}

// follow evaluates the position and replaces the trace's contents with all that was counted.
func follow(p *board.Position, trace *term.Trace) Score {
	s := tracers.Get().(*scorer[tracing])
	defer tracers.Put(s)
	s.notes = s.notes[:0]
	score := s.evaluate(p, NewTally(p), new(pawnEntry), new(materialEntry))

	trace.Phase, trace.Records = s.phase, trace.Records[:0]
	for _, n := range s.notes {
		record := term.Record{Slot: n.slot, Side: n.side.color, Count: n.count, Pieces: n.pieces, Others: n.others}
		if !n.perPiece && n.count != 0 {
			trace.Records = append(trace.Records, record)
		}
		for pieces := n.pieces; n.perPiece && pieces != 0; pieces = pieces.Rest() {
			record.Pieces = pieces.First().Bitboard()
			record.Others = n.others & n.side.all & p.AttackersOf(pieces.First(), p.Occupied())
			trace.Records = append(trace.Records, record)
		}
	}
	return score
}
