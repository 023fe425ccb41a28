// Package epd reads positions, one to a line: EPD with its operations, plain FEN,
// and positions labelled with a game's result. docs/formats.md lists the forms.
package epd

import (
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
)

// Record is one line of a file.
type Record struct {
	Position board.Position
	// FEN is the position with its castling rights as written, for a caller that knows it to be Chess960.
	FEN        string
	Operations []Operation
	// Result is the label of a tuning position, or NoResult.
	Result board.Result
	// Line is counted from 1.
	Line int
}

// Operation is a name with its operands, such as bm Nf3 e4. Quotes are removed.
// Values that follow no name, such as a bare result, have the name "".
type Operation struct {
	Name     string
	Operands []string
}

// Get returns the operands of the first operation with the name, in any letter case.
func (r *Record) Get(name string) (operands []string, ok bool) {
	for _, operation := range r.Operations {
		if strings.EqualFold(operation.Name, name) {
			return operation.Operands, true
		}
	}
	return nil, false
}

// Text returns an operation's operands joined by spaces, or "" if there is no such operation.
func (r *Record) Text(name string) string {
	operands, _ := r.Get(name)
	return strings.Join(operands, " ")
}

// Moves reads the operations with a name such as bm or am, whose operands are each a move in the position.
// It returns none if there is no such operation.
func (r *Record) Moves(name string) ([]board.Move, error) {
	var moves []board.Move
	for _, operation := range r.Operations {
		if !strings.EqualFold(operation.Name, name) {
			continue
		}
		for text := range strings.FieldsSeq(strings.Join(operation.Operands, " ")) {
			if len(moves) > 0 && pgn.IsMark(text) {
				continue
			}
			move, err := r.Position.ParseMove(text)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			if !slices.Contains(moves, move) {
				moves = append(moves, move)
			}
		}
	}
	return moves, nil
}
