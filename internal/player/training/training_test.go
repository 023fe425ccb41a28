package training

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"precept/internal/teach/coach"
	"precept/internal/teach/puzzles"
)

// newStore returns a store with a clock that the test moves.
func newStore(t *testing.T) (*Store, *time.Time) {
	now := time.Date(2026, 1, 1, 20, 0, 0, 0, time.UTC)
	return &Store{Folder: t.TempDir(), Now: func() time.Time { return now }}, &now
}

// puzzle returns one that only its number tells apart. The store never sets it up.
func puzzle(number int, reason coach.Reason, priority float64) puzzles.Puzzle {
	return puzzles.Puzzle{FEN: fmt.Sprint(number), Reason: reason, Priority: priority}
}

func deckOf(t *testing.T, s *Store) *Deck {
	t.Helper()
	deck, err := s.Deck()
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func TestWaitsGrowWithSuccessAndCollapseWithFailure(t *testing.T) {
	now, s := time.Unix(1e9, 0), Schedule{}
	var days []float64
	for _, grade := range strings.Fields("solved solved solved helped failed solved solved solved solved solved solved solved solved solved") {
		s = s.after(puzzles.Grade(grade), now)
		now, days = s.Due.Add(earlyBy), append(days, s.Days)
	}
	if want := []float64{3, 8, 22, 11, 0, 1, 3, 8, 20, 50, 125, 313, 365, 365}; !slices.Equal(days, want) {
		t.Errorf("got waits of %v days", days)
	}
	once := Schedule{}.after(puzzles.Solved, now)
	if twice := once.after(puzzles.Solved, now.Add(time.Minute)); twice.Days != once.Days {
		t.Errorf("solving it again at once earned %v days", twice.Days)
	}
}

func TestASittingBeginsWithTheWorstWeaknessAndIsSharedByCost(t *testing.T) {
	s, now := newStore(t)
	s.Add([]puzzles.Puzzle{puzzle(1, coach.Pin, 4), puzzle(2, coach.Fork, 10), puzzle(3, coach.Fork, 10), puzzle(4, coach.Fork, 10)})
	sit := func(grades ...puzzles.Grade) (order string) {
		for _, grade := range grades {
			if card, ok := deckOf(t, s).Next(""); ok {
				order += card.Puzzle.FEN
				s.Record(card.Puzzle, grade)
			}
		}
		return order
	}
	if order := sit(puzzles.Solved, puzzles.Failed, puzzles.Solved, puzzles.Helped, puzzles.Solved); order != "2314" {
		t.Errorf("the first sitting went %s", order)
	}
	if got, want := deckOf(t, s).Standing(""), (Standing{Total: 4, Missed: 1, NextDue: now.Add(retryAfter)}); got != want {
		t.Errorf("got %+v", got)
	}
	*now = now.Add(day - time.Hour)
	s.Add([]puzzles.Puzzle{puzzle(5, coach.Skewer, 99)})
	if order := sit(puzzles.Solved, puzzles.Solved, puzzles.Solved, puzzles.Solved); order != "345" {
		t.Errorf("the next evening went %s, where what is due comes before what is new", order)
	}
}

func TestThemesAndExercises(t *testing.T) {
	s, _ := newStore(t)
	exercise, ok := deckOf(t, s).Next("")
	if !ok || !exercise.Puzzle.Exercise || !deckOf(t, s).Standing("").Exercises {
		t.Fatalf("with no games, got %+v", exercise)
	}
	s.Record(exercise.Puzzle, puzzles.Solved)
	if next, _ := deckOf(t, s).Next(""); next.ID == exercise.ID {
		t.Error("a solved exercise is set again")
	}
	s.Add([]puzzles.Puzzle{puzzle(1, coach.Pin, 9), puzzle(2, coach.Fork, 1), puzzle(3, coach.Fork, 1)})
	deck := deckOf(t, s)
	fork, _ := deck.Next("forks")
	other, _ := deck.Next("fork", fork.ID)
	skewer, _ := deck.Next("skewer")
	if _, unknown := deck.Next("xyzzy"); fork.Puzzle.FEN != "2" || other.Puzzle.FEN != "3" || !skewer.Puzzle.Exercise || unknown {
		t.Errorf("got %+v, %+v and %+v", fork, other, skewer)
	}
	if themes := deck.Themes(); !slices.Equal(themes, []Theme{{"fork", "Fork", 2}, {"pin", "Pin", 1}}) {
		t.Errorf("got %v", themes)
	}
}

func TestAddingAgainKeepsProgress(t *testing.T) {
	s, _ := newStore(t)
	s.Add([]puzzles.Puzzle{puzzle(1, coach.Pin, 1)})
	before, _ := s.Record(puzzle(1, coach.Pin, 1), puzzles.Solved)
	added, err := s.Add([]puzzles.Puzzle{puzzle(1, coach.Pin, 7), puzzle(2, coach.Pin, 7)})
	if card, _ := deckOf(t, s).Card(before.ID); added != 1 || err != nil || card.Schedule != before.Schedule || card.Puzzle.Priority != 7 {
		t.Errorf("added %d (%v), leaving %+v", added, err, card)
	}
}

func TestWindowsLoseNothingOfEachOthers(t *testing.T) {
	folder, shared := t.TempDir(), puzzle(-1, coach.Pin, 1)
	var windows sync.WaitGroup
	for window := range 4 {
		windows.Go(func() {
			s := &Store{Folder: folder}
			for i := range 3 {
				if _, err := s.Add([]puzzles.Puzzle{shared, puzzle(10*window+i, coach.Fork, 1)}); err != nil {
					t.Error(err)
				}
				s.Record(shared, puzzles.Failed)
			}
		})
	}
	windows.Wait()
	deck := deckOf(t, &Store{Folder: folder})
	if card, _ := deck.Card(shared.ID()); card.Tries != 12 || deck.Standing("").Total != 13 {
		t.Errorf("got %d tries and %+v", card.Tries, deck.Standing(""))
	}
}

func TestFormatOneStaysReadable(t *testing.T) {
	s, _ := newStore(t)
	os.WriteFile(s.path(), []byte(`{"version": 1,
		"puzzles": [{"fen": "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "solution": ["Ra8#"], "reason": "back-rank", "kind": "missed"}],
		"progress": {"a004c7dbb1d166b3": {"tries": 2, "lapses": 1, "days": 8, "last": "2025-12-01T00:00:00Z", "due": "2025-12-09T00:00:00Z"}}}`), 0o600)
	deck := deckOf(t, s)
	card, _ := deck.Next("")
	if _, err := card.Puzzle.Begin(); err != nil || card.Lapses != 1 || deck.Standing("") != (Standing{Total: 1, Due: 1, Learned: 1}) {
		t.Errorf("got %+v, %v", card, err)
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 2, "puzzles": "elsewhere"}`:          "from a later Precept",
		`{"version": 1, "puzz`:                            "is damaged",
		`{"version": 1, "prodress": {"a": {"tries": 3}}}`: "prodress",
		`{"version": 1, "progress": {"a": {"triez": 3}}}`: "triez",
		`{}`: "no version",
	} {
		s, _ := newStore(t)
		os.WriteFile(s.path(), []byte(text), 0o600)
		_, err := s.Record(puzzle(1, coach.Pin, 1), puzzles.Solved)
		if now, _ := os.ReadFile(s.path()); err == nil || !strings.Contains(err.Error(), want) ||
			!strings.Contains(err.Error(), s.path()) || string(now) != text {
			t.Errorf("%s gave %v, and became %s", text, err, now)
		}
	}
}
