// Package search finds the best move by alpha-beta search with a transposition table.
// It prints nothing and knows no protocol: it takes a game and limits, and reports
// through a callback.
package search

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"precept/board"
	"precept/eval"
)

// The sizes that an Engine starts with and accepts.
const (
	DefaultHashMB = 16
	MaxHashMB     = 1 << 20
	MaxThreads    = 256
)

// Limits say when a search ends, and what it looks at. The first limit reached ends it;
// a zero field sets none. With none at all, it runs until its context ends or it can go no deeper.
type Limits struct {
	Depth    int
	Nodes    uint64
	Mate     int // stop at a mate in this many moves or fewer, or once there seems to be none
	MoveTime time.Duration
	Clock    *Clock
	Overhead time.Duration // lost on each move between the engine and whoever keeps time

	// SoftNodes ends the search with the first depth that is completed after so many nodes.
	SoftNodes uint64

	// PonderHit, unless nil, suspends MoveTime and Clock until it is closed.
	PonderHit <-chan struct{}

	Moves []board.Move // consider only these, if any of them is legal
	Lines int          // how many best moves to find; 0 means 1

	// Contempt is how much less than a level game a draw is worth to the side to move.
	// The table keeps such scores, so call [Engine.Clear] when it changes.
	Contempt eval.Score

	// Elo, unless 0, asks for the move of a player of that rating, from MinElo to MaxElo.
	// The first line reported is then the move chosen, with the score that the level believes.
	Elo int
	// Seed, unless 0, makes a level's choices repeatable. One seed can serve a whole game.
	Seed uint64

	// Emphasis gives the search a style, at any level; its own side is the one to move.
	// Unless Elo is set or Nodes is at most 100,000, it is [eval.Emphasis.Rough]. A change of it makes the engine
	// forget all earlier searches.
	Emphasis eval.Emphasis
}

// Line is a move, the play expected after it, and its score for the side to move.
type Line struct {
	Moves    []board.Move // legal, and never running past the end of the game
	Score    eval.Score
	Bound    Bound
	Depth    int
	SelDepth int // the furthest ply reached
}

// Report is what a search knows so far.
type Report struct {
	Lines    []Line // best first; when there is no legal move, one line without moves
	Nodes    uint64 // moves made
	Elapsed  time.Duration
	HashFull int // in thousandths

	TablebaseHits uint64 // positions found in the tablebases

	// In a long search, reports without Lines name the move being tried.
	Trying      board.Move
	TryingRank  int
	TryingDepth int
}

// Best returns the move to play, or board.NoMove if there is none.
func (r Report) Best() board.Move {
	if len(r.Lines) == 0 || len(r.Lines[0].Moves) == 0 {
		return board.NoMove
	}
	return r.Lines[0].Moves[0]
}

// Engine holds what one search passes on to the next. Its methods must not be
// called concurrently. With one thread, searches by depth or nodes repeat exactly.
type Engine struct {
	table   *table
	workers []*worker
	now     func() time.Time

	tablebases Tablebases
	calculator *Engine // searches for the levels, once one has asked
}

// New returns an engine with one thread and a table of DefaultHashMB.
func New() (*Engine, error) { return newEngine(DefaultHashMB) }

func newEngine(hashMB int) (*Engine, error) {
	e := &Engine{table: new(table), now: time.Now}
	if err := errors.Join(e.SetThreads(1), e.SetHash(hashMB)); err != nil {
		return nil, err
	}
	return e, nil
}

// SetHash sets the size of the table. If that fails, the old table stays.
func (e *Engine) SetHash(megabytes int) error {
	if megabytes < 1 || megabytes > MaxHashMB {
		return fmt.Errorf("the table must have from 1 to %d MB, not %d", MaxHashMB, megabytes)
	}
	if megabytes<<20 == len(e.table.block.Bytes) {
		return nil
	}
	if err := e.table.resize(megabytes << 20); err != nil {
		return fmt.Errorf("no room for a table of %d MB: %w", megabytes, err)
	}
	return nil
}

// SetThreads sets how many threads search at once, sharing the table.
func (e *Engine) SetThreads(threads int) error {
	if threads < 1 || threads > MaxThreads {
		return fmt.Errorf("the threads must number from 1 to %d, not %d", MaxThreads, threads)
	}
	workers := slices.Clone(e.workers[:min(threads, len(e.workers))])
	for len(workers) < threads {
		w, err := newWorker(e, len(workers))
		if err != nil {
			return err
		}
		workers = append(workers, w)
	}
	for _, dropped := range e.workers[min(threads, len(e.workers)):] {
		dropped.free()
	}
	shrunk := threads < len(e.workers)
	e.workers, e.table.shared = workers, threads > 1
	if shrunk {
		debug.FreeOSMemory() // a search makes no garbage, so the collector might never run by itself
	}
	return nil
}

// Clear forgets all earlier searches.
func (e *Engine) Clear() {
	e.table.clear()
	for _, w := range e.workers {
		*w.experience = experience{}
	}
	runtime.KeepAlive(e) // its memory is given back once it is unreachable
}

// Search looks for the best move in the game's current position until a limit is reached
// or ctx ends, and finds one even if that is at once. It calls progress, unless nil,
// on the caller's goroutine after each depth.
func (e *Engine) Search(ctx context.Context, game *board.Game, limits Limits, progress func(Report)) Report {
	root := game.Position()
	if !root.HasLegalMove() {
		score := eval.Score(0)
		if root.InCheck() {
			score = -eval.Mate
		}
		return Report{Lines: []Line{{Score: score, Bound: Exact}}}
	}
	if limits.Elo != 0 {
		return e.searchAtLevel(ctx, game, limits, progress)
	}

	e.emphasise(limits.whitesEmphasis(root))
	lead := e.workers[0]
	lead.control = &control{limits: limits, progress: progress, timer: newTimer(limits, e.now)}
	e.table.beginSearch()
	ctx, stopHelpers := context.WithCancel(ctx)
	for _, w := range e.workers {
		w.prepare(ctx, game, limits)
	}
	e.consultTablebases(game)
	// The helpers share only the table (Lazy SMP). Their windows differ, which sets them on different paths.
	var helpers sync.WaitGroup
	for _, w := range e.workers[1:] {
		helpers.Go(w.deepen)
	}
	lead.deepen()
	stopHelpers()
	helpers.Wait()
	e.vote()
	return lead.report()
}

// Sample returns the position that a search of the game reaches after so many nodes.
// Most of what a search evaluates is unlike anything that a game passes through, and a tuner needs to see some.
func (e *Engine) Sample(ctx context.Context, game *board.Game, nodes uint64) board.Position {
	if e.Search(ctx, game, Limits{Nodes: nodes}, nil).Nodes == 0 {
		return *game.Position()
	}
	return e.workers[0].polledAt.position
}

func (e *Engine) nodes() (total uint64) {
	for _, w := range e.workers {
		total += w.sharedNodes.Load()
	}
	return total
}
