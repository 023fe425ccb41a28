package style

import (
	"slices"
	"testing"

	"precept/board"
	"precept/eval"
)

func TestEveryStyleHasItsOwnEmphasisAndOpenings(t *testing.T) {
	start, seen := board.Start(), []eval.Emphasis{{}}
	for _, s := range All()[1:] {
		emphasis, err := s.Emphasis("")
		if err != nil || slices.Contains(seen, emphasis) {
			t.Errorf("%s has the emphasis %q (%v)", s.Name, emphasis, err)
		}
		seen = append(seen, emphasis)
		if len(s.Repertoire(board.White).Moves(&start)) == 0 {
			t.Errorf("%s has no first move", s.Name)
		}
		for _, first := range []string{"e4", "d4"} {
			move, _ := start.ParseMove(first)
			if len(s.Repertoire(board.Black).Moves(new(start.Play(move)))) == 0 {
				t.Errorf("%s has no answer to %s", s.Name, first)
			}
		}
	}
}
