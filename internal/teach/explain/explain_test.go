package explain

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"precept/board"
)

var update = flag.Bool("update", false, "rewrite docs/principles.md")

func mustFEN(t *testing.T, fen string) *board.Position {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

func TestManualIsCurrent(t *testing.T) {
	const path = "../../../docs/principles.md"
	if *update {
		if err := os.WriteFile(path, []byte(Manual()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if written, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(written), "\r\n", "\n") != Manual() {
		t.Errorf(`docs/principles.md is stale; run "make docs" (%v)`, err)
	}
}

func TestTextFoldsSmallRows(t *testing.T) {
	p := mustFEN(t, "r5k1/pp1R1ppp/8/8/8/8/P4PPP/5BK1 w - -")
	folded, all := Text(p, false), Text(p, true)
	if !strings.HasPrefix(folded, p.Diagram()+"\nWhite is ") || !strings.Contains(folded, "small things") || strings.Contains(all, "small thing") {
		t.Errorf("folded:\n%s\nall:\n%s", folded, all)
	}
	if material := strings.Index(all, "\nMaterial ("); material < 0 || material > strings.Index(all, "White's rook on d7 stands on the seventh rank") {
		t.Errorf("want the extra bishop before the rook:\n%s", all)
	}
}

func TestWarnings(t *testing.T) {
	for fen, want := range map[string]string{
		board.StartFEN:                    "",
		"4k3/8/2p5/3p4/4P3/8/8/4K3 w - -": "", // an even trade
		"4k3/8/8/3n4/4P3/8/8/4K3 w - -":   "White can capture a knight with exd5",
		"4k3/P7/8/8/8/8/7p/4K3 w - -":     "White can promote with a8=Q+",
		"4k3/8/8/8/8/8/P3r3/4K3 w - -":    "White is in check",
		"6k1/5ppp/8/8/8/8/8/R3K3 w - -":   "White can mate at once with Ra8#",
		"R5k1/5ppp/8/8/8/8/8/4K3 b - -":   "the game is over",
	} {
		if got := Warning(mustFEN(t, fen)); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", fen, got, want)
		}
	}
}

func TestJSONHasListsEvenWhenEmpty(t *testing.T) {
	for fen, want := range map[string]string{
		board.StartFEN:              `"id":"tempo","heading":"Activity","side":"white","score":`,
		"4k3/8/8/8/8/8/8/4K3 w - -": `{"fen":"4k3/8/8/8/8/8/8/4K3 w - - 0 1","score":0,"terms":[`,
	} {
		text, err := json.Marshal(NewDocument(mustFEN(t, fen)))
		if err != nil || !strings.Contains(string(text), want) || strings.Contains(string(text), "null") {
			t.Errorf("got %s, %v", text, err)
		}
	}
}
