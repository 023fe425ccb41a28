package syzygy

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"precept/board"
)

// checkAgainstMoves checks that a position's result and distance follow from those after its moves.
func checkAgainstMoves(t *testing.T, s *shelf, p *board.Position) {
	t.Helper()
	result, hasResult := s.WDL(p)
	plies, hasPlies := s.DTZ(p)
	moves, hasMoves := s.Rank(board.NewGame(*p))
	if !hasResult || !hasPlies || !hasMoves {
		t.Fatalf("%s: no answer; %q", p.FEN(), s.warnings)
	}
	best := RankedMove{Result: Loss * WDL(count(p.InCheck())), Distance: count(p.InCheck())}
	if len(moves) > 0 {
		best = moves[0]
	}
	if best.Result != result || abs(best.Distance*result.sign()-plies) > 1 {
		t.Fatalf("%s: %v in %d, but the best move is %v", p.FEN(), result, plies, best)
	}
}

func TestBuiltTables(t *testing.T) {
	_, forms := rookFiles()
	for form := range forms {
		s, random := rookTables(t, form), rand.New(rand.NewPCG(5, 6))
		for range 200 {
			checkAgainstMoves(t, s, randomPosition(random, rookMaterial))
		}
		rounding := count(form == "losses in moves")
		for fen, want := range map[string]int{
			"8/8/8/8/2k5/8/6R1/6K1 w - -": 29 - rounding, rookLoses: -30 + rounding,
			"6k1/6r1/8/2K5/8/8/8/8 w - -": -30 + rounding,
			"7k/8/6K1/8/8/8/8/R7 w - -":   1, "R6k/8/6K1/8/8/8/8/8 b - -": -1,
			"7k/6R1/8/8/8/8/8/K7 b - -": 0, "7k/6R1/6K1/8/8/8/8/8 b - -": 0, "7k/8/8/8/8/8/8/K7 b - -": 0,
		} {
			if got, ok := s.DTZ(mustPosition(t, fen)); got != want || !ok {
				t.Errorf("%s, %s: got %d, %t, want %d", form, fen, got, ok, want)
			}
		}
		if _, ok := s.WDL(mustPosition(t, "4k3/8/8/8/8/8/8/4K2R w K -")); ok {
			t.Error("answered with a right to castle")
		}
	}
}

// A file in whole moves must give the same result as one in plies, to the very last ply.
func TestTheFiftyMoveRuleIsExact(t *testing.T) {
	exact, random := rookTables(t, "wins in plies, mapped"), rand.New(rand.NewPCG(7, 8))
	for _, s := range []*shelf{rookTables(t, "wins in moves"), rookTables(t, "losses in moves")} {
		for range 12 {
			p := randomPosition(random, rookMaterial)
			want, _ := exact.WDL(p)
			plies, _ := exact.DTZ(p)
			if want == Draw || !p.HasLegalMove() {
				continue
			}
			for late, want := range []WDL{want, want.spoiled()} {
				p = mustPosition(t, fmt.Sprintf("%s %d 1", strings.Join(strings.Fields(p.FEN())[:4], " "), fiftyMoves-abs(plies)+late))
				moves, _ := s.Rank(board.NewGame(*p))
				if got, ok := s.Result(p); got != want || !ok || moves[0].Result != want {
					t.Errorf("%s: got %v, %t and %v, want %v", p.FEN(), got, ok, moves[0], want)
				}
			}
		}
	}
	if got, _ := exact.Result(mustPosition(t, "R6k/8/6K1/8/8/8/8/8 b - - 100 1")); got != Loss {
		t.Errorf("mate on the hundredth ply is a %v", got)
	}
}

func rankAfter(t *testing.T, s *shelf, fen, played string) map[string]RankedMove {
	t.Helper()
	game := board.NewGame(*mustPosition(t, fen))
	for text := range strings.FieldsSeq(played) {
		if m, err := game.Position().ParseMove(text); err != nil || game.Play(m) != nil {
			t.Fatal(err)
		}
	}
	moves, _ := s.Rank(game)
	bySAN := map[string]RankedMove{}
	for _, m := range moves {
		bySAN[game.Position().SAN(m.Move)] = m
	}
	return bySAN
}

func TestRankKnowsRepetitions(t *testing.T) {
	s := rookTables(t, "wins in moves")
	for _, c := range []struct {
		fen, played, move string
		want              WDL
	}{
		{rookLoses, "Kc5 Rh2 Kc4", "Rg2", Win},
		{rookLoses, "Kc5 Rh2 Kc4 Rg2 Kc5 Rh2 Kc4", "Rg2", Draw},
		{rookLoses, "Kc5 Rh2 Kc4 Rg2 Kc5 Rh2 Kc4", "Rf2", Win},
		{rookLoses, "Kc5 Rh2 Kc4 Rg2 Kc5 Rf2 Kb4 Rg2", "Kc5", Draw},
		{rookLoses, "Kc5 Rh2 Kc4 Rg2 Kc5 Rf2 Kb4", "Rg2", Draw}, // Kc5 would follow
	} {
		if got := rankAfter(t, s, c.fen, c.played)[c.move]; got.Result != c.want || got.Move == board.NoMove {
			t.Errorf("%s %s: got %v, want %v", c.played, c.move, got, c.want)
		}
	}
}

