package board

import (
	"fmt"
	"slices"
)

// Game is a starting position and the moves played from it.
type Game struct {
	start, current Position
	moves          []Move
	keys           []Key // of the position before each move
}

// NewGame returns a game with no moves yet.
func NewGame(start Position) *Game { return &Game{start: start, current: start} }

// Clone returns a game that can be played on without changing this one.
func (g *Game) Clone() *Game {
	return &Game{start: g.start, current: g.current, moves: slices.Clone(g.moves), keys: slices.Clone(g.keys)}
}

// Start returns a copy of the position that the game began from.
func (g *Game) Start() *Position {
	start := g.start
	return &start
}

// Position returns a copy of the current position.
func (g *Game) Position() *Position {
	current := g.current
	return &current
}

// Moves returns the moves so far. The caller must not change them.
func (g *Game) Moves() []Move { return slices.Clip(g.moves) }

// History returns the key of the position before each move. The caller must not change them.
func (g *Game) History() []Key { return slices.Clip(g.keys) }

// Play adds a legal move, or NullMove when not in check. It allows play to go on
// after a draw, since over the board most draws must be claimed.
func (g *Game) Play(m Move) error {
	if !g.current.IsLegal(m) && (m != NullMove || g.current.InCheck()) {
		return fmt.Errorf("%s %w in %s", m, ErrIllegalMove, g.current.FEN())
	}
	g.moves, g.keys = append(g.moves, m), append(g.keys, g.current.key)
	g.current.play(m)
	return nil
}

// Undo takes back the last move, and reports whether there was one.
func (g *Game) Undo() bool {
	if len(g.moves) == 0 {
		return false
	}
	// Clipping keeps the next move from overwriting what Moves and History returned.
	last := len(g.moves) - 1
	g.moves, g.keys = slices.Clip(g.moves[:last]), slices.Clip(g.keys[:last])
	g.current = g.start
	for _, m := range g.moves {
		g.current.play(m)
	}
	return true
}

// Outcome returns how the game stands by the rules, repetition included.
func (g *Game) Outcome() Outcome {
	outcome := g.current.Outcome()
	if outcome.Ending == NotOver && g.occurrences() >= 3 {
		outcome = Outcome{Result: Draw, Ending: Repetition}
	}
	return outcome
}

// occurrences counts how often the current position has stood on the board.
func (g *Game) occurrences() int {
	count := 1
	for back := 2; back <= min(len(g.keys), g.current.HalfmoveClock()); back += 2 {
		if g.keys[len(g.keys)-back] == g.current.key {
			count++
		}
	}
	return count
}
