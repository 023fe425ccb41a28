// Package match plays UCI engines against each other and says which is stronger.
// A match's only state is its PGN file, so it can be killed at any moment and go on later.
package match

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"precept/internal/format/screen"
	"precept/internal/lab/deal"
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

	deal.Supply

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
	config *Config
	dealer *deal.Dealer

	mu       sync.Mutex // guards the rest while games are played
	record   record
	scores   *scoreboard
	progress *progress
	closed   error // why no more games may be recorded
}

// Run plays the games that the record lacks, and writes progress to log. If the match
// is cut short after it began, it returns the report so far along with the error.
func Run(ctx context.Context, config *Config, log io.Writer) (*Report, error) {
	if config.SPRT != nil && (len(config.Players) != 2 || config.Format.inStages()) {
		return nil, errors.New("an SPRT needs exactly two engines, and no tournament")
	}
	for i := range config.Players {
		config.Players[i].build = buildOf(config.Players[i].Engine, build{})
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
	m := &match{config: config, record: record{file}, dealer: deal.NewDealer(config.Supply)}
	torn, err := m.recall()
	if err != nil {
		return nil, fmt.Errorf("%s is left untouched: %w", file.Name(), err)
	}

	m.progress = newProgress(out, m.scores)
	m.progress.begin(file.Name(), torn)
	stopTicking := m.tick()
	for err == nil && m.scores.missing > 0 && !m.scores.decided() {
		err = m.playBatch(ctx, tables)
	}
	stopTicking()
	out.Clear()
	return m.scores.report(file.Name(), engineNames), err
}

// recall counts the games in the record. Only if all belong to this match does it change
// the file, by dropping a torn last game; it reports whether there was one.
func (m *match) recall() (torn bool, err error) {
	games, end, torn, err := m.record.read(m.config)
	if err != nil {
		return false, err
	}
	begun := map[meeting]bool{}
	for _, g := range games {
		begun[meeting{g.fixture.pairing, g.fixture.stage}] = true
	}
	m.scores = newScoreboard(m.config, begun)
	for _, g := range games {
		switch f := g.fixture; {
		case m.scores.has(f):
			err = fmt.Errorf("it holds round %s twice", f.tag())
		case !m.scores.expects(f):
			err = errUnscheduled(f.tag())
		case !m.dealer.Keep(m.config.openingNumber(f), g.opening):
			err = fmt.Errorf("round %s does not begin as the rest of its round does", f.tag())
		}
		if err != nil {
			return false, atLine(err, g.line)
		}
		m.scores.add(g.result)
	}
	return torn, m.record.cutAfter(end)
}

// tick keeps the time left up to date between games.
func (m *match) tick() (stop func()) {
	stopped := make(chan struct{})
	go func() {
		for seconds := time.Tick(time.Second); ; {
			select {
			case <-seconds:
				m.mu.Lock()
				m.progress.refresh()
				m.mu.Unlock()
			case <-stopped:
				return
			}
		}
	}()
	return func() { stopped <- struct{}{} }
}

// errDecided stops the games in progress when the test has its verdict.
var errDecided = errors.New("the test is decided")

// playBatch deals the games to a goroutine at each table. If the openings run out, those begun are finished.
func (m *match) playBatch(ctx context.Context, tables []*Table) error {
	players, playing := errgroup.WithContext(ctx)
	waiting := make(chan *game)
	for _, table := range tables {
		players.Go(func() error {
			for g := range waiting {
				if err := table.play(playing, g); err != nil {
					return err
				}
				if err := m.finish(playing, g); err != nil {
					return err
				}
			}
			return nil
		})
	}
	dealErr := m.deal(playing, waiting)
	close(waiting)
	if err := players.Wait(); err != errDecided {
		return cmp.Or(context.Cause(ctx), err, dealErr)
	}
	return nil
}

// deal sends out the games that have yet to be played.
func (m *match) deal(ctx context.Context, waiting chan<- *game) error {
	batch, recorded := m.scores.batch, maps.Clone(m.scores.winners)
	for f := range batch.fixtures() {
		if _, played := recorded[f]; played {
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

// finish records a game, unless the match is stopping. After a verdict one more could undo it, after
// a failed write the file is torn, and a signal to stop may have killed the engines too.
func (m *match) finish(ctx context.Context, g *game) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if err := cmp.Or(m.closed, ctx.Err()); err != nil {
		return err
	}
	if err := m.record.add(g.toPGN(m.config)); err != nil {
		m.closed = fmt.Errorf("cannot record a game: %w", err)
		return m.closed
	}
	m.scores.add(g.result)
	m.progress.played(g)
	if m.scores.decided() {
		m.closed = errDecided
	}
	return m.closed
}
