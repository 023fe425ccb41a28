package solve

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/internal/format/epd"
	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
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
	if err := suite.Add(path, func(err error) { warnings += err.Error() + "\n" }); err != nil {
		t.Fatal(err)
	}
	return suite, warnings
}

func TestRunShowsMissesInOrderAndTheTotals(t *testing.T) {
	suite, warnings := readSuite(t, `bm e5; id "one";`, `bm exd5; id "two"; c0 "exd5=10, e5=4";`, "bm Qh5;", `dm 4; id "three";`, "bm #x;", `id "aimless";`, "bm #2;")
	for _, want := range []string{"suite.epd:3", "suite.epd:5", "suite.epd:6: there is nothing to solve"} {
		if !strings.Contains(warnings, want) {
			t.Errorf("%q lacks %q", warnings, want)
		}
	}
	var out strings.Builder
	config := Config{Engine: standin.Spec("say", "info depth 7 score mate 2\nbestmove e4e5"), Limits: uciclient.Limits{Depth: 7}, Concurrency: 3}
	report, err := Run(t.Context(), config, suite, &out)
	if err != nil {
		t.Fatal(err)
	}
	report.Seconds = 0
	report.WriteText(&out)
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
	config := Config{Engine: standin.Spec("crash", filepath.Join(t.TempDir(), "done")), Limits: uciclient.Limits{Depth: 1}, Concurrency: 1}
	report, err := Run(t.Context(), config, suite, io.Discard)
	if err != nil || report.Faults != 1 || !strings.HasPrefix(report.Results[0].Fault, "crashes") || report.Results[1].Move == "" {
		t.Errorf("%+v, %v", report, err)
	}
}
