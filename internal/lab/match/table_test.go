package match

import (
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"precept/board"
	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
	"precept/syzygy"
)

// dialogue is a log that several engines may write to.
type dialogue struct {
	sync.Mutex
	text strings.Builder
}

func (d *dialogue) Write(p []byte) (int, error) {
	d.Lock()
	defer d.Unlock()
	return d.text.Write(p)
}

func (d *dialogue) count(text string) int { return strings.Count(d.text.String(), text) }

// run plays a match, and returns what it printed and logged.
func run(t *testing.T, config *Config) (report *Report, printed string, log *dialogue) {
	t.Helper()
	var out strings.Builder
	log = &dialogue{}
	config.Log = log
	report, err := Run(t.Context(), config, &out)
	if err != nil {
		t.Fatal(err)
	}
	return report, out.String(), log
}

func TestPonderingChangesNoMove(t *testing.T) {
	// A guesses B's moves rightly, and C's wrongly whenever C is greedy.
	newConfig := func() *Config {
		config := testConfig(tempPGN(t), 1, standin.Spec("ponderer"), standin.Spec("ponderer"), standin.Spec("greedy"))
		config.Players[1].Engine.SetOption(uciclient.Setting{Name: "Ponder", Value: "false"})
		config.Format = Gauntlet
		return config
	}
	plain, pondering := newConfig(), newConfig()
	plain.Players[0].Engine.SetOption(uciclient.Setting{Name: "Ponder", Value: "true"})
	if _, _, log := run(t, plain); log.count("go ponder") > 0 {
		t.Error("the option alone made an engine ponder")
	}
	pondering.Ponder = true
	_, printed, log := run(t, pondering)
	hits, stops := log.count("A(1) <- ponderhit\n"), log.count("A(1) <- stop\n")
	if hits == 0 || stops <= 4 || hits+stops != log.count("<- go ponder depth 1\n") ||
		log.count("A(1) <- setoption name Ponder value true") != 1 {
		t.Errorf("%d hits and %d stops for %d searches", hits, stops, log.count("go ponder"))
	}
	if !slices.Equal(digest(t, plain.PGN), digest(t, pondering.PGN)) || !strings.Contains(printed, "C will not ponder") {
		t.Errorf("the games differ, or there is no warning in %s", printed)
	}
}

func TestAnEngineThatPondersForEverLosesOnTime(t *testing.T) {
	t.Parallel()
	config := testConfig(tempPGN(t), 1, standin.Spec("deaf-ponderer"), standin.Spec())
	config.Ponder, config.Players[0].Limits = true, Limits{Search: uciclient.Limits{MoveTime: time.Second}}
	if report := mustRun(t, config); report.Players[0].Forfeits != (Forfeits{Time: 2}) {
		t.Errorf("%+v", report.Players)
	}
}

func TestTheLogHasBothSidesAndStandardError(t *testing.T) {
	_, _, log := run(t, testConfig(tempPGN(t), 1, standin.Spec("crash"), standin.Spec()))
	for text, want := range map[string]int{
		" A(1) <- uci\n": 2, " B(1) <- uci\n": 1, " B(1) -> id name Stand-in\n": 1, " A(1) !> panic: {out of range}\n": 2,
		" Table(1) round 1.2, B - A\n": 1, " Table(1) 1-0 {Black crashes": 1, " B(1) <- quit\n": 1,
	} {
		if got := log.count(text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
}

func TestAnEloWithNoEffectIsWarnedOf(t *testing.T) {
	limited, unlimited := standin.Spec("tunable"), standin.Spec("tunable")
	unlimited.Options = []uciclient.Setting{{Name: "uci_elo", Value: "1200"}}
	limited.Options = []uciclient.Setting{{Name: "UCI_Elo", Value: "1200"}, {Name: "UCI_LimitStrength", Value: "True"}}
	_, printed, _ := run(t, testConfig(tempPGN(t), 1, limited, unlimited, standin.Spec("tunable")))
	if !strings.HasPrefix(printed, "Warning: B plays at full strength") || strings.Count(printed, "Warning") != 1 {
		t.Error(printed)
	}
}

func TestTablebasesEndGames(t *testing.T) {
	tables := syzygy.Open(os.Getenv("PRECEPT_SYZYGY"), nil)
	defer tables.Close()
	if tables.MaxMen() < 4 {
		t.Skip("PRECEPT_SYZYGY names no folder of tablebases")
	}
	config := testConfig(tempPGN(t), 3, standin.Spec("greedy"), standin.Spec("greedy"))
	config.Book = readBook(t, `
		7k/8/8/8/8/8/r7/KQ6 w - - 0 1
		kq6/R7/8/8/8/8/8/7K b - - 0 1
		7k/7r/8/8/8/8/r7/KR6 w - - 0 1`)
	config.Shuffle, config.Resign, config.Tablebases = false, Rule{}, tables
	mustRun(t, config)
	for i, g := range readGames(t, config.PGN) {
		want := []board.Result{board.WhiteWins, board.BlackWins, board.Draw}[i/2]
		if g.Result != want || len(g.Moves) != 1 || !strings.HasSuffix(g.Moves[0].Comment, "by adjudication: SyzygyTB") {
			t.Errorf("%s: %v after %v", g.Start.FEN(), g.Result, g.Moves)
		}
	}
	late, _ := board.ParseFEN("8/8/3k4/8/8/8/8/KBN5 w - - 80 100")
	if got := tablebaseResult(tables, &late); got != board.Draw {
		t.Errorf("a win that comes after fifty moves gave %v", got)
	}
}
