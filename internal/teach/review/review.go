// Package review judges every move of a game, or the best few of a position, and
// writes the result as a report, as annotated PGN or as JSON.
package review

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"precept/board"
	"precept/internal/format/openings"
	"precept/internal/format/pgn"
	"precept/internal/teach/coach"
	"precept/syzygy"
)

// Options bound a review's work. The zero value is the default.
type Options struct {
	Nodes   uint64 // the size of each search; 0 means coach.DefaultNodes
	Workers int    // how many moves are judged at once; 0 means one for each core. The result does not depend on it.

	Tablebases *syzygy.Tables // may be nil

	// Progress, unless nil, is called after each move judged, one call at a time.
	Progress func(done, total int)
}

// Review is a game with a judgement of every move in its main line.
type Review struct {
	Game    *pgn.Game
	Opening string // empty if it has no name
	Moves   []Move
}

// Move is a judged move and where it was played.
type Move struct {
	coach.Judgement
	Position board.Position // before the move
}

// Side returns who played the move.
func (m *Move) Side() board.Color { return m.Position.Turn() }

// SAN writes the move.
func (m *Move) SAN() string { return m.Position.SAN(m.Move) }

// Mark returns "?!", "?" or "??" for an error, "!!" for a brilliant move, "!" for an only move, and otherwise nothing.
func (m *Move) Mark() string {
	return map[pgn.NAG]string{pgn.Brilliant: "!!", pgn.Good: "!", pgn.Dubious: "?!", pgn.Mistake: "?", pgn.Blunder: "??"}[m.nag()]
}

func (m *Move) nag() pgn.NAG {
	if m.Brilliant {
		return pgn.Brilliant
	} else if m.Only {
		return pgn.Good
	}
	return map[coach.Verdict]pgn.NAG{coach.Inaccuracy: pgn.Dubious, coach.Mistake: pgn.Mistake, coach.Blunder: pgn.Blunder}[m.Verdict]
}

// chances returns the mover's expected score with the best move, and with the move played.
func (m *Move) chances() (before, after float64) {
	return coach.Expected(m.Before.For(m.Side())), coach.Expected(m.After.For(m.Side()))
}

// Game reviews a game, which it does not change. If ctx ends first, it returns ctx's error.
func Game(ctx context.Context, game *pgn.Game, options Options) (*Review, error) {
	played := game.Board()
	r := &Review{Game: game, Opening: openings.Name(played), Moves: make([]Move, len(played.Moves()))}
	plies := make(chan int, len(r.Moves))
	for ply := range r.Moves {
		plies <- ply
	}
	close(plies)

	var reporting sync.Mutex
	done := 0
	judged := func() {
		reporting.Lock()
		defer reporting.Unlock()
		if done++; options.Progress != nil {
			options.Progress(done, len(r.Moves))
		}
	}
	workers, working := errgroup.WithContext(ctx)
	for range min(cmp.Or(max(options.Workers, 0), runtime.NumCPU()), len(r.Moves)) {
		workers.Go(func() error { return r.judge(working, options, plies, judged) })
	}
	if err := cmp.Or(workers.Wait(), ctx.Err()); err != nil {
		return nil, err
	}
	return r, nil
}

// judge is one worker. The plies come in order, so it plays through the game only once.
func (r *Review) judge(ctx context.Context, options Options, plies <-chan int, judged func()) error {
	c, err := coach.New(options.Nodes)
	if err != nil {
		return err
	}
	c.UseTablebases(options.Tablebases)
	game := board.NewGame(r.Game.Start)
	for ply := range plies {
		for _, earlier := range r.Game.Moves[len(game.Moves()):ply] {
			if err := game.Play(earlier.Move); err != nil {
				return err
			}
		}
		judgement, err := c.Judge(ctx, game, r.Game.Moves[ply].Move)
		if err != nil {
			return err
		}
		r.Moves[ply] = Move{Judgement: judgement, Position: *game.Position()}
		judged()
	}
	return nil
}

// Count returns how many of a side's moves got a verdict.
func (r *Review) Count(side board.Color, verdict coach.Verdict) int {
	count := 0
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Side() == side && m.Verdict == verdict {
			count++
		}
	}
	return count
}

// Accuracy returns how well a side played, from 0 to 100, and false if it made no move.
func (r *Review) Accuracy(side board.Color) (float64, bool) {
	var losses []float64
	for i := range r.Moves {
		if m := &r.Moves[i]; m.Side() == side && m.Move != board.NullMove {
			losses = append(losses, m.Loss)
		}
	}
	return Accuracy(losses), len(losses) > 0
}

// Accuracy returns how well moves with the given losses were played, from 0 to 100, and 0 if there are none.
// A move scores 100, halved for every 15 points that it lost. The figure lies midway between the plain
// and the harmonic mean, so that a run of easy moves cannot hide the blunder that lost the game.
func Accuracy(losses []float64) float64 {
	if len(losses) == 0 {
		return 0
	}
	var sum, inverses float64
	for _, loss := range losses {
		accuracy := 100 * math.Exp2(-loss/15)
		sum, inverses = sum+accuracy, inverses+1/accuracy
	}
	moves := float64(len(losses))
	return (sum/moves + moves/inverses) / 2
}

// TurningPoints returns the indexes in Moves of the three costliest mistakes and blunders, in the order played.
// A piece given away in a game that stays decided turns nothing.
func (r *Review) TurningPoints() []int {
	var points []int
	for i := range r.Moves {
		if r.Moves[i].Verdict.IsSerious() && r.Moves[i].Loss >= coach.MistakeLoss {
			points = append(points, i)
		}
	}
	slices.SortStableFunc(points, func(a, b int) int { return cmp.Compare(r.Moves[b].Loss, r.Moves[a].Loss) })
	points = points[:min(len(points), 3)]
	slices.Sort(points)
	return points
}

// Graph returns White's expected score, from 0 to 100, after each move.
func (r *Review) Graph() []float64 {
	graph := make([]float64, len(r.Moves))
	for i := range r.Moves {
		graph[i] = coach.Expected(r.Moves[i].After)
	}
	return graph
}