func TestResultsWithoutDistances(t *testing.T) {
	wdl, _ := rookFiles()
	s := open(t, folderWith(t, map[string][]byte{"KRvK.rtbw": wdl}))
	moves := rankAfter(t, s, "7k/8/6K1/8/8/8/8/R7 w - - 10 1", "")
	if mate, slow := moves["Ra8#"], moves["Ra2"]; mate.Result != Win || mate.Distance != 1 || slow.Result != Win || slow.Distance != 0 {
		t.Errorf("got %v and %v", mate, slow)
	}
	if result, ok := s.Result(mustPosition(t, rookLoses+" 10 1")); ok {
		t.Errorf("got %v, with no way to know that it comes in time", result)
	}
	s.warned(t, "KRvK.rtbz is missing")
}

// uniform writes a WDL file in which each side to move always has the same result.
func uniform(letters string, white, black WDL, order ...int) []byte {
	list, m := listOf(letters)
	var drafts []draft
	for range pawnFiles(m) {
		for _, result := range []WDL{white, black} {
			drafts = append(drafts, draft{list: list, order: order, values: []int{int(result - Loss)}})
		}
	}
	return encode(wdlFile, m, drafts...)
}

func TestEnPassant(t *testing.T) {
	for _, c := range []struct {
		name, fen         string
		stored, after, is WDL // for White: without the capture, after it, and in truth
	}{
		{"the only move", "8/8/k7/Pp6/8/8/5q2/7K w - b6", Draw, Loss, Loss},
		{"worse than another move", "8/8/k7/Pp6/8/8/4q3/7K w - b6", Draw, Loss, Draw},
		{"better than the others", "8/8/8/Pp6/8/k7/4q3/7K w - b6", Loss, CursedWin, CursedWin},
	} {
		s := open(t, folderWith(t, map[string][]byte{
			"KQPvKP.rtbw": uniform("pPKQk", Draw, c.stored, 0, 1),
			"KQvKP.rtbw":  uniform("pKQk", -c.after, Draw, 0),
			"KQvK.rtbw":   uniform("KQk", Win, Loss, 0),
		}))
		if got, ok := s.WDL(mustPosition(t, c.fen)); got != c.is || !ok {
			t.Errorf("%s: got %v, %t, want %v; %q", c.name, got, ok, c.is, s.warnings)
		}
	}
}

func TestProbesDoNotAllocate(t *testing.T) {
	s := rookTables(t, "wins in moves")
	positions := []*board.Position{mustPosition(t, rookLoses), mustPosition(t, "7k/6R1/8/8/8/8/8/K7 b - -")}
	if n := testing.AllocsPerRun(10, func() {
		for _, p := range positions {
			s.WDL(p)
			s.DTZ(p)
			s.Result(p)
		}
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestRealTablesAgreeWithThemselves(t *testing.T) {
	s, random := realTables(t), rand.New(rand.NewPCG(9, 10))
	for _, m := range s.complete() {
		for range 60 {
			checkAgainstMoves(t, s, randomPosition(random, m))
		}
	}
	s.warned(t)
}

// The values are python-chess's.
func TestRealPositions(t *testing.T) {
	s := realTables(t)
	for _, c := range []struct {
		name, fen string
		result    WDL
		plies     int
	}{
		{"bishop and knight", "8/8/8/4k3/8/8/8/KBN5 w - -", Win, 58},
		{"queen against rook", "8/8/8/3rk3/8/8/8/K6Q b - -", Loss, -56},
		{"two like men", "8/8/8/8/2k5/8/R5R1/6K1 b - -", Loss, -8},
		{"a symmetric table", "8/8/4k3/6p1/8/8/1P6/1K6 b - -", Win, 1},
		{"a rook's promotion", "8/k1P5/2K5/8/8/8/8/8 w - -", Win, 1},
		{"Saavedra", "8/8/1KP5/3r4/8/8/8/k7 w - -", Win, 1},
		{"the wrong bishop", "7k/8/6KP/8/8/8/4B3/8 w - -", Draw, 0},
		{"en passant wins", "8/8/8/Pp6/8/8/8/K1k5 w - b6 0 1", Win, 1},
		{"en passant saves", "8/8/k7/Pp6/8/8/8/4K3 w - b6 0 1", Draw, 0},
	} {
		p := mustPosition(t, c.fen)
		for _, p := range []board.Position{*p, p.Mirror()} {
			result, _ := s.WDL(&p)
			if plies, ok := s.DTZ(&p); result != c.result || plies != c.plies || !ok {
				t.Errorf("%s: %v in %d, want %v in %d", c.name, result, plies, c.result, c.plies)
			}
		}
	}
}

func benchmarkProbe(b *testing.B, probe func(*Tables, *board.Position)) {
	s, random := realTables(b), rand.New(rand.NewPCG(11, 12))
	materials, positions := s.complete(), make([]*board.Position, 1<<14)
	for i := range positions {
		positions[i] = randomPosition(random, materials[i%len(materials)])
		probe(s.Tables, positions[i])
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		probe(s.Tables, positions[i%len(positions)])
	}
}

func BenchmarkWDL(b *testing.B) { benchmarkProbe(b, func(t *Tables, p *board.Position) { t.WDL(p) }) }
func BenchmarkDTZ(b *testing.B) { benchmarkProbe(b, func(t *Tables, p *board.Position) { t.DTZ(p) }) }
