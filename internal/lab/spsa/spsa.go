// Package spsa tunes a UCI engine's spin options by simultaneous perturbation (J. C. Spall's SPSA).
// The engine plays itself with every option moved a step one way on one side and the other way
// on the other, and after each pair of games all the values move a little towards the winner's.
package spsa

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"precept/internal/format/screen"
	"precept/internal/lab/deal"
	"precept/internal/lab/match"
)

// Config describes a run.
type Config struct {
	// Games has one player, and its Rounds are the pairs to play. Its format and record are not used.
	Games  match.Config
	Tune   []Choice // none for every option that looks like a margin
	Skip   []string
	Rate   float64
	Record string // empty for a new dated file
}

// run is a Config being carried out.
type run struct {
	file *match.Journal
	out  *screen.Progress

	mu       sync.Mutex // guards the rest, and the use of the two above
	dealer   *deal.Dealer
	descent  descent
	history  *history
	started  int   // pairs finished or being played
	recalled int   // pairs that were in the record at the start
	failed   error // of a write to the record
	began    time.Time
	shown    time.Time // when the values were last printed
}

// Run plays the pairs that the record lacks, and writes progress to log. If it is cut
// short after it began, it returns the values so far along with the error.
func Run(ctx context.Context, config *Config, log io.Writer) (*Report, error) {
	games, player := config.Games, config.Games.Players[0]
	games.Players = []match.Player{player, player}
	out, tables := screen.NewProgress(log), match.NewTables(&games)
	defer match.CloseTables(tables)
	parameters, err := config.examine(ctx, tables[0], out)
	if err != nil {
		return nil, err
	}

	file, err := match.OpenJournal(config.Record, "spsa-*.jsonl")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	h, err := resume(file, header{formatName, formatVersion, player.Setup(), games.Conditions(), parameters})
	if err != nil {
		return nil, err
	}
	r := &run{
		file: file, out: out, dealer: deal.NewDealer(games.Supply), history: h, started: h.pairs, recalled: h.pairs,
		descent: descent{parameters, h.values, games.Rounds, config.Rate, games.Seed}, began: time.Now(), shown: time.Now(),
	}
	out.Line(fmt.Sprintf("Tuning %s of %s (%v): %d games, %d at a time, into %s",
		names(parameters), player.Name, player.Limits, 2*games.Rounds, len(tables), file.Name()))
	if h.pairs > 0 {
		out.Line(fmt.Sprintf("Going on from the %d games already there.", 2*h.pairs))
	}
	err = r.playAll(ctx, tables)
	out.Clear()
	return h.report(file.Name()), err
}

// examine starts the engine, to learn what there is to tune.
func (c *Config) examine(ctx context.Context, table *match.Table, out *screen.Progress) ([]Parameter, error) {
	var warning string // both sides give the same
	if _, err := table.Check(ctx, func(text string) { warning = text }); err != nil {
		return nil, err
	} else if warning != "" {
		out.Line(warning)
	}
	engine, err := table.Engine(ctx, 0)
	if err != nil {
		return nil, err
	}
	return c.parameters(engine.Options())
}

func (r *run) playAll(ctx context.Context, tables []*match.Table) error {
	players, playing := errgroup.WithContext(ctx)
	for _, table := range tables {
		players.Go(func() error { return r.playAt(playing, table) })
	}
	err := players.Wait()
	return cmp.Or(context.Cause(ctx), err)
}

// playAt keeps a table busy until every pair has been started.
func (r *run) playAt(ctx context.Context, table *match.Table) error {
	for {
		t, pair, err := r.take(ctx)
		if pair == nil || err != nil {
			return err
		}
		if err := table.PlayPair(ctx, pair); err != nil {
			return err
		}
		if err := r.finish(t, pair); err != nil {
			return fmt.Errorf("cannot record a pair: %w", err)
		}
	}
}

// take returns the next pair to play, or nil if there is none.
func (r *run) take(ctx context.Context) (trial, *match.Pair, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.started >= r.descent.pairs {
		return trial{}, nil, nil
	}
	t := r.descent.newTrial(r.history.nextPair)
	r.started++
	r.history.nextPair++
	opening, err := r.dealer.Deal(ctx, t.number)
	return t, &match.Pair{Opening: opening, Options: t.options}, err
}

func (r *run) finish(t trial, pair *match.Pair) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.descent.learn(t, pair.Lead)
	e := entry{t.number, pair.Lead, len(pair.Faults), r.descent.values}
	// After a failed write the last line is torn, and nothing may follow it.
	if r.failed == nil {
		r.failed = appendLine(r.file, e)
	}
	if r.failed != nil {
		return r.failed
	}
	r.history.add(e)
	for _, fault := range pair.Faults {
		r.out.Warn(fmt.Errorf("pair %d: %s", t.number+1, fault))
	}
	r.showProgress()
	return nil
}

func (r *run) showProgress() {
	const valuesEvery = time.Minute
	done, total := r.history.pairs, r.descent.pairs
	status := fmt.Sprintf("%d/%d  %v left", 2*done, 2*total, screen.TimeLeft(time.Since(r.began), done-r.recalled, total-done))
	status += "  " + r.history.report("").settings()
	if time.Since(r.shown) >= valuesEvery {
		r.out.Line(status)
		r.shown = time.Now()
	}
	r.out.Status(status)
}
