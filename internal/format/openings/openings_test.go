package openings

import (
	"strings"
	"testing"

	"precept/board"
)

func played(t *testing.T, moves string) *board.Game {
	t.Helper()
	lines, err := parse("test = " + moves)
	if err != nil {
		t.Fatal(err)
	}
	return lines[0].Game()
}

func TestEveryLineIsLegalAndDistinct(t *testing.T) {
	lines, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	names, defined, ends := map[string]bool{}, map[board.Key]string{}, map[board.Key]string{}
	for _, line := range lines {
		defining := Line{Moves: line.Moves[:line.defining]}.Game()
		key, end := defining.Position().Key(), line.Game().Position().Key()
		if names[line.Name] || defined[key] != "" || ends[end] != "" {
			t.Errorf("%s repeats a name, or the position of %q or %q", line.Name, defined[key], ends[end])
		}
		names[line.Name], defined[key], ends[end] = true, line.Name, line.Name
		for _, game := range []*board.Game{defining, line.Game()} {
			if got := Name(game); got != line.Name {
				t.Errorf("%s is named %s after %d plies", line.Name, got, len(game.Moves()))
			}
		}
	}
}

func TestMainLinesFavourTheCentrePawns(t *testing.T) {
	lines, central := Lines(), 0
	for _, line := range lines {
		if first := line.Moves[0].String(); first == "e2e4" || first == "d2d4" {
			central++
		}
	}
	if len(lines) < 150 || central*10 < len(lines)*9 {
		t.Errorf("%d of %d lines begin with a centre pawn", central, len(lines))
	}
}

func TestName(t *testing.T) {
	for moves, want := range map[string]string{
		"a3 a6":                                 "",
		"e4 c5 a3 a6 h3":                        "Sicilian Defence",
		"c4 e6 Nc3 Bb4 d4 Nf6":                  "Nimzo-Indian Defence",
		"Nf3 c5 e4 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6":  "Sicilian Defence: Najdorf Variation",
		"e4 e5 Bc4 Nc6 Nf3 Bc5 b4 Bb6 a4 a6 h3": "Italian Game: Evans Gambit",
	} {
		if got := Name(played(t, moves)); got != want {
			t.Errorf("%s: got %q, want %q", moves, got, want)
		}
	}
}

func TestContains(t *testing.T) {
	for moves, want := range map[string]bool{"e4 c5 Nf3 d6": true, "Nf3 d6 e4 c5": true, "e4 c5 Ke2": false} {
		if got := Contains(played(t, moves).Position()); got != want {
			t.Errorf("%s: got %v", moves, got)
		}
	}
}

func TestAnIllegalLineIsRefused(t *testing.T) {
	if _, err := parse("# note\nBad = 1.e4 e4"); err == nil || !strings.HasPrefix(err.Error(), "lines.txt:2:") {
		t.Errorf("got %v", err)
	}
}
