// Package match plays UCI engines against each other and says which is stronger.
// A match's only state is its PGN file, so it can be killed at any moment and go on later.
package match

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"precept/internal/format/pgn"
	"precept/internal/lab/elo"
)

// Config describes a match.
type Config struct {
	Players  []Player
	Gauntlet bool // the first player meets each other one; otherwise all meet all
	Rounds   int  // pairs of games for each pairing
	SPRT     *elo.SPRT

	Book        Book
	Shuffle     bool
	Seed        uint64
	RandomPlies int // added to every opening

	Resign, Draw Rule
	Margin       time.Duration // how far a player may overrun its time
	Timeout      time.Duration // for an answer that no clock bounds

	Concurrency int
	PGN         string // the record; empty for a new dated file
}

// match is a Config being carried out.
type match struct {
	config    *Config
	record    *record
	dealer    *dealer
	standings *standings
	progress  *progress
}

// Run plays the games that the record lacks, and writes progress to log. If the match
// is cut short after it began, it returns the report so far along with the error.
func Run(ctx context.Context, config *Config, log io.Writer) (*Report, error) {
	if config.SPRT != nil && len(config.Players) != 2 {
		return nil, errors.New("an SPRT needs exactly two engines")
	}
	first := newTable(config)
	defer first.close()
	engineNames, err := first.check(ctx)
	if err != nil {
		return nil, err
	}

	m := &match{config: config, dealer: newDealer(config), standings: newStandings(config)}
	if m.record, err = openRecord(config.PGN); err != nil {
		return nil, err
	}
	defer m.record.file.Close()
	torn, err := m.record.replay(m.recall)
	if err != nil {
		return nil, fmt.Errorf("%s is left untouched: %w", m.record.path, err)
	}

	m.progress = newProgress(log, m.standings)
	m.progress.begin(m.record.path, torn)
	err = m.playAll(ctx, first)
	m.progress.end()
	return m.standings.report(m.record.path, engineNames), err
}

// recall counts a game from the record.
func (m *match) recall(recorded *pgn.Game) error {
	result, opening, err := fromPGN(recorded, m.config)
	if err != nil {
		return err
	}
	if m.standings.has(result.fixture) {
		return fmt.Errorf("it holds round %s twice", recorded.Tags.Get("Round"))
	}
	if kept, ok := m.dealer.dealt[result.fixture.round]; !ok {
		m.dealer.keep(result.fixture.round, opening)
	} else if kept.fen != opening.fen || !slices.Equal(kept.moves, opening.moves) {
		return fmt.Errorf("round %s does not begin as the rest of its round does", recorded.Tags.Get("Round"))
	}
	m.standings.add(result)
	return nil
}

// errDecided stops the games in progress when the test has its verdict.
var errDecided = errors.New("the test is decided")

// playAll has one goroutine deal the games and one play at each table, and itself records them.
func (m *match) playAll(ctx context.Context, first *table) error {
	if m.standings.decided() {
		return nil
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	waiting, finished := make(chan *game), make(chan *game, m.config.Concurrency)
	recorded := m.standings.fixtures()

	var workers sync.WaitGroup
	var dealErr error
	workers.Go(func() {
		defer close(waiting)
		dealErr = m.deal(ctx, recorded, waiting)
	})
	for i := range m.config.Concurrency {
		table := first
		if i > 0 {
			table = newTable(m.config)
		}
		workers.Go(func() {
			defer table.close()
			for g := range waiting {
				if err := table.play(ctx, g); err != nil {
					stop(err)
					return
				}
				finished <- g
			}
		})
	}
	go func() {
		workers.Wait()
		close(finished)
	}()

	m.collect(ctx, stop, finished)
	if err := context.Cause(ctx); err != nil && err != errDecided {
		return err
	}
	return dealErr
}

// deal sends out the games that have yet to be played.
func (m *match) deal(ctx context.Context, recorded map[fixture]bool, waiting chan<- *game) error {
	for f := range m.config.fixtures() {
		if recorded[f] {
			continue
		}
		opening, err := m.dealer.deal(f.round)
		if err != nil {
			return err
		}
		select {
		case waiting <- &game{result: result{fixture: f}, opening: opening}:
		case <-ctx.Done():
			return nil
		}
	}
	return nil
}

// collect records games until no more can come.
func (m *match) collect(ctx context.Context, stop context.CancelCauseFunc, finished <-chan *game) {
	tick := time.NewTicker(time.Second)
	defer tick.Stop()
	for {
		select {
		case <-tick.C:
			m.progress.refresh()
		case g, more := <-finished:
			if !more {
				return
			}
			// After a verdict one more game could undo it, and after a failed write the file is torn.
			if ctx.Err() != nil {
				continue
			}
			if err := m.record.add(g.toPGN(m.config)); err != nil {
				stop(fmt.Errorf("cannot record a game: %w", err))
				continue
			}
			m.standings.add(g.result)
			m.progress.played(g)
			if m.standings.decided() {
				stop(errDecided)
			}
		}
	}
}
