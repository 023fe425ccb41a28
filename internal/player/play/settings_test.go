package play

import (
	"testing"
	"time"

	"precept/internal/teach/coach"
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
