package match

import (
	"strings"
	"testing"

	"precept/board"
)

func TestSummaryTables(t *testing.T) {
	s := newScoreboard(&Config{Players: []Player{{Name: "A"}, {Name: "B"}, {Name: "C"}}, Format: Gauntlet, Rounds: 1}, nil)
	s.add(result{fixture{pairing{0, 1}, 0, 0, 0}, board.BlackWins, byTime, [2]effort{{500, 1e9}, {4000, 2e9}}})
	s.add(result{fixture{pairing{0, 1}, 0, 0, 1}, board.Draw, byRules, [2]effort{}})
	s.add(result{fixture{pairing{0, 2}, 0, 0, 1}, board.BlackWins, byCrash, [2]effort{}})
	var text strings.Builder
	s.report("x.pgn", make([]string, 3)).WriteText(&text)
	const want = `
Player  Elo (95%)       Score  Won  Drawn  Lost  Nodes/s  Forfeits
B       +190.8 ± 661.4  75.0%  1    1      0     2000     none
A       -190.8 ± 661.4  50.0%  1    1      1     500      time 1
C       unknown         0.0%   0    0      1     0        crash 1
Each Elo is against that player's opponents taken together. "precept standings" allows for their strength.

Against  B         A         C
B        .         +1 =1 -0  .
A        +0 =1 -1  .         +1 =0 -0
C        .         +0 =0 -1  .
`
	if !strings.HasPrefix(text.String(), want) {
		t.Error(text.String())
	}
}
