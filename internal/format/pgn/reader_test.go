package pgn

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

// summaries gives each game's movetext on one line, and each error as it prints.
func summaries(t *testing.T, text string) (all []string) {
	t.Helper()
	reader, broken := NewReader(strings.NewReader(text), "f"), 0
	for {
		game, err := reader.Next()
		if err == io.EOF {
			if reader.Skipped() != broken {
				t.Errorf("Skipped is %d after %d errors", reader.Skipped(), broken)
			}
			return all
		} else if _, ok := errors.AsType[*Error](err); ok {
			all, broken = append(all, err.Error()), broken+1
		} else if err != nil {
			t.Fatal(err)
		} else {
			_, moves, _ := strings.Cut(written(t, game), "\n\n")
			all = append(all, oneLine(moves))
		}
	}
}

func readOne(t *testing.T, text string) *Game {
	t.Helper()
	game, err := NewReader(strings.NewReader(text), "f").Next()
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return game
}

func TestFormsOfTheSameGame(t *testing.T) {
	const moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7 4. O-O O-O 1/2-1/2"
	const tags = "[Event \"x\"]\n[Result \"1/2-1/2\"]\n\n"
	for name, text := range map[string]string{
		"clean":                  tags + moves,
		"no tags":                moves,
		"one line":               `[Event "x"][Site "y"] ` + moves,
		"blank lines among tags": "[Event \"x\"]\n\n\n  [Site \"y\"]\n" + moves,
		"remark among tags":      "[Event \"x\"]\n; checked\n[Site \"y\"]\n" + moves,
		"title":                  "Games of 2024 (rapid)\n=====\n\n" + tags + moves,
		"title and no tags":      "My best game\n" + moves,
		"numbered title":         "1. Round one\n" + tags + moves,
		"title in brackets":      "[Draft]\n" + tags + moves,
		"title with moves":       "1.e4 e5 2.Nf3 for beginners\n\n" + tags + moves,
		"file comment":           "{Saved\ntoday}\n; twice\n% thrice\n" + tags + moves,
		"code fence":             "```pgn\n" + tags + moves + "\n```\n",
		"text after":             tags + moves + " (agreed)\nThanks for playing!\n\x1a",
		"zeros":                  "1.e4 e5 2.Nf3 Nf6 3.Be2 Be7 4.0-0 0-0 ½-½",
		"coordinates":            "e2e4 e7e5 g1f3 g8f6 f1e2 f8e7 e1g1 e8h8 1/2",
		"long algebraic":         "1 e2-e4 e7-e5, 2 Ng1-f3 Ng8-f6, 3 Bf1-e2 Bf8-e7, 4 o-o o-o 1/2 - 1/2",
		"word processor":         "[Event “x”]\n1.\u00a0e4 1…e5 2. ♘f3 2. ... ♞f6 3. Be2\u200b Be7 4. O–O 0–0 ½–½",
		"one word a line":        strings.ReplaceAll(moves, " ", "\r\n"),
		"result only in its tag": tags + strings.TrimSuffix(moves, "1/2-1/2"),
	} {
		if got := summaries(t, text); !slices.Equal(got, []string{moves}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAnnotations(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4!? e5?? 2. Qh5 ! +- Ke7∓ 3. Qxe5#!+- 1-0":  "1. e4 $5 e5 $4 2. Qh5 $1 $18 Ke7 $17 3. Qxe5# $1 $18 1-0",
		"1. e4 a6 2. e5 d5 3. exd6 e.p. N = *":           "1. e4 a6 2. e5 d5 3. exd6 $146 $10 *",
		"1. e4 {a} {b} (1. d4 1-0) {c} ; d {e}\ne5 *":    "1. e4 {a b c d (e)} (1. d4) 1... e5 *",
		"1. e4 () ({only words}) Z0 2. d4 --! 3. 0000 *": "1. e4 {only words} 1... -- 2. d4 -- $1 3. -- *",
		"1. e4 1-0 {Black resigns}":                      "1. e4 {Black resigns} 1-0",
		"{Before} 1. e4 {see\n[Event \"x\"]\n} *":        `{Before} 1. e4 {see [Event "x"]} *`,
		`[FEN "k7/6P1/8/8/8/8/8/K7 w - -"] 1. g8(N) *`:   "1. g8=N *",
	} {
		if got := summaries(t, text); !slices.Equal(got, []string{want}) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestTagValues(t *testing.T) {
	for text, want := range map[string]string{
		`[Site "a \"b\" \\"]`: `a "b" \`,
		`[Site "a "b" c"]`:    `a "b" c`,
		`[Site "C:\games\"]`:  `C:\games\`,
		`[Site "a\"] b"]`:     `a"] b`,
		`[ site  "[x] {y}" ]`: `[x] {y}`,
		`[Site Bad Homburg]`:  `Bad Homburg`,
		`[Site 'x']`:          "x",
		"[Site \"K\xf6ln\"]":  "Köln",
	} {
		if got := readOne(t, text+"\n*").Tags.Get("Site"); got != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestWhereGamesEnd(t *testing.T) {
	for text, want := range map[string][]string{
		"":                                      nil,
		"1. e4 e5\n1. d4\n\n1. c4 * 1. Nf3 0-1": {"1. e4 e5 *", "1. d4 *", "1. c4 *", "1. Nf3 0-1"},
		"1. e4\n1. ... e5":                      {"1. e4 e5 *"},
		"[Event \"a\"]\n1. e4\n[Event \"b\"]\n1. d4": {"1. e4 *", "1. d4 *"},
		"[Event \"a\"]\n\n[Event \"b\"]\n1. d4 *":    {"*", "1. d4 *"},
	} {
		if got := summaries(t, text); !slices.Equal(got, want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestChess960CastlesByItsOwnRules(t *testing.T) {
	game := readOne(t, `[Variant "fischerandom"][FEN "4k3/8/8/8/8/8/8/1R3KR1 w KQ - 0 1"] 1. O-O-O *`)
	if got := game.Board().Position().FEN(); got != "4k3/8/8/8/8/8/8/2KR2R1 b - - 1 1" {
		t.Errorf("got %s", got)
	}
}

func TestABrokenGameIsReportedAndTheNextIsRead(t *testing.T) {
	const head = "[Event \"broken\"]\n"
	shuffle := strings.Repeat("Nf3 Nf6 Ng1 Ng8\n", maxMoves/4)
	for _, test := range []struct{ text, want string }{
		{"1. e4 e5\n2. Ke3 Nc6 1-0", `f:3: White's move 2: "Ke3" is illegal`},
		{"1. d4 d5 2. Nf3 e6 3. Nd2 *", "is ambiguous"},
		{"1. e4 f5 2. Qh5+ -- *", "the king is in check"},
		{"1. e4 {lost\nbrace e5 1-0", "f:2: the comment that begins here has no closing }"},
		{"1. e4 (1. d4\nd5 1-0", "f:2: the variation that begins here has no closing )"},
		{"1. e4\n[1. d4] e5 *", "f:3: \"[1. d4] e5 *\" is neither"},
		{"1. e4 " + strings.Repeat("{} ", maxTokens) + "*", "more than 1000000"},
		{"1. e4 ) *", "closes no variation"},
		{"1. e4 } *", "closes no comment"},
		{"[FEN \"8/8/8/8/8/8/8/8 w - -\"]\n*", "f:2: bad FEN"},
		{"[Variant \"Crazyhouse\"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *", `f:2: the variant "Crazyhouse"`},
		{"1. e4 " + strings.Repeat("(1. d4 ", 100_000), "nested more than 255 deep"},
		{"1. e4 " + strings.Repeat("$1 ", 40) + "*", "more than 32 marks"},
		{shuffle + "e4 *", "more than 200000 moves"},
		{"1. e4 " + strings.Repeat("x", maxGameSize), "more than 8 MB"},
		{"1. e4 {" + strings.Repeat(strings.Repeat("x", 1<<20)+"\n", 9) + "} *", "more than 8 MB"},
	} {
		got := summaries(t, head+test.text+"\n\n[Event \"sound\"]\n1. d4 {fine} *")
		if len(got) != 2 || !strings.Contains(got[0], test.want) || got[1] != "1. d4 {fine} *" {
			t.Errorf("%.60q: got %.200q, want %q", test.text, got, test.want)
		}
	}
}

func TestDamageIsNotTakenForATitle(t *testing.T) {
	for text, want := range map[string]string{
		"Dear all,\nno games today.": "f:1: this is not PGN",
		"1. e4 *\n1. e5 e6 *":        "f:2: White's move 1",
		"1. e4 *\n1. x4 e5 2. Nf3 *": "f:2: White's move 1",
		"1. e4 *\ne2e5 e7e5":         "f:2: White's move 1",
	} {
		if got := summaries(t, text); len(got) == 0 || !strings.HasPrefix(got[len(got)-1], want) {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAGameTornAnywhereIsKnownToBeCutShort(t *testing.T) {
	text := strings.TrimSpace(fixture(t))
	firstEnds := strings.Index(text, "# 1-0") + len("# 1-0")
	for size := 1; size < firstEnds; size++ {
		game, err := NewReader(strings.NewReader(text[:size]), "f").Next()
		fault, _ := errors.AsType[*Error](err)
		if !(game != nil && game.CutShort || fault != nil) {
			t.Errorf("%q gave %v, %v", text[:size], game, err)
		}
	}
	if game := readOne(t, "\n\n"+text[:firstEnds]); game.CutShort || game.Line != 3 {
		t.Errorf("the whole game has CutShort %v and line %d", game.CutShort, game.Line)
	}
}

func TestAFailedReadIsNotABrokenGame(t *testing.T) {
	failure := errors.New("disk fault")
	reader := NewReader(io.MultiReader(strings.NewReader("[Event \"a long name\"]\n1. e4 e5\n"), iotest.ErrReader(failure)), "f")
	_, err := reader.Next()
	if _, broken := errors.AsType[*Error](err); broken || !errors.Is(err, failure) {
		t.Errorf("got %v", err)
	}
}

func TestMemoryDoesNotGrowWithTheFile(t *testing.T) {
	reader := NewReader(strings.NewReader(strings.Repeat(fixture(t), 5000)), "f")
	heapAfter := func(games int) int64 {
		for range games {
			if _, err := reader.Next(); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	early, late := heapAfter(900), heapAfter(9000)
	if runtime.KeepAlive(reader); late-early > 256<<10 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
}

func BenchmarkRead(b *testing.B) {
	text := strings.Repeat(fixture(b), 500)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		reader := NewReader(strings.NewReader(text), "f")
		for _, err := reader.Next(); err != io.EOF; _, err = reader.Next() {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}

func ExampleReader() {
	reader := NewReader(strings.NewReader("1. e4 e4 *\n1. f3 e5 2. g4 Qh4# 0-1"), "games.pgn")
	for {
		game, err := reader.Next()
		if fault, broken := errors.AsType[*Error](err); broken {
			fmt.Println("skipped a game with a fault on line", fault.Line)
			continue
		} else if err != nil {
			break // io.EOF, or the input failed
		}
		fmt.Println(game.Result, "by", game.Board().Outcome().Ending)
	}
	// Output:
	// skipped a game with a fault on line 1
	// 0-1 by checkmate
}

func TestChess960WithAnUnknownStartIsSkipped(t *testing.T) {
	for tags, skipped := range map[string]bool{`[FEN "?"]`: true, `[FEN ""]`: true, `[SetUp "1"]`: true, "": false} {
		_, err := NewReader(strings.NewReader(`[Variant "Chess960"] `+tags+" 1. d4 *"), "").Next()
		if IsBroken(err) != skipped || skipped && !strings.Contains(err.Error(), "starting position") {
			t.Errorf("%s: got %v", tags, err)
		}
	}
}
