package coach

import (
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/english"
)

// This file holds the names of things, for the renderer.

// String names a man, "the knight on f3", or an empty square.
func (m man) String() string {
	if m.piece == board.NoPiece {
		return m.Square.String()
	}
	return fmt.Sprintf("the %s on %s", m.piece.Type(), m.Square)
}

func allOf(men []man) string {
	var names []string
	for _, m := range men {
		names = append(names, m.String())
	}
	return english.And(names)
}

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

func (l line) words() string {
	if len(l.moves) == 0 {
		return ""
	}
	return Numbered(l.at(0), l.moves)
}

// spoils says what a side has won by a line's end: "a knight", or "the queen for a rook".
func (l line) spoils(side board.Color) string {
	var won [board.King]int // how many more of each kind the side took than it gave
	for kind := board.Pawn; kind < board.King; kind++ {
		won[kind] = surplus(l.at(len(l.moves)), side, kind) - surplus(l.at(l.countFrom), side, kind)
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
	case l.vague || len(taken)+len(given) > 3:
		return "material"
	case len(given) == 0:
		return english.And(taken)
	}
	return english.And(taken) + " for " + english.And(given)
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

// tradeName follows "trades".
func tradeName(gives, takes board.PieceType) string {
	if gives == takes {
		return takes.String() + "s"
	}
	return counted(1, gives) + " for " + counted(1, takes)
}

// endingName names an ending by the pieces that are left.
func endingName(p *board.Position) string {
	if pieces(p) == 0 {
		return "a pawn ending"
	}
	for kind := board.Knight; kind <= board.Queen; kind++ {
		if p.ByType(kind) == pieces(p) && p.Pieces(board.White, kind) != 0 && p.Pieces(board.Black, kind) != 0 {
			return "a " + kind.String() + " ending"
		}
	}
	return "an ending"
}

// Noun names a tactic so that it can follow "allowed" or "missed": "a fork". For any other reason it returns "".
func (r Reason) Noun() string {
	return map[Reason]string{
		AllowsMate: "mate", MissesMate: "mate", Stalemate: "stalemate", Zugzwang: "zugzwang", Fork: "a fork", Pin: "a pin", Skewer: "a skewer",
		DiscoveredAttack: "a discovered attack", Promotion: "a promotion", PerpetualCheck: "a perpetual check", MateThreat: "a mate threat",
		DoubleThreat: "a double threat", InBetweenMove: "an in-between move", Breakthrough: "a breakthrough", Deflection: "a deflection",
	}[r]
}
