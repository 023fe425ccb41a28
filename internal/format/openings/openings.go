// Package openings holds Precept's named opening lines, which are written out in lines.txt.
package openings

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"precept/board"
)

//go:embed lines.txt
var text string

// Line is a named main line from the usual starting position.
type Line struct {
	Name  string
	Moves []board.Move

	defining int // how many of the moves earn the name
}

// Game returns a new game in which the line has been played.
func (l Line) Game() *board.Game {
	game := board.NewGame(board.Start())
	for _, move := range l.Moves {
		if game.Play(move) != nil {
			break
		}
	}
	return game
}

// keys returns the line's positions, from the start to its end.
func (l Line) keys() []board.Key {
	game := l.Game()
	return append(game.History(), game.Position().Key())
}

// Lines returns the main lines. Each has its own name and ends in its own position.
// The caller may reorder them, but must not change their moves.
func Lines() []Line { return slices.Clone(load().mainLines) }

// Name returns the name of the last named position in the game, by whatever moves
// it was reached, or "" if there is none.
func Name(game *board.Game) string {
	names := load().names
	if name := names[game.Position().Key()]; name != "" {
		return name
	}
	for _, key := range slices.Backward(game.History()) {
		if name := names[key]; name != "" {
			return name
		}
	}
	return ""
}

// Contains reports whether a position occurs in a named line. A move that leads to one is a book move.
func Contains(p *board.Position) bool {
	_, ok := load().names[p.Key()]
	return ok
}

type index struct {
	lines     []Line
	mainLines []Line
	names     map[board.Key]string // "" for a position that is only passed through
}

var load = sync.OnceValue(func() *index {
	lines, err := parse(text)
	if err != nil {
		panic(err) // the text is part of the program, and a test reads it
	}
	return newIndex(lines)
})

func newIndex(lines []Line) *index {
	x := &index{lines: lines, names: map[board.Key]string{}}
	keys := make([][]board.Key, len(lines))
	defined := map[board.Key]string{}
	for i, line := range lines {
		keys[i] = line.keys()
		defined[keys[i][line.defining]] = line.Name
		if line.defining < len(line.Moves) {
			x.mainLines = append(x.mainLines, line)
		}
	}
	// A name lasts along its line until a more exact one takes over.
	for i, line := range lines {
		name := ""
		for ply, key := range keys[i] {
			if exact, ok := defined[key]; ok && ply >= line.defining {
				name = exact
			}
			if x.names[key] == "" {
				x.names[key] = name
			}
		}
	}
	return x
}

// parse reads the format that the head of lines.txt describes.
func parse(text string) (lines []Line, err error) {
	for i, row := range strings.Split(text, "\n") {
		if row = strings.TrimSpace(row); row == "" || row[0] == '#' {
			continue
		}
		name, moves, _ := strings.Cut(row, " = ")
		line, position := Line{Name: name}, board.Start()
		for word := range strings.FieldsSeq(moves) {
			if word == "|" {
				line.defining = len(line.Moves)
				continue
			}
			move, err := position.ParseMove(word)
			if err != nil {
				return nil, fmt.Errorf("lines.txt:%d: %w", i+1, err)
			}
			line.Moves, position = append(line.Moves, move), position.Play(move)
		}
		if len(line.Moves) == 0 {
			return nil, fmt.Errorf("lines.txt:%d: expected NAME = MOVES", i+1)
		}
		if line.defining == 0 {
			line.defining = len(line.Moves)
		}
		line.Moves = slices.Clip(line.Moves)
		lines = append(lines, line)
	}
	return lines, nil
}
