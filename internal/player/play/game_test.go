package play

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/search"
)

// memory keeps games in a map, and its time stands still until the test lets some pass.
type memory struct {
	games map[ID][]byte
	now   time.Time
}

func (m *memory) Read(id ID) ([]byte, error) {
	if m.games[id] == nil {
		return nil, ErrNoGame
	}
	return m.games[id], nil
}
func (m *memory) Write(id ID, data []byte) error       { m.games[id] = data; return nil }
func (m *memory) Path(id ID) string                    { return string(id) }
func (m *memory) Lock() func()                         { return func() {} }
func (m *memory) Time() time.Time                      { return m.now }
func (m *memory) New(settings Settings) (*Game, error) { return New(m, settings) }
func (m *memory) Open(id ID) (*Game, error)            { return Open(m, id) }

func newStore(*testing.T) (store *memory, pass func(time.Duration)) {
	store = &memory{map[ID][]byte{}, time.Date(2026, 3, 14, 15, 9, 26, 0, time.UTC)}
	return store, func(d time.Duration) { store.now = store.now.Add(d) }
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fen(text string) board.Position { return must(board.ParseFEN(text)) }

// playMoves makes both sides' moves, so that a test need not depend on the engine's choice.
func playMoves(g *Game, moves string) (state State) {
	for _, text := range strings.Fields(moves) {
		state = g.State()
		move := must(state.Board.Position().ParseMove(text))
		if state.PlayersTurn() {
			state = must(g.Move(state.Revision, move))
		} else {
			state = must(g.act(state.Revision, func(State) error { return g.play(move) }))
		}
	}
	return state
}

var blitz = TimeControl{5 * time.Minute, 3 * time.Second}

func TestRefusedActionsChangeNothing(t *testing.T) {
	store, _ := newStore(t)
	game, engine := must(store.New(Settings{Level: 800})), must(search.New())
	start := game.State()
	e4 := must(start.Board.Position().ParseMove("e4"))
	check := func(want error, action func() (State, error)) {
		t.Helper()
		before := game.State().Revision
		if state, err := action(); !errors.Is(err, want) || state.Revision != before {
			t.Errorf("got %v and %v, want %v", err, state.Board.Moves(), want)
		}
	}
	check(ErrNothingToUndo, func() (State, error) { return game.Undo(start.Revision) })
	check(ErrWrongTurn, func() (State, error) { return game.Reply(t.Context(), engine) })
	check(board.ErrIllegalMove, func() (State, error) { return game.Move(start.Revision, board.NullMove) })
	check(board.ErrIllegalMove, func() (State, error) { return game.Move(start.Revision, e4+8) })
	moved := playMoves(game, "e4")
	check(ErrChanged, func() (State, error) { return game.Resign(start.Revision) })
	check(ErrWrongTurn, func() (State, error) { return game.Move(moved.Revision, e4) })
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	check(context.Canceled, func() (State, error) { return game.Reply(cancelled, engine) })
	over := must(game.Resign(moved.Revision))
	check(ErrOver, func() (State, error) { return game.Undo(over.Revision) })
	check(ErrOver, func() (State, error) { return game.Reply(t.Context(), engine) })
}

func TestClocksRunPauseAndComeBack(t *testing.T) {
	store, pass := newStore(t)
	game := must(store.New(Settings{Level: 800, Clock: blitz}))
	want := func(state State, white, black time.Duration) {
		t.Helper()
		if state.Clocks != [2]time.Duration{white * time.Second, black * time.Second} {
			t.Errorf("clocks are %v, want %d and %d seconds", state.Clocks, white, black)
		}
	}
	pass(time.Hour)
	want(game.Resume(), 300, 300)
	pass(10 * time.Second)
	want(playMoves(game, "e4"), 293, 300)
	pass(time.Second)
	id := playMoves(game, "e5").ID
	pass(20 * time.Second)
	want(must(store.Open(id)).State(), 293, 302) // as after a kill
	want(game.Pause(), 273, 302)

	pass(24 * time.Hour)
	game = must(store.Open(id))
	want(game.Resume(), 273, 302)
	pass(5 * time.Second)
	want(playMoves(game, "Nf3 Nc6"), 271, 305)
	want(must(game.Undo(game.State().Revision)), 293, 302)
}

func TestFlagFall(t *testing.T) {
	for start, want := range map[string]string{
		board.StartFEN:                    "Precept wins on time: White's clock ran out.",
		"4k3/8/8/8/8/8/4P3/4K3 w - - 0 1": "Draw: White ran out of time, but Black has too little left to mate with.",
	} {
		store, pass := newStore(t)
		game := must(store.New(Settings{Clock: blitz, Start: fen(start)}))
		before := game.Resume()
		pass(blitz.Base)
		state, err := game.Move(before.Revision, must(before.Board.Position().ParseMove("e4")))
		saved := must(store.Open(state.ID)).State()
		if !errors.Is(err, ErrOver) || state.Announcement() != want || saved.Announcement() != want || saved.Clocks[board.White] != 0 {
			t.Errorf("got %v, %q, saved as %q with %v", err, state.Announcement(), saved.Announcement(), saved.Clocks)
		}
	}
}

func TestEndingsAreAnnouncedAndSaved(t *testing.T) {
	for _, test := range []struct{ start, moves, want string }{
		{board.StartFEN, "f3 e5 g4 Qh4", "Precept wins by checkmate"},
		{board.StartFEN, "e4 f6 d4 g5 Qh5", "You win by checkmate"},
		{board.StartFEN, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", "Draw by threefold repetition"},
		{"7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg6", "Draw by stalemate: Black has"},
		{"7k/8/8/8/8/8/8/K5Q1 w - - 99 80", "Qg2", "Draw by the fifty-move rule"},
		{"7k/8/8/8/8/8/8/K5Q1 w - - 0 1", "Qg8 Kxg8", "Draw by insufficient material"},
	} {
		store, _ := newStore(t)
		state := playMoves(must(store.New(Settings{Start: fen(test.start)})), test.moves)
		if saved := must(store.Open(state.ID)).State(); !strings.HasPrefix(state.Announcement(), test.want) || saved.Outcome != state.Outcome {
			t.Errorf("%s: %q, saved as %v", test.moves, state.Announcement(), saved.Outcome)
		}
	}
}

func TestDrawOffersAndClaims(t *testing.T) {
	engine := must(search.New())
	for _, test := range []struct {
		name, start, moves string
		want               board.Ending
	}{
		{"too early", board.StartFEN, "e4 e5", board.NotOver},
		{"the engine is winning", "3qk3/8/8/8/8/8/4P3/4K3 w - - 0 1", "", board.NotOver},
		{"the engine is winning and to move", "3qk3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e3", board.NotOver},
		{"the engine is losing", board.StartFEN, "e4 e5 Nf3 Qh4 Nxh4 d6", board.Agreement},
		{"a dead ending", "8/8/4k3/p1p1p1p1/P1P1P1P1/4K3/8/8 w - - 0 1", "", board.Agreement},
		{"a repetition to claim", "3qk3/8/8/8/8/8/8/4K3 b - - 0 1", "Qd7 Kf1 Qd8 Ke1 Qd7 Kf1 Qd8", board.Repetition},
		{"fifty moves to claim", "3qk3/8/8/8/8/8/8/4K3 w - - 99 90", "", board.FiftyMoves},
	} {
		store, _ := newStore(t)
		game := must(store.New(Settings{Start: fen(test.start)}))
		playMoves(game, test.moves)
		if state := must(game.Draw(t.Context(), engine, game.State().Revision)); state.Outcome.Ending != test.want {
			t.Errorf("%s: got %q, want %q", test.name, state.Outcome.Ending, test.want)
		}
	}
}

func TestUndoGoesBackToThePlayersTurn(t *testing.T) {
	store, _ := newStore(t)
	game := must(store.New(Settings{Color: board.Black, Level: 800}))
	state := playMoves(game, "e4 e5 Nf3 Nc6")
	for _, plies := range []int{3, 1} {
		if state = must(game.Undo(state.Revision)); len(state.Board.Moves()) != plies {
			t.Errorf("%v is left, want %d plies", state.Board.Moves(), plies)
		}
	}
	if _, err := game.Undo(state.Revision); !errors.Is(err, ErrNothingToUndo) {
		t.Errorf("taking back the engine's first move gave %v", err)
	}
	if must(store.Open(state.ID)).State().Unrated() == "" {
		t.Error("the saved game is still rated")
	}
}

func TestRetryLeavesTheResultStanding(t *testing.T) {
	store, pass := newStore(t)
	game := must(store.New(Settings{Level: 1000}))
	mated := playMoves(game, "f3 e5 g4 Qh4")
	pass(time.Second)
	retry := must(game.Retry()).State()
	if len(retry.Board.Moves()) != 2 || !retry.PlayersTurn() || retry.Unrated() == "" || len(store.games) != 2 ||
		must(Peek(store, mated.ID)).Score() != -1 {
		t.Errorf("retry has %v; %d games", retry.Board.Moves(), len(store.games))
	}
}
