package search

import (
	"reflect"
	"testing"

	"precept/eval"
)

const aKnightUp = "r1bq1rk1/pp2bppp/2n1p3/3p4/3P4/2N1BN2/PP2BPPP/R2Q1RK1 w - -"

func TestAnEmphasisIsFeltAndThenForgotten(t *testing.T) {
	greedy, err := eval.ParseEmphasis("material=300")
	if err != nil {
		t.Fatal(err)
	}
	for _, elo := range []int{0, MinElo, 2000} {
		e := mustEngine(t)
		search := func(emphasis eval.Emphasis) []Line {
			return e.Search(t.Context(), mustGame(t, aKnightUp, ""), Limits{Nodes: 3000, Elo: elo, Seed: 1, Emphasis: emphasis}, nil).Lines
		}
		before, styled, after := search(eval.Emphasis{}), search(greedy), search(eval.Emphasis{})
		if styled[0].Score < before[0].Score+200 || !reflect.DeepEqual(before, after) {
			t.Errorf("level %d: %v, then greedy %v, then %v", elo, before, styled, after)
		}
	}
}

func TestAnEmphasisOwnSideIsTheOneToMove(t *testing.T) {
	proud, err := eval.ParseEmphasis("own:material=250")
	if err != nil {
		t.Fatal(err)
	}
	e := mustEngine(t)
	for moves, ownExtraKnight := range map[string]bool{"": true, "h3": false} {
		for _, elo := range []int{0, MinElo} {
			// Any deeper, and the trades that the other side can force would blur it.
			score := func(emphasis eval.Emphasis) eval.Score {
				return e.Search(t.Context(), mustGame(t, aKnightUp, moves), Limits{Depth: 1, Nodes: 3000, Elo: elo, Seed: 1, Emphasis: emphasis}, nil).Lines[0].Score
			}
			if change := score(proud) - score(eval.Emphasis{}); max(change, -change) > 300 != ownExtraKnight {
				t.Errorf("after %q, level %d's score changes by %s", moves, elo, change)
			}
		}
	}
}
