// Package match plays UCI engines against each other and says which is stronger.
// A match's only state is its PGN file, so it can be killed at any moment and go on later.
package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/lab/elo"
	"precept/syzygy"
)

// Config describes a match.
type Config struct {
	Players []Player
	Format  Format
	Stages  int // of a Swiss tournament
	Rounds  int // pairs of games for each pairing
	SPRT    *elo.SPRT

	Book        Book
	Shuffle     bool
	Seed        uint64
	RandomPlies int // added to every opening

	Resign, Draw Rule
	Tablebases   *syzygy.Tables // end the games that they know; nil for none
	Ponder       bool
	Margin       time.Duration // how far a player may overrun its time
	Timeout      time.Duration // for an answer that no clock bounds

	Concurrency int
	PGN         string    // the record; empty for a new dated file
	Log         io.Writer // for the engines' dialogue, from many goroutines; nil for none
}

// match is a Config being carried out.
type match struct {
	config   *Config
	record   record
	dealer   *Dealer
	scores   *scoreboard
	progress *progress
}

// Run plays the games that the record lacks, and writes progress to log. If the match
// is cut short after it began, it returns the report so far along with the error.
func Run(ctx context.Context, config *Config, log io.Writer) (*Report, error) {
	if config.SPRT != nil && (len(config.Players) != 2 || config.Format.inStages()) {
		return nil, errors.New("an SPRT needs exactly two engines, and no tournament")
	}
	out, tables := screen.NewProgress(log), NewTables(config)
	defer CloseTables(tables)
	engineNames, err := tables[0].Check(ctx, out.Line)
	if err != nil {
		return nil, err
	}

	file, err := OpenJournal(config.PGN, "match-*.pgn")
	if err != nil {
		return nil, err
	}
	defer file.Close()
	m := &match{config: config, record: record{file}, dealer: NewDealer(config), scores: newScoreboard(config)}
	torn, err := m.record.replay(m.recall)
	if err != nil {
		return nil, fmt.Errorf("%s is left untouched: %w", file.Name(), err)
	}

	m.progress = newProgress(out, m.scores)
	m.progress.begin(file.Name(), torn)
	for err == nil && m.scores.missing > 0 && !m.scores.decided() {
		err = m.playBatch(ctx, tables)
	}
	m.progress.end()
	return m.scores.report(file.Name(), engineNames), err
}

// recall counts a game from the record.
func (m *match) recall(recorded *pgn.Game) error {
	result, opening, err := fromPGN(recorded, m.config)
	if err != nil {
		return err
	}
	if m.scores.has(result.fixture) {
		return fmt.Errorf("it holds round %s twice", recorded.Tags.Get("Round"))
	}
	if !m.scores.expects(result.fixture) {
		return errUnscheduled(recorded)
	}
	number := m.config.openingNumber(result.fixture)
	if kept, ok := m.dealer.dealt[number]; !ok {
		m.dealer.keep(number, opening)
	} else if kept.fen != opening.fen || !slices.Equal(kept.moves, opening.moves) {
		return fmt.Errorf("round %s does not begin as the rest of its round does", recorded.Tags.Get("Round"))
	}
	m.scores.add(result)
	return nil
}

// errDecided stops the games in progress when the test has its verdict.
var errDecided = errors.New("the test is decided")

// playBatch has one goroutine deal the games and one play at each table, and itself records them.
func (m *match) playBatch(ctx context.Context, tables []*Table) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	waiting, finished := make(chan *game), make(chan *game, m.config.Concurrency)
	batch, recorded := m.scores.batch, m.scores.fixtures()

	var workers sync.WaitGroup
	var dealErr error
	workers.Go(func() {
		defer close(waiting)
		dealErr = m.deal(ctx, batch, recorded, waiting)
	})
	for _, table := range tables {
		workers.Go(func() {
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
	if err := context.Cause(ctx); err != errDecided {
		return cmp.Or(err, dealErr)
	}
	return nil
}

// deal sends out the games that have yet to be played.
func (m *match) deal(ctx context.Context, batch batch, recorded map[fixture]bool, waiting chan<- *game) error {
	for f := range batch.fixtures() {
		if recorded[f] {
			continue
		}
		opening, err := m.dealer.Deal(ctx, m.config.openingNumber(f))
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
			m.scores.add(g.result)
			m.progress.played(g)
			if m.scores.decided() {
				stop(errDecided)
			}
		}
	}
}
