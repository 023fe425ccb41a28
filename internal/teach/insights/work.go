package insights

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"precept/internal/format/screen"
	"precept/internal/teach/coach"
)

// DefaultNodes is the size of the coach's first search of a suspect move. Every other search is in proportion.
const DefaultNodes = 12_000

// Options bound the work on a collection. The zero value is the default, with no cache.
type Options struct {
	Nodes   uint64 // 0 means DefaultNodes
	Workers int    // how many games are worked on at once; 0 means DefaultWorkers. The result does not depend on it.
	Limit   int    // unless 0, the most games to work on afresh; the newest come first
	Cache   *Cache
}

// DefaultWorkers returns one for each core, up to a number that keeps memory small.
func DefaultWorkers() int { return min(runtime.NumCPU(), 16) }

// Effort returns the nodes that the options stand for.
func (o Options) Effort() uint64 { return cmp.Or(o.Nodes, DefaultNodes) }

// Progress says how far the work has come, in games.
type Progress struct {
	Done, Total int
	Left        time.Duration // an estimate, or 0 before there is one
	Postponed   int           // games beyond Options.Limit, which Total leaves out
}

// Task is some work to be done on each game.
type Task struct {
	// Recall takes a game's result from an earlier run, and reports whether there was one.
	Recall func(*Game) bool
	// Do works it out. It is called for several games at once, each with its own coach.
	Do func(context.Context, *coach.Coach, *Game) error
}

// Review reviews every game. What it has done when ctx ends is kept, and the next call goes on from there.
func (c *Collection) Review(ctx context.Context, options Options, progress func(Progress)) error {
	return c.Work(ctx, options, progress, Task{
		Recall: func(g *Game) bool { return g.Recall(options) },
		Do: func(ctx context.Context, adviser *coach.Coach, g *Game) error {
			_, err := g.Review(ctx, adviser, options)
			return err
		},
	})
}

// Work does a task for each game that lacks its result. It calls progress, unless nil, one call at a
// time: once the earlier results are in, and then after each game.
func (c *Collection) Work(ctx context.Context, options Options, progress func(Progress), task Task) error {
	if progress == nil {
		progress = func(Progress) {}
	}
	var now Progress
	waiting := make(chan *Game, len(c.Games))
	for _, g := range slices.Backward(c.Games) {
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case task.Recall(g):
			now.Done++
		case options.Limit > 0 && len(waiting) == options.Limit:
			now.Postponed++
		default:
			waiting <- g
		}
	}
	close(waiting)
	fresh, began := len(waiting), time.Now()
	now.Total = now.Done + fresh
	if progress(now); fresh == 0 {
		return nil
	}
	defer options.Cache.trim()

	var reporting sync.Mutex
	finished := func() {
		reporting.Lock()
		defer reporting.Unlock()
		now.Done++
		remaining := now.Total - now.Done
		now.Left = screen.TimeLeft(time.Since(began), fresh-remaining, remaining)
		progress(now)
	}
	workers, working := errgroup.WithContext(ctx)
	for range min(cmp.Or(max(options.Workers, 0), DefaultWorkers()), fresh) {
		workers.Go(func() error { return task.work(working, options, waiting, finished) })
	}
	return cmp.Or(workers.Wait(), ctx.Err())
}

// work is one worker.
func (t Task) work(ctx context.Context, options Options, waiting <-chan *Game, finished func()) error {
	adviser, err := coach.New(10 * options.Effort()) // a table that suits the deeper searches too
	if err != nil {
		return err
	}
	for g := range waiting {
		if err := cmp.Or(ctx.Err(), t.Do(ctx, adviser, g)); err != nil {
			return err
		}
		finished()
	}
	return nil
}
