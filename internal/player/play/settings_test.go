package play

import (
	"testing"
	"time"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/search"
)

func TestParseTimeControl(t *testing.T) {
	for text, want := range map[string]TimeControl{
		"5+3": blitz, " 5 | 3 ": blitz, "10": {10 * time.Minute, 0}, "0,5+0.1": {30 * time.Second, time.Second / 10}, "": {}, "None": {},
	} {
		if got := must(ParseTimeControl(text)); got != want || must(ParseTimeControl(got.String())) != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
	for _, text := range []string{"0", "0+5", "-5+3", "5+", "5+3+1", "NaN", "1e3", "999999+0", "5+999999", "five"} {
		if got, err := ParseTimeControl(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestLevelFor(t *testing.T) {
	for rating, want := range map[int]Level{-40: MinLevel, 974: 950, 975: 1000, 9000: MaxLevel} {
		if got := LevelFor(rating); got != want {
			t.Errorf("%d: got %v", rating, got)
		}
	}
}

func TestPracticeStartsAreWonForThePlayer(t *testing.T) {
	engine := must(search.New())
	store, _ := newStore(t)
	for _, practice := range Practices() {
		for _, text := range practice.fens {
			if score := engine.Search(t.Context(), board.NewGame(fen(text)), search.Limits{Depth: 6}, nil).Lines[0].Score; score < 300 {
				t.Errorf("%s scores %s", text, score)
			}
		}
		state := must(store.New(Settings{Practice: practice.ID, Color: board.Black, Level: 600})).State()
		if !state.PlayersTurn() || state.Settings.Start.ByColor(board.White).Several() || state.Settings.Level != FullStrength {
			t.Errorf("%s begins %s at level %s", practice.ID, state.Settings.Start.FEN(), state.Settings.Level)
		}
	}
}

func TestTheClockWaitsForTheCoach(t *testing.T) {
	store, pass := newStore(t)
	game, adviser := must(store.New(Settings{Clock: blitz, Coach: true})), must(coach.New(5000))
	playMoves(game, "e4")
	if judgement := must(game.Interruption(t.Context(), adviser)); judgement != nil {
		t.Errorf("e4: %s", judgement.Text)
	}
	playMoves(game, "e5 Ba6")
	if must(game.Interruption(t.Context(), adviser)) == nil {
		t.Error("giving away a bishop went unremarked")
	}
	if pass(time.Hour); game.State().Over() {
		t.Error("the clock ran during the interruption")
	}
}
