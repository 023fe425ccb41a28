package coach

import (
	"os"
	"strings"
	"testing"

	"precept/syzygy"
)

func TestRulingsInWords(t *testing.T) {
	for want, r := range map[string]ruling{
		"This throws away the win: only Kd6 keeps it.":         {true, 1, 0, []string{"Kd6"}},
		"This throws away the draw: only Kd8 and Kf8 keep it.": {true, 0, -1, []string{"Kd8", "Kf8"}},
		"This turns a win into a loss: 4 other moves win.":     {true, 1, -1, []string{"a", "b", "c", "d"}},
		"": {true, 1, 1, []string{"Kd6"}},
	} {
		if got := r.thrownAway(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheTablebasesSpeak(t *testing.T) {
	folder := os.Getenv("PRECEPT_SYZYGY")
	if folder == "" {
		t.Skip("PRECEPT_SYZYGY names no tablebases")
	}
	tables := syzygy.Open(folder, func(err error) { t.Error(err) })
	defer tables.Close()
	c, drawn := newCoach(t), setUp(t, "4k3/8/8/4P3/4K3/8/8/8 b - - |", false).Position()
	if got := c.Known(drawn); got != "" {
		t.Errorf("with no tables it knows: %s", got)
	}
	c.UseTablebases(tables)
	if got := c.Known(drawn); got != "This is a draw." {
		t.Errorf("got %q", got)
	}
	for game, want := range map[string]string{
		"8/3k4/8/8/3K4/3P4/8/8 w - - | Ke3": "This throws away the win: only",
		"8/3k4/8/8/3K4/3P4/8/8 w - - | Kd5": "",
		"8/4k3/4P3/4K3/8/8/8/8 b - - | Kd8": "This throws away the draw: only Ke8 keeps it.",
		"8/4k3/4P3/4K3/8/8/8/8 b - - | Ke8": "This is the only move that holds the draw.",
	} {
		j := judgeLast(t, c, setUp(t, game, false))
		if !strings.HasPrefix(j.Text, want) || j.Verdict.IsSerious() != strings.Contains(want, "throws") || strings.Contains(j.Allows, "only") {
			t.Errorf("%s: got %s: %s", game, j.Verdict, j.Text)
		}
	}
}
