package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/board"
)

// genfens calls the program as OpenBench does.
func genfens(command string) (string, error) {
	var out strings.Builder
	root := newRootCommand()
	root.SetArgs(splitGenfens([]string{command, "quit"}))
	root.SetOut(&out)
	root.SetErr(io.Discard)
	err := root.Execute()
	return out.String(), err
}

func TestGenfens(t *testing.T) {
	book := filepath.Join(t.TempDir(), "my book.epd")
	if err := os.WriteFile(book, []byte("4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 30\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for command, leastMove := range map[string]int{
		"genfens 6 seed 2147483647 book None ": 5, "genfens 6 seed 1 book None plies 12": 7, "genfens 6 seed 1 book " + book: 31,
		"genfens 6 seed 1 book None dfrc=true": 5, "genfens 6 seed 1 book " + book + " depth 8 plies=6 --verbose": 33,
	} {
		out, err := genfens(command)
		seen := map[board.Key]bool{}
		for line := range strings.Lines(out) {
			fen, found := strings.CutPrefix(line, "info string genfens ")
			p, err := board.ParseFEN(fen)
			if !found || err != nil || len(strings.Fields(fen)) != 6 || p.MoveNumber() < leastMove || !p.HasLegalMove() {
				t.Fatalf("%s printed %q", command, line)
			}
			seen[p.Key()] = true
		}
		again, _ := genfens(command)
		other, _ := genfens(strings.Replace(command, "seed ", "seed 9", 1))
		if err != nil || len(seen) != 6 || again != out || other == out {
			t.Errorf("%s: %v\n%s\nagain:\n%s\nwith another seed:\n%s", command, err, out, again, other)
		}
	}
	for command, cause := range map[string]string{
		"genfens many seed 1 book None": "is not like", "genfens 2000000 seed 1 book None": "at most",
		"genfens 1 seed 1 book None plies 999": "at most", "genfens 1 seed 1 book nowhere.epd": "nowhere.epd",
	} {
		if _, err := genfens(command); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", command, err, cause)
		}
	}
}
