package insights

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/pgn"
)

func TestThePlayerIsChosen(t *testing.T) {
	const e4 = "1. e4 *"
	three := written("Lovelace, Ada", "Bo", e4) + written("Cy", "LOVELACE Ada", e4) + written("Bo Peep", "Di", e4)
	for _, test := range []struct {
		text, asked, player string
		games               int
		rivals              []string
	}{
		{three, "", "Lovelace, Ada", 2, nil},
		{three, " bo ", "Bo", 1, nil},
		{three, "lovelace", "Lovelace, Ada", 2, nil},
		{written("Ada", "Bo", e4), "", "Ada", 1, []string{"Bo"}},
		{written("?", "Ada", e4) + written("?", "Bo", e4) + written("?", "Bo", e4), "", "Bo", 2, nil},
		{"1. e4 *\n\n1. d4 *", "", "", 2, nil},
		{written("Precept 800", "Player", e4, `[PreceptPlayer "black"]`), "", "Player", 1, nil},
		{"[White \"A\x1b[2Jda\"] " + e4, "", "A [2Jda", 1, nil},
	} {
		c := collect(t, test.text, test.asked)
		if c.Player != test.player || len(c.Games) != test.games || !slices.Equal(c.Rivals, test.rivals) {
			t.Errorf("asked for %q: got %q with %d games and rivals %q in\n%s", test.asked, c.Player, len(c.Games), c.Rivals, test.text)
		}
	}
	if c := collect(t, three, ""); c.Games[0].Side != board.White || c.Games[1].Side != board.Black {
		t.Error("the player's sides are wrong")
	}
	if _, err := Collect(gamesIn(three), "Eve"); err == nil || !strings.Contains(err.Error(), "Lovelace, Ada; Bo") {
		t.Errorf("an unknown player gave %v", err)
	}
}

func numbers(c *Collection) (all []int) {
	for _, g := range c.Games {
		all = append(all, g.Number)
	}
	return all
}

func TestGamesAreInOrderOfPlay(t *testing.T) {
	for dates, want := range map[string][]int{
		"2024.01.01 2024.01.01 2024.02.01":            {1, 2, 3},
		"2024.02.01 2024.01.01 2024.01.01":            {3, 2, 1}, // as Lichess exports them
		"2024-9-3 2024.11.01 ????.??.?? 2024.10.??":   {1, 4, 2, 3},
		"2023.??.?? 2024.03.01 2024.02.01 2024.04.01": {1, 3, 2, 4},
	} {
		text := ""
		for date := range strings.FieldsSeq(dates) {
			text += written("Ada", "?", "1. e4 *", fmt.Sprintf("[Date %q]", date))
		}
		if got := numbers(collect(t, text, "")); !slices.Equal(got, want) {
			t.Errorf("%s: got %v", dates, got)
		}
	}
}

func TestOverlappingExportsCountEachGameOnce(t *testing.T) {
	at := func(clock string) string { return written("Ada", "Bo", "1. e4 *", `[UTCTime "`+clock+`"]`) }
	untimed := written("Ada", "Bo", "1. e4 *")
	if got := numbers(collect(t, at("10:00:00")+at("10:05:00")+at("10:00:00")+untimed+untimed, "")); !slices.Equal(got, []int{1, 2, 4, 5}) {
		t.Errorf("got games %v", got)
	}
}

func TestBrokenAndEmptyGamesKeepTheirNumbers(t *testing.T) {
	c, err := Collect(gamesIn(written("Ada", "Bo", "1. e5 *")+written("Ada", "Bo", "*")+written("Ada", "Bo", "1. e4 *")), "")
	if err != nil || len(c.Broken) != 1 || !slices.Equal(numbers(c), []int{3}) || c.Game(3) == nil || c.Game(1) != nil {
		t.Errorf("got games %v, faults %v and %v", numbers(c), c.Broken, err)
	}
	if _, err := Collect(gamesIn(written("Ada", "Bo", "*")), ""); !errors.Is(err, ErrNoGames) {
		t.Errorf("a game without moves gave %v", err)
	}
}

func TestTooManyGamesAreRefused(t *testing.T) {
	endless := func(yield func(*pgn.Game, error) bool) {
		for yield(&pgn.Game{}, nil) {
		}
	}
	if _, err := Collect(endless, ""); err == nil || !strings.Contains(err.Error(), "more than 50000 games") {
		t.Errorf("got %v", err)
	}
}
