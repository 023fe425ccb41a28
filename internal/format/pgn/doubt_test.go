package pgn

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"precept/board"
)

func TestAPlainMainLineIsKept(t *testing.T) {
	const ready = "1. d4 d5 2. Nf3 Nf6 3. e3 e6 4. Bd3 Bd6"
	for _, test := range []struct{ text, want, warning string }{
		{"1. d4 (1. e4 e5 2. Nf6 Nc6 (2... d6) 1-0) d5 *", "1. d4 (1. e4 e5) 1... d5 *", `f:2: warning: White's move 2: "Nf6" is illegal`},
		{"1. d4 (1. e5) (1. c4) d5 *", "1. d4 (1. c4) 1... d5 *", "the side line ends here"},
		{"1. d4 (1. e4 or e5) d5 *", "1. d4 (1. e4 {or}) 1... d5 *", `"or" is not a move`},
		{"(1. e4) 1. d4 *", "1. d4 *", "must follow the move"},
		{"1. d4 D d5 D 2. c4 *", "1. d4 $201 d5 $201 2. c4 *", ""},
		{"1. d4. d5!. 2. c4 1-0.", "1. d4 d5 $1 2. c4 1-0", ""},
		{"1. d4 $256 *", "1. d4 *", "not a mark"},
		{"1. d4 [%clk 0:01:00] d5 *", "1. d4 {[%clk 0:01:00]} 1... d5 *", ""},
		{"1. d4 Black resigns 1-0", "1. d4 {Black resigns} 1-0", `"Black" is not a move`},
		{"1. d4 solid d5 2. c4 *", "1. d4 {solid} 1... d5 2. c4 *", "kept as a comment"},
		{"1. d4 {solid}} d5 *", "1. d4 {solid} 1... d5 *", "closes no comment"},
		{"1. d4 } d5 2. c4 *", "1. d4 d5 2. c4 *", "closes no comment"},
		{"1. d4 (1. e4)) d5 *", "1. d4 (1. e4) 1... d5 *", "closes no variation"},
		{"1. d4 {a {b\n{c}} d5\n} Nf6 {e} *", "1. d4 {a (b (c)) d5} 1... Nf6 {e} *", ""},
		{"1. d4 {sad :-{} d5 2. c4 {e} *", "1. d4 {sad :-(} 1... d5 2. c4 {e} *", ""},
		{"1. d4 {or {so 1. e4} d5 2. c4 *", "1. d4 {or (so 1. e4} 1... d5 2. c4 *", ""},
		{"1. d4 {lost 1... d5 {x} *", "1. d4 {lost 1... d5 (x} *", "a } may be missing"},
		{"1. d4 {sad :-{} d5 agreed 1/2-1/2", "1. d4 {sad :-(} 1... d5 {agreed} 1/2-1/2", "kept as a comment"},
		{"[Site \"Oslo]\n1. d4 *", "1. d4 *", `f:2: warning: the tag Site lacks a quote or a bracket (read as "Oslo")`},
		{"[Site Oslo\"]\n1. d4 *", "1. d4 *", `read as "Oslo"`},
		{"[Site \"Oslo\"\n1. d4 *", "1. d4 *", `read as "Oslo"`},
		{"[Result \"0-0\"]\n" + ready + " 0-0", ready + " *", ""},
		{"[Result \"0-0\"]\n" + ready + " 5. 0-0 0-0 {both left}", ready + " 5. O-O {both left} *", ""},
		{"[Result \"0-0\"]\n" + ready + " 5. 0-0 0-0 *", ready + " 5. O-O O-O *", ""},
		{"[Result \"0-0\"]\n" + ready + " 5. 0-0", ready + " 5. O-O *", ""},
		{"[Result \"*\"]\n" + ready + " 0-0", ready + " *", "double forfeit"},
		{"[Result \"+/-\"]\n1. d4 +/-", "1. d4 *", ""},
		{"1. d4 d5 2. Ke4 {0:59} Ke5 1/2-1/2", "1. d4 d5 {0:59} 1/2-1/2", "electronic board"},
		{"1. d4 Ke5 0-1", "1. d4 0-1", "electronic board"},
		{"1. d4 Sf6 2. Lg5 (2. Dd3) Tg8 3. Kd2 *", "1. d4 Nf6 2. Bg5 (2. Qd3) 2... Rg8 3. Kd2 *", "read as German"},
		{"1. d4 Cf6 2. Ag5 Tg8 3. Rd2 *", "1. d4 Nf6 2. Bg5 Rg8 3. Kd2 *", "read as Spanish or Italian"},
		{"1. d4 Cf6 2. Fg5 Tg8 3. Rd2 *", "1. d4 Nf6 2. Bg5 Rg8 3. Kd2 *", "read as French"},
		{"1. d4 Pf6 2. Lg5 Tg8 3. Kd2 *", "1. d4 Nf6 2. Bg5 Rg8 3. Kd2 *", "read as Dutch"},
		{"[FEN \"k7/6P1/8/8/8/8/8/K7 w - -\"]\n1. g8=T+ *", "1. g8=R+ *", "read as German"},
		{"1. Pd4 Pd5 2. C2C4 *", "1. d4 d5 2. c4 *", ""},
		{"1. Nf3 (1. Sc3) d5 *", "1. Nf3 d5 *", "the side line ends here"},
	} {
		text := "[Event \"x\"]\n" + test.text + "\n\n[Event \"y\"]\n1. e4 {z}} *"
		if got := summaries(t, text); !slices.Equal(got, []string{test.want, "1. e4 {z} *"}) {
			t.Errorf("%q: got %q", test.text, got)
			continue
		}
		game := readOne(t, text)
		if len(game.Warnings) != min(len(test.warning), 1) || !strings.Contains(fmt.Sprint(game.Warnings), test.warning) {
			t.Errorf("%q warns of %v, want %q", test.text, game.Warnings, test.warning)
		}
	}
}

