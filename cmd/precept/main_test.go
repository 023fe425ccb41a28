package main

import (
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"precept/internal/engine"
	"precept/internal/lab/standin"
)

func runRoot(t *testing.T, input string, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	root := newRootCommand()
	stopProfile := addProfileFlag(root)
	defer stopProfile()
	root.SetArgs(append([]string{}, args...))
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	err := root.ExecuteContext(t.Context())
	return out.String(), err
}

func TestNoArgumentsMeansUCI(t *testing.T) {
	if out, err := runRoot(t, ""); out != "" || err != nil {
		t.Errorf("before uci it said %q, %v", out, err)
	}
	if out, _ := runRoot(t, "uci\nquit\n"); !strings.HasPrefix(out, "id name Precept "+engine.Version+"\n") || !strings.HasSuffix(out, "uciok\n") {
		t.Errorf("got %q", out)
	}
	if out, _ := runRoot(t, "", "--version"); out != "Precept "+engine.Version+"\n" {
		t.Errorf("--version says %q", out)
	}
}

func TestProfileFlag(t *testing.T) {
	t.Chdir(t.TempDir())
	if _, err := runRoot(t, "", "perft", "2", "--profile", "mem"); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat("mem.pprof"); err != nil || info.Size() == 0 {
		t.Errorf("no profile: %v", err)
	}
	if _, err := runRoot(t, "", "bench", "--profile", "disk"); err == nil || !strings.Contains(err.Error(), `"disk"`) {
		t.Errorf("got %v", err)
	}
}

func TestExplainCommand(t *testing.T) {
	wantCommandOutput(t, newExplainCommand(), "e4 d5 Nc3 dxe4", true, "Black has an extra pawn (-1.00)", "Nxe4 takes back the pawn")
	out, _ := runRoot(t, "", "explain", "e4 d5 Nc3 dxe4")
	if named, relations, _ := strings.Cut(out, "\nPlacement and relations ("); strings.Contains(named, "+ Black has an extra pawn") ||
		strings.Contains(named, " stands well with ") || !strings.Contains(relations, "'s ") || strings.Contains(relations, "\n\n") {
		t.Errorf("a pawn about to be taken back is no lesson, and the relations come last:\n%s", out)
	}
	wantCommandOutput(t, newExplainCommand(), "--json 6k1/pp1R1ppp/8/8/8/8/5PPP/6K1 w - -", true, `"id":"rook-on-seventh"`, `"squares":["d7"`)
	wantCommandOutput(t, newExplainCommand(), "8/8/8/8/8/8/8/4K3 w - -", false, "Black has no king")
}

func TestTuneCommand(t *testing.T) {
	t.Chdir(t.TempDir())
	const game = "[Result \"1-0\"]\n\n1. e4 {+0.30/9} e5 {-0.20/9} 1-0\n\n"
	if err := os.WriteFile("games.pgn", []byte(game+game), 0o600); err != nil {
		t.Fatal(err)
	}
	wantCommandOutput(t, newTuneCommand(), "games.pgn", false, "give --output")
	for flags, want := range map[string]string{"--epochs 2": `"RookOnSeventh": `, "--chances": "var WinCurve"} {
		wantCommandOutput(t, newTuneCommand(), "games.pgn -o out.go "+flags, true, "wrote out.go")
		if source, err := os.ReadFile("out.go"); !strings.Contains(string(source), want) {
			t.Errorf("%s wrote no %q: %v", flags, want, err)
		}
	}
}

func TestTheHelpGroupsEveryCommand(t *testing.T) {
	out, _ := runRoot(t, "", "help")
	groups := `(?s)For players:\s+play .*For match runners:\s+match .*For engine builders:.*Additional Commands:\s+help [^\n]*\n\n`
	if !regexp.MustCompile(groups).MatchString(out) {
		t.Errorf("got\n%s", out)
	}
}

func TestNoNameSendsCommandsToTheTerminal(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows allows no such file names")
	}
	t.Chdir(t.TempDir())
	t.Setenv(standin.Variable, "yes")
	const odd = "x\x1b[2J\u009b\u202e\u2066"
	t.Setenv("PRECEPT_HOME", filepath.Join(t.TempDir(), odd))
	game := `[White "A` + odd + `"] [Black "B` + odd + `"] [Event "` + odd + `"] 1. f3 {` + odd + "} e5 2. g4 Qh4# 0-1\n\n"
	writeFile(t, odd+".pgn", game+"1. e4 "+odd+" e4 *\n")
	writeFile(t, odd+".epd", `k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; D1 1; id "`+odd+"\";\n"+odd+"\n")
	writeFile(t, odd+".rtbw", odd)
	for _, words := range []string{
		"review ODD.pgn --nodes 1000 -o ODD.out", "review ODD.pgn --nodes 1000 --json --syzygy ODD", "review ODD.none", "review",
		"insights ODD.pgn --nodes 1000", "insights ODD.pgn --nodes 1000 --json", "puzzles ODD.pgn --nodes 1000 -o ODD.pgn",
		"book make ODD.pgn -o ODD.bin", "book show --book ODD.epd", "standings ODD.pgn", "standings ODD.pgn ODD.pgn --json",
		"solve ODD.epd --engine ENGINE --depth 1", "perft --suite ODD.epd", "explain ODD", "learn ODD", "games", "ODD",
		"match ENGINE,name=ODD ENGINE --depth 1 --games 2 --resign 200,1 --pgn ODD.match",
		"match ENGINE,name=ODD ENGINE --depth 1 --games 4 --resign 200,1 --pgn ODD.match",
		"spsa ENGINE --tune Hash --depth 1 --games 2 --resign 200,1 --record ODD.spsa",
		"spsa ENGINE --tune Hash --depth 1 --games 2 --resign 200,1 --record ODD.spsa --json",
		"data ODD.data --positions 1 --nodes 10 --concurrency 1", "data ODD.data --positions 1 --nodes 10", "tune ODD.pgn --chances -o ODD.go",
	} {
		var out strings.Builder
		root := newRootCommand()
		root.SetOut(&out)
		root.SetErr(&out)
		root.SetArgs(strings.Split(strings.NewReplacer("ODD", odd, "ENGINE", standInEngine).Replace(words), " "))
		if err := root.ExecuteContext(t.Context()); err != nil {
			printError(&out, err)
		}
		if out.Len() == 0 || strings.ContainsAny(out.String(), "\x1b\u009b\u202e\u2066") {
			t.Errorf("%s printed %q", words, out.String())
		}
	}
}
