package eval

import (
	"fmt"
	"strings"

	"precept/board"
)

// sentence fills in the point's template.
func (a *point) sentence(p *board.Position) string {
	template := a.term.Sentence
	if against := (a.score < 0) == (a.Side == p.Turn()); against && a.term.Otherwise != "" {
		template = a.term.Otherwise
	}
	kind := p.PieceAt(a.Pieces.First()).Type().String()
	extra, worth := "an extra "+kind, kind+" is worth"
	if a.Count > 1 {
		extra = fmt.Sprintf("%d extra %ss", a.Count, kind)
	}
	if a.Pieces.Several() {
		worth = kind + "s are worth"
	}
	reach := fmt.Sprintf("%d useful squares", a.Slot-a.term.Slot)
	if a.Slot == a.term.Slot+1 {
		reach = "1 useful square"
	}
	return strings.NewReplacer(
		"{side}", a.Side.String(),
		"{enemy}", a.Side.Other().String(),
		"{piece}", owned(p, a.Pieces),
		"{other}", owned(p, a.Others),
		"{own}", "the "+listed(p, a.Pieces),
		"{partners}", "the "+listed(p, a.Others),
		"{extra}", extra,
		"{worth}", worth,
		"{reach}", reach,
	).Replace(template)
}

// owned names one side's pieces: "White's queen on h5 and bishop on c4".
func owned(p *board.Position, pieces board.Bitboard) string {
	return p.PieceAt(pieces.First()).Color().String() + "'s " + listed(p, pieces)
}

func listed(p *board.Position, pieces board.Bitboard) string {
	var groups []string
	for kind := board.King; kind >= board.Pawn; kind-- {
		var names []string
		for file := range 8 {
			for _, s := range (pieces & p.ByType(kind) & board.FileSquares(file)).Squares() {
				names = append(names, s.String())
			}
		}
		if len(names) == 1 {
			groups = append(groups, fmt.Sprintf("%s on %s", kind, names[0]))
		} else if len(names) > 1 {
			groups = append(groups, fmt.Sprintf("%ss on %s", kind, joined(names)))
		}
	}
	return joined(groups)
}

func joined(items []string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " and " + items[last]
	}
	return strings.Join(items, "")
}
