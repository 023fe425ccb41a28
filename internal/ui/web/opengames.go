package web

import (
	"slices"
	"sync"

	"precept/internal/player/play"
	"precept/internal/player/storage"
)

// openGames holds the games used most recently. Their running clocks exist only in memory, and so
// does a game with no move yet or one that the disk has refused.
type openGames struct {
	store *storage.Store

	mutex  sync.Mutex
	recent []openGame // newest last
}

type openGame struct {
	id   play.ID
	game *play.Game
}

func (o *openGames) get(id play.ID) (*play.Game, error) {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	if i := slices.IndexFunc(o.recent, func(open openGame) bool { return open.id == id }); i >= 0 {
		found := o.recent[i]
		o.recent = append(slices.Delete(o.recent, i, i+1), found)
		return found.game, nil
	}
	game, err := o.store.Open(id)
	if err == nil {
		o.hold(openGame{id, game})
	}
	return game, err
}

func (o *openGames) add(game *play.Game) play.State {
	state := game.State()
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.hold(openGame{state.ID, game})
	return state
}

func (o *openGames) hold(open openGame) {
	if len(o.recent) == maxOpenGames {
		o.recent[0].game.Pause()
		o.recent = slices.Delete(o.recent, 0, 1)
	}
	o.recent = append(o.recent, open)
}

func (o *openGames) pauseAll() {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for _, open := range o.recent {
		open.game.Pause()
	}
}
