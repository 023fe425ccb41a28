// Package solve runs EPD test suites on a UCI engine.
package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/lab/uciclient"
	"precept/syzygy"
)

// Engine is one that solves.
type Engine struct {
	Name string // empty for the one that it gives itself
	uciclient.Spec
}

// Config says who solves, and for how long.
type Config struct {
	Engines     []Engine
	Limits      uciclient.Limits
	Timeout     time.Duration // how long to wait for an answer, beyond any time for the move
	Concurrency int

	Tablebases *syzygy.Tables // to judge moves in words; nil for none
	SyzygyPath string         // their folders, for the engines
}

// answered is the result of the problem at an index.
type answered struct {
	index  int
	result Result
}

// Run has each engine in turn solve the suite, and writes progress and misses to log. If it is cut
// short after it began, it returns the reports so far along with the error.
func Run(ctx context.Context, config Config, suite *Suite, log io.Writer) ([]*Report, error) {
	out := screen.NewProgress(log)
	solvers, err := config.check(ctx, suite, out)
	if err != nil {
		return nil, err
	}
	var reports []*Report
	for _, s := range solvers {
		if len(solvers) > 1 {
			out.Line(s.name + ":")
		}
		report, err := s.run(ctx, suite, out)
		if reports = append(reports, report); err != nil {
			return reports, err
		}
	}
	return reports, nil
}

// check starts every engine, to find one that cannot solve before any has begun. Only the first is left running.
func (c Config) check(ctx context.Context, suite *Suite, out *screen.Progress) ([]*solver, error) {
	solvers := make([]*solver, len(c.Engines))
	for i, engine := range slices.Backward(c.Engines) {
		s := &solver{config: c, spec: engine.Spec}
		if c.SyzygyPath != "" {
			s.spec.Defaults = []uciclient.Setting{{Name: syzygyOption, Value: c.SyzygyPath}}
		}
		if err := s.start(ctx); err != nil {
			return nil, err
		}
		s.name, solvers[i] = screen.Safe(cmp.Or(engine.Name, s.engine.Name, engine.Command)), s
		err := s.checkAbilities(suite, out)
		if i > 0 || err != nil {
			s.close()
		}
		if err != nil {
			return nil, err
		}
	}
	for i, s := range solvers {
		for n, name := 2, s.name; slices.ContainsFunc(solvers[:i], func(earlier *solver) bool { return earlier.name == s.name }); n++ {
			s.name = fmt.Sprintf("%s (%d)", name, n)
		}
	}
	return solvers, nil
}

const syzygyOption = "SyzygyPath"

func (s *solver) checkAbilities(suite *Suite, out *screen.Progress) error {
	if i := slices.IndexFunc(suite.Problems, func(p Problem) bool { return p.position.Chess960() }); i >= 0 && !s.engine.PlaysChess960() {
		return fmt.Errorf("engine %s cannot play Chess960, which %s:%d needs", s.name, suite.Problems[i].File, suite.Problems[i].Line)
	}
	if s.engine.IgnoresElo(s.spec) {
		out.Line("Warning: " + s.name + " " + uciclient.IgnoredElo + ".")
	}
	if s.config.SyzygyPath != "" && !s.engine.Declares(syzygyOption) {
		out.Line("Warning: " + s.name + " solves without tablebases: it does not declare the option " + syzygyOption + ".")
	}
	return nil
}

// run solves the whole suite, with the help of more copies of the engine if the concurrency allows.
func (s *solver) run(ctx context.Context, suite *Suite, out *screen.Progress) (*Report, error) {
	report := &Report{Engine: s.name, Limits: strings.Join(s.config.Limits.Words(), " and "), Skipped: suite.Skipped, Results: []Result{}}
	solvers, solving := errgroup.WithContext(ctx)
	results := make(chan answered, s.config.Concurrency)
	var taken atomic.Int64
	for i := range max(1, min(s.config.Concurrency, len(suite.Problems))) {
		worker := s
		if i > 0 {
			worker = &solver{config: s.config, spec: s.spec}
		}
		solvers.Go(func() error {
			defer worker.close()
			for index := int(taken.Add(1)) - 1; index < len(suite.Problems); index = int(taken.Add(1)) - 1 {
				result, err := worker.solve(solving, &suite.Problems[index])
				if err != nil {
					return err
				}
				results <- answered{index, result}
			}
			return nil
		})
	}
	go func() {
		solvers.Wait()
		close(results)
	}()

	if report.collect(results, len(suite.Problems), out); report.Finished {
		return report, nil
	}
	return report, context.Cause(solving)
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
	name   string
	spec   uciclient.Spec
	engine *uciclient.Engine
}

func (s *solver) start(ctx context.Context) (err error) {
	if s.engine == nil {
		if s.engine, err = uciclient.Start(ctx, s.spec, s.config.Timeout); err != nil {
			return fmt.Errorf("engine %s: %w", s.spec.Command, err)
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
		return Result{}, fmt.Errorf("engine %s, at %s:%d: %w", s.spec.Command, p.File, p.Line, err)
	}
	result := p.judge(answer)
	result.Tablebase = tablebaseVerdict(s.config.Tablebases, &p.position, answer.Move)
	return result, nil
}

func (s *solver) close() {
	if s.engine != nil {
		s.engine.Close()
		s.engine = nil
	}
}
