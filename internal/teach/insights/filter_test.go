package insights

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"precept/internal/format/pgn"
)

func TestNarrowing(t *testing.T) {
	c := collect(t, written("Ada", "A", "1. e4 *", `[Date "2025.12.31"] [TimeControl "180+2"]`)+
		written("B", "Ada", "1. e4 *", `[Date "2026.01.??"] [TimeControl "600"]`)+
		written("Ada", "C", "1. e4 *", `[Date "2026.03.01"] [TimeControl "300"]`)+
		written("D", "Ada", "1. e4 *"), "Ada")
	for filter, want := range map[Filter][]int{
		{}:                               {1, 2, 3, 4},
		{Colour: "Black"}:                {2, 4},
		{Speed: Blitz}:                   {1, 3},
		{Speed: Untimed}:                 {4},
		{Since: "2026-01-01"}:            {2, 3},
		{Since: "2026-1-2"}:              {3},
		{Until: "2026-01"}:               {1, 2},
		{Until: "2026.01.15"}:            {1},
		{Colour: "white", Since: "2026"}: {3},
		{Until: "2026-03-01"}:            {1, 2, 3},
	} {
		if narrow, err := c.Narrow(filter); err != nil || !slices.Equal(numbers(narrow), want) || narrow.Games[0] != c.Game(want[0]) {
			t.Errorf("%#v: got %v, %v", filter, narrow, err)
		}
	}
	if _, err := c.Narrow(Filter{Colour: "black", Speed: Blitz}); !errors.Is(err, ErrNoMatch) || !strings.HasSuffix(err.Error(), "as Black, at blitz speed") {
		t.Errorf("got %v", err)
	}
	for _, bad := range []Filter{{Colour: "red"}, {Speed: "fast"}, {Since: "01/02/2026"}, {Until: "2026-13"}} {
		if _, err := c.Narrow(bad); err == nil || errors.Is(err, ErrNoMatch) {
			t.Errorf("%#v gave %v", bad, err)
		}
	}
	if got := c.Speeds(); !slices.Equal(got, []Speed{Blitz, Rapid, Untimed}) {
		t.Errorf("got %v", got)
	}
}

func TestSpeeds(t *testing.T) {
	for control, want := range map[string]Speed{
		"120+1": Bullet, "180": Blitz, "300+5": Rapid, "900+10": Rapid, "40/5400+30:1800+30": Classical,
		"1/86400": Daily, "10/2592000": Daily, "3 days per move": Daily, "-": Untimed, "": Untimed,
	} {
		if got := speedOf(pgn.Tags{{Name: "TimeControl", Value: control}}); got != want {
			t.Errorf("%q is %s, want %s", control, got, want)
		}
	}
}

func TestAFallenFlagInAnyLanguage(t *testing.T) {
	for ending, want := range map[string]bool{
		"Time forfeit": true, "Time_Lord won on time": true, "Time_Lord a gagné au temps": true, "Time_Lord ganó por tiempo": true,
		"Time_Lord gewinnt durch Zeitüberschreitung": true, "Time_Lord выиграл по времени": true, "Time_Lord 超时获胜": true,
		"Time_Lord won by resignation": false, "Time_Lord ganó - partida abandonada": false, "Normal": false,
	} {
		if got := flagFell(pgn.Tags{{Name: "White", Value: "Time_Lord"}, {Name: "Termination", Value: ending}}); got != want {
			t.Errorf("%q: got %v", ending, got)
		}
	}
}

func TestGamesOfOneDayAreInOrderOfTheirEnds(t *testing.T) {
	ended := func(tags string) string { return written("Ada", "?", "1. e4 *", `[Date "2026.05.09"]`, tags) }
	text := ended(`[EndTime "20:01:00 PDT"]`) + ended(`[EndTime "8:30:07 PDT"]`) + ended(`[UTCTime "14:00:00"]`) + ended(`[EndTime "22:10:44 GMT+0200"]`)
	if got := numbers(collect(t, text, "")); !slices.Equal(got, []int{3, 2, 4, 1}) {
		t.Errorf("got %v", got)
	}
}

func TestAGameFromTheWebAndFromTheAPICountsOnce(t *testing.T) {
	web := func(date, end string) string {
		return written("Ada", "Bo", "1. e4 *", `[Round "?"] [Date "`+date+`"] [EndTime "`+end+`"]`)
	}
	api := written("ada", "Bo", "1. e4 {[%clk 0:03:00]} *",
		`[Round "-"] [Date "2026.02.04"] [UTCDate "2026.02.04"] [UTCTime "06:31:02"] [EndDate "2026.02.04"] [EndTime "06:38:19"]`)
	c := collect(t, web("2026.02.03", "22:38:19 PST")+api+web("2026.02.04", "12:08:19 IST")+web("2026.02.03", "22:40:00 PST")+web("2026.03.03", "22:38:19 PST"), "Ada")
	if !slices.Equal(numbers(c), []int{1, 4, 5}) || c.Copies != 2 || c.Games[0].clocks == nil {
		t.Errorf("got games %v and %d copies", numbers(c), c.Copies)
	}
}

func TestDaysForEachMoveAreNoTimeTrouble(t *testing.T) {
	const moves = "1. d4 {[%clk 23:00:00]} d5 2. c4 {[%clk 0:10:00]} e6 3. Nc3 Nf6 0-1"
	for control, timed := range map[string]bool{"1/259200": false, "3 days per move": false, "3600": true} {
		c := collect(t, written("Ada", "Bo", moves, `[Termination "Bo won on time"] [TimeControl "`+control+`"]`), "Ada")
		if use := timeUseOf([]reviewedGame{{c.Games[0], new(Review)}}); (use != nil) != timed {
			t.Errorf("%s: got %+v", control, use)
		}
	}
}
