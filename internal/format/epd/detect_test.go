package epd

import (
	"io"
	"strings"
	"testing"
)

func TestDetect(t *testing.T) {
	const fen = "4k3/8/8/8/8/8/8/4K2R w K -"
	for text, want := range map[string]bool{
		"": false, "1. e4 e5\n": false, "[FEN \"" + fen + "\"]\n": false, "[Event \"?\"]\n\n1. e4 {as in\n" + fen + "}": false,
		fen: true, "[My suite]\n# remark\n  " + fen + " bm O-O;\n": true, `"` + fen + `",1-0`: true,
	} {
		whole, got := Detect(strings.NewReader(text))
		if rest, _ := io.ReadAll(whole); got != want || string(rest) != text {
			t.Errorf("%q: isEPD is %v, and %q is left", text, got, rest)
		}
	}
}
