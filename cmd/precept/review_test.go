package main

import (
	"io"
	"os"
	"strings"
	"testing"

	"precept/internal/player/play"
	"precept/internal/player/storage"
)

func TestReviewFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	const games = "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 e4 *\n\n1. e4 e5 2. Ba6 *\n"
	os.WriteFile("games.pgn", []byte(games), 0o666)
	os.WriteFile("empty.pgn", nil, 0o666)
	review := func(args string, succeeds bool, texts ...string) {
		t.Helper()
		wantCommandOutput(t, newReviewCommand(), "--nodes 2000 "+args, succeeds, texts...)
	}
	review("games.pgn", true, "fool's mate", "games.pgn:3:", "Reviewing game 3", "2. Ba6??")
	review("games.pgn --game 3 --json", true, `"reason":"loose-piece"`)
	review("games.pgn --game 1 --pgn", true, "g4 $4")
	review("games.pgn -o out.pgn", true, "Turning points", "Wrote out.pgn.")

	review("games.pgn --game 2", false, "no game could be read")
	review("games.pgn --game 4", false, "the last is game 3")
	review("empty.pgn", false, "no game in empty.pgn")
	review("games.pgn missing.pgn -o out.pgn --json", false, "missing.pgn")
	review("games.pgn --json --pgn", false, "either")
	review("games.pgn --threads 0", false, "--threads")

	if out, _ := os.ReadFile("out.pgn"); strings.Count(string(out), "[Event ") != 2 {
		t.Errorf("the annotated games are %s", out)
	}
}

func TestReviewTheLastGamePlayed(t *testing.T) {
	t.Setenv("PRECEPT_HOME", t.TempDir())
	wantCommandOutput(t, newReviewCommand(), "", false, "no saved game")

	store, err := storage.DefaultStore()
	if err != nil {
		t.Fatal(err)
	}
	game, err := store.New(play.Settings{Level: 600})
	if err != nil {
		t.Fatal(err)
	}
	move, _ := game.State().Board.Position().ParseMove("g4")
	if _, err := game.Move(game.State().Revision, move); err != nil {
		t.Fatal(err)
	}
	wantCommandOutput(t, newReviewCommand(), "--json --nodes 2000", true, `{"moves":[{"san":"g4"`)
}

func TestReviewFindsAMissingInputFirst(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("games.pgn", []byte("1. e4 e5 *"), 0o666)
	var out strings.Builder
	cmd := newReviewCommand()
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	cmd.SetArgs([]string{"games.pgn", "missing.pgn"})
	if err := cmd.ExecuteContext(t.Context()); err == nil || strings.Contains(out.String(), "Reviewing") {
		t.Errorf("got %v after\n%s", err, out.String())
	}
}

func TestReviewShowsTheReadersWarnings(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("games.pgn", []byte("1. e4 (1. Ke5) e5 *"), 0o666)
	wantCommandOutput(t, newReviewCommand(), "--nodes 1000 games.pgn", true, "games.pgn:1:", "Ke5", "Accuracy")
}

func TestReviewSavesItsFileWhenThePipeCloses(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("games.pgn", []byte("1. e4 e5 *\n\n1. d4 d5 *"), 0o666)
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	reader.Close()
	defer writer.Close()
	cmd := newReviewCommand()
	cmd.SetOut(writer)
	cmd.SetErr(io.Discard)
	cmd.SetArgs([]string{"--nodes", "1000", "games.pgn", "-o", "out.pgn"})
	err = cmd.ExecuteContext(t.Context())
	saved, _ := os.ReadFile("out.pgn")
	if files, _ := os.ReadDir("."); strings.Count(string(saved), "[Event ") != 2 || len(files) != 2 {
		t.Errorf("got %v, the files %v, and\n%s", err, files, saved)
	}
}
