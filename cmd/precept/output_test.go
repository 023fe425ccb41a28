package main

import (
	"os"
	"testing"

	"github.com/spf13/cobra"
)

func writeFile(t *testing.T, name, contents string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(contents), 0o666); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	contents, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(contents)
}

func TestAnOutputReplacesOnlyItsCommandsOwnWork(t *testing.T) {
	t.Chdir(t.TempDir())
	// White misses a mate in one, which makes a puzzle.
	const game = `[White "Ann"] [Black "Bob"] [Annotator "Cy"] [Result "0-1"]
1. e4 {+0.30/9} e5 {-0.20/9} 2. Bc4 Nc6 3. Qh5 Nf6 4. d3 Nxh5 0-1
`
	writeFile(t, "games.pgn", game+game)
	const quickly = "games.pgn --nodes 1000 --threads 1 "
	commands := []struct {
		make  func() *cobra.Command
		forms []string
	}{
		{newReviewCommand, []string{quickly, quickly + "--json"}},
		{newPuzzlesCommand, []string{quickly + "--no-cache", quickly + "--no-cache --epd", quickly + "--no-cache --json"}},
		{newBookCommand, []string{"make games.pgn"}},
		{newTuneCommand, []string{"games.pgn --chances"}},
	}
	foreign := []string{
		game,
		"1. e4 e5 2. Nf3\n", // as long as one entry of a book
		"[Event \"?\"]\n[Annotator \"lichess.org\"]\n\n1. e4 {[%eval 0.2]} *\n",
		`{"version":1,"puzzles":[]}`,
		"4k3/8/8/8/8/8/8/4K2R w K - bm Rh8+;\n",
	}
	for _, command := range commands {
		name, args := command.make().Name(), command.forms[0]
		for _, contents := range foreign {
			writeFile(t, "out", contents)
			if wantCommandOutput(t, command.make(), args+" -o out", false, "add --force"); readFile(t, "out") != contents {
				t.Fatalf("%s replaced %q", name, contents)
			}
		}
		wantCommandOutput(t, command.make(), args+" -o out --force", true)
		wantCommandOutput(t, command.make(), args+" -o ./games.pgn --force", false, "never overwritten")
		if os.Link("games.pgn", name+".pgn") == nil {
			wantCommandOutput(t, command.make(), args+" --force -o "+name+".pgn", false, "never overwritten")
		}
		for _, form := range command.forms {
			writeFile(t, "out", "")
			wantCommandOutput(t, command.make(), form+" -o out", true)
			own := readFile(t, "out")
			wantCommandOutput(t, command.make(), args+" -o out", true)
			if foreign = append(foreign, own); name == "review" || name == "puzzles" {
				writeFile(t, "out", own+game)
				wantCommandOutput(t, command.make(), args+" -o out", false, "add --force")
			}
		}
	}
	// The last of the puzzles' files are no reviews, although both name Precept as their annotator.
	for _, contents := range foreign[7:] {
		writeFile(t, "out", contents)
		wantCommandOutput(t, newReviewCommand(), quickly+"-o out", false, "add --force")
	}

	wantCommandOutput(t, newBookCommand(), "make games.pgn -o weights.bin", true)
	wantCommandOutput(t, newTuneCommand(), "games.pgn -o weights.go", false, "weights.bin holds something")
}
