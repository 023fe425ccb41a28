package match

import (
	"encoding/json"
	"strings"
	"testing"

	"precept/board"
	"precept/internal/lab/elo"
)

func TestConclusion(t *testing.T) {
	for pairs, want := range map[elo.Pairs]string{
		{1, 1, 13, 2, 13}: "A is stronger than B by 154.1 ± 87.6 Elo (likelihood of superiority over 99.9%).",
		{3, 1, 5, 0, 1}:   "B leads A by 88.7 ± 148.3 Elo, which may be luck (likelihood of superiority 90.5%).",
		{50, 0, 0, 0, 0}:  "B is stronger than A by at least 484 Elo (likelihood of superiority over 99.9%).",
		{49, 1, 0, 0, 0}:  "B is stronger than A by about 920 and at least 730 Elo (likelihood of superiority over 99.9%).",
		{0, 0, 50, 0, 0}:  "A and B are level: Elo +0.0 ± 20.2 (likelihood of superiority 50.0%).",
		{0, 0, 0, 0, 1}:   "A leads B by an amount not yet measurable, which may be luck (likelihood of superiority 75.0%, unreliable on so few games).",
		{}:                "A and B have not finished a pair of games.",
	} {
		report := PairingReport{"A", "B", tally{pairs: pairs}.score()}
		if got := report.conclusion(); got != want {
			t.Errorf("%v:\n got %s\nwant %s", pairs, got, want)
		}
		if _, err := json.Marshal(report); err != nil {
			t.Errorf("%v: %v", pairs, err)
		}
	}
}

func TestSummaryTables(t *testing.T) {
	s := newStandings(&Config{Players: []Player{{Name: "A"}, {Name: "B"}, {Name: "C"}}, Gauntlet: true, Rounds: 1})
	s.add(result{fixture{pairing{0, 1}, 0, 0}, board.BlackWins, byTime, [2]effort{{500, 1e9}, {4000, 2e9}}})
	s.add(result{fixture{pairing{0, 1}, 0, 1}, board.Draw, byRules, [2]effort{}})
	s.add(result{fixture{pairing{0, 2}, 0, 1}, board.BlackWins, byCrash, [2]effort{}})
	var text strings.Builder
	s.report("x.pgn", make([]string, 3)).WriteText(&text)
	const want = `
Player  Elo (95%)       Score  Won  Drawn  Lost  Nodes/s  Forfeits
B       +190.8 ± 661.4  75.0%  1    1      0     2000     none
A       -190.8 ± 661.4  50.0%  1    1      1     500      time 1
C       unknown         0.0%   0    0      1     0        crash 1
Each Elo is against that player's opponents taken together.

Against  B         A         C
B        .         +1 =1 -0  .
A        +0 =1 -1  .         +1 =0 -0
C        .         +0 =0 -1  .
`
	if !strings.HasPrefix(text.String(), want) {
		t.Error(text.String())
	}
}
