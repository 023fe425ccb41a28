package term

import (
	"fmt"
	"strings"

	"precept/board"
)

// A Shape says what tells a term's weights apart. A term with none has one weight.
type Shape []Axis

// An Axis is one argument of the function that is generated to find a term's slot.
type Axis struct {
	Name, Type  string
	First, Last int
	Cases       string // for the manual
}

func kinds(name string, first, last board.PieceType) Axis {
	return Axis{name, "board.PieceType", int(first), int(last), fmt.Sprintf("%s: %s to %s", name, first, last)}
}

func number(name string, first, last int) Axis {
	return Axis{name, "int", first, last, fmt.Sprintf("%s: %d to %d", name, first, last)}
}

func whether(name string) Axis { return Axis{name, "bool", 0, 1, name + ": no, yes"} }

var (
	pieces       = kinds("kind", board.Knight, board.Queen)
	minors       = kinds("kind", board.Knight, board.Bishop)
	turns        = whether("toMove")
	ranks        = number("rank", 2, 7)
	squares      = Axis{"square", "board.Square", int(board.A1), int(board.H8), "square: a1 to h8"}
	kingFiles    = Axis{"kingFile", "int", 0, 3, "the king's file, from the edge"}
	shelterFiles = Axis{"file", "int", 0, 2, "each of its three files, from the edge"}
)

// Size counts the axis's cases.
func (a Axis) Size() int { return a.Last - a.First + 1 }

// Size counts the weights.
func (s Shape) Size() int {
	size := 1
	for _, axis := range s {
		size *= axis.Size()
	}
	return size
}

// Run counts the weights that differ only in the last axis, which lie side by side.
func (s Shape) Run() int { return s[max(len(s)-1, 0):].Size() }

// step is how far a condition moves along its axis.
func step(condition bool) Slot {
	if condition {
		return 1
	}
	return 0
}

// Cases tells a reader what the term's weights are for.
func (t *Term) Cases() string {
	var parts []string
	for _, axis := range t.Shape {
		parts = append(parts, axis.Cases)
	}
	if t.Note != "" {
		parts = append(parts, t.Note)
	}
	return strings.Join(parts, "; ")
}
