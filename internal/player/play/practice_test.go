package play

import (
	"os"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/teach/lessons"
	"precept/search"
	"precept/syzygy"
)

func tablebases(t *testing.T) *syzygy.Tables {
	folder := os.Getenv("PRECEPT_SYZYGY")
	if folder == "" {
		t.Skip("set PRECEPT_SYZYGY to a folder with the tables of three and four men")
	}
	tables := syzygy.Open(folder, func(error) {}) // the two rook endings need tables that it may lack
	t.Cleanup(func() { tables.Close() })
	return tables
}

// practising returns a game of a practice ending from the given position.
func practising(t *testing.T, id, start string) *Game {
	store, _ := newStore(t)
	game := must(store.New(Settings{Practice: id}))
	game.settings.Start, game.notation.Start = fen(start), fen(start)
	return game
}

func TestPracticeStartsAreWonOrDrawnAsTheySay(t *testing.T) {
	engine := must(search.New())
	store, _ := newStore(t)
	for _, practice := range Practices() {
		for _, text := range practice.fens {
			score := engine.Search(t.Context(), board.NewGame(fen(text)), search.Limits{Nodes: 20_000}, nil).Lines[0].Score
			if practice.Hold && (score > 100 || score <= -decided) || !practice.Hold && score < 150 {
				t.Errorf("%s scores %s", text, score)
			}
		}
		state := must(store.New(Settings{Practice: practice.ID, Color: board.Black, Level: 600})).State()
		start := state.Settings.Start.Mirror()
		if !state.PlayersTurn() || !slices.Contains(practice.fens, start.FEN()) || state.Settings.Level != FullStrength {
			t.Errorf("%s begins %s at level %s", practice.ID, state.Settings.Start.FEN(), state.Settings.Level)
		}
		if _, ok := lessons.For(practice.Lesson); !ok {
			t.Errorf("%s has no lesson", practice.ID)
		}
	}
}

func TestTheTablebasesAgreeAboutThePracticeStarts(t *testing.T) {
	tables := tablebases(t)
	for _, practice := range Practices() {
		want := map[bool]syzygy.WDL{true: syzygy.Draw, false: syzygy.Win}[practice.Hold]
		for _, text := range practice.fens {
			start := fen(text)
			if got, ok := tables.Result(&start); ok && got != want || !ok && start.Occupied().Count() <= 4 {
				t.Errorf("%s is a %s", text, got)
			}
		}
	}
}

func TestWithTablebasesTheDefenceLastsAsLongAsItCan(t *testing.T) {
	tables, engine := tablebases(t), must(search.New())
	game := practising(t, "bishop-knight", "8/8/8/4k3/8/8/8/4KBN1 w - - 0 1")
	game.UseTablebases(tables)
	state := game.State()
	longest, _ := tables.DTZ(state.Board.Position())
	for !state.Over() {
		if ranked, _ := tables.Rank(state.Board); state.PlayersTurn() {
			state = must(game.Move(state.Revision, ranked[0].Move))
		} else {
			state = must(game.Reply(t.Context(), engine))
		}
	}
	if plies := len(state.Board.Moves()); state.Score() != 1 || plies < longest {
		t.Errorf("%s after %d plies, where the best defence lasts %d", state.Announcement(), plies, longest)
	}
}

func TestTheAttackerOfADrawnEndingSetsTheHardestProblem(t *testing.T) {
	// With the king on d4 or f4, one move in five or so holds. Anywhere else, several do.
	game := board.NewGame(fen("8/8/8/4k3/4p3/8/4K3/8 b - - 0 1"))
	idle := must(game.Position().ParseMove("Ke6"))
	partner := sparring{engine: must(search.New())}
	move := partner.hardestToMeet(t.Context(), game, idle)
	if san := game.Position().SAN(move); san != "Kd4" && san != "Kf4" {
		t.Errorf("it plays %s", san)
	}
}

func TestADrawnEndingMustBeHeldOnTheBoard(t *testing.T) {
	engine := must(search.New())
	game := practising(t, "hold-pawn", "8/8/8/8/8/3k4/4p3/4K3 w - - 0 1")
	if state := must(game.Draw(t.Context(), engine, game.State().Revision)); state.Over() {
		t.Error("a draw was agreed")
	}
	if state := playMoves(game, "Kf2 Kd2 Kf3 e1=N"); !strings.HasSuffix(state.Announcement(), "You have held the ending.") {
		t.Errorf("it says %q", state.Announcement())
	}

	game = practising(t, "hold-pawn", "8/8/8/8/8/3kp3/8/4K3 w - - 0 1")
	playMoves(game, "Kf1")
	if state := must(game.Reply(t.Context(), engine)); state.Board.Position().King(board.Black) != board.D2 {
		t.Errorf("the slip is met by %v", state.Board.Moves())
	}
}

func TestOnlyFullStrengthUsesTheTablebases(t *testing.T) {
	tables, engine := tablebases(t), must(search.New())
	for _, level := range []Level{FullStrength, MaxLevel} {
		store, _ := newStore(t)
		game := must(store.New(Settings{Level: level, Color: board.Black, Start: fen("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")}))
		game.UseTablebases(tables)
		state := must(game.Reply(t.Context(), engine))
		if hits := engine.Search(t.Context(), state.Board, search.Limits{Depth: 2}, nil).TablebaseHits; (hits > 0) != (level == FullStrength) {
			t.Errorf("at level %s the engine was left to make %d probes", level, hits)
		}
	}
}
