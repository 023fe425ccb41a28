package insights

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"time"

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

// Work does a task for each game that lacks its result. It calls progress, unless nil, on the caller's
// goroutine: once the earlier results are in, and then after each game.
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

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	finished := make(chan struct{})
	var workers sync.WaitGroup
	for range min(cmp.Or(max(options.Workers, 0), DefaultWorkers()), fresh) {
		workers.Go(func() {
			if err := task.work(ctx, options, waiting, finished); err != nil {
				fail(err)
			}
		})
	}
	go func() {
		workers.Wait()
		close(finished)
	}()
	for range finished {
		now.Done++
		remaining := now.Total - now.Done
		now.Left = screen.TimeLeft(time.Since(began), fresh-remaining, remaining)
		progress(now)
	}
	return context.Cause(ctx)
}

// work is one worker.
func (t Task) work(ctx context.Context, options Options, waiting <-chan *Game, finished chan<- struct{}) error {
	adviser, err := coach.New(10 * options.Effort()) // a table that suits the deeper searches too
	if err != nil {
		return err
	}
	for g := range waiting {
		if err := cmp.Or(ctx.Err(), t.Do(ctx, adviser, g)); err != nil {
			return err
		}
		finished <- struct{}{}
	}
	return nil
}
