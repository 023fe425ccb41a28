package search

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"precept/board"
	"precept/eval"
	"precept/syzygy"
)

func engineWithTables(t *testing.T, folder string) (*Engine, *syzygy.Tables) {
	t.Helper()
	tables := syzygy.Open(folder, nil)
	t.Cleanup(tables.Close)
	e := mustEngine(t)
	e.SetTablebases(Tablebases{Tables: tables})
	return e, tables
}

func realTables(t *testing.T) string {
	t.Helper()
	folder := os.Getenv("PRECEPT_SYZYGY")
	if folder == "" {
		t.Skip("set PRECEPT_SYZYGY to a folder with the tables of three and four men")
	}
	return folder
}

// rookTable writes a KRvK.rtbw in which the rook always wins. With captures tried first, only stalemates are wrong.
func rookTable(t *testing.T) string {
	t.Helper()
	data := make([]byte, 80)
	copy(data, "\x71\xe8\x23\x5d\x31\x00\xee\x66\x44\x00\x80\x04\x80\x00")
	copy(data[64:], "\xd7\xa9\x37\x9a\xed\x67\x7e\x8b\xe9\x3e\x3a\xdc\xd0\x4c\xf2\x28") // the checksum
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "KRvK.rtbw"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func isTablebaseWin(s eval.Score) bool { return s > 0 && s.IsDecisive() && !s.IsMate() }

func TestTablebasesInTheTree(t *testing.T) {
	engine, tables := engineWithTables(t, rookTable(t))
	game := mustGame(t, "8/8/8/3k4/8/8/n6R/6K1 w - -", "")
	for _, c := range []struct {
		name   string
		tables Tablebases
		limits Limits
		used   bool
	}{
		{"a capture into the tables", Tablebases{Tables: tables}, Limits{Depth: 5}, true},
		{"too shallow to probe", Tablebases{Tables: tables, ProbeDepth: 50}, Limits{Depth: 5}, false},
		{"too many men", Tablebases{Tables: tables, MaxMen: 2}, Limits{Depth: 5}, false},
		{"a level", Tablebases{Tables: tables}, Limits{Elo: MaxElo, Seed: 1}, false},
		{"no tables", Tablebases{}, Limits{Depth: 5}, false},
	} {
		engine.SetTablebases(c.tables)
		report := engine.Search(t.Context(), game, c.limits, nil)
		if score := report.Lines[0].Score; isTablebaseWin(score) != c.used || report.TablebaseHits > 0 != c.used {
			t.Errorf("%s: score %d after %d hits", c.name, score, report.TablebaseHits)
		}
	}
}

func TestAStopIsNoticedAfterEachProbe(t *testing.T) {
	_, tables := engineWithTables(t, rookTable(t))
	w, f := frameAfter(t, "8/8/8/3k4/8/8/n6R/6K1 w - -", "Rxa2")
	w.prober.tables, w.prober.maxMen = tables, 3
	ctx, stop := context.WithCancel(t.Context())
	stop()
	w.ctx, w.nextPoll = ctx, pollNodes
	if _, known := w.probeTablebases(&node{frame: f, alpha: 0, beta: 1, depth: 1}); !known || !w.interrupted(f) {
		t.Errorf("known is %v, and stopped %v", known, w.stopped)
	}
}

func TestTablebasesHideNoMate(t *testing.T) {
	engine, _ := engineWithTables(t, rookTable(t))
	for fen, want := range map[string]eval.Score{
		"n6k/8/6K1/8/8/8/8/R7 w - -": eval.Mate - 1, // by a capture into the tables
		"7k/8/5K2/8/8/8/8/R7 w - -":  eval.Mate - 3,
		"7k/8/6K1/8/8/8/8/R7 b - -":  2 - eval.Mate,
	} {
		if line := engine.Search(t.Context(), mustGame(t, fen, ""), Limits{Depth: 8}, nil).Lines[0]; line.Score != want {
			t.Errorf("%s: got %v, want %v", fen, line.Score, want)
		}
	}
}

func TestTablebasesAtTheRoot(t *testing.T) {
	engine, tables := engineWithTables(t, realTables(t))
	const onlyOpposition = "8/4k3/8/8/4K3/8/4P3/8 b - -"
	const opposition = "8/8/4k3/8/4K3/8/4P3/8 w - -"
	for _, c := range []struct {
		name, fen, only, want string
		limits                Limits
		results               string // of the lines: w, d, l or m(ate)
	}{
		{"a spare pawn move wins", opposition, "", "e3", Limits{Depth: 1}, "w"},
		{"searchmoves", opposition, "Kd3", "Kd3", Limits{Depth: 3}, "d"},
		{"lost", onlyOpposition, "", "", Limits{Depth: 1}, "l"},
		{"MultiPV", "8/8/8/8/8/2k5/1R6/7K w - -", "Rb8 Rb3+ Rh2 Kg1", "", Limits{Depth: 4, Lines: 4}, "wwdd"},
		{"too late for the fifty moves", "8/8/8/4k3/8/8/8/KBN5 w - - 90 100", "", "", Limits{Depth: 2}, "d"},
		{"a mate comes before a pawn move", "7k/8/5K2/8/8/8/P7/R7 w - -", "", "", Limits{Depth: 8}, "m"},
		{"stopped at once", "8/8/8/8/8/2k5/1R6/7K w - -", "", "", Limits{Nodes: 1}, "w"},
	} {
		game := mustGame(t, c.fen, "")
		for _, text := range strings.Fields(c.only) {
			c.limits.Moves = append(c.limits.Moves, mustGame(t, c.fen, text).Moves()[0])
		}
		report := engine.Search(t.Context(), game, c.limits, nil)
		results := ""
		for _, line := range report.Lines {
			playOut(t, game, line)
			switch {
			case line.Score.IsMate():
				results += "m"
			case line.Score.IsDecisive():
				results += string("lw"[count(line.Score > 0)])
			case line.Score >= -1 && line.Score <= 1:
				results += "d"
			}
		}
		best := game.Position().SAN(report.Best())
		if results != c.results || c.want != "" && best != c.want || report.TablebaseHits == 0 {
			t.Errorf("%s: %s with results %q after %d hits", c.name, best, results, report.TablebaseHits)
		}
	}

	engine.SetTablebases(Tablebases{Tables: tables, IgnoreFiftyMoves: true})
	late := mustGame(t, "8/8/8/4k3/8/8/8/KBN5 w - - 90 100", "")
	if score := engine.Search(t.Context(), late, Limits{Depth: 2}, nil).Lines[0].Score; !isTablebaseWin(score) {
		t.Errorf("with the rule off, the score is %d", score)
	}
	if hits := engine.Search(t.Context(), mustGame(t, "4k3/8/8/8/8/8/8/4K2R w K -", ""), Limits{Depth: 3}, nil).TablebaseHits; hits != 0 {
		t.Errorf("%d hits with a right to castle", hits)
	}
}

// However the search is cut short, it must keep the win and shorten it.
func TestTablebaseWinsAreWon(t *testing.T) {
	engine, tables := engineWithTables(t, realTables(t))
	if err := engine.SetThreads(2); err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, fen := range []string{
		"8/8/8/4k3/8/8/8/KBN5 w - - 30 1", "8/8/8/3rk3/8/8/8/K6Q w - - 0 1", "8/8/8/4k3/8/8/1P4P1/K7 w - - 99 1",
	} {
		game := mustGame(t, fen, "")
		for game.Outcome().Ending == board.NotOver {
			ranked, _ := tables.Rank(game)
			move := ranked[0].Move
			if game.Position().Turn() == board.White {
				limits := Limits{Depth: 1 + random.IntN(5), Nodes: 1 + random.Uint64N(600), Lines: 1 + random.IntN(3)}
				report := engine.Search(t.Context(), game, limits, nil)
				move = report.Best()
				chosen := ranked[slices.IndexFunc(ranked, func(m syzygy.RankedMove) bool { return m.Move == move })]
				if chosen.Result != syzygy.Win || chosen.Distance > ranked[0].Distance && !report.Lines[0].Score.IsMate() {
					t.Fatalf("%s: played %v, when %v was best", game.Position().FEN(), chosen, ranked[0])
				}
			}
			if err := game.Play(move); err != nil {
				t.Fatal(err)
			}
		}
		if outcome := game.Outcome(); outcome.Result != board.WhiteWins {
			t.Errorf("%s ended by %s", fen, outcome.Ending)
		}
	}
}

func TestResultsAloneWinARookEnding(t *testing.T) {
	engine, _ := engineWithTables(t, rookTable(t))
	game := mustGame(t, "8/8/8/8/8/2k5/1R6/7K w - -", "")
	for game.Outcome().Ending == board.NotOver {
		if err := game.Play(engine.Search(t.Context(), game, Limits{Nodes: 20_000}, nil).Best()); err != nil {
			t.Fatal(err)
		}
	}
	if outcome := game.Outcome(); outcome.Result != board.WhiteWins {
		t.Errorf("the game ended by %s", outcome.Ending)
	}
}
