package match

import (
	"fmt"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/lab/uciclient"
	"precept/syzygy"
)

// Rule ends a game once both engines' scores have met it for some moves each. The zero value never does.
type Rule struct {
	Centipawns int
	Moves      int
	From       int // the number of the first move that counts
}

// ParseRule reads CENTIPAWNS[,MOVES[,FROM]]. What is left out comes from usual.
func ParseRule(text string, usual Rule) (Rule, error) {
	rule := usual
	fields := []*int{&rule.Centipawns, &rule.Moves, &rule.From}
	for i, part := range strings.Split(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(part))
		if err != nil || n < 0 || i >= len(fields) || i == 1 && n == 0 {
			return Rule{}, fmt.Errorf("%q should be CENTIPAWNS[,MOVES[,FROM]], such as %v", text, usual)
		}
		*fields[i] = n
	}
	return rule, nil
}

func (r Rule) String() string { return fmt.Sprintf("%d,%d,%d", r.Centipawns, r.Moves, r.From) }

// The rules that most testers would choose.
var (
	UsualResign = Rule{Centipawns: 600, Moves: 3, From: 1}
	UsualDraw   = Rule{Centipawns: 10, Moves: 8, From: 40}
)

// referee follows the scores of one game. It counts runs in plies.
type referee struct {
	resign, draw Rule
	winning      [2]int // by colour
	level        int
}

// hear takes the position after a move and the mover's score, and returns the result if the game should end.
//
// A draw is counted as Cute Chess and fastchess count it: a capture or a pawn's move starts the run
// again, and the run may begin before move From, so long as both sides have made that move at its end.
func (r *referee) hear(after *board.Position, score uciclient.Score) board.Result {
	const mate = 1_000_000
	mover, lead := after.Turn().Other(), score.Centipawns
	if score.Mate != 0 {
		lead = mate * max(-1, min(score.Mate, 1))
	}
	completed, moveNumber := after.MoveNumber()-1, after.MoveNumber()
	if mover == board.Black {
		moveNumber--
	}
	holds := func(run *int, rule Rule, met bool) bool {
		if *run++; !met || !score.Known {
			*run = 0
		}
		return rule.Moves > 0 && *run >= 2*rule.Moves
	}
	decisive := moveNumber >= r.resign.From && lead != 0 && max(lead, -lead) >= r.resign.Centipawns
	ahead := holds(&r.winning[mover], r.resign, decisive && lead > 0)
	behind := holds(&r.winning[mover.Other()], r.resign, decisive && lead < 0)
	if after.HalfmoveClock() == 0 {
		r.level = 0
	}
	level := holds(&r.level, r.draw, max(lead, -lead) <= r.draw.Centipawns) && completed >= r.draw.From
	switch {
	case ahead:
		return board.WinFor(mover)
	case behind:
		return board.WinFor(mover.Other())
	case level:
		return board.Draw
	}
	return board.NoResult
}

// tablebaseResult returns the result of perfect play under the fifty-move rule, if the tables know it.
func tablebaseResult(tables *syzygy.Tables, p *board.Position) board.Result {
	switch result, known := tables.Result(p); {
	case !known:
		return board.NoResult
	case result == syzygy.Win:
		return board.WinFor(p.Turn())
	case result == syzygy.Loss:
		return board.WinFor(p.Turn().Other())
	}
	return board.Draw
}
