package pgn

import (
	"testing"
	"time"
)

func TestMoveClock(t *testing.T) {
	for comment, want := range map[string]time.Duration{
		"[%clk 0:02:55.8]":                     175800 * time.Millisecond,
		"good [%emt 0:00:03] [%clk 1:00:00] !": time.Hour,
		"[%clk] [%emt 0:00:03]":                0,
		"[%clk 01:07.5]":                       67500 * time.Millisecond,
		"at 0:04:57":                           0,
	} {
		if got, ok := (Move{Comment: comment}).Clock(); got != want || ok != (want != 0) {
			t.Errorf("%s: got %v, %v", comment, got, ok)
		}
	}
}
