package screen

import (
	"errors"
	"strings"
	"testing"
)

func TestSafe(t *testing.T) {
	if got := Safe("a\x1b[2J\u009b1m\x9b\ré\u202eb\u2067"); got != "a [2J 1m\ufffd é b " {
		t.Errorf("got %q", got)
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "",
		"één twee drie":                   "één twee|drie",
		"after 12... Qxb2 wins":           "after|12... Qxb2|wins",
		"a [%clk 0:01:00][%eval 0.3] b c": "a|[%clk 0:01:00][%eval 0.3]|b c",
		"a [%never closed at all":         "a|[%never|closed|at all",
	} {
		if got := strings.Join(Wrap(text, 8), "|"); got != want {
			t.Errorf("%q wraps as %q, want %q", text, got, want)
		}
	}
}

func TestProgressAwayFromATerminal(t *testing.T) {
	var out strings.Builder
	progress := NewProgress(&out)
	progress.Status("working")
	for range 30 {
		progress.Warn(errors.New("bad\u009b"))
	}
	if want := strings.Repeat("bad \n", 20) + "Further warnings are not shown.\n"; out.String() != want {
		t.Errorf("got %q", out.String())
	}
}
