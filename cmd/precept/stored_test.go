package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/internal/lab/data"
	"precept/internal/lab/standin"
	"precept/internal/player/training"
	"precept/internal/teach/puzzles"
	"precept/internal/teach/review"
)

// The files in testdata/0.2.0 were written by that release's commands. Never edit them.
// Its studies are with package study, and the files of 0.1.0 with book, storage and the tests of match.

// inSecondRelease works in a copy of those files, and returns the folder of the originals.
func inSecondRelease(t *testing.T) string {
	t.Helper()
	originals, _ := filepath.Abs("../../testdata/0.2.0")
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(originals)); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	t.Setenv("PRECEPT_HOME", filepath.Join(folder, "home"))
	return originals
}

func TestTheSecondReleasesGamesAndTrainingOpenWhole(t *testing.T) {
	inSecondRelease(t)
	list, err := runRoot(t, "", "games")
	list = strings.Join(strings.Fields(list), " ")
	for id, row := range map[string]string{
		"20261231-053427-3g472j": "White 600 2 lost, resigned 968",
		"20261231-053428-fewehn": "Black 800 2 unfinished",
		"20261231-053428-orqi2i": "White 600 1 won, mate unrated",
		"20261231-053429-tm2jjk": "White 600 1 unfinished",
	} {
		if err != nil || !strings.Contains(list, id+" "+row) {
			t.Errorf("no %q in %s, %v", row, list, err)
		}
		if strings.HasSuffix(row, "unfinished") {
			if out, err := runRoot(t, "quit\n", "play", "--resume", id); err != nil {
				t.Errorf("%s does not go on: %v\n%s", id, err, out)
			}
		}
	}

	store, _ := training.DefaultStore()
	deck, err := store.Deck()
	if err != nil {
		t.Fatal(err)
	}
	solved, _ := deck.Card("79e0487f546207ef")
	shown, _ := deck.Card("d2a4a49b8e7d22ef")
	if len(solved.Puzzle.Solution) != 3 || solved.Days != 3 || shown.Puzzle.Reason != "fork" || shown.Lapses != 1 {
		t.Errorf("got %+v and %+v", solved, shown)
	}
}

func TestTheSecondReleasesRecordsGoOn(t *testing.T) {
	originals := inSecondRelease(t)
	t.Setenv(standin.Variable, "yes")
	const terms = " --nodes 100 --resign 200,1 --draw 10,8,40 --seed 7 --concurrency 1 "
	const two, three = "self,name=A self,name=B,nodes=50", "self,name=A self,name=B,nodes=50 self,name=C,depth=1"
	for _, test := range []struct{ words, file, want string }{
		{"match " + two + terms + "--games 4 --sprt 0,10 --pgn ", "match-sprt.pgn", "Going on from the 2 games"},
		{"match " + three + " self,name=D,nodes=20" + terms + "--games 2 --swiss 3 --pgn ", "match-swiss.pgn", "Going on from the 8 games"},
		{"match " + three + terms + "--games 2 --knockout --pgn ", "match-knockout.pgn", "C wins the tournament"},
		{"spsa self" + terms + "--tune Hash,start=16,min=1,max=64,step=6 --games 6 --record ", "spsa.jsonl", "Going on from the 4 games"},
	} {
		out, err := runRoot(t, "", strings.Fields(test.words+test.file)...)
		if err != nil || !strings.Contains(out, test.want) || !strings.HasPrefix(readFile(t, test.file), readFile(t, filepath.Join(originals, test.file))) {
			t.Errorf("%s: %v\n%s", test.file, err, out)
		}
	}
}

func TestTheSecondReleasesBooksDataAndOutputsOpenWhole(t *testing.T) {
	inSecondRelease(t)
	wantCommandOutput(t, newBookCommand(), "make book.bin -o copy.bin", true, "Moves: 17.")
	if readFile(t, "copy.bin") != readFile(t, "book.bin") {
		t.Error("merging the book with nothing changes it")
	}

	blocks, err := data.NewReader(strings.NewReader(readFile(t, "games.data")))
	if err != nil {
		t.Fatal(err)
	}
	block, _ := blocks.Next()
	games, err := block.Games()
	scored := 0
	for _, game := range games {
		scored += game.Scored()
	}
	if _, end := blocks.Next(); err != nil || len(games) != 16 || scored != 926 || end != io.EOF {
		t.Errorf("got %d games, %d positions, %v and %v", len(games), scored, err, end)
	}

	// A command still knows what it wrote then, and replaces it without --force.
	for name, wrote := range map[string]func(io.Reader) bool{
		"review.pgn": review.Wrote, "review.json": review.Wrote,
		"puzzles.pgn": puzzles.Wrote, "puzzles.epd": puzzles.Wrote, "puzzles.json": puzzles.Wrote,
	} {
		if !wrote(strings.NewReader(readFile(t, name))) {
			t.Errorf("%s is taken for someone else's", name)
		}
	}
}
