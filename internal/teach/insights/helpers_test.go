package insights

import (
	"fmt"
	"io"
	"iter"
	"strings"
	"testing"

	"precept/internal/format/pgn"
)

var quick = Options{Nodes: 3000, Workers: 2}

// written is a game in PGN. Each further tag is given as it is written.
func written(white, black, moves string, tags ...string) string {
	return fmt.Sprintf("[White %q]\n[Black %q]\n%s\n\n%s\n\n", white, black, strings.Join(tags, "\n"), moves)
}

func gamesIn(text string) iter.Seq2[*pgn.Game, error] {
	return func(yield func(*pgn.Game, error) bool) {
		for reader := pgn.NewReader(strings.NewReader(text), "games.pgn"); ; {
			if game, err := reader.Next(); err == io.EOF || !yield(game, err) {
				return
			}
		}
	}
}

func collect(t *testing.T, text, player string) *Collection {
	t.Helper()
	c, err := Collect(gamesIn(text), player)
	if err != nil || len(c.Broken) > 0 {
		t.Fatal(err, c.Broken)
	}
	return c
}

// club has two players with a weakness each. Ada walks into knight forks and Bo into mates,
// and each also hangs a piece now and then.
var club = written("Ada", "X1", "1. Rd1 Ne2+ 2. Kf1 Nxc3 0-1", `[FEN "3r2k1/5ppp/8/8/3n4/2Q5/5PPP/R5K1 w - - 0 1"]`) +
	written("Ada", "X2", "1. h3 Nc2+ 2. Kd2 Nxa1 0-1", `[FEN "6k1/pp3ppp/8/8/1n6/8/PP3PPP/R3K3 w - - 0 1"]`) +
	written("X3", "Ada", "1... h6 2. Nc7+ Kd7 3. Nxa8 1-0", `[FEN "r3k3/pp3ppp/8/1N6/8/8/PP3PPP/6K1 b - - 0 1"]`) +
	written("Ada", "X4", "1. a3 Nf2+ 2. Kg1 Nxd1 0-1", `[FEN "6k1/pp3ppp/8/8/6n1/8/PP4PP/3R3K w - - 0 1"]`) +
	written("X5", "Ada", "1... a6 2. Nf7+ Kg8 3. Nxd8 1-0", `[FEN "3r3k/pp4pp/8/6N1/8/8/PP3PPP/6K1 b - - 0 1"]`) +
	strings.Repeat(written("Ada", "X6", "1. e4 e5 2. Ba6 bxa6 0-1"), 3) +
	written("Bo", "X7", "1. f3 e5 2. g4 Qh4# 0-1") +
	written("X8", "Bo", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0") +
	written("X9", "Bo", "1. e4 e5 2. Bc4 Bc5 3. Qf3 Nc6 4. Qxf7# 1-0") +
	written("X10", "Bo", "1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0") +
	strings.Repeat(written("X11", "Bo", "1. e4 e5 2. Nf3 Ba3 3. Nxa3 1-0"), 3)
