package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAPatternFindsWhatListingEveryMoveWould(t *testing.T) {
	random, found := rand.New(rand.NewPCG(3, 4)), 0
	for range 20 {
		p, _ := Start960(random.IntN(960))
		for ply := 0; ply < 200 && p.HasLegalMove(); ply++ {
			legal := p.LegalMoves()
			move := legal[random.IntN(len(legal))]
			to, file := move.To().String(), move.From().String()[:1]
			for _, text := range []string{p.SAN(move), move.String(), to, file + "x" + to, file + to[:1], "b" + to, "K" + to, "Rx" + to, "O-O"} {
				readings, count := readMove(text)
				for _, w := range readings[:count] {
					want := slices.DeleteFunc(slices.Clone(legal), func(m Move) bool { return !w.matches(&p, m) })
					got := w.appendMatches(nil, &p)
					slices.Sort(want)
					if slices.Sort(got); !slices.Equal(got, want) {
						t.Fatalf("%s in %s: got %v, want %v", text, p.FEN(), got, want)
					}
					found += len(got)
				}
			}
			p = p.Play(move)
		}
	}
	if found < 10000 {
		t.Errorf("only %d moves were found", found)
	}
}
