package standings

import (
	"encoding/json"
	"testing"

	"precept/internal/lab/elo"
)

func TestConclusion(t *testing.T) {
	const bound = "\nThat is only a lower bound: A scored too little to show how large the gap is."
	for pairs, want := range map[elo.Pairs]string{
		{1, 1, 13, 2, 13}: "A is stronger than B by 154.1 ± 87.6 Elo (likelihood of superiority over 99.9%).",
		{3, 1, 5, 0, 1}:   "B leads A by 88.7 ± 148.3 Elo, which may be luck (likelihood of superiority 90.5%).",
		{50, 0, 0, 0, 0}:  "B is stronger than A by at least 484 Elo (likelihood of superiority over 99.9%)." + bound,
		{49, 1, 0, 0, 0}:  "B is stronger than A by about 920 and at least 730 Elo (likelihood of superiority over 99.9%)." + bound,
		{0, 0, 50, 0, 0}:  "A and B are level: Elo +0.0 ± 20.2 (likelihood of superiority 50.0%).",
		{0, 0, 0, 0, 1}: "A leads B by an amount not yet measurable, which may be luck " +
			"(likelihood of superiority 75.0%, unreliable on so few games).",
		{}: "A and B have not finished a pair of games.",
	} {
		report := Pairing{"A", "B", elo.Tally{Pairs: pairs}.Score()}
		if got := report.Conclusion(); got != want {
			t.Errorf("%v:\n got %s\nwant %s", pairs, got, want)
		}
		if _, err := json.Marshal(report); err != nil {
			t.Errorf("%v: %v", pairs, err)
		}
	}
}
