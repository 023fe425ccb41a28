package uciclient_test

import (
	"context"
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/internal/lab/standin"
	"precept/internal/lab/uciclient"
)

func TestMain(m *testing.M) {
	standin.RunIfAsked()
	os.Exit(m.Run())
}

func start(t *testing.T, spec uciclient.Spec) *uciclient.Engine {
	t.Helper()
	engine, err := uciclient.Start(t.Context(), spec, 0)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return engine
}

func TestSearchReadsTheLastMainLine(t *testing.T) {
	cp := func(n int) uciclient.Score { return uciclient.Score{Known: true, Centipawns: n} }
	for _, test := range []struct {
		output string
		score  uciclient.Score
		depth  int
		nodes  int64
	}{
		{"info depth 3 score cp 31 nodes 500 pv e2e4", cp(31), 3, 500},
		{"info depth 3 score cp 31\r\n\r\ninfo depth 4 currmove e2e4 nodes 9\r", cp(31), 3, 9},
		{"info depth 5\ninfo score mate -2", uciclient.Score{Known: true, Mate: -2}, 5, 0},
		{"info depth 2 multipv 1 score cp 5\ninfo depth 2 multipv 2 score cp -9", cp(5), 2, 0},
		{"info depth 2 score cp 5\ninfo depth 3 score cp 90 lowerbound nodes 7", cp(5), 2, 7},
		{"info depth 3 score upperbound cp -90", uciclient.Score{}, 0, 0},
		{"info depth 3 score cp 5 string no lowerbound", cp(5), 3, 0},
		{"info string depth 9 score cp 12\nhello\ninfo score cp many nodes", uciclient.Score{}, 0, 0},
	} {
		got, err := search(t, standin.Spec("say", test.output+"\nbestmove e2e4 ponder e7e5"), board.Start())
		if err != nil || got.Move.String() != "e2e4" || got.Reply.String() != "e7e5" ||
			got.Score != test.score || got.Depth != test.depth || got.Nodes != test.nodes {
			t.Errorf("%+v gave %+v, %v", test, got, err)
		}
	}
}

func search(t *testing.T, spec uciclient.Spec, p board.Position) (uciclient.Answer, error) {
	return start(t, spec).Search(t.Context(), board.NewGame(p), uciclient.Limits{Depth: 1})
}

func TestOnlyExactMovesAreLegal(t *testing.T) {
	position, _ := board.ParseFEN("4k3/P7/8/8/8/8/4P3/4K2R w K - 0 1")
	for text, legal := range map[string]bool{
		"e1g1": true, "e1h1": true, "a7a8n": true, "a7a8Q": true,
		"a7a8": false, "e4": false, "e2e5": false, "0000": false, "(none)": false, "": false,
	} {
		_, err := search(t, standin.Spec("say", "bestmove "+text), position)
		if fault, ok := errors.AsType[*uciclient.Fault](err); legal && err != nil || !legal && (!ok || fault.Kind != uciclient.IllegalMove) {
			t.Errorf("bestmove %s: %v", text, err)
		}
	}
}

func TestStartSaysWhyItFails(t *testing.T) {
	with := func(name, value string) uciclient.Spec {
		spec := standin.Spec()
		spec.SetOption(uciclient.Setting{Name: name, Value: value})
		return spec
	}
	for want, spec := range map[string]uciclient.Spec{
		`no program named "no-such-engine"`:  {Command: "no-such-engine"},
		"cannot run it":                      {Command: t.TempDir()},
		"dir=no-such-dir":                    {Command: uciclient.Self, Dir: "no-such-dir"},
		"exit status 1: cannot load network": standin.Spec("exit"),
		`does not declare the option "Hsah"; it has Hash, Style of `: with("Hsah", "1"),
		"from 1 to 64":            with("hash", "65"),
		"one of Solid, Very wild": with("Style of play", "Tame"),
		"true or false":           with("UCI_Chess960", "1"),
	} {
		if _, err := uciclient.Start(t.Context(), spec, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	_, err := uciclient.Start(t.Context(), standin.Spec("mute"), 50*time.Millisecond)
	if err == nil || !strings.Contains(err.Error(), "no answer to uci") {
		t.Errorf("a silent program gave %v", err)
	}
	if name := start(t, with("style of play", "very wild")).Name; name != "Stand-in" {
		t.Errorf("name %q", name)
	}
}

func TestARelativeCommandIsAlsoLookedForInItsDirectory(t *testing.T) {
	program, _ := os.Executable()
	t.Chdir(t.TempDir())
	folder, name := filepath.Split(program)
	for _, command := range []string{name, "./" + name, filepath.Join("..", filepath.Base(folder), name)} {
		spec := standin.Spec()
		spec.Command, spec.Dir = command, folder
		start(t, spec)
	}

	// One that is here comes first.
	err := errors.Join(os.Mkdir("there", 0o700), os.WriteFile("there/engine.exe", nil, 0o700), os.WriteFile("engine.exe", nil, 0o700))
	if err != nil {
		t.Fatal(err)
	}
	want, _ := filepath.Abs("engine.exe")
	if got, err := (uciclient.Spec{Command: "./engine.exe", Dir: "there"}).Path(); got != want {
		t.Errorf("found %s, %v", got, err)
	}
}

// cancelOnGo is a log that cancels a context when a search is asked for.
type cancelOnGo struct{ cancel func() }

func (c cancelOnGo) Write(line []byte) (int, error) {
	if strings.HasPrefix(string(line), "<- go") {
		c.cancel()
	}
	return len(line), nil
}

func TestCancellingIsNotTheEnginesFault(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	spec := standin.Spec("hang")
	spec.Log = log.New(cancelOnGo{cancel}, "", 0)
	engine := start(t, spec)
	if _, err := engine.Search(ctx, board.NewGame(board.Start()), uciclient.Limits{Depth: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
