package play

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/search"
)

func TestCharacterIsSavedAndDecidesTheRating(t *testing.T) {
	for _, test := range []struct {
		settings Settings
		unrated  string
	}{
		{Settings{Style: "Attacker", Instant: true}, ""},
		{Settings{Style: "defender", Emphasis: "material=90,\n own:space=150"}, "own emphasis"},
		{Settings{Opening: "king's indian"}, "opening practice"},
		{Settings{Opening: "e2e4 e7e5 Nf3"}, "opening practice"},
		{Settings{Odds: must(ParseOdds("rook"))}, "odds"},
		{Settings{Odds: must(ParseOdds("my queen, 1+0")), Clock: blitz}, "odds"},
		{Settings{Odds: must(ParseOdds("0.5+1")), Clock: blitz}, "odds"},
	} {
		store, _ := newStore(t)
		test.settings.Level = 1200
		state := playMoves(must(store.New(test.settings)), "e4 e5")
		saved := must(Peek(store, state.ID))
		if saved.Settings != state.Settings || saved.Clocks != state.Clocks || saved.Unrated() != test.unrated {
			t.Errorf("%+v came back as %+v, unrated for %q", state.Settings, saved.Settings, saved.Unrated())
		}
		must(store.New(saved.Settings.Again()))
	}
}

func TestSettingsThatDoNotFitAreRefused(t *testing.T) {
	knight := Odds{Piece: board.Knight}
	for want, settings := range map[string]Settings{
		"not a style":             {Style: "timid"},
		"no principle":            {Emphasis: "luck=200"},
		"the nearest is":          {Opening: "Frensh"},
		"Ke3":                     {Opening: "1. e4 e5 2. Ke3"},
		"is neither":              {Opening: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"},
		"with all the pieces":     {Opening: "French", Odds: knight},
		"practised only":          {Opening: "French", Practice: "rook"},
		"odds only from":          {Odds: knight, Start: must(board.Start960(0))},
		"need a clock for you to": {Odds: Odds{Clock: blitz}},
	} {
		if _, err := settings.Complete(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, text := range []string{"king", "rook,queen", "1+0 2+0", "my"} {
		if odds, err := ParseOdds(text); err == nil {
			t.Errorf("%q was read as %+v", text, odds)
		}
	}
}

func TestOddsTakeTheCustomaryPiece(t *testing.T) {
	for _, test := range []struct {
		odds   string
		player board.Color
		want   string
	}{
		{"pawn", board.White, "rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
		{"knight", board.Black, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR w KQkq - 0 1"},
		{"rook", board.White, "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1"},
		{"my-rook", board.White, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1"},
		{"my-queen", board.Black, "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
	} {
		if got := must(Settings{Color: test.player, Odds: must(ParseOdds(test.odds))}.Complete()); got.Start.FEN() != test.want {
			t.Errorf("%s: %s", test.odds, got.Start.FEN())
		}
	}
}

func TestUnequalClocksHaveTheirOwnIncrements(t *testing.T) {
	store, _ := newStore(t)
	game := must(store.New(Settings{Clock: blitz, Odds: must(ParseOdds("1+1"))}))
	if got := playMoves(game, "e4 e5").Clocks; got != [2]time.Duration{303 * time.Second, 61 * time.Second} {
		t.Errorf("after a move each: %v", got)
	}
	if got := must(game.Undo(game.State().Revision)).Clocks; got != [2]time.Duration{5 * time.Minute, time.Minute} {
		t.Errorf("after taking it back: %v", got)
	}
}

// replies returns the engine's different answers to some moves, over many games.
func replies(t *testing.T, settings Settings, moves string) map[string]bool {
	seen, engine := map[string]bool{}, must(search.New())
	for range 40 {
		store, _ := newStore(t)
		game := must(store.New(settings))
		playMoves(game, moves)
		before := game.State().Board
		seen[before.Position().SAN(must(game.Reply(t.Context(), engine)).Board.Moves()[len(before.Moves())])] = true
	}
	return seen
}

func TestTheEngineFollowsAnOpeningAndVariesWithinIt(t *testing.T) {
	for _, test := range []struct{ opening, moves, want string }{
		{"Sicilian", "e4", "map[c5:true]"},
		{"Najdorf", "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3", "map[a6:true]"}, // long after level 600 would leave its book
		{"1. a3 h5 2. a4 Rh6", "a3 h5 a4", "map[Rh6:true]"},
	} {
		if got := fmt.Sprint(replies(t, Settings{Level: 600, Style: "defender", Opening: test.opening}, test.moves)); got != test.want {
			t.Errorf("%s: %s", test.opening, got)
		}
	}
	for _, opening := range []string{"Sicilian", "e4 c5"} {
		if got := replies(t, Settings{Level: 600, Opening: opening}, "e4 c5 Nf3"); !got["d6"] || !got["Nc6"] {
			t.Errorf("%s: %v", opening, got)
		}
	}
}

func TestAStyleChoosesItsOpenings(t *testing.T) {
	if got := replies(t, Settings{Level: 1200, Style: "positional"}, "d4"); fmt.Sprint(got) != "map[Nf6:true]" {
		t.Errorf("got %v", got)
	}
}

func TestOpeningNote(t *testing.T) {
	for _, test := range []struct{ opening, moves, want string }{
		{"Najdorf", "e4 c5 Nf3 d6", ""},
		{"Najdorf", "e4 c5 Nc3", "2. Nc3 leaves the opening (Sicilian Defence: Najdorf Variation). The book move was 2. Nf3."},
		{"Najdorf", "e4 c5 Nc3 Nc6", "2. Nc3 leaves"},
		{"Najdorf", "e4 c5 Nc3 Nc6 g3 g6", ""},
		{"Sicilian", "e4 c5 a3 a6", "was 2. Nf3 or 2. "},
		{"a3 h5", "a3 h5", "The book line ends with 1... h5."},
		{"a3", "a3 h5", "The book line ends with 1. a3."},
		{"", "a3 h5", ""},
	} {
		store, _ := newStore(t)
		got := playMoves(must(store.New(Settings{Opening: test.opening})), test.moves).OpeningNote()
		if !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%s after %s: %q", test.opening, test.moves, got)
		}
	}
}