func TestAnUnclearMainLineIsRefusedWithTheReason(t *testing.T) {
	for text, want := range map[string]string{
		"1. d4 then d5 *":                      `"then" is not a move`,
		"1. d4 unreadable 2. c5 c4 *":          `"unreadable" is not a move`,
		"1. d4 d5 2. Nf9 1-0":                  `"Nf9" is not a move`,
		"1. d4 d5 2. c4 e6} 2... Nf3 *":        "closes no comment",
		"1. d4 {lost d5 2. c4 {x} e6 3. Nc3 *": "has a { inside",
		"1. d4 d5 2. Ke4 *":                    `"Ke4" is illegal`,
		"1. d4 d5 2. Ke4 e6 1-0":               `"Ke4" is illegal`,
		"1. d4 d5 2. Ke3 1-0":                  `"Ke3" is illegal`,
		"1. d4 d5 2. Rd2 *":                    `"Rd2" is illegal`,
		"1. d4 d5 2. Pf3 *":                    "could be Dutch or English",
		"1. Sf3 d5 2. Lg5 *":                   `every move legal; in German, White's move 2: "Bg5" is illegal`,
		"1. Sf3 Nf6 *":                         "another language's piece letter",
	} {
		if got := summaries(t, "[Event \"x\"]\n"+text); len(got) != 1 || !strings.HasPrefix(got[0], "f:2: ") || !strings.Contains(got[0], want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

// Whatever single bracket an annotated game loses or gains, the main line is read truly or not at all.
func TestADamagedBracketInventsNoMove(t *testing.T) {
	random, kept := rand.New(rand.NewPCG(5, 6)), 0
	for range 12 {
		game := &Game{Start: board.Start(), Moves: randomLine(random, board.Start(), 24)}
		text := written(t, game)
		for i := range len(text) {
			if !strings.ContainsAny(text[i:i+1], "{})") || text[i-1] >= 0x80 {
				continue
			}
			for _, damaged := range []string{text[:i] + text[i+1:], text[:i+1] + text[i:]} {
				got, err := NewReader(strings.NewReader(damaged), "f").Next()
				if err != nil || got.Result != game.Result { // a result in a comment that lost its { does end the game
					continue
				}
				want := game.Moves
				if len(got.Warnings) > 0 { // the last moves may now be inside a comment
					want = want[:min(len(want), len(got.Moves))]
				}
				if kept++; !slices.EqualFunc(got.Moves, want, sameMove) {
					t.Fatalf("misread:\n%s", damaged)
				}
			}
		}
	}
	if kept < 100 {
		t.Errorf("only %d damaged games were kept", kept)
	}
}

func TestWhatIsTypedGetsNoAllowance(t *testing.T) {
	if _, err := ParseTyped("e4 e5 oops"); !errors.Is(err, board.ErrNotAMove) {
		t.Errorf("got %v", err)
	}
}

func TestGamesPassesOnEveryWarning(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("a", []byte("1. e4 e4 *\n1. e4 (1. e5) *\n"), 0o666)
	var got []string
	for game, err := range Games(t.Context(), []string{"a", "gone", "a"}, func(err error) { got = append(got, err.Error()) }) {
		got = append(got, fmt.Sprint(game != nil, " ", err))
	}
	if !slices.EqualFunc(got, []string{"a:1: Black", "a:2: warning", "true <nil>", "false cannot open gone"}, strings.HasPrefix) {
		t.Errorf("got %q", got)
	}
}
