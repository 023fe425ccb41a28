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
var club = written("Ada", "X1", "1. h3 Ne2+ 2. Kh2 Nxc3 0-1", `[FEN "3r2k1/pp3pp1/7p/2p5/3n4/2Q5/PP3PPP/6K1 w - - 0 1"]`) +
	written("X2", "Ada", "1... h6 2. Ne7+ Kh7 3. Nxc6 1-0", `[FEN "6k1/pp3ppp/2q5/3N4/2P5/7P/PP3PP1/3R2K1 b - - 0 1"]`) +
	written("Ada", "X3", "1. Qd1 Nf2+ 2. Kg1 Nxd1 0-1", `[FEN "r5k1/pp3pp1/8/7p/6n1/8/PPQ3PP/7K w - - 0 1"]`) +
	written("X4", "Ada", "1... Qd8 2. Nf7+ Kg8 3. Nxd8 1-0", `[FEN "7k/ppq3pp/8/6N1/7P/8/PP3PP1/R5K1 b - - 0 1"]`) +
	strings.Repeat(written("Ada", "X6", "1. e4 e5 2. Ba6 bxa6 0-1"), 3) +
	written("Bo", "X7", "1. f3 e5 2. g4 Qh4# 0-1") +
	written("X8", "Bo", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0") +
	written("X9", "Bo", "1. e4 e5 2. Bc4 Bc5 3. Qf3 Nc6 4. Qxf7# 1-0") +
	written("X10", "Bo", "1. e4 c6 2. d4 d5 3. Nc3 dxe4 4. Nxe4 Nd7 5. Qe2 Ngf6 6. Nd6# 1-0") +
	strings.Repeat(written("X11", "Bo", "1. e4 e5 2. Nf3 Ba3 3. Nxa3 1-0"), 3)
