package uciclient_test

import (
	"context"
	"errors"
	"os"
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
	for output, want := range map[string]uciclient.Answer{
		"info depth 3 score cp 31 nodes 500 pv e2e4":                            {Score: uciclient.Score{Known: true, Centipawns: 31}, Depth: 3, Nodes: 500},
		"info depth 3 score cp 31\r\n\r\ninfo depth 4 currmove e2e4 nodes 9\r":  {Score: uciclient.Score{Known: true, Centipawns: 31}, Depth: 3, Nodes: 9},
		"info depth 5\ninfo score mate -2":                                      {Score: uciclient.Score{Known: true, Mate: -2}, Depth: 5},
		"info depth 2 multipv 1 score cp 5\ninfo depth 2 multipv 2 score cp -9": {Score: uciclient.Score{Known: true, Centipawns: 5}, Depth: 2},
		"info string depth 9 score cp 12\nhello\ninfo score cp many nodes":      {},
	} {
		got, err := start(t, standin.Spec("say", output+"\nbestmove e2e4 ponder e7e5")).Search(t.Context(), board.NewGame(board.Start()), uciclient.Limits{Depth: 1})
		if err != nil || got.Move.String() != "e2e4" || got.Score != want.Score || got.Depth != want.Depth || got.Nodes != want.Nodes {
			t.Errorf("%q gave %+v, %v; want %+v", output, got, err, want)
		}
	}
}

func TestOnlyExactMovesAreLegal(t *testing.T) {
	position, _ := board.ParseFEN("4k3/P7/8/8/8/8/4P3/4K2R w K - 0 1")
	for text, legal := range map[string]bool{
		"e1g1": true, "e1h1": true, "a7a8n": true, "a7a8Q": true,
		"a7a8": false, "e4": false, "e2e5": false, "0000": false, "(none)": false, "": false,
	} {
		_, err := start(t, standin.Spec("say", "bestmove "+text)).Search(t.Context(), board.NewGame(position), uciclient.Limits{Depth: 1})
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
	if _, err := uciclient.Start(t.Context(), standin.Spec("mute"), 50*time.Millisecond); err == nil || !strings.Contains(err.Error(), "no answer to uci") {
		t.Errorf("a silent program gave %v", err)
	}
	if name := start(t, with("style of play", "very wild")).Name; name != "Stand-in" {
		t.Errorf("name %q", name)
	}
}

func TestCancellingIsNotTheEnginesFault(t *testing.T) {
	engine := start(t, standin.Spec("hang"))
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(10*time.Millisecond, cancel)
	if _, err := engine.Search(ctx, board.NewGame(board.Start()), uciclient.Limits{Depth: 1}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
