// Package solve runs EPD test suites on a UCI engine.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/lab/uciclient"
)

// Config says who solves, and for how long.
type Config struct {
	Engine      uciclient.Spec
	Limits      uciclient.Limits
	Timeout     time.Duration // how long to wait for an answer, beyond any time for the move
	Concurrency int
}

// answered is the result of the problem at an index.
type answered struct {
	index  int
	result Result
}

// Run solves the suite, and writes progress and misses to log. If it is cut short after
// it began, it returns the report so far along with the error.
func Run(ctx context.Context, config Config, suite *Suite, log io.Writer) (*Report, error) {
	first := &solver{config: config}
	if err := first.start(ctx); err != nil {
		return nil, err
	}
	report := &Report{
		Engine: cmp.Or(first.engine.Name, config.Engine.Command), Limits: strings.Join(config.Limits.Words(), " and "),
		Skipped: suite.Skipped, Results: []Result{},
	}

	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	results := make(chan answered, config.Concurrency)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for i := range max(1, min(config.Concurrency, len(suite.Problems))) {
		s := first
		if i > 0 {
			s = &solver{config: config}
		}
		workers.Go(func() {
			defer s.close()
			for index := int(taken.Add(1)) - 1; index < len(suite.Problems); index = int(taken.Add(1)) - 1 {
				result, err := s.solve(ctx, &suite.Problems[index])
				if err != nil {
					stop(err)
					return
				}
				results <- answered{index, result}
			}
		})
	}
	go func() {
		workers.Wait()
		close(results)
	}()

	report.collect(results, len(suite.Problems), screen.NewProgress(log))
	if report.Finished {
		return report, nil
	}
	return report, context.Cause(ctx)
}

// collect takes results in the suite's order, so that the output does not depend on the concurrency.
func (r *Report) collect(results <-chan answered, total int, out *screen.Progress) {
	const plainInterval = 10 * time.Second
	began := time.Now()
	lastPlain := began
	early := map[int]Result{}
	out.Status(fmt.Sprintf("0/%d", total))
	for next := range results {
		early[next.index] = next.result
		for result, ready := early[r.Total]; ready; result, ready = early[r.Total] {
			delete(early, r.Total)
			if r.add(result); !result.Solved {
				out.Line(result.miss())
			}
		}
		done := r.Total + len(early)
		status := fmt.Sprintf("%d/%d  %v left  %d solved", done, total, screen.TimeLeft(time.Since(began), done, total-done), r.Solved)
		if out.Status(status); !out.Live() && time.Since(lastPlain) > plainInterval {
			out.Line(status)
			lastPlain = time.Now()
		}
	}
	out.Clear()
	r.Finished, r.Seconds = r.Total == total, time.Since(began).Seconds()
}

// solver is one engine, restarted whenever it fails.
type solver struct {
	config Config
	engine *uciclient.Engine
}

func (s *solver) start(ctx context.Context) (err error) {
	if s.engine == nil {
		if s.engine, err = uciclient.Start(ctx, s.config.Engine, s.config.Timeout); err != nil {
			return fmt.Errorf("engine %s: %w", s.config.Engine.Command, err)
		}
	}
	return nil
}

// solve searches afresh, so that no result depends on the problems before it.
func (s *solver) solve(ctx context.Context, p *Problem) (Result, error) {
	if err := s.start(ctx); err != nil {
		return Result{}, err
	}
	var answer uciclient.Answer
	err := s.engine.NewGame(ctx, p.position.Chess960())
	if err == nil {
		answer, err = s.engine.Search(ctx, board.NewGame(p.position), s.config.Limits)
	}
	if fault, ok := errors.AsType[*uciclient.Fault](err); ok {
		s.close()
		result := p.unanswered()
		result.Fault = fault.What
		return result, nil
	} else if err != nil {
		return Result{}, fmt.Errorf("engine %s, at %s:%d: %w", s.config.Engine.Command, p.File, p.Line, err)
	}
	return p.judge(answer), nil
}

func (s *solver) close() {
	if s.engine != nil {
		s.engine.Close()
		s.engine = nil
	}
}
