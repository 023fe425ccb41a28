package match

import (
	"context"
	"fmt"
	"log"
	"slices"
	"sync"

	"precept/internal/lab/uciclient"
)

const ponderOption = "Ponder"

// Table is where one game at a time is played. It keeps its engines running between games.
type Table struct {
	config  *Config
	number  int                       // from 1
	engines map[int]*uciclient.Engine // by the player's place
}

// NewTables returns a table for each game that is to be played at a time. No engine runs yet.
func NewTables(config *Config) []*Table {
	tables := make([]*Table, config.Concurrency)
	for i := range tables {
		tables[i] = &Table{config, i + 1, map[int]*uciclient.Engine{}}
	}
	return tables
}

// CloseTables ends their engines.
func CloseTables(tables []*Table) {
	var closing sync.WaitGroup
	for _, t := range tables {
		for _, engine := range t.engines {
			closing.Go(engine.Close)
		}
		clear(t.engines)
	}
	closing.Wait()
}

// logger writes to the match's log under a name and the table's number. It is nil if there is no log.
func (t *Table) logger(name string) *log.Logger {
	if t.config.Log == nil {
		return nil
	}
	return log.New(t.config.Log, fmt.Sprintf("%s(%d) ", name, t.number), log.Ltime|log.Lmicroseconds|log.Lmsgprefix)
}

// Engine returns a player's engine, starting it if it is not running.
func (t *Table) Engine(ctx context.Context, place int) (*uciclient.Engine, error) {
	if t.engines[place] == nil {
		player := t.config.Players[place]
		if was := player.build; was.digest != "" {
			if err := player.checkBuild(was.digest, buildOf(player.Engine, was).digest); err != nil {
				return nil, err
			}
		}
		player.Engine.Log = t.logger(player.Name)
		if t.config.Ponder {
			player.Engine.Defaults = []uciclient.Setting{{Name: ponderOption, Value: "true"}}
		}
		engine, err := uciclient.Start(ctx, player.Engine, t.config.Timeout)
		if err != nil {
			return nil, fmt.Errorf("engine %s: %w", player.Name, err)
		}
		t.engines[place] = engine
	}
	return t.engines[place], nil
}

// Check starts every engine, to find one that cannot play before any game does.
// It returns the names that they give themselves.
func (t *Table) Check(ctx context.Context, warn func(string)) (names []string, err error) {
	for place, player := range t.config.Players {
		t.makeRoom(place)
		engine, err := t.Engine(ctx, place)
		if err != nil {
			return nil, err
		}
		if t.config.Book.Chess960() && !engine.PlaysChess960() {
			return nil, fmt.Errorf("engine %s: it cannot play Chess960: it does not declare UCI_Chess960", player.Name)
		}
		if engine.IgnoresElo(player.Engine) {
			warn("Warning: " + player.Name + " " + uciclient.IgnoredElo + ".")
		}
		if t.config.Ponder && !engine.Declares(ponderOption) {
			warn("Warning: " + player.Name + " will not ponder: it does not declare the option Ponder.")
		}
		names = append(names, engine.Name)
	}
	return names, nil
}

func (t *Table) play(ctx context.Context, g *game) (err error) {
	places := g.fixture.players()
	t.makeRoom(places[:]...)
	var engines [2]*uciclient.Engine
	for side, place := range places {
		if engines[side], err = t.Engine(ctx, place); err != nil {
			return err
		}
	}
	if log := t.logger("Table"); log != nil {
		log.Printf("round %s, %s - %s", g.fixture.tag(), t.config.Players[places[0]].Name, t.config.Players[places[1]].Name)
		defer func() { log.Printf("%v {%s}", g.winner, g.reason) }()
	}
	err = g.play(ctx, engines, t.config)
	for side, place := range places {
		if g.broken[side] {
			t.dismiss(place)
		}
	}
	return err
}

// makeRoom keeps a large tournament from holding every engine's hash table at every table.
func (t *Table) makeRoom(needed ...int) {
	const mostKept = 4
	for place := range t.engines {
		if len(t.engines) > mostKept && !slices.Contains(needed, place) {
			t.dismiss(place)
		}
	}
}

func (t *Table) dismiss(place int) {
	t.engines[place].Close()
	delete(t.engines, place)
}
