package solve

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/format/epd"
	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
	"precept/syzygy"
)

func TestMain(m *testing.M) {
	standin.RunIfAsked()
	os.Exit(m.Run())
}

const position = "4k3/P7/8/3p4/4P3/8/8/4K2R w K - "

func TestJudge(t *testing.T) {
	for _, test := range []struct {
		operations, move string
		mate             int
		solved           bool
		points           int
		verdict          MateVerdict
	}{
		{"bm O-O exd5;", "exd5", 0, true, 0, ""},
		{"bm O-O exd5;", "e5", 0, false, 0, ""},
		{"am e5;", "e5", 0, false, 0, ""},
		{"am e5;", "Kd1", 0, true, 0, ""},
		{"dm 3;", "e5", 3, true, 0, MateExact},
		{"bm a8=Q+; dm 3;", "e5", 3, false, 0, MateExact},
		{"bm #3;", "e5", 4, false, 0, MateLonger},
		{"bm #3;", "e5", 2, false, 0, MateShorter},
		{"bm #3;", "e5", -3, false, 0, MateWrongSign},
		{"bm #3;", "e5", 0, false, 0, MateNotFound},
		{"bm #-3;", "e5", -3, true, 0, MateExact},
		{"bm #-3;", "e5", -4, false, 0, MateLonger},
		{"bm #-3;", "e5", -2, false, 0, MateShorter},
		{"bm #-3;", "e5", 5, false, 0, MateWrongSign},
		{`bm a8=Q+; c0 "a8=Q+=10, e5=3";`, "e5", 0, false, 3, ""},
		{`c0 "a8=Q+=10, e5=3";`, "a8=Q", 0, true, 10, ""},
		{`c8 "10 4"; c9 "e1g1 e4d5";`, "exd5", 0, false, 4, ""},
		{`bm e5; c0 "Smith=Jones, 1990";`, "e5", 0, true, 0, ""},
	} {
		record, err := epd.Parse(position + test.operations)
		if err != nil {
			t.Fatal(err)
		}
		problem, err := newProblem(record, "")
		if err != nil {
			t.Fatalf("%s: %v", test.operations, err)
		}
		move, _ := record.Position.ParseMove(test.move)
		got := problem.judge(uciclient.Answer{Move: move, Score: uciclient.Score{Known: true, Mate: test.mate}})
		if got.Solved != test.solved || got.Points != test.points || got.Mate != test.verdict {
			t.Errorf("%+v gave %+v", test, got)
		}
	}
}

func readSuite(t *testing.T, operations ...string) (suite *Suite, warnings string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "suite.epd")
	if err := os.WriteFile(path, []byte(position+strings.Join(operations, "\n"+position)), 0o600); err != nil {
		t.Fatal(err)
	}
	suite = &Suite{}
	if err := suite.Add(t.Context(), path, func(err error) { warnings += err.Error() + "\n" }); err != nil {
		t.Fatal(err)
	}
	return suite, warnings
}

func TestRunShowsMissesInOrderAndTheTotals(t *testing.T) {
	suite, warnings := readSuite(t, `bm e5; id "one";`, `bm exd5; id "two"; c0 "exd5=10, e5=4";`, "bm Qh5;",
		`dm 4; id "three";`, "bm #x;", `id "aimless";`, "bm #2;")
	for _, want := range []string{"suite.epd:3", "suite.epd:5", "suite.epd:6: there is nothing to solve"} {
		if !strings.Contains(warnings, want) {
			t.Errorf("%q lacks %q", warnings, want)
		}
	}
	var out strings.Builder
	engine := saying("info depth 7 score mate 2\nbestmove e4e5")
	config := Config{Engines: []Engine{engine}, Limits: uciclient.Limits{Depth: 7}, Concurrency: 3}
	reports, err := Run(t.Context(), config, suite, &out)
	if err != nil {
		t.Fatal(err)
	}
	reports[0].Seconds = 0
	reports[0].WriteText(&out)
	const want = `Missed two: played e5 (#2, depth 7), wanted exd5; 4 of 10 points
Missed three: played e5 (#2, depth 7), wanted #4
Stand-in solved 2 of 4 (50.0%) at depth 7, in 0.0 s.
Points: 4 of 10 (40.0%).
Mates: 1 exact, 0 longer, 0 not found; 1 shorter than the known one, 0 with the wrong sign.
Lines skipped: 3.
`
	if out.String() != want {
		t.Error(out.String())
	}
}

func TestACrashCostsOnePosition(t *testing.T) {
	suite, _ := readSuite(t, "dm 1;", "dm 1;")
	crashing := Engine{Spec: standin.Spec("crash", filepath.Join(t.TempDir(), "done"))}
	report := mustRun(t, Config{Engines: []Engine{crashing}}, suite, io.Discard)[0]
	if report.Faults != 1 || !strings.HasPrefix(report.Results[0].Fault, "crashes") || report.Results[1].Move == "" {
		t.Errorf("%+v", report)
	}
}

func saying(text string) Engine { return Engine{Spec: standin.Spec("say", text)} }

