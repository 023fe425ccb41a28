package main

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"precept/internal/lab/match"
	"precept/internal/lab/solve"
	"precept/internal/lab/standin"
)

// Tests start this binary as a stand-in engine.
func init() { standin.RunIfAsked() }

const standInEngine = "self,args=standin"

func runWithEngines(t *testing.T, words string) (stdout []byte, err error) {
	t.Helper()
	var out, log bytes.Buffer
	root := newRootCommand()
	root.SetOut(&out)
	root.SetErr(&log)
	root.SetArgs(strings.Fields(strings.ReplaceAll(words, "ENGINE", standInEngine)))
	err = root.ExecuteContext(t.Context())
	return out.Bytes(), err
}

func TestMatchPrintsOnlyJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	out, err := runWithEngines(t, "match ENGINE ENGINE,depth=2 --nodes 9 --games 3 --resign 200,1 --option Hash=1 --json")
	var report match.Report
	if err != nil || json.Unmarshal(out, &report) != nil {
		t.Fatalf("%v: %s", err, out)
	}
	if _, err := os.Stat(report.PGN); err != nil || report.Games != 4 || report.Players[0].Limits != "9 nodes" ||
		report.Players[1].Name != "Precept-2" || report.Players[1].Limits != "depth 2" {
		t.Errorf("%v: %s", err, out)
	}
}

func TestSolvePrintsOnlyJSON(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("suite.epd", []byte("7k/8/8/8/8/8/6r1/K7 w - - bm Kb1;\n7k/8/8/8/8/8/6r1/K7 w - - am Kb1;\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := runWithEngines(t, "solve suite.epd --engine ENGINE --depth 1 --json")
	var report solve.Report
	if err != nil || json.Unmarshal(out, &report) != nil || report.Total != 2 || report.Solved != 1 {
		t.Errorf("%v: %s", err, out)
	}
}

func TestMatchAndSolveRefuseBadFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	for words, want := range map[string]string{
		"match ENGINE":                               "two or more engines",
		"match ENGINE ENGINE --tc fast":              `--tc: "fast" is not a time control`,
		"match ENGINE ENGINE --movetime 100":         "write 100ms or 100s",
		"match ENGINE ENGINE --games 0":              "--games",
		"match ENGINE ENGINE --concurrency 0":        "--concurrency",
		"match ENGINE ENGINE --sprt 10,0":            "--sprt",
		"match ENGINE ENGINE ENGINE --sprt 0,10":     "exactly two engines",
		"match ENGINE ENGINE --option Threads=1":     `does not declare the option "Threads"`,
		"match ENGINE ENGINE --openings missing.epd": "missing.epd",
		"match ENGINE ENGINE --pgn .":                "ordinary, uncompressed file",
		"solve":                                      "name an EPD file",
		"solve missing.epd":                          "missing.epd",
		"solve missing.epd --engine ENGINE,Hash":     "--engine",
	} {
		if _, err := runWithEngines(t, words); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", words, err, want)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("a refused command left %v", left)
	}
}
