package storage

import (
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"precept/board"
	"precept/internal/player/play"
	"precept/search"
)

// everyKind holds games that release 0.1.0 wrote as they were played. Never edit those files.
const everyKind = "testdata/every-kind"

func TestEveryKindOfGameFromTheFirstReleaseOpensAndGoesOn(t *testing.T) {
	type kind struct {
		ending  board.Ending
		unrated string
		rating  int
	}
	want := map[play.ID]kind{
		"won-for-no-points":   {board.Checkmate, "", 1001},
		"lost-on-time":        {board.TimeForfeit, "", 981},
		"agreed":              {board.Agreement, "set-up position", 981},
		"retried":             {board.NotOver, "move taken back", 981},
		"going-rated":         {board.NotOver, "", 981},
		"going-960":           {board.NotOver, "", 981},
		"going-set-up":        {board.NotOver, "set-up position", 981},
		"going-practice":      {board.NotOver, "practice", 981},
		"going-full-strength": {board.NotOver, "full strength", 981},
	}
	store, engine := storeOf(t, everyKind), must(search.New())
	history := must(store.History())
	if len(history.Games) != len(want) || history.Damaged != nil {
		t.Fatalf("got %d games and %v", len(history.Games), history.Damaged)
	}
	for _, entry := range history.Games {
		if got := (kind{entry.Outcome.Ending, entry.Unrated(), entry.Rating}); got != want[entry.ID] {
			t.Errorf("%s is %+v", entry.ID, got)
		}
		game := must(store.Open(entry.ID))
		if written := must(game.PGN()); !slices.Equal(sortedLines(written), sortedLines(must(os.ReadFile(store.Path(entry.ID))))) {
			t.Errorf("%s is now written as\n%s", entry.ID, written)
		}
		if entry.Over() {
			continue
		}
		must(game.Move(entry.Revision, engine.Search(t.Context(), entry.Board, search.Limits{Depth: 2}, nil).Best()))
		must(game.Reply(t.Context(), engine))
		before, saved := entry.Board.Moves(), must(play.Peek(store, entry.ID))
		if moves := saved.Board.Moves(); len(moves) != len(before)+2 || !slices.Equal(moves[:len(before)], before) ||
			saved.Settings != entry.Settings {
			t.Errorf("%s went on as %v with %+v", entry.ID, moves, saved.Settings)
		}
	}
}

func TestAGameSavedBeforeItsFirstMoveWaits(t *testing.T) {
	store, pass := newStore(t)
	start := func(settings play.Settings) *play.Game {
		pass(time.Second)
		game := must(store.New(settings))
		game.Save()
		return game
	}
	abandoned, begun := start(play.Settings{}).State(), playMove(start(play.Settings{}), "e4")
	if waiting := must(store.History()).Waiting; waiting != "" {
		t.Errorf("%s waits, though a game was begun after it", waiting)
	}
	ending := start(play.Settings{Practice: "rook", Clock: play.TimeControl{Base: time.Minute}})
	ending.Resume()
	pass(10 * time.Second)
	id := ending.Pause().ID
	if err := store.DropWaiting(id); err != nil {
		t.Fatal(err)
	}
	history := must(store.History())
	if last, _ := history.Last(); history.Waiting != id || len(history.Games) != 1 || last.ID != begun.ID {
		t.Errorf("got %+v", history)
	}
	if _, err := store.Open(abandoned.ID); err == nil {
		t.Error("the abandoned game is still there")
	}
	if left := must(play.Peek(store, id)).Clocks[board.White]; left != 50*time.Second {
		t.Errorf("the waiting game has %s on its clock", left)
	}
}

func TestAGameIsNotKeptUntilThePlayerMoves(t *testing.T) {
	store, _ := newStore(t)
	game := must(store.New(play.Settings{Color: board.Black, Level: 600, Clock: play.TimeControl{Base: time.Minute}}))
	id := must(game.Reply(t.Context(), must(search.New()))).ID
	game.SetCoach(true)
	game.Pause()
	if _, err := store.Open(id); !errors.Is(err, play.ErrNoGame) {
		t.Errorf("the engine's first move was saved (%v)", err)
	}
	game.Save()
	if history := must(store.History()); history.Waiting != id || len(history.Games) > 0 {
		t.Errorf("saved on request: %+v", history)
	}
	if playMove(game, "Nf6"); len(must(store.History()).Games) != 1 {
		t.Error("the player's move was not saved")
	}
}

func TestDeletingAGameRemovesItsEffect(t *testing.T) {
	store := storeOf(t, everyKind)
	if err := store.Delete("lost-on-time"); err != nil || must(store.History()).Rating != 1001 {
		t.Errorf("the rating is %d (%v)", must(store.History()).Rating, err)
	}
	for _, id := range []play.ID{"lost-on-time", "../games/agreed", ""} {
		if err := store.Delete(id); !errors.Is(err, play.ErrNoGame) {
			t.Errorf("deleting %q: %v", id, err)
		}
	}
}
