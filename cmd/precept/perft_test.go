package main

import (
	"os"
	"testing"
)

func TestPerftCommand(t *testing.T) {
	wantCommandOutput(t, newPerftCommand(), "3", true, "Nodes searched: 8902\n")
	wantCommandOutput(t, newPerftCommand(), "2 4k3/8/8/8/8/8/8/4K2R w K - --divide", true, "e1g1: 3\n", "Nodes searched: 66\n")
	wantCommandOutput(t, newPerftCommand(), "", false, "give a depth")
	wantCommandOutput(t, newPerftCommand(), "deep", false, `not "deep"`)
}

func TestPerftSuite(t *testing.T) {
	t.Chdir(t.TempDir())
	// The second position castles queenside only under Chess960's reading of its Q.
	const suite = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D2 66 ;D3 1,000\n4k3/8/8/8/8/8/8/R2K4 w Q - ;D1 15\n"
	os.WriteFile("suite.epd", []byte(suite), 0o666)
	os.WriteFile("bad.epd", []byte(suite+"4k3/8/8/8/8/8/8/4K2R w K -\n8/8 w - - ;D1 1\n"), 0o666)
	wantCommandOutput(t, newPerftCommand(), "--suite suite.epd", false, "suite.epd:1: depth 3 gives 1197, not 1000")
	wantCommandOutput(t, newPerftCommand(), "2 --suite suite.epd", true, "right: 3, wrong: 0, skipped: 1", "Nodes searched: 96\n")
	wantCommandOutput(t, newPerftCommand(), "--suite suite.epd --max-nodes 15", true, "right: 2, wrong: 0, skipped: 2")
	wantCommandOutput(t, newPerftCommand(), "--suite suite.epd --max-nodes 1", false, "no counts to check")
	wantCommandOutput(t, newPerftCommand(), "2 --suite bad.epd", false, "bad.epd:3:", "bad.epd:4:", "Bad lines: 2")
}
