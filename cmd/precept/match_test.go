package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"precept/internal/lab/match"
	"precept/internal/lab/solve"
	"precept/internal/lab/spsa"
	"precept/internal/lab/standin"
	"precept/internal/lab/standings"
)

// Tests start this binary as a stand-in engine.
func TestMain(m *testing.M) {
	standin.RunIfAsked()
	os.Exit(m.Run())
}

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
	writeSuite(t)
	out, err := runWithEngines(t, "solve suite.epd --engine ENGINE --depth 1 --json")
	var report solve.Report
	if err != nil || json.Unmarshal(out, &report) != nil || report.Total != 2 || report.Solved != 1 {
		t.Errorf("%v: %s", err, out)
	}
	out, err = runWithEngines(t, "solve *.epd --engine ENGINE --engine ENGINE,name=Other --depth 1 --json")
	var both solve.Comparison
	if err != nil || json.Unmarshal(out, &both) != nil || len(both.Engines) != 2 || both.Engines[1].Engine != "Other" {
		t.Errorf("%v: %s", err, out)
	}
}

func TestTheLabsCommandsRefuseBadFlags(t *testing.T) {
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
		"match ENGINE ENGINE --swiss 2":              "--swiss must be from 1 to 1",
		"match ENGINE ENGINE --knockout --gauntlet":  "only one of",
		"match ENGINE ENGINE --knockout --sprt 0,5":  "no tournament",
		"match ENGINE ENGINE --pgn a --log ./a":      "--log would write into a",
		"match ENGINE ENGINE --log missing/log":      "--log",
		"match ENGINE ENGINE --openings missing.bin": "missing.bin",
		"spsa":                                   "name an engine",
		"spsa ENGINE":                            "nothing to tune",
		"spsa ENGINE --tune Hash,step":           "--tune",
		"spsa ENGINE --rate 0":                   "--rate",
		"spsa --record missing.jsonl":            "missing.jsonl",
		"standings":                              "name a PGN file",
		"standings - missing.pgn":                "missing.pgn",
		"standings - --anchor A=high":            "--anchor",
		"standings - --white-advantage lots":     "--white-advantage",
		"tablebases nowhere":                     "nowhere is neither",
		"solve - missing.epd":                    "missing.epd", // before it waits for the first
		"solve":                                  "name an EPD file",
		"solve missing.epd":                      "missing.epd",
		"solve missing.epd --engine ENGINE,Hash": "--engine",
	} {
		if _, err := runWithEngines(t, words); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", words, err, want)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("a refused command left %v", left)
	}
}

func writeSuite(t *testing.T) {
	t.Helper()
	const position = "7k/8/8/8/8/8/6r1/K7 w - - "
	if err := os.WriteFile("suite.epd", []byte(position+"bm Kb1;\n"+position+"am Kb1;\n"), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestSPSAGoesOnAndShowsItsValues(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, words := range []string{"ENGINE --games 2", "ENGINE --games 4", ""} {
		out, err := runWithEngines(t, "spsa --tune Hash,step=3 --depth 1 --resign 200,1 --concurrency 1 --record run.jsonl --json "+words)
		var report spsa.Report
		if err != nil || json.Unmarshal(out, &report) != nil || report.Options[0].Step != 3 ||
			(report.Games == 4) == strings.HasSuffix(words, "2") {
			t.Errorf("%s: %v: %s", words, err, out)
		}
	}
}

// The record was written by release 0.1.0, with these flags, and ends in the middle of its sixth game.
func TestAMatchFromTheFirstReleaseGoesOn(t *testing.T) {
	stored, noRecord := os.ReadFile("../../testdata/0.1.0/match-cut-short.pgn")
	openings, noOpenings := os.ReadFile("../../testdata/0.1.0/match-openings.pgn")
	t.Chdir(t.TempDir())
	t.Setenv(standin.Variable, "yes")
	err := errors.Join(noRecord, noOpenings, os.WriteFile("old.pgn", stored, 0o600), os.WriteFile("lines.pgn", openings, 0o600))
	if err != nil {
		t.Fatal(err)
	}
	out, err := runWithEngines(t, "match self,name=A self,name=B,nodes=100 self,name=C,depth=1,Hash=1 --nodes 200 --games 4 "+
		"--resign 200,1 --draw 10,8,40 --random-plies 2 --seed 7 --openings lines.pgn --pgn old.pgn --log dialogue.log")
	record, _ := os.ReadFile("old.pgn")
	whole := stored[:bytes.LastIndex(stored, []byte("[Event "))]
	if err != nil || !bytes.Contains(out, []byte("Going on from the 5 games")) || !bytes.HasPrefix(record, whole) {
		t.Fatalf("%v: %s", err, out)
	}
	// The second round has the opening that 0.1.0 would have given it.
	if dialogue, _ := os.ReadFile("dialogue.log"); bytes.Count(dialogue, []byte("<- position startpos moves g1f3 g8f6 f3h4 c7c6\n")) != 6 {
		t.Errorf("the openings differ:\n%s", record[len(whole):])
	}

	out, err = runWithEngines(t, "standings old.pgn --anchor b=1500 --json")
	var report standings.Report
	if err != nil || json.Unmarshal(out, &report) != nil || report.Games != 12 || report.Pairings[0].Pairs.Count() != 2 ||
		!bytes.Contains(out, []byte(`"rating": 1500,`)) {
		t.Errorf("%v: %s", err, out)
	}
}

type fullDevice struct{}

var errFullDevice = errors.New("the device is full")

func (fullDevice) Write([]byte) (int, error) { return 0, errFullDevice }

func TestTheLabsCommandsFailWhenTheirOutputIsLost(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSuite(t)
	for _, words := range []string{
		"match ENGINE ENGINE --depth 1 --games 2 --resign 200,1 --pgn games.pgn", "standings games.pgn",
		"solve suite.epd --engine ENGINE", "solve suite.epd --engine ENGINE --json",
		"spsa ENGINE --tune Hash --depth 1 --games 2 --resign 200,1",
	} {
		root := newRootCommand()
		root.SetOut(fullDevice{})
		root.SetErr(io.Discard)
		root.SetArgs(strings.Fields(strings.ReplaceAll(words, "ENGINE", standInEngine)))
		if err := root.ExecuteContext(t.Context()); !errors.Is(err, errFullDevice) {
			t.Errorf("%s: got %v", words, err)
		}
	}
}
