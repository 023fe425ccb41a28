package search

import (
	"context"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
)

const middlegame = "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N1BN2/PP2BPPP/R2Q1RK1 w - -"

func mustEngine(t testing.TB) *Engine {
	t.Helper()
	e, err := New()
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func mustGame(t testing.TB, fen, moves string) *board.Game {
	t.Helper()
	p, err := board.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	game := board.NewGame(p)
	for _, text := range strings.Fields(moves) {
		m, err := game.Position().ParseMove(text)
		if err != nil || game.Play(m) != nil {
			t.Fatal(err)
		}
	}
	return game
}

// playOut checks that a line is legal and stops by the end of the game, and returns how that stands.
func playOut(t *testing.T, game *board.Game, line Line) board.Outcome {
	t.Helper()
	game = game.Clone()
	for i, m := range line.Moves {
		if i > 0 && game.Outcome().Ending != board.NotOver {
			t.Fatalf("%v goes on after %s", line.Moves, game.Outcome().Ending)
		}
		if err := game.Play(m); err != nil || m == board.NullMove {
			t.Fatalf("%v: %v", line.Moves, err)
		}
	}
	return game.Outcome()
}

func TestFindsTheMove(t *testing.T) {
	engine := mustEngine(t)
	for _, c := range []struct{ name, fen, moves, want, score string }{
		{"mate in two by sacrifice", "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -", "", "Qg8+", "#2"},
		{"mate on the hundredth ply", "7k/8/6K1/8/8/8/8/R7 w - - 99 120", "", "Ra8#", "#1"},
		{"being mated", "7k/8/6K1/8/8/8/8/R7 b - -", "", "Kg8", "#-1"},
		{"a fork", "2q3k1/5ppp/8/3N4/8/8/5PPP/6K1 w - -", "", "Ne7+", ""},
		{"an underpromotion", "8/2q1P1k1/8/8/8/8/P7/K7 w - -", "", "e8=N+", ""},
		{"perpetual check", "6k1/6p1/5p2/7Q/8/8/qr4PP/rb5K w - -", "", "Qe8+", "+0.00"},
		{"a third repetition from the game", "6k1/8/8/8/8/q7/8/6NK w - -", "Nf3 Kf8 Ng1 Kg8 Nf3 Kf8 Ng1 Kg8", "Nf3", "+0.00"},
		{"fifty moves", "7k/8/8/8/8/8/1Q6/K7 b - - 98 120", "", "", "+0.00"},
		{"dead material", "7k/8/8/8/8/8/1r6/K6n w - -", "", "Kxb2", "+0.00"},
	} {
		engine.Clear()
		game := mustGame(t, c.fen, c.moves)
		r := engine.Search(t.Context(), game, Limits{Depth: 13}, nil)
		playOut(t, game, r.Lines[0])
		if got := game.Position().SAN(r.Best()); c.want != "" && got != c.want || c.score != "" && r.Lines[0].Score.String() != c.score {
			t.Errorf("%s: got %s %s, want %s %s", c.name, got, r.Lines[0].Score, c.want, c.score)
		}
	}
}

func TestSecondOccurrenceInTheGameIsNoDraw(t *testing.T) {
	game := mustGame(t, "6k1/8/8/8/8/q7/8/6NK w - -", "Nf3 Kf8 Ng1 Kg8")
	if r := mustEngine(t).Search(t.Context(), game, Limits{Depth: 8}, nil); r.Lines[0].Score > -300 {
		t.Errorf("a queen down scores %s", r.Lines[0].Score)
	}
}

func TestMateDistanceSurvivesTheTable(t *testing.T) {
	engine, game := mustEngine(t), mustGame(t, "8/8/8/8/7k/1R6/R7/2K5 w - -", "")
	left := eval.Mate
	for game.Outcome().Ending == board.NotOver {
		r := engine.Search(t.Context(), game, Limits{Depth: 16}, nil)
		plies := eval.Mate - max(r.Lines[0].Score, -r.Lines[0].Score)
		if !r.Lines[0].Score.IsMate() || plies >= left || int(plies) != len(r.Lines[0].Moves) || playOut(t, game, r.Lines[0]).Ending != board.Checkmate {
			t.Fatalf("%s: %s with %v, after a mate in %d plies", game.Position().FEN(), r.Lines[0].Score, r.Lines[0].Moves, left)
		}
		left = plies
		_ = game.Play(r.Best())
	}
}

func TestLongMatesGiveNoImpossibleScores(t *testing.T) {
	// A mate found after a null move must not come back as a huge ordinary score.
	engine, game := mustEngine(t), mustGame(t, "8/8/8/8/8/2K5/k7/1NB5 w - -", "")
	engine.Search(t.Context(), game, Limits{Nodes: 400_000}, nil)
	for i := range engine.table.buckets {
		for j := range bucketSize {
			score := eval.Score(int16(engine.table.buckets[i].entries[j] >> scoreShift))
			if !score.IsMate() && max(score, -score) > 5000 {
				t.Fatalf("the table holds a score of %s", score)
			}
		}
	}
}

func TestSearchCutShortClaimsNoFalseMate(t *testing.T) {
	// Most moves allow a capture that mates, but White is a queen up.
	engine := mustEngine(t)
	for _, fen := range []string{"r5k1/5ppp/8/8/8/7Q/5PPP/N5K1 w - -", "4r1k1/5ppp/8/1Q6/8/8/P4PPP/4B1K1 w - -"} {
		for nodes := range uint64(60) {
			engine.Clear()
			if r := engine.Search(t.Context(), mustGame(t, fen, ""), Limits{Nodes: nodes + 1}, nil); r.Lines[0].Score < -eval.MaxScore {
				t.Fatalf("%s: %d nodes claim %s", fen, nodes+1, r.Lines[0].Score)
			}
		}
	}
}

func TestEveryReportedLineIsPlayable(t *testing.T) {
	engine, random := mustEngine(t), rand.New(rand.NewPCG(3, 3))
	for round := range 4 {
		start, _ := board.Start960(random.IntN(960))
		game := board.NewGame(start)
		for game.Outcome().Ending == board.NotOver && len(game.Moves()) < 250 {
			check := func(r Report) {
				for _, line := range r.Lines {
					playOut(t, game, line)
				}
			}
			r := engine.Search(t.Context(), game, Limits{Nodes: 1 + random.Uint64N(1500), Lines: 1 + round%3}, check)
			check(r)
			if err := game.Play(r.Best()); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestOneThreadRepeatsExactly(t *testing.T) {
	game, used := mustGame(t, middlegame, ""), mustEngine(t)
	for _, limits := range []Limits{{Depth: 9}, {Nodes: 300}, {Nodes: 20_001}} {
		used.Search(t.Context(), mustGame(t, board.StartFEN, "e4"), Limits{Depth: 8}, nil)
		used.Clear()
		a, b := mustEngine(t).Search(t.Context(), game, limits, nil), used.Search(t.Context(), game, limits, nil)
		if a.Nodes != b.Nodes || !reflect.DeepEqual(a.Lines, b.Lines) || limits.Nodes > 0 && a.Nodes != limits.Nodes {
			t.Errorf("%+v: a fresh engine gives %+v, a cleared one %+v", limits, a, b)
		}
	}
}

func TestANodeLimitIsExactWhereverItFalls(t *testing.T) {
	game, engine := mustGame(t, middlegame, ""), mustEngine(t)
	for limit := uint64(3000); limit < 9000; limit += 37 {
		if r := engine.Search(t.Context(), game, Limits{Nodes: limit}, nil); r.Nodes != limit {
			t.Errorf("%d nodes, where the limit is %d", r.Nodes, limit)
		}
	}
}

func TestLinesAndMoves(t *testing.T) {
	engine, game := mustEngine(t), mustGame(t, middlegame, "")
	r := engine.Search(t.Context(), game, Limits{Depth: 7, Lines: 4}, nil)
	firsts := map[board.Move]bool{}
	for _, line := range r.Lines {
		firsts[line.Moves[0]] = true
	}
	if len(firsts) != 4 || !slices.IsSortedFunc(r.Lines, func(a, b Line) int { return int(b.Score - a.Score) }) {
		t.Errorf("want four different moves, best first: %+v", r.Lines)
	}

	allowed := game.Position().LegalMoves()[:2]
	r = engine.Search(t.Context(), game, Limits{Depth: 5, Lines: 9, Moves: allowed}, nil)
	if len(r.Lines) != 2 || !slices.Contains(allowed, r.Best()) {
		t.Errorf("want only %v: %+v", allowed, r.Lines)
	}
}

func TestMateLimit(t *testing.T) {
	engine := mustEngine(t)
	if r := engine.Search(t.Context(), mustGame(t, "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - -", ""), Limits{Mate: 2}, nil); r.Lines[0].Score.MateIn() != 2 || r.Lines[0].Depth > 4 {
		t.Errorf("want a stop at mate in two: %+v", r.Lines)
	}
	if r := engine.Search(t.Context(), mustGame(t, "4k3/4p3/8/8/8/8/4P3/4K3 w - -", ""), Limits{Mate: 1}, nil); r.Lines[0].Depth != 2 {
		t.Errorf("want it to give up where there is no mate: %+v", r.Lines)
	}
}

func TestFinishedAndCancelled(t *testing.T) {
	engine := mustEngine(t)
	for fen, want := range map[string]eval.Score{"R6k/8/6K1/8/8/8/8/8 b - -": -eval.Mate, "7k/5Q2/6K1/8/8/8/8/8 b - -": 0} {
		if r := engine.Search(t.Context(), mustGame(t, fen, ""), Limits{}, nil); r.Best() != board.NoMove || r.Lines[0].Score != want {
			t.Errorf("%s: %+v", fen, r)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := mustGame(t, middlegame, "")
	if r := engine.Search(ctx, game, Limits{}, nil); !game.Position().IsLegal(r.Best()) || r.Nodes > 2*pollNodes {
		t.Errorf("a cancelled search gives %+v", r)
	}
}

func TestThreadsShareASearch(t *testing.T) {
	engine, game := mustEngine(t), mustGame(t, middlegame, "")
	if err := engine.SetThreads(2); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := engine.Search(ctx, game, Limits{}, func(r Report) {
		if engine.workers[1].sharedNodes.Load() > 10_000 {
			cancel()
		}
	})
	playOut(t, game, r.Lines[0])
	if r.Nodes != engine.workers[0].nodes+engine.workers[1].nodes {
		t.Errorf("%d nodes are not the sum of both threads'", r.Nodes)
	}
}

func TestRefusedSizesKeepTheEngineWorking(t *testing.T) {
	engine := mustEngine(t)
	if engine.SetHash(0) == nil || engine.SetHash(MaxHashMB) == nil || engine.SetThreads(0) == nil {
		t.Error("an impossible size was accepted")
	}
	if r := engine.Search(t.Context(), mustGame(t, middlegame, ""), Limits{Depth: 4}, nil); r.Best() == board.NoMove {
		t.Error("no move")
	}
}

func TestNothingIsAllocatedPerNode(t *testing.T) {
	engine, game := mustEngine(t), mustGame(t, middlegame, "")
	allocations := func(nodes uint64) float64 {
		return testing.AllocsPerRun(2, func() { engine.Search(context.Background(), game, Limits{Nodes: nodes}, nil) })
	}
	if few, many := allocations(100), allocations(100_000); many > few {
		t.Errorf("100 nodes allocate %v times, and 100,000 nodes %v times", few, many)
	}
}

func BenchmarkSearch(b *testing.B) {
	engine, game := mustEngine(b), mustGame(b, middlegame, "")
	const nodes = 500_000
	for b.Loop() {
		engine.Clear()
		engine.Search(b.Context(), game, Limits{Nodes: nodes}, nil)
	}
	b.ReportMetric(nodes*float64(b.N)/b.Elapsed().Seconds(), "nodes/s")
}