func mustRun(t *testing.T, config Config, suite *Suite, log io.Writer) []*Report {
	t.Helper()
	config.Limits.Depth, config.Concurrency = 1, 1
	reports, err := Run(t.Context(), config, suite, log)
	if err != nil {
		t.Fatal(err)
	}
	for _, report := range reports {
		report.Seconds = 0
	}
	return reports
}

func TestEnginesAreComparedByTheme(t *testing.T) {
	suite, _ := readSuite(t,
		`bm e5; c0 "e5=10, exd5=4"; id "STS(v1.0) Space/Time.001";`,
		`bm e5 exd5; c0 "e5=10, exd5=10"; id "STS(v1.1) Time/Space.002";`,
		`bm exd5; id "STS: 7th Rank 12";`,
		`bm e5; id "Other.001";`)
	var out strings.Builder
	comparison := Comparison{mustRun(t, Config{Engines: []Engine{saying("bestmove e4e5"), saying("bestmove e4d5")}}, suite, &out)}
	comparison.WriteText(&out)
	const want = `Stand-in:
Missed STS: 7th Rank 12: played e5, wanted exd5
Stand-in (2):
Missed STS(v1.0) Space/Time.001: played exd5, wanted e5; 4 of 10 points
Missed Other.001: played exd5, wanted e5

Theme          Stand-in                             Stand-in (2)
1. Space/Time  100.0% of the points, 2 of 2 solved  70.0% of the points, 1 of 2 solved
7th Rank       0 of 1 solved                        1 of 1 solved

At depth 1   Stand-in           Stand-in (2)
Solved       3 of 4 (75.0%)     2 of 4 (50.0%)
By it alone  2                  1
Points       20 of 20 (100.0%)  14 of 20 (70.0%)
Seconds      0.0                0.0
`
	if out.String() != want {
		t.Error(out.String())
	}
}

func TestAnEngineThatCannotStartIsFoundBeforeAnySolves(t *testing.T) {
	suite, _ := readSuite(t, "bm exd5;")
	var out strings.Builder
	config := Config{Engines: []Engine{saying("bestmove e4e5"), {Spec: standin.Spec("exit")}}}
	if reports, err := Run(t.Context(), config, suite, &out); err == nil || reports != nil || out.Len() > 0 {
		t.Errorf("%v, %v after %q", reports, err, out.String())
	}
}

func TestABoundIsNoExactMate(t *testing.T) {
	suite, _ := readSuite(t, "dm 2;")
	engine := saying("info depth 3 score mate 4\ninfo depth 4 score mate 2 lowerbound\nbestmove e4e5")
	if got := mustRun(t, Config{Engines: []Engine{engine}}, suite, io.Discard)[0].Results[0]; got.Solved || got.Mate != MateLonger {
		t.Errorf("%+v", got)
	}
}

func TestEnginesAreGivenTheTablebasesOrWarnedOf(t *testing.T) {
	suite, _ := readSuite(t, "am e5;")
	var out, dialogue strings.Builder
	able := Engine{Name: "Able", Spec: standin.Spec("tunable")}
	able.SetOption(uciclient.Setting{Name: "UCI_Elo", Value: "1200"})
	able.Log = log.New(&dialogue, "", 0)
	mustRun(t, Config{Engines: []Engine{able, {Spec: standin.Spec()}}, SyzygyPath: "my tables"}, suite, &out)
	if !strings.Contains(dialogue.String(), "<- setoption name SyzygyPath value my tables\n") ||
		strings.Count(out.String(), "Warning") != 2 || !strings.Contains(out.String(), "Stand-in solves without tablebases") ||
		!strings.Contains(out.String(), "Able plays at full strength") {
		t.Error(out.String(), dialogue.String())
	}
}

func TestTablebasesJudgeMovesInWords(t *testing.T) {
	tables := syzygy.Open(os.Getenv("PRECEPT_SYZYGY"), nil)
	defer tables.Close()
	if tables.MaxMen() < 3 {
		t.Skip("PRECEPT_SYZYGY names no folder of tablebases")
	}
	for _, test := range [][3]string{
		{"8/4k3/8/3K4/4P3/8/8/8 w - -", "Ke5", "This keeps the win."},
		{"8/4k3/8/3K4/4P3/8/8/8 w - -", "e5", "This throws away the win: only Ke5 keeps it."},
		{"8/8/8/4k3/8/8/8/3RK3 w - -", "Rd4", "This throws away the win."},
		{"4k3/8/8/3K4/4P3/8/8/8 b - -", "Kf8", "This throws away the draw: only Kd7 keeps it."},
		{"8/8/8/4k3/8/8/8/3RK3 b - -", "Ke4", "Every move loses."},
		{position, "e5", ""},
	} {
		p, _ := board.ParseFEN(test[0])
		move, _ := p.ParseMove(test[1])
		if got := tablebaseVerdict(tables, &p, move); got != test[2] {
			t.Errorf("%s in %s: %q, want %q", test[1], test[0], got, test[2])
		}
	}
}
