package bookmaker

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"precept/book"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
)

func made(t *testing.T, r Recipe, output string, inputs ...string) Summary {
	t.Helper()
	if r.Plies == 0 {
		r.Plies = 24
	}
	var data bytes.Buffer
	summary, err := r.Make(t.Context(), &data, inputs, screen.NewProgress(io.Discard))
	if err = errors.Join(err, os.WriteFile(output, data.Bytes(), 0o666)); err != nil {
		t.Fatal(err)
	}
	return summary
}

// listed gives a book's moves and weights after each line of moves, with a bar between.
func listed(t *testing.T, name string, lines ...string) string {
	t.Helper()
	opened, err := book.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	var all []string
	for i, line := range lines {
		game, _ := pgn.ParseTyped(line)
		if i > 0 {
			all = append(all, "|")
		}
		for _, entry := range opened.Moves(game.Position()) {
			all = append(all, fmt.Sprint(game.Position().SAN(entry.Move), ":", entry.Weight))
		}
	}
	return strings.Join(all, " ")
}

func TestFiltersChooseWhoseMovesCount(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("games.pgn", []byte(`
[White "Berg, Ida"] [Black "Lindberg"] [WhiteElo "2300"] [BlackElo "1900?"] 1. e4 c5 1-0
[White "Lindberg"] [Black "Ida Berg"] [BlackElo "2250"] 1. d4 d5 1/2-1/2
[White "Moss"] [Black "BERG,Ida"] [WhiteElo "2000"] [BlackElo "?"] 1. e4 e6 0-1`), 0o666)
	for _, test := range []struct {
		filter               Filter
		color, results, want string
	}{
		{Filter{}, "", "", "e4:4 d4:2 | e6:4 c5:1 | d5:2"},
		{Filter{Players: []string{"ida berg"}}, "", "", "e4:4 | e6:4 | d5:2"},
		{Filter{Players: []string{"Berg"}}, "black", "", "| e6:4 | d5:2"},
		{Filter{Players: []string{"Moss", "Lindberg"}}, "white", "", "d4:2 e4:1 | |"},
		{Filter{MinRating: 2250}, "", "", "e4:4 | | d5:2"},
		{Filter{MaxRating: 2000}, "", "", "e4:1 | c5:1 |"},
		{Filter{}, "", "win", "e4:4 | e6:4 |"},
		{Filter{}, "", "loss draw", "d4:2 e4:1 | c5:1 | d5:2"},
		{Filter{}, "", "1-0", "e4:4 | c5:1 |"},
	} {
		if err := errors.Join(test.filter.SetColor(test.color), test.filter.SetResults(strings.Fields(test.results))); err != nil {
			t.Fatal(err)
		}
		made(t, Recipe{Filter: test.filter}, "a.bin", "games.pgn")
		if got := listed(t, "a.bin", "", "e4", "d4"); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}

func TestSideLines(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("lines.pgn", []byte("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5 3. exd5)) (1... f5? 2. exf5) 2. Nf3 1-0"), 0o666)
	lines := []string{"", "e4", "e4 c5", "e4 f5", "e4 c5 c3", "e4 c5 c3 d5"}
	summary := made(t, Recipe{}, "a.bin", "lines.pgn")
	if got := listed(t, "a.bin", lines...); got != "e4:4 | e5:1 | | | |" || !strings.Contains(summary.String(), "--side-lines") {
		t.Errorf("got %s; %v", got, summary)
	}
	made(t, Recipe{SideLines: true, Plies: 4}, "a.bin", "lines.pgn")
	if got := listed(t, "a.bin", lines...); got != "e4:4 | c5:2 e5:1 | Nf3:2 c3:2 | exf5:2 | d5:2 |" {
		t.Errorf("got %s", got)
	}
}

func TestMerging(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("a.pgn", []byte("1. e4 1-0"), 0o666)
	os.WriteFile("b.pgn", []byte("1. e4 e5 *\n1. d4 *"), 0o666)
	made(t, Recipe{}, "a.bin", "a.pgn")
	made(t, Recipe{}, "b.bin", "b.pgn")
	for _, test := range []struct {
		recipe       Recipe
		inputs, want string
	}{
		{Recipe{MinGames: 5, Plies: 1}, "a.bin b.bin", "e4:6 d4:2 | e5:2"},
		{Recipe{}, "b.bin a.pgn", "e4:6 d4:2 | e5:2"},
		{Recipe{PreferFirst: true}, "a.bin b.bin", "e4:4 | e5:2"},
		{Recipe{PreferFirst: true}, "b.bin a.bin", "d4:2 e4:2 | e5:2"},
	} {
		made(t, test.recipe, "c.bin", strings.Fields(test.inputs)...)
		if got := listed(t, "c.bin", "", "e4"); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
