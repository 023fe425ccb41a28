package deal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"precept/board"
	polyglot "precept/book"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
)

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func readBook(t *testing.T, file BookFile, text string) (book Book, warnings string, err error) {
	t.Helper()
	file.Path = filepath.Join(t.TempDir(), "openings")
	writeFile(t, file.Path, text)
	var out strings.Builder
	book, err = file.Read(t.Context(), Supply{}, 0, screen.NewProgress(&out))
	return book, out.String(), err
}

func TestBookFiles(t *testing.T) {
	const afterE4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"
	for name, test := range map[string]struct {
		file BookFile
		text string
	}{
		"FEN":          {BookFile{}, afterE4},
		"EPD":          {BookFile{}, "\uFEFF\r\n" + strings.TrimSuffix(afterE4, "0 1") + "id \"e4\";\r\n"},
		"PGN":          {BookFile{}, "[Event \"?\"]\n\n1. e4 *\n"},
		"bare moves":   {BookFile{}, "1. e4"},
		"PGN with FEN": {BookFile{}, "[FEN \"" + afterE4 + "\"]\n\n*\n"},
		"PGN cut":      {BookFile{Plies: 1}, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0"},
	} {
		book, warnings, err := readBook(t, test.file, test.text)
		if err != nil || warnings != "" || len(book.lines) != 1 || book.lines[0].Game().Position().FEN() != afterE4 {
			t.Errorf("%s: %v, %s%v", name, book, warnings, err)
		}
	}

	book, warnings, _ := readBook(t, BookFile{}, afterE4+"\n8/8/8/8/8/8/8/8 w - -\n7k/5Q2/6K1/8/8/8/8/8 b - -\n")
	for _, want := range []string{"openings:2", "openings:3", "over by stalemate", "skipped 2 of 3"} {
		if len(book.lines) != 1 || !strings.Contains(warnings, want) {
			t.Errorf("%d openings and %q; want %q", len(book.lines), warnings, want)
		}
	}
	for _, text := range []string{"", "1. e4 -- *", "hello"} {
		if _, _, err := readBook(t, BookFile{}, text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	book, _, _ = readBook(t, BookFile{Chess960: true}, "rk5r/1p6/8/8/8/8/8/1R2K1R1 w KQkq - 0 1")
	if got := book.lines[0].Game().Position().FEN(); !strings.Contains(got, "GBha") {
		t.Errorf("Chess960 gave %s", got)
	}
}

func dealt(t *testing.T, supply Supply, rounds int) (fens []string) {
	t.Helper()
	d := NewDealer(supply)
	for round := range rounds {
		o, err := d.Deal(t.Context(), round)
		if err != nil {
			t.Fatal(err)
		}
		fens = append(fens, o.Game().Position().FEN())
	}
	return fens
}

func TestOpeningsNeverRepeat(t *testing.T) {
	book, _, _ := readBook(t, BookFile{}, "1. e4 *\n\n1. d4 *\n\n1. e4 *\n")
	fens := dealt(t, Supply{Book: book}, 200)
	if fens[0] != book.lines[0].Game().Position().FEN() || fens[1] != book.lines[1].Game().Position().FEN() {
		t.Errorf("the book was not used in order: %v", fens[:2])
	}
	if !slices.Equal(fens[:20], dealt(t, Supply{Book: book}, 20)) || slices.Equal(fens[:20], dealt(t, Supply{Book: book, Seed: 1}, 20)) {
		t.Error("the seed does not decide the random moves")
	}
	if slices.Sort(fens); len(slices.Compact(fens)) != 200 {
		t.Error("an opening was repeated")
	}
}

func TestShuffleAndRandomPlies(t *testing.T) {
	book := BuiltInBook(false)
	inOrder, shuffled := dealt(t, Supply{Book: book}, len(book.lines)), dealt(t, Supply{Book: book, Shuffle: true}, len(book.lines))
	if slices.Equal(inOrder, shuffled) || !slices.Equal(slices.Sorted(slices.Values(inOrder)), slices.Sorted(slices.Values(shuffled))) {
		t.Error("shuffling must change the order and nothing else")
	}
	o, _ := NewDealer(Supply{Book: book, RandomPlies: 3}).Deal(t.Context(), 0)
	if line := book.lines[0].Moves; len(o.Moves) != len(line)+3 || !slices.Equal(o.Moves[:len(line)], line) {
		t.Errorf("%v became %v", line, o.Moves)
	}
}

func TestRandomMovesKeepTheBalance(t *testing.T) {
	for fen, allowed := range map[string][]string{
		"r1bqkbnr/pppp1ppp/8/8/3nP3/5N2/PPP2PPP/RNBQKB1R w KQkq - 0 5": {"Nxd4", "Qxd4"},                            // the recapture
		"4r1k1/5ppp/8/8/8/8/5PPP/6K1 w - - 0 1":                        {"f3", "f4", "g3", "g4", "h3", "h4", "Kf1"}, // no back-rank mate
	} {
		position, _ := board.ParseFEN(fen)
		seen := map[string]bool{}
		for seed := range uint64(30) {
			seen[position.SAN((&chooser{random: rand.New(rand.NewPCG(seed, 0))}).balancedMove(&position))] = true
		}
		for move := range seen {
			if !slices.Contains(allowed, move) || len(seen) < 2 {
				t.Errorf("%s: played %v", fen, seen)
			}
		}
	}
}

func TestOnlyTheOpeningsToBePlayedAreKept(t *testing.T) {
	var text strings.Builder
	start := board.Start()
	for _, first := range start.LegalMoves() {
		next := start.Play(first)
		for _, second := range next.LegalMoves() {
			fmt.Fprintln(&text, "1.", first, second, "*")
		}
	}
	file := BookFile{Path: filepath.Join(t.TempDir(), "openings.pgn")}
	writeFile(t, file.Path, text.String())
	for _, shuffle := range []bool{false, true} {
		read := func(rounds int) Supply {
			supply := Supply{Shuffle: shuffle, Seed: 5}
			var err error
			if supply.Book, err = file.Read(t.Context(), supply, rounds, screen.NewProgress(t.Output())); err != nil {
				t.Fatal(err)
			}
			return supply
		}
		short, long := read(10), read(1000)
		if len(short.Book.lines) != 10+mostLines || len(long.Book.lines) != 400 || short.Book.identity != long.Book.identity ||
			!slices.Equal(dealt(t, short, 10), dealt(t, long, 10)) {
			t.Errorf("shuffled %v: kept %d and %d, and dealt %q", shuffle, len(short.Book.lines), len(long.Book.lines), dealt(t, short, 10))
		}
	}
}

func TestOpeningsFromAPolyglotBook(t *testing.T) {
	var builder polyglot.Builder
	for _, line := range []string{"e4 e5 Nf3 Nc6", "e4 c5 Nf3 d6", "f3 e5 g4 Qh4#"} {
		game, _ := pgn.ParseTyped(line)
		builder.Add(game, board.Draw)
	}
	var data bytes.Buffer
	builder.Write(&data)
	file := BookFile{Path: filepath.Join(t.TempDir(), "book.BIN")}
	writeFile(t, file.Path, data.String())
	for plies, want := range map[int][]string{
		0: {"[e2e4 c7c5 g1f3 d7d6]", "[e2e4 e7e5 g1f3 b8c6]", "[f2f3 e7e5 g2g4]"},
		2: {"[e2e4 c7c5]", "[e2e4 e7e5]", "[f2f3 e7e5]"},
	} {
		file.Plies = plies
		book, err := file.Read(t.Context(), Supply{}, 0, nil)
		if err != nil {
			t.Fatal(err)
		}
		var lines []string
		for dealer := NewDealer(Supply{Book: book}); len(lines) < 5; { // two more than the book has
			o, err := dealer.Deal(t.Context(), len(lines))
			if err != nil {
				t.Fatal(err)
			}
			lines = append(lines, fmt.Sprint(o.Moves))
		}
		if slices.Sort(lines[:3]); !slices.Equal(lines[:3], want) || slices.Contains(want, lines[3]) || lines[3] == lines[4] {
			t.Errorf("%d plies: %q", plies, lines)
		}
	}
	for _, text := range []string{"", "no book at all"} {
		writeFile(t, file.Path, text)
		if _, err := file.Read(t.Context(), Supply{}, 0, nil); err == nil || !strings.Contains(err.Error(), "book.BIN") {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func TestRandomMovesEndAmongManyQueens(t *testing.T) {
	book, _, _ := readBook(t, BookFile{}, "1QqQqQq1/r6Q/Q6q/q6Q/B2q4/q6Q/k6K/1qQ1QqRb w - - 0 1")
	c, p := chooser{random: rand.New(rand.NewPCG(1, 1))}, book.lines[0].Game().Position()
	if move := c.balancedMove(p); !p.IsLegal(move) || c.nodes > 2*nodesPerMove {
		t.Errorf("%v after %d nodes", move, c.nodes)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := NewDealer(Supply{Book: book, RandomPlies: 4}).Deal(ctx, 0); !errors.Is(err, context.Canceled) {
		t.Errorf("after Ctrl-C: %v", err)
	}
	book.lines = append(book.lines, BuiltInBook(false).lines[0])
	if o, err := NewDealer(Supply{Book: book, RandomPlies: 4}).Deal(t.Context(), 0); err != nil || o.Name != book.lines[1].Name {
		t.Errorf("the line after a hopeless one was not dealt: %v, %v", o, err)
	}
	book, _, _ = readBook(t, BookFile{}, "7k/8/8/8/8/8/6q1/7K w - - 0 1") // the one move leaves bare kings
	_, err := NewDealer(Supply{Book: book, RandomPlies: 1}).Deal(t.Context(), 0)
	if err == nil || !strings.Contains(err.Error(), "ended the game") {
		t.Errorf("got %v", err)
	}
}
