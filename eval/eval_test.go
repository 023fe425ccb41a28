package eval

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unsafe"

	"precept/board"
	"precept/internal/engine/term"
)

func mustFEN(t testing.TB, fen string) *board.Position {
	t.Helper()
	if !strings.Contains(fen, " ") {
		fen += " w"
	}
	if strings.Count(fen, " ") == 1 {
		fen += " - -"
	}
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	return &p
}

// eachRandomMove plays seeded random games, half of them Chess960, down to their last pieces.
func eachRandomMove(games int, visit func(before *board.Position, m board.Move, after *board.Position)) {
	random := rand.New(rand.NewPCG(5, 5))
	for game := range games {
		p := board.Start()
		if game%2 == 1 {
			p, _ = board.Start960(random.IntN(960))
		}
		for ply := 0; ply < 300 && p.HasLegalMove(); ply++ {
			moves := p.LegalMoves()
			m := moves[random.IntN(len(moves))]
			if last := moves[len(moves)-1]; last.IsCastle() {
				m = last
			}
			next := p.Play(m)
			visit(&p, m, &next)
			p = next
		}
	}
}

func TestShortcutsGiveTheSameScore(t *testing.T) {
	evaluator, trace := new(Evaluator), new(term.Trace)
	eachRandomMove(60, func(before *board.Position, m board.Move, p *board.Position) {
		tally := NewTally(before).After(before, m, p)
		if tally != NewTally(p) {
			t.Fatalf("%s: the tally is wrong after %s", before.FEN(), m)
		}
		if plain, cached, traced := Evaluate(p), evaluator.Evaluate(p, tally), Follow(p, trace); plain != cached || plain != traced {
			t.Fatalf("%s: %d plain, %d cached, %d traced", p.FEN(), plain, cached, traced)
		}
	})
}

func TestExplanationAddsUpAndMirrors(t *testing.T) {
	check := func(p *board.Position) {
		mirror := p.Mirror()
		explanation, mirrored := Explain(p), Explain(&mirror)
		if explanation.Score != Evaluate(p)*Score(1-2*int(p.Turn())) || mirrored.Score != -explanation.Score || len(mirrored.Rows) != len(explanation.Rows) {
			t.Fatalf("%s: evaluates to %d, explained as %d, mirrored %d", p.FEN(), Evaluate(p), explanation.Score, mirrored.Score)
		}
		var sum, material Score
		for i, row := range explanation.Rows {
			if other := mirrored.Rows[i]; other.ID != row.ID || other.Score != -row.Score || other.Side == row.Side {
				t.Fatalf("%s: %+v mirrors to %+v", p.FEN(), row, other)
			}
			if strings.ContainsAny(row.Text, "{}") || strings.HasSuffix(row.Text, " ") || strings.Contains(row.Text, "  ") {
				t.Fatalf("%s: a gap in %q", p.FEN(), row.Text)
			}
			for _, s := range row.Squares {
				if p.PieceAt(s) == board.NoPiece {
					t.Fatalf("%s: %+v names an empty square", p.FEN(), row)
				}
			}
			sum += row.Score
			material += row.Score * Score(one(row.ID == "material"))
		}
		if sum != explanation.Score || material != classicalLead(p) {
			t.Fatalf("%s: the rows sum to %d of %d, with material %d", p.FEN(), sum, explanation.Score, material)
		}
	}
	check(mustFEN(t, "6rk/6rr/QQQQQQ2/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK b"))
	visited := 0
	eachRandomMove(30, func(_ *board.Position, _ board.Move, p *board.Position) {
		if visited++; visited%5 == 0 {
			check(p)
		}
	})
}

func classicalLead(p *board.Position) (lead Score) {
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		lead += Score((p.Pieces(board.White, kind).Count() - p.Pieces(board.Black, kind).Count()) * kind.Value())
	}
	return lead
}

// An entry that straddles two cache lines is only half prefetched.
func TestPawnEntriesFillCacheLines(t *testing.T) {
	var e Evaluator
	if size, offset := unsafe.Sizeof(e.pawns[0]), unsafe.Offsetof(e.pawns); size%64 != 0 || offset%64 != 0 {
		t.Errorf("entries of %d bytes begin at byte %d", size, offset)
	}
}

