package storage

import (
	"os"
	"slices"
	"strings"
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
		rating  int // as that release listed it
	}
	want := map[play.ID]kind{
		"won-for-no-points":   {board.Checkmate, "", 1000},
		"lost-on-time":        {board.TimeForfeit, "", 980},
		"agreed":              {board.Agreement, "set-up position", 980},
		"retried":             {board.NotOver, "move taken back", 980},
		"going-rated":         {board.NotOver, "", 980},
		"going-960":           {board.NotOver, "", 980},
		"going-set-up":        {board.NotOver, "set-up position", 980},
		"going-practice":      {board.NotOver, "practice", 980},
		"going-full-strength": {board.NotOver, "full strength", 980},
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

func TestAWinEarnsAPointUnlessTheFirstReleaseRatedIt(t *testing.T) {
	store := storeOf(t, everyKind)
	won := must(play.Peek(store, "won-for-no-points"))
	moves := won.Board.Moves()
	won.Board.Undo()
	mate := won.Board.Position().SAN(moves[len(moves)-1])
	change := func() int {
		entry, _ := must(store.History()).Find(won.ID)
		return entry.Change
	}
	if change() != 0 {
		t.Errorf("the old win now earns %d", change())
	}
	// The same game, as that release would have left it a move earlier.
	rewrite(store, won.ID, mate, "", "1-0", "*")
	playMove(must(store.Open(won.ID)), mate)
	if text := string(must(os.ReadFile(store.Path(won.ID)))); change() != 1 || !strings.Contains(text, `[PreceptRating "2"]`) {
		t.Errorf("finished now, it earns %d:\n%s", change(), text)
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
