package pgn

import (
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"precept/board"
)

func fixture(t testing.TB) string {
	data, err := os.ReadFile("../../../testdata/pgn/annotated.pgn")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func written(t *testing.T, game *Game) string {
	t.Helper()
	var text strings.Builder
	if err := Write(&text, game); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestWritingGivesBackTheSameText(t *testing.T) {
	reader, got := NewReader(strings.NewReader(fixture(t)), "f"), ""
	for game, err := reader.Next(); err != io.EOF; game, err = reader.Next() {
		if err != nil {
			t.Fatal(err)
		}
		got += written(t, game)
	}
	if got != fixture(t) {
		t.Errorf("got\n%s", got)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "x\"]\n[Result \"1-0\"]\n\n} 1. d4 {\\"
	game := readOne(t, "1. e4 *")
	game.Tags = Tags{{"White", text}, {"odd \"name\"]", "kept"}, {"Result", "0-1"}, {"FEN", "stale"}, {"Variant", "Atomic"}}
	game.Moves[0].Comment = strings.Repeat(text+" %", 9)
	out := written(t, game)
	back := readOne(t, out)
	if len(summaries(t, out)) != 1 || len(back.Moves) != 1 || back.Result != board.NoResult || len(back.Tags) != 8 ||
		back.Tags.Get("White") != strings.ReplaceAll(text, "\n", " ") {
		t.Errorf("read %+v from\n%s", back, out)
	}
	if _, moves, _ := strings.Cut(out, "\n\n"); strings.Contains(moves, "\n[") || strings.Contains(moves, "\n%") {
		t.Errorf("a line of a comment could pass for a tag or an escape:\n%s", moves)
	}
}

func TestCommandsAndMarksSurviveAnyWrapping(t *testing.T) {
	for pad := range lineWidth {
		game := readOne(t, "1. e4 $1 $201 ({Also} 1. d4 $14 {[%csl Gd4]}) e5 *")
		game.Moves[0].Comment = strings.Repeat("x", pad) + "y \u009b31m and so on [%clk 0:01:00] [%cal Ge2e4,Rd2d4]"
		out := written(t, game)
		if !strings.Contains(out, "[%clk 0:01:00] [%cal Ge2e4,Rd2d4]") || strings.ContainsRune(out, 0x9b) || strings.Contains(out, "\n[%") {
			t.Fatalf("wrote\n%s", out)
		}
		game.Moves[0].Comment = strings.Replace(game.Moves[0].Comment, "\u009b", "", 1)
		if back := readOne(t, out); !reflect.DeepEqual(back.Moves, game.Moves) {
			t.Fatalf("read %+v from\n%s", back.Moves, out)
		}
	}
}

func TestNothingIsWrittenOfAnIllegalGame(t *testing.T) {
	game := readOne(t, "1. e4 *")
	game.Moves = append(game.Moves, game.Moves[0])
	var out strings.Builder
	if err := Write(&out, game); !errors.Is(err, board.ErrIllegalMove) || out.Len() > 0 {
		t.Errorf("got %v and %q", err, out.String())
	}
}

func randomLine(random *rand.Rand, position board.Position, length int) (moves []Move) {
	for legal := position.LegalMoves(); len(legal) > 0 && len(moves) < length; legal = position.LegalMoves() {
		move := Move{Move: legal[random.IntN(len(legal))]}
		if random.IntN(6) == 0 {
			move.NAGs = []NAG{NAG(random.IntN(256))}
		}
		if random.IntN(6) == 0 {
			move.Comment = strings.Repeat("1-0 (é); ", random.IntN(12)) + "$1"
		}
		for length > 2 && random.IntN(8) == 0 {
			move.Variations = append(move.Variations, Variation{"or", randomLine(random, position, length/8+1)})
		}
		moves, position = append(moves, move), position.Play(move.Move)
	}
	return moves
}

func TestRandomGamesSurviveARoundTrip(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 100 {
		start := board.Start()
		if i%2 == 1 {
			start, _ = board.Start960(random.IntN(960))
		}
		game := &Game{Start: start, Moves: randomLine(random, start, 150), Result: board.Result(i % 4)}
		out := written(t, game)
		if back := readOne(t, out); back.Start != start || back.Result != game.Result || !reflect.DeepEqual(back.Moves, game.Moves) {
			t.Fatalf("this reads back differently:\n%s", out)
		}
		_, moves, _ := strings.Cut(out, "\n\n")
		for line := range strings.SplitSeq(moves, "\n") {
			if len(line) > lineWidth {
				t.Fatalf("too long: %s", line)
			}
		}
	}
}

// FuzzReader checks that reading ends, and that whatever is read can be written and read again unchanged.
func FuzzReader(f *testing.F) {
	f.Add(fixture(f))
	f.Add("Title\n1.e4!? e5 ± 2. ♘f3 ; note\n(2. f4 {open\n[Event “x”]\n[Round 1]\n% skip\ne2e4 Z0 ½-½ {late}")
	f.Add("\xff\xfe1\x00.\x00e\x004\x00")
	f.Fuzz(func(t *testing.T, text string) {
		reader := NewReader(io.LimitReader(strings.NewReader(text), 1<<16), "f")
		for {
			game, err := reader.Next()
			if fault, broken := errors.AsType[*Error](err); broken {
				if fault.Line < 1 {
					t.Fatalf("misplaced: %+v", fault)
				}
				continue
			} else if err != nil {
				return
			}
			once := written(t, game)
			back := readOne(t, once)
			if twice := written(t, back); twice != once || back.CutShort || *back.Board().Position() != *game.Board().Position() {
				t.Fatalf("%q became %q", once, twice)
			}
		}
	})
}
