package puzzles

import (
	"testing"

	"precept/eval"
	"precept/search"
)

func TestAPuzzleMattersToTheResult(t *testing.T) {
	for _, test := range []struct {
		best, second eval.Score
		want         bool
	}{{300, 0, true}, {0, -300, true}, {1500, 450, false}, {-400, -1500, false}} {
		if worthFinding([]search.Line{{Score: test.best}, {Score: test.second}}) != test.want {
			t.Errorf("%d against %d should be %t", test.best, test.second, test.want)
		}
	}
}
