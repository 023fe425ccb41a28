package uciclient

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"precept/board"
)

func TestSplitAndApply(t *testing.T) {
	command, settings, err := Split(`my engine, Skill Level = 3,Path=a,,b,args=-w "my net",dir=here,option.dir=x,skill level=4`)
	spec := Spec{Command: command}
	for _, setting := range settings {
		if err := spec.Apply(setting); err != nil {
			t.Fatal(err)
		}
	}
	want := Spec{
		Command: "my engine", Args: []string{"-w", "my net"}, Dir: "here",
		Options: []Setting{{"Path", "a,b"}, {"dir", "x"}, {"skill level", "4"}},
	}
	if err != nil || !reflect.DeepEqual(spec, want) {
		t.Errorf("got %+v, %v", spec, err)
	}
	for _, bad := range []string{"", ",Hash=1", "x,Hash", "x,=1", "x,Hash=1\nquit"} {
		if _, _, err := Split(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}

	path := filepath.Join(t.TempDir(), "new,fast")
	if err := os.WriteFile(path, nil, 0o700); err != nil {
		t.Fatal(err)
	}
	if command, _, err := Split(path); command != path || err != nil {
		t.Errorf("a path with a comma gave %q, %v", command, err)
	}
}

func TestLimits(t *testing.T) {
	var l Limits
	for name, value := range map[string]string{"movetime": "0.25", "nodes": "5000", "depth": "7"} {
		if err := l.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	if got := l.command(); got != "go depth 7 nodes 5000 movetime 250" {
		t.Error(got)
	}
	l = Limits{Clock: [2]time.Duration{time.Microsecond, time.Minute}, Increment: [2]time.Duration{0, time.Second}, MovesToGo: 3}
	if got := l.command(); got != "go wtime 1 btime 60000 binc 1000 movestogo 3" {
		t.Error(got)
	}
	for _, bad := range [][2]string{{"movetime", "100"}, {"movetime", "0"}, {"movetime", "-1s"}, {"nodes", "0"}, {"depth", "deep"}} {
		if l.Set(bad[0], bad[1]) == nil {
			t.Errorf("%v was accepted", bad)
		}
	}
}

func TestPositionCommand(t *testing.T) {
	for fen, want := range map[string]string{
		"r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1":  "position fen r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1 moves e1g1 e8c8",
		"1r2k3/8/8/8/8/8/8/4K2R w Hb - 0 1": "position fen 1r2k3/8/8/8/8/8/8/4K2R w Hb - 0 1 moves e1h1 e8b8",
	} {
		start, _ := board.ParseFEN(fen)
		game := board.NewGame(start)
		for _, text := range []string{"O-O", "O-O-O"} {
			m, _ := game.Position().ParseMove(text)
			game.Play(m)
		}
		if got := positionCommand(game); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := positionCommand(board.NewGame(board.Start())); got != "position startpos" {
		t.Error(got)
	}
}
