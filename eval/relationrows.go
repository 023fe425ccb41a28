package eval

import (
	"cmp"
	"slices"

	"precept/board"
	"precept/internal/engine/term"
)

// namedPartners is how many of a man's partners its sentence names.
const namedPartners = 2

// relationRecords tells the relations by man and principle, each with its strongest partners.
// A pair is told once, of its more valuable man; the king is the backdrop for the rest.
func relationRecords(p *board.Position, phase int) (records []term.Record) {
	men, view := p.Occupied().Squares(), term.ViewOf(p)
	slices.SortFunc(men, func(a, b board.Square) int {
		return cmp.Or(cmp.Compare(p.PieceAt(b).Type()%board.King, p.PieceAt(a).Type()%board.King),
			cmp.Compare(a.Relative(p.Turn()), b.Relative(p.Turn())))
	})
	for i, subject := range men {
		piece := p.PieceAt(subject)
		row, sign := rowOf(piece, subject, view), term.Pair(1-2*int(piece.Color()))
		worth := func(partner board.Square) term.Pair { return sign * row.with(p, partner.Bitboard(), view) }
		for _, slot := range [...]term.Slot{term.PawnFormation, term.PieceAndPawns, term.Coordination, term.AroundTheKing} {
			record := term.Record{Slot: slot, Side: piece.Color(), Count: 1, Pieces: subject.Bitboard()}
			var partners []board.Square
			for _, partner := range men[i+1:] {
				if relationSlot(piece.Type(), p.PieceAt(partner).Type()) == slot {
					partners, record.Worth = append(partners, partner), record.Worth+worth(partner)
				}
			}
			direction := cmp.Compare(record.Worth.Blend(phase), 0)
			pull := func(partner board.Square) int { return direction * worth(partner).Blend(phase) }
			slices.SortStableFunc(partners, func(a, b board.Square) int { return pull(b) - pull(a) })
			for _, partner := range partners[:min(len(partners), namedPartners)] {
				if pull(partner) > 0 {
					record.Others |= partner.Bitboard()
				}
			}
			if direction != 0 {
				records = append(records, record)
			}
		}
	}
	return records
}

func relationSlot(subject, partner board.PieceType) term.Slot {
	switch {
	case partner == board.King:
		return term.AroundTheKing
	case subject == board.Pawn:
		return term.PawnFormation
	case partner == board.Pawn:
		return term.PieceAndPawns
	}
	return term.Coordination
}
