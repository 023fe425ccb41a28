package search

import (
	"testing"

	"precept/board"
	"precept/eval"
)

func TestTableKeepsEveryField(t *testing.T) {
	table := mustEngine(t).table
	for i, want := range []entry{
		{board.Move(0xffff), -1234, -eval.MaxScore, maxDepth, AtMost, true},
		{board.Move(1), eval.MaxScore.Ordinary(), noScore, 0, Exact, false},
	} {
		key := board.Key(0x9e3779b97f4a7c15) * board.Key(i+1)
		table.store(key, 5, want)
		var got entry
		if !table.probe(key, 9, &got) || got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
		if table.probe(key^1, 9, &got) {
			t.Error("another key in the same bucket matched")
		}
	}
}

func TestTableCountsMatesFromThePosition(t *testing.T) {
	table := mustEngine(t).table
	for _, sign := range []eval.Score{1, -1} {
		table.store(7, 4, entry{score: sign * matedAt(10), bound: Exact})
		var got entry
		if table.probe(7, 2, &got); got.score != sign*matedAt(8) {
			t.Errorf("a mate six plies on, met at ply 2, scores %d", got.score)
		}
	}
}

func TestTableGivesUpItsShallowestEntry(t *testing.T) {
	table := mustEngine(t).table
	for key, depth := range []int{9, 2, 7, 5} {
		table.store(board.Key(key), 0, entry{depth: depth, bound: Exact})
	}
	for key, want := range []bool{true, false, true, true} {
		if got := table.probe(board.Key(key), 0, new(entry)); got != want {
			t.Errorf("key %d: found is %v", key, got)
		}
	}
}
