package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// adasGames has three missed knight forks, and one missed mate.
const adasGames = `[White "Ada"] [Black "Bo"] [FEN "r3k3/p4ppp/8/1N6/8/8/PP3PPP/6K1 w - - 0 1"] 1. h3 Kd7 0-1

[White "Cy"] [Black "Ada"] [FEN "6k1/pp3ppp/8/8/1n6/8/P4PPP/R3K3 b - - 0 1"] 1... h6 2. Kd2 1-0

[White "Ada"] [Black "Di"] [FEN "3q3k/pp4pp/8/6N1/8/8/PP3PPP/6K1 w - - 0 1"] 1. h3 Qxg5 0-1

[White "Ada"] [Black "Ed"] [FEN "3r2k1/5ppp/8/q7/8/8/4RPPP/4R1K1 w - - 0 1"] 1. h3 h6 0-1
`

func writeGames(t *testing.T, text string) string {
	t.Setenv("PRECEPT_HOME", t.TempDir())
	name := filepath.Join(t.TempDir(), "games.pgn")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestInsightsCommand(t *testing.T) {
	games := writeGames(t, strings.Repeat(`[White "Ada"] [Black "?"] 1. f3 e5 2. g4 Qh4# 0-1`+"\n\n", 3))
	if out, err := runRoot(t, "", "insights", games, "--nodes=3000"); err != nil || !strings.Contains(out, "1. Allowing mate.") {
		t.Fatalf("got %v and\n%s", err, out)
	}
	// The second run has no progress to show.
	out, err := runRoot(t, "", "insights", games, "--nodes=3000", "--json")
	var report struct {
		Player     string
		Games      int
		Weaknesses []struct {
			Reason, Kind string
			Count        int
			Cost         float64
			Examples     []struct{ Move string }
		}
	}
	if err != nil || json.Unmarshal([]byte(out), &report) != nil || report.Player != "Ada" || report.Games != 3 {
		t.Fatalf("got %v and\n%s", err, out)
	}
	if w := report.Weaknesses[0]; w.Reason != "allows-mate" || w.Kind != "allowed" || w.Count != 3 || w.Cost < 90 || w.Examples[0].Move != "g4" {
		t.Errorf("got %+v", w)
	}
}

func TestPuzzlesCommand(t *testing.T) {
	games := writeGames(t, adasGames)
	for name, want := range map[string]string{"out.pgn": "1. Re8+ $1", "out.EPD": "bm Re8+;", "out.json": `"solution":["Re8+",`} {
		name = filepath.Join(t.TempDir(), name)
		_, err := runRoot(t, "", "puzzles", games, "--nodes=3000", "--theme=mate", "-o", name)
		if text, _ := os.ReadFile(name); err != nil || !strings.Contains(string(text), want) || strings.Contains(string(text), "Nc7+") {
			t.Errorf("got %v and\n%s", err, text)
		}
	}
}

func TestOwnGamesRefuseBadInput(t *testing.T) {
	games := writeGames(t, adasGames)
	for want, args := range map[string][]string{
		"no saved games":       {"insights"},
		"missing.pgn":          {"insights", games, "missing.pgn"},
		"played none":          {"insights", games, "--player=Eve"},
		"as Black, since 2026": {"insights", games, "--colour=black", "--since=2026"},
		"kind of time control": {"puzzles", games, "--time-control=5+0"},
		"--last must":          {"insights", games, "--last=0"},
		"--threads must":       {"puzzles", games, "--threads=0"},
		"no theme":             {"train", "--theme=xyzzy"},
		"must be in a file":    {"train", "-"},
		"is never overwritten": {"puzzles", games, "-o", games},
	} {
		if _, err := runRoot(t, "", args...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v", args, err)
		}
	}
}
