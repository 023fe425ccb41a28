package storage

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"precept/internal/player/play"
	"precept/search"
)

// newStore returns an empty store whose time stands still until the test lets some pass.
func newStore(t *testing.T) (store *Store, pass func(time.Duration)) {
	now := time.Date(2026, 3, 14, 15, 9, 26, 0, time.UTC)
	return &Store{Folder: filepath.Join(t.TempDir(), "games"), Now: func() time.Time { return now }},
		func(d time.Duration) { now = now.Add(d) }
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func playMove(game *play.Game, move string) play.State {
	state := game.State()
	return must(game.Move(state.Revision, must(state.Board.Position().ParseMove(move))))
}

func playAndReply(game *play.Game, move string) play.State {
	playMove(game, move)
	return must(game.Reply(context.Background(), must(search.New())))
}

func TestEveryMoveIsSavedAtOnce(t *testing.T) {
	store, _ := newStore(t)
	game := must(store.New(play.Settings{Level: 800}))
	if game.Pause(); len(must(filepath.Glob(store.Folder+"/*"))) > 0 {
		t.Error("a game without moves left a file")
	}
	state := playMove(game, "e4")
	if saved := must(store.Open(state.ID)).State(); saved.Revision != state.Revision || !saved.EnginesTurn() {
		t.Fatalf("the file holds %v", saved.Board.Moves())
	}
	state = must(game.Reply(t.Context(), must(search.New())))
	if saved := must(store.Open(state.ID)).State(); len(saved.Board.Moves()) != 2 || saved.Revision != state.Revision {
		t.Fatalf("after the reply the file holds %v", saved.Board.Moves())
	}
}

func TestOnlyOneOfManyProcessesMoves(t *testing.T) {
	store, _ := newStore(t)
	state := playAndReply(must(store.New(play.Settings{Level: 600})), "e4")
	var copies []*play.Game
	moves := state.Board.Position().LegalMoves()
	for range moves {
		copies = append(copies, must(store.Open(state.ID)))
	}
	var accepted atomic.Int32
	var group sync.WaitGroup
	for i, game := range copies {
		group.Go(func() {
			if _, err := game.Move(state.Revision, moves[i]); err == nil {
				accepted.Add(1)
			} else if !errors.Is(err, play.ErrChanged) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if accepted.Load() != 1 {
		t.Errorf("%d moves were accepted", accepted.Load())
	}
	for _, game := range copies {
		if got := game.State(); got.Revision != copies[0].State().Revision || len(got.Board.Moves()) != 3 {
			t.Errorf("a copy has %v", got.Board.Moves())
		}
	}
}

func TestPlayGoesOnWhenTheDiskRefuses(t *testing.T) {
	store, _ := newStore(t)
	if err := os.WriteFile(store.Folder, nil, 0o666); err != nil { // a file where the folder should be
		t.Fatal(err)
	}
	game := must(store.New(play.Settings{Level: 600}))
	if state := playAndReply(game, "e4"); state.SaveError == nil || len(state.Board.Moves()) != 2 {
		t.Fatalf("got %v with %v", state.SaveError, state.Board.Moves())
	}
	os.Remove(store.Folder)
	if state := playMove(game, "Nf3"); state.SaveError != nil || must(store.Open(state.ID)).State().Revision != state.Revision {
		t.Errorf("the file did not catch up: %v", state.SaveError)
	}
}

func TestAFileDamagedInMidGameIsLeftAlone(t *testing.T) {
	store, _ := newStore(t)
	game := must(store.New(play.Settings{Level: 600}))
	path := store.Path(playAndReply(game, "e4").ID)
	os.WriteFile(path, []byte("1. e4 Ke4 *"), 0o666)
	if state := playMove(game, "Nf3"); state.SaveError == nil || string(must(os.ReadFile(path))) != "1. e4 Ke4 *" {
		t.Errorf("got %v, and the file holds %s", state.SaveError, must(os.ReadFile(path)))
	}
}
