package book

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/openings"
)

func played(t testing.TB, fen, moves string) *board.Game {
	t.Helper()
	start, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	game := board.NewGame(start)
	for text := range strings.FieldsSeq(moves) {
		move, err := game.Position().ParseMove(text)
		if err != nil {
			t.Fatal(err)
		}
		game.Play(move)
	}
	return game
}

func saved(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "book.bin")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func opened(t *testing.T, data []byte) *Book {
	t.Helper()
	b, err := Open(saved(t, data))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func built(b *Builder) []byte {
	var data bytes.Buffer
	b.Write(&data)
	return data.Bytes()
}

func wantMoves(t *testing.T, b *Book, game *board.Game, want string) {
	t.Helper()
	var got []string
	for _, entry := range b.Moves(game.Position()) {
		got = append(got, fmt.Sprint(game.Position().SAN(entry.Move), ":", entry.Weight))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("%s: got %q, want %q", game.Position().FEN(), got, want)
	}
}

// The keys are those that python-chess computes.
func TestKeys(t *testing.T) {
	for moves, want := range map[string]key{
		"":                        0x463b96181691fc9c,
		"e4":                      0x823c9b50fd114196,
		"e4 d5 e5 f5":             0x22a48b5a8e47ff78,
		"e4 d5 e5 f5 Ke2 Kf7":     0x00fdd303c946bdd9,
		"a4 b5 h4 b4 c4":          0x3c8123ea7b067637,
		"a4 b5 h4 b4 c4 bxc3 Ra3": 0x5c3f9b829b279560,
	} {
		p := played(t, board.StartFEN, moves).Position()
		if got := possibleKeys(p); len(got) != 1 || got[0] != want {
			t.Errorf("%s: got %x, want %x", moves, got, want)
		}
	}
}

func TestAPinnedPawnStillCountsForEnPassant(t *testing.T) {
	const pinned = "4r1k1/3p4/8/4P3/8/8/8/4K3 b - -"
	var builder Builder
	builder.Add(played(t, pinned, "d5 Kd2"), board.Draw)
	data := built(&builder)
	if len(find(bytes.NewReader(data), int64(len(data)), 0x7ddd0eefbfc8435a)) != 1 {
		t.Errorf("the book lacks python-chess's key: %x", data)
	}
	wantMoves(t, opened(t, data), played(t, pinned, "d5"), "Kd2:2")

	// Where the capture would be legal, a position without it is another position.
	builder = Builder{}
	builder.Add(played(t, "6k1/3p4/8/4P3/8/8/8/4K3 b - -", "d5 Kd2"), board.Draw)
	wantMoves(t, opened(t, built(&builder)), played(t, "6k1/8/3p4/4P3/8/8/8/4K3 b - -", "d5"), "")
}

func TestKingTakesRookIsCastlingOnlyForAKing(t *testing.T) {
	castles := played(t, "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq -", "")
	rook := played(t, "6k1/pppppppp/8/8/8/8/PPPPPPPP/4R1K1 w - -", "")
	data, _ := hex.DecodeString("ca5e7916ed3476c10107000100000000df62b2c919bb94c90100000100000000")
	wantMoves(t, opened(t, data), castles, "O-O:1")
	wantMoves(t, opened(t, data), rook, "Ra1:1")
	data[9] = byte(board.G1)
	wantMoves(t, opened(t, data), castles, "O-O:1")
}

func TestCastlingAndPromotionCodes(t *testing.T) {
	for move, want := range map[string]moveCode{"O-O": 0x0107, "O-O-O": 0x0100, "b8=N": 0x1c79, "b8=Q": 0x4c79} {
		game := played(t, "8/1P4k1/8/8/8/8/8/R3K2R w KQ -", move)
		var builder Builder
		builder.Add(game, board.WhiteWins)
		data := built(&builder)
		if got := decodeRecord(data).move; got != want {
			t.Errorf("%s is written %04x, want %04x", move, got, want)
		}
		game.Undo()
		wantMoves(t, opened(t, data), game, move+":4")
	}
}

func TestPickFollowsTheWeightsOfLegalMoves(t *testing.T) {
	start := board.Start()
	k := keyOf(&start, board.NoSquare)
	var data []byte
	for _, r := range []record{
		{k, squaresCode(board.A2, board.A3), 0},
		{k, squaresCode(board.E2, board.E5), 900},
		{k, squaresCode(board.D2, board.D4), 1},
		{k, squaresCode(board.E2, board.E4), 2},
		{k, squaresCode(board.E2, board.E4), 1},
	} {
		data = r.appendTo(data)
	}
	wantMoves(t, opened(t, data), board.NewGame(start), "e4:3 d4:1 a3:0")

	b, random, picks := &Book{data: data}, rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range 4000 {
		move, _ := b.Pick(&start, random)
		picks[move.String()]++
	}
	if len(picks) != 2 || picks["e2e4"] < 2900 || picks["e2e4"] > 3100 {
		t.Errorf("picked %v", picks)
	}
	if move, ok := opened(t, data[:2*recordSize]).Pick(&start, nil); ok {
		t.Errorf("picked %v, which is illegal or has no weight", move)
	}
}

func TestBuilderWeighsByResultForBothColours(t *testing.T) {
	builder := Builder{Plies: 6}
	builder.Add(played(t, board.StartFEN, "e4 e5 Nf3 Nc6 Bb5 a6 Ba4"), board.WhiteWins)
	builder.Add(played(t, board.StartFEN, "e4 c5"), board.Draw)
	builder.Add(played(t, board.StartFEN, "Nf3 Nf6 Ng1 Ng8 Nf3"), board.NoResult)
	b := opened(t, built(&builder))
	wantMoves(t, b, played(t, board.StartFEN, ""), "e4:6 Nf3:2")
	wantMoves(t, b, played(t, board.StartFEN, "e4"), "c5:2 e5:1")
	wantMoves(t, b, played(t, board.StartFEN, "Nf3 Nc6 e4 e5 Bb5"), "a6:1")
	wantMoves(t, b, played(t, board.StartFEN, "e4 e5 Nf3 Nc6 Bb5 a6"), "")

	builder.MinGames = 2
	wantMoves(t, opened(t, built(&builder)), played(t, board.StartFEN, ""), "e4:6")
	if builder.Len() != 1 {
		t.Errorf("Len is %d", builder.Len())
	}
}

func TestLargeWeightsKeepTheirProportion(t *testing.T) {
	var builder Builder
	e4, d4 := played(t, board.StartFEN, "e4"), played(t, board.StartFEN, "d4")
	for range 30_000 {
		builder.Add(e4, board.WhiteWins)
		builder.Add(d4, board.Draw)
	}
	wantMoves(t, opened(t, built(&builder)), played(t, board.StartFEN, ""), "e4:65535 d4:32767")
}

func TestOpenNamesWhatIsWrong(t *testing.T) {
	sound := Default().data
	paths := map[string]string{
		"":             filepath.Join(t.TempDir(), "missing.bin"),
		"folder":       t.TempDir(),
		"empty":        saved(t, nil),
		"cut short":    saved(t, sound[:100]),
		"no moves":     saved(t, make([]byte, 1600)),
		"out of order": saved(t, slices.Concat(sound[160:], sound[:160])),
		"is text":      saved(t, []byte("1. e4 e5 2. Nf3\n")),
	}
	if _, err := os.Stat("/dev/null"); err == nil {
		paths["not an ordinary file"] = "/dev/null"
	}
	for want, path := range paths {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABookThatVanishesHasNoMoves(t *testing.T) {
	b := opened(t, Default().data)
	os.Remove(b.path)
	wantMoves(t, b, played(t, board.StartFEN, ""), "")
}

func TestDefaultHoldsEveryMainLine(t *testing.T) {
	for _, line := range openings.Lines() {
		p := board.Start()
		for _, move := range line.Moves {
			found := false
			for _, entry := range Default().Moves(&p) {
				found = found || entry.Move == move && entry.Weight > 0
			}
			if !found {
				t.Fatalf("%s: %s is missing", line.Name, p.SAN(move))
			}
			p = p.Play(move)
		}
	}
}

// FuzzBook checks that any bytes give only legal moves, whether or not they would pass Open.
func FuzzBook(f *testing.F) {
	game := played(f, "r3k2r/1P1p4/8/4P3/8/8/8/R3K2R b KQkq -", "d5 exd6 O-O bxa8=N Kg7 O-O-O")
	var builder Builder
	builder.Add(game, board.Draw)
	f.Add(built(&builder))
	f.Fuzz(func(t *testing.T, data []byte) {
		if count := len(data) / recordSize; checkRecords(bytes.NewReader(data), count) == nil && count == 0 {
			t.Fatal("an empty book passed")
		}
		b, p := &Book{data: data}, *game.Start()
		for _, next := range game.Moves() {
			for _, entry := range b.Moves(&p) {
				if !p.IsLegal(entry.Move) {
					t.Fatalf("%s is illegal in %s", entry.Move, p.FEN())
				}
			}
			if move, ok := b.Pick(&p, nil); ok && !p.IsLegal(move) {
				t.Fatalf("picked %s in %s", move, p.FEN())
			}
			p = p.Play(next)
		}
	})
}

func BenchmarkMoves(b *testing.B) {
	start := board.Start()
	for b.Loop() {
		Default().Moves(&start)
	}
}

func ExampleBook_Moves() {
	start := board.Start()
	for _, entry := range Default().Moves(&start)[:2] {
		fmt.Println(start.SAN(entry.Move))
	}
	// Output:
	// e4
	// d4
}
