package match

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"precept/internal/lab/uciclient"
)

// table is where one game at a time is played. It keeps its engines running between games.
type table struct {
	config  *Config
	engines map[int]*uciclient.Engine // by the player's place
}

func newTable(config *Config) *table {
	return &table{config, map[int]*uciclient.Engine{}}
}

// engine returns a player's engine, starting it if it is not running.
func (t *table) engine(ctx context.Context, place int) (*uciclient.Engine, error) {
	if t.engines[place] == nil {
		player := t.config.Players[place]
		engine, err := uciclient.Start(ctx, player.Engine, t.config.Timeout)
		if err != nil {
			return nil, fmt.Errorf("engine %s: %w", player.Name, err)
		}
		t.engines[place] = engine
	}
	return t.engines[place], nil
}

// check starts every engine, to find one that cannot play before any game does.
// It returns the names that they give themselves.
func (t *table) check(ctx context.Context) (names []string, err error) {
	chess960 := t.config.Book.hasChess960()
	for place, player := range t.config.Players {
		t.makeRoom(place)
		engine, err := t.engine(ctx, place)
		if err != nil {
			return nil, err
		}
		if chess960 && !engine.PlaysChess960() {
			return nil, fmt.Errorf("engine %s: it cannot play Chess960: it does not declare UCI_Chess960", player.Name)
		}
		names = append(names, engine.Name)
	}
	return names, nil
}

func (t *table) play(ctx context.Context, g *game) (err error) {
	places := g.fixture.players()
	t.makeRoom(places[:]...)
	var engines [2]*uciclient.Engine
	for side, place := range places {
		if engines[side], err = t.engine(ctx, place); err != nil {
			return err
		}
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
func (t *table) makeRoom(needed ...int) {
	const mostKept = 4
	for place := range t.engines {
		if len(t.engines) > mostKept && !slices.Contains(needed, place) {
			t.dismiss(place)
		}
	}
}

func (t *table) dismiss(place int) {
	t.engines[place].Close()
	delete(t.engines, place)
}

func (t *table) close() {
	var closing sync.WaitGroup
	for _, engine := range t.engines {
		closing.Go(engine.Close)
	}
	closing.Wait()
	clear(t.engines)
}
