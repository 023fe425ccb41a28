package web

import (
	"slices"
	"sync"
	"sync/atomic"

	"precept/internal/player/play"
	"precept/internal/player/storage"
)

// openGames holds the games used most recently. Their running clocks exist only in memory, and so
// does a game that the disk has refused.
type openGames struct {
	store *storage.Store

	mutex  sync.Mutex
	recent []*openGame // newest last
}

func (o *openGames) get(id play.ID) (*openGame, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if i := slices.IndexFunc(o.recent, func(open *openGame) bool { return open.id == id }); i >= 0 {
		found := o.recent[i]
		o.recent = append(slices.Delete(o.recent, i, i+1), found)
		return found, nil
	}
	game, err := o.store.Open(id)
	if err != nil {
		return nil, err
	}
	return o.hold(id, game), nil
}

func (o *openGames) add(game *play.Game) *openGame {
	id := game.State().ID
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return o.hold(id, game)
}

// start saves a new game at once, so that it survives a restart. It takes the place of any other that was never begun.
func (o *openGames) start(settings play.Settings) (*openGame, error) {
	game, err := o.store.New(settings)
	if err != nil {
		return nil, err
	}
	o.store.DropWaiting(game.Save().ID)
	return o.add(game), nil
}

// remove deletes a game. Its clock is stopped first, since stopping it later would save the game again.
func (o *openGames) remove(id play.ID) error {
	game, err := o.get(id)
	if err != nil {
		return err
	}
	game.Pause()
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if err := o.store.Delete(id); err != nil {
		return err
	}
	o.recent = slices.DeleteFunc(o.recent, func(open *openGame) bool { return open == game })
	return nil
}

func (o *openGames) hold(id play.ID, game *play.Game) *openGame {
	if len(o.recent) >= maxOpenGames {
		if i := slices.IndexFunc(o.recent, func(open *openGame) bool { return !open.watched() && !open.unsaved() }); i >= 0 {
			o.recent = slices.Delete(o.recent, i, i+1)
		}
	}
	open := &openGame{Game: game, id: id, changed: make(chan struct{})}
	o.recent = append(o.recent, open)
	return open
}

// close stops the clocks, and returns the games that the disk still refuses.
func (o *openGames) close() (unsaved []*play.Game) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, open := range o.recent {
		if open.Pause(); open.unsaved() {
			unsaved = append(unsaved, open.Game)
		}
	}
	return unsaved
}

// An openGame is a game with the tabs that show it. Its clock runs only while there is one.
type openGame struct {
	*play.Game
	id       play.ID
	decision atomic.Pointer[play.Decision] // Precept's, while it takes its time

	mutex    sync.Mutex
	watchers int
	changed  chan struct{} // closed and replaced at each change
}

// respond carries out Precept's decision, and reports whether it had one that still fits the game.
func (g *openGame) respond() bool {
	decision := g.decision.Swap(nil)
	if decision == nil {
		return false
	}
	_, err := g.Respond(*decision)
	return err == nil
}

// unsaved reports whether the game has moves that are not on disk, even after another try.
func (g *openGame) unsaved() bool {
	state := g.State()
	return state.SaveError != nil && len(state.Board.Moves()) > 0 && g.Save().SaveError != nil
}

func (g *openGame) watched() bool {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.watchers > 0
}

// nextChange returns a channel that is closed at the next call of update.
func (g *openGame) nextChange() <-chan struct{} {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.changed
}

// update follows every change to the game, and counts the tabs that have come or gone.
func (g *openGame) update(arrivals int) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.watchers += arrivals; g.watchers == 0 {
		g.Pause()
	}
	close(g.changed)
	g.changed = make(chan struct{})
}
