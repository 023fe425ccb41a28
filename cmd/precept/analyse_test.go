package main

import "testing"

func TestAnalyseCommand(t *testing.T) {
	analyse := func(args string, succeeds bool, texts ...string) {
		t.Helper()
		wantCommandOutput(t, newAnalyseCommand(), "--nodes 3000 "+args, succeeds, texts...)
	}
	analyse("e4 e5 Nf3 Nc6 --lines 1 --move Nxe5", true, "White to move", "Nxe5??", "The pawn was guarded", "3. Nxe5 Nxe5")
	analyse("f3 e5 g4 --lines 1", true, "Qh4#", "#-1", "is the fool's mate")
	analyse("r3k3/p4ppp/8/1N6/8/8/P4PPP/6K1 w --lines 1 --json", true,
		`{"fen":"r3k3/`, `"moves":[{"san":"Nc7+","verdict":"best","reason":"fork","kind":""`, `"line":["Nc7+",`)
	analyse("7k/8/8/8/8/8/8/K7 w --lines 500", true, "Kb2")
	analyse("f3 e5 g4 Qh4 --json", true, `"moves":[]`)
	analyse("e4 --move e4", false, "--move", "illegal")
	analyse("--lines 0", false, "--lines")
	wantCommandOutput(t, newRootCommand(), "analyze --nodes 1000 --lines 1", true, "White to move")
}