func TestCensusTellsMaterialApart(t *testing.T) {
	type material [16][2]int // by piece, and for a bishop by the colour of its square
	seen := map[census]material{}
	eachRandomMove(60, func(_ *board.Position, _ board.Move, p *board.Position) {
		var counts material
		for _, s := range p.Occupied().Squares() {
			counts[p.PieceAt(s)][one((p.ByType(board.Bishop)&board.LightSquares).Has(s))]++
		}
		key := NewTally(p).census
		if earlier, met := seen[key]; met && earlier != counts {
			t.Fatalf("%s has the census of other material, %v", p.FEN(), earlier)
		}
		seen[key] = counts
	})
}

func TestMaterialIsClassical(t *testing.T) {
	for i, want := range []int{100, 300, 300, 500, 900} {
		if got := term.Weights[term.Material(board.Pawn+board.PieceType(i))]; got != term.P(want, want) {
			t.Errorf("%s is worth %d and %d", board.Pawn+board.PieceType(i), got.Middle(), got.End())
		}
	}
}

func TestDrawnMaterialScoresNearZero(t *testing.T) {
	for name, fen := range map[string]string{
		"two knights":              "4k3/8/8/8/8/8/8/1N2K1N1",
		"a lone bishop":            "4k3/8/8/8/8/8/8/2B1K3",
		"knight against pawn":      "4k3/7p/8/8/8/8/8/1N2K3",
		"rook and knight v rook":   "r3k3/8/8/8/8/8/8/1N2K2R",
		"rook against bishop":      "2b1k3/8/8/8/8/8/8/4K2R",
		"the wrong bishop":         "7k/8/8/7P/7P/8/4B3/4K3",
		"a pawn that cannot queen": "4k3/8/8/4P3/4K3/8/8/8",
	} {
		if score := Evaluate(mustFEN(t, fen)); abs(score) > 40 {
			t.Errorf("%s scores %s", name, score)
		}
	}
	for name, fen := range map[string]string{
		"queen against rook": "r3k3/8/8/8/8/8/8/3QK3",
		"the right bishop":   "7k/8/8/7P/8/8/3B4/4K3",
		"bishop and knight":  "4k3/8/8/8/8/8/8/1NB1K3",
	} {
		if score := Evaluate(mustFEN(t, fen)); score < 300 {
			t.Errorf("%s scores only %s", name, score)
		}
	}
	same, opposite := Evaluate(mustFEN(t, "6k1/4bpp1/8/8/PP6/4B3/5PP1/6K1")), Evaluate(mustFEN(t, "6k1/3b1pp1/8/8/PP6/4B3/5PP1/6K1"))
	if opposite <= 0 || opposite > same*2/3 {
		t.Errorf("two pawns up scores %s with opposite bishops and %s without", opposite, same)
	}
}

func TestNetTightensTowardsTheBishopsCorner(t *testing.T) {
	// The bishop on c1 is dark, as are a1 and h8.
	if right, wrong := Evaluate(mustFEN(t, "7k/8/5K2/8/8/8/8/1NB5")), Evaluate(mustFEN(t, "k7/8/2K5/8/8/8/8/1NB5")); right <= wrong {
		t.Errorf("the bishop's corner scores %s, the other %s", right, wrong)
	}
}

func TestScoreText(t *testing.T) {
	for score, want := range map[Score]string{31: "+0.31", -100: "-1.00", Mate - 1: "#1", Mate - 3: "#2", 2 - Mate: "#-1", 1 - Mate: "#-1"} {
		if score.String() != want {
			t.Errorf("%d is written %s, want %s", int(score), score, want)
		}
	}
}

func TestChances(t *testing.T) {
	start, lastWin := board.Start(), -1
	for _, score := range []Score{-Mate, -300, -50, 0, 50, 300, Mate} {
		win, draw, loss := Chances(score, &start)
		otherWin, _, _ := Chances(-score, &start)
		if win+draw+loss != 1000 || min(win, draw, loss) < 0 || win <= lastWin || loss != otherWin {
			t.Errorf("%s gives %d %d %d", score, win, draw, loss)
		}
		lastWin = win
	}
}

func BenchmarkEvaluate(b *testing.B) {
	p := mustFEN(b, "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1")
	evaluator, tally := new(Evaluator), NewTally(p)
	for b.Loop() {
		evaluator.Evaluate(p, tally)
	}
}
