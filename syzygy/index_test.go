package syzygy

import (
	"math/rand/v2"
	"testing"

	"precept/board"
)

func mustLayout(t *testing.T, letters string, pawnFile int, order ...int) layout {
	t.Helper()
	list, m := listOf(letters)
	l, err := newLayout(m, list, order, pawnFile)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestTableNames(t *testing.T) {
	bySize, names := map[int]int{}, map[string]bool{}
	for _, m := range tableMaterials() {
		bySize[m.men()]++
		names[m.String()] = true
	}
	for men, want := range map[int]int{3: 5, 4: 30, 5: 110, 6: 365, 7: 1001} {
		if bySize[men] != want {
			t.Errorf("%d tables of %d men, want %d", bySize[men], men, want)
		}
	}
	for name, want := range map[string]bool{"KPPvKQ": true, "KQvKPP": false, "KQPvKRR": true, "KRRvKQP": false, "KBvKN": true, "KvK": false} {
		if names[name] != want {
			t.Errorf("%s is a table: %t", name, names[name])
		}
	}
}

func TestIndexExamples(t *testing.T) {
	for _, c := range []struct {
		layout      layout
		fen         string
		exchange    bool
		index, size uint64
	}{
		{mustLayout(t, "kKR", 0, 0), "8/8/8/8/2k5/8/6R1/6K1 b - -", false, 22491, 31332},
		{mustLayout(t, "kKRR", 0, 1), "8/8/8/8/2k5/8/R5R1/6K1 b - -", false, 611875, 462 * 1891},
		{mustLayout(t, "PpKk", 1, 3, 1), "8/8/4k3/6p1/8/8/1P6/1K6 b - -", true, 530243, 1066524},
		// Seven men need more than 32 bits.
		{mustLayout(t, "KkQRBnr", 0, 0), "4rnBR/6Q1/8/8/3K4/8/8/k7 w - -", false, 31332*61*60*59*58 - 38, 31332 * 61 * 60 * 59 * 58},
	} {
		index := c.layout.index(new(placementOf(mustPosition(t, c.fen), c.exchange)))
		if index != c.index || c.layout.size != c.size {
			t.Errorf("%s: %d of %d, want %d of %d", c.fen, index, c.layout.size, c.index, c.size)
		}
	}
	for pawns, want := range map[string]uint64{"P": 6, "PP": 180, "PPP": 2645, "PPPP": 25375, "PPPPP": 178696} {
		free := uint64(64 - len(pawns))
		if size := mustLayout(t, pawns+"Kk", 1, 0).size; size != want*free*(free-1) {
			t.Errorf("%s on the b-file: %d entries", pawns, size)
		}
	}
}

// symmetries returns a placement as it looks when the board is turned in each way that keeps the rules.
func symmetries(men placement) (all []placement) {
	turns := []symmetry{{0, false}, {flipFiles, false}}
	if men[board.Pawn]|men[board.NewPiece(board.Black, board.Pawn)] == 0 {
		turns = append(turns, symmetry{flipRanks, false}, symmetry{63, false})
		for _, y := range turns {
			turns = append(turns, symmetry{y.flip, true})
		}
	}
	for _, y := range turns {
		var turned placement
		for man, squares := range men {
			for ; squares != 0; squares = squares.Rest() {
				turned[man] |= y.of(squares.First()).Bitboard()
			}
		}
		all = append(all, turned)
	}
	return all
}

// Positions a move apart differ in one digit, so a wrong factor or digit soon gives two of them one index.
func TestOnlySymmetricPositionsShareAnIndex(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for letters, order := range map[string][]int{
		"RkK": {0}, "KkNN": {1}, "kKQQQQQ": {0}, "KkRRbbb": {1}, "qKkNNRb": {2},
		"PKk": {1}, "PPPPPkK": {2}, "ppPPPKk": {3, 0}, "PpRRKkq": {1, 4},
	} {
		_, m := listOf(letters)
		var layouts []layout
		for pawnFile := range pawnFiles(m) {
			layouts = append(layouts, mustLayout(t, letters, pawnFile, order...))
		}
		seen := map[[2]uint64]placement{}
		for range 200 {
			p := randomPosition(random, m)
			for _, move := range p.LegalMoves() {
				next := p.Play(move)
				if materialOf(&next) != materialOf(p) {
					continue
				}
				men, pawnFile := placementOf(&next, materialOf(p) != m), 0
				if m.hasPawns() {
					pawnFile = edgeDistance(leadingPawn(men[layouts[0].leaders[0]]))
				}
				place := [2]uint64{uint64(pawnFile), layouts[pawnFile].index(&men)}
				symmetric := seen[place] == placement{}
				for _, turned := range symmetries(men) {
					symmetric = symmetric || turned == seen[place]
				}
				if seen[place] = men; !symmetric || place[1] >= layouts[pawnFile].size {
					t.Fatalf("%s: %s has index %d of %d", letters, next.FEN(), place[1], layouts[pawnFile].size)
				}
			}
		}
	}
}

func TestThreeMenUseEveryIndex(t *testing.T) {
	l := mustLayout(t, "RkK", 0, 0)
	uses := make([]int, l.size)
	for n := range board.Square(64 * 64 * 64) {
		var men placement
		for i, man := range l.leaders {
			men[man] = (n >> (6 * i) & 63).Bitboard()
		}
		if (men[l.leaders[0]] | men[l.leaders[1]] | men[l.leaders[2]]).Count() == 3 {
			uses[l.index(&men)]++
		}
	}
	// Men on the diagonal look the same when the board is transposed.
	for index, n := range uses {
		if want := 8 - 4*count(index >= threeOnDiagonal); n != want {
			t.Fatalf("index %d stands for %d placements, want %d", index, n, want)
		}
	}
}

func TestKingPairs(t *testing.T) {
	for _, c := range [][3]board.Square{
		{board.B1, board.D1, 0}, {board.C1, board.A1, 58}, {board.A1, board.C1, 339},
		{board.D4, board.H7, 440}, {board.A1, board.C3, 441}, {board.D4, board.H8, 461},
	} {
		if digit := kingPairs[triangleNumbers[c[0]]][c[1]]; digit != uint16(c[2]) {
			t.Errorf("%v and %v: got %d, want %d", c[0], c[1], digit, uint16(c[2]))
		}
	}
}
