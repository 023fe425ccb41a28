package coach

import (
	"fmt"
	"strings"

	"precept/board"
)

// the names the piece on a square: "the knight on f3".
func the(p *board.Position, s board.Square) string {
	return fmt.Sprintf("the %s on %s", p.PieceAt(s).Type(), s)
}

// allOf names several pieces: "the king on e1 and the rook on a1".
func allOf(p *board.Position, set board.Bitboard) string {
	var names []string
	for kind := board.King; kind >= board.Pawn; kind-- {
		for _, s := range (set & p.ByType(kind)).Squares() {
			names = append(names, the(p, s))
		}
	}
	return list(names)
}

func list(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// sentence capitalises a text, which must not begin with a move.
func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// spoils says what a side has won from one ply up to another: "a knight", or "the queen for a rook".
func (l line) spoils(side board.Color, from, to int) string {
	var won [board.King]int // how many more of each kind the side took than it gave
	for i := from; i < to; i++ {
		m := l.moves[i]
		if m.Promotion() != board.NoPieceType {
			return "material"
		}
		if l.at(i).Turn() == side {
			won[l.at(i).Captured(m)]++
		} else {
			won[l.at(i).Captured(m)]--
		}
	}
	// A knight for a bishop is an even trade, and not worth telling.
	if knights, bishops := won[board.Knight], won[board.Bishop]; knights*bishops < 0 {
		won[board.Knight], won[board.Bishop] = 0, knights+bishops
		if knights*(knights+bishops) > 0 {
			won[board.Knight], won[board.Bishop] = knights+bishops, 0
		}
	}
	var taken, given []string
	for kind := board.Queen; kind >= board.Pawn; kind-- {
		if won[kind] > 0 {
			taken = append(taken, counted(won[kind], kind))
		} else if won[kind] < 0 {
			given = append(given, counted(-won[kind], kind))
		}
	}
	switch {
	case len(taken)+len(given) > 3:
		return "material"
	case len(given) == 0:
		return list(taken)
	}
	return list(taken) + " for " + list(given)
}

func counted(count int, kind board.PieceType) string {
	switch {
	case count == 1 && kind == board.Queen:
		return "the queen"
	case count == 1:
		return "a " + kind.String()
	case count <= 3:
		return fmt.Sprintf("%s %ss", [...]string{2: "two", 3: "three"}[count], kind)
	}
	return fmt.Sprintf("%d %ss", count, kind)
}
