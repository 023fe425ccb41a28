package training

import (
	"testing"

	"precept/internal/teach/coach"
	"precept/internal/teach/puzzles"
)

func TestAnAttemptIsRecordedHoweverItIsLeft(t *testing.T) {
	mate := puzzles.Puzzle{FEN: "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", Solution: []string{"Ra8#"}}
	adviser, err := coach.New(2000)
	if err != nil {
		t.Fatal(err)
	}
	type outcome struct {
		tries, lapses int
		days          float64
		solved        bool
	}
	for name, c := range map[string]struct {
		attempts [][]string
		want     outcome
	}{
		"unaided":                {[][]string{{"Ra8"}}, outcome{1, 0, firstDays, true}},
		"a hint, and then again": {[][]string{{"hint"}, {"Ra8"}}, outcome{1, 0, 1, true}},
		"two slips":              {[][]string{{"Kh1", "Kf1"}}, outcome{1, 1, 0, false}},
		"a slip, then solved":    {[][]string{{"Kh1", "hint", "Ra8"}}, outcome{1, 1, 0, true}},
		"shown":                  {[][]string{{"show"}}, outcome{1, 1, 0, false}},
		"solved, then shown":     {[][]string{{"Ra8"}, {"show"}}, outcome{2, 1, 0, true}},
	} {
		s, _ := newStore(t)
		s.Add([]puzzles.Puzzle{mate})
		for _, steps := range c.attempts {
			attempt, _ := s.Begin(mate)
			for _, step := range steps {
				if move, err := attempt.Board().Position().ParseMove(step); err == nil {
					attempt.Try(t.Context(), adviser, move)
				} else if step == "hint" {
					attempt.Hint()
				} else {
					attempt.Reveal()
				}
			}
		}
		card, _ := deckOf(t, s).Card(mate.ID())
		if got := (outcome{card.Tries, card.Lapses, card.Days, card.EverSolved()}); got != c.want || card.Hinted {
			t.Errorf("%s: got %+v", name, card.Schedule)
		}
	}
}
