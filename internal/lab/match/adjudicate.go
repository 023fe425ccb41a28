package match

import (
	"fmt"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/lab/uciclient"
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

// hear takes the score that came with a move, and returns the result if the game should end.
func (r *referee) hear(mover board.Color, moveNumber int, score uciclient.Score) board.Result {
	const mate = 1_000_000
	lead := score.Centipawns
	if score.Mate != 0 {
		lead = mate * max(-1, min(score.Mate, 1))
	}
	holds := func(run *int, rule Rule, met bool) bool {
		if *run++; !met || !score.Known || moveNumber < rule.From {
			*run = 0
		}
		return rule.Moves > 0 && *run >= 2*rule.Moves
	}
	ahead := holds(&r.winning[mover], r.resign, lead > 0 && lead >= r.resign.Centipawns)
	behind := holds(&r.winning[mover.Other()], r.resign, lead < 0 && -lead >= r.resign.Centipawns)
	level := holds(&r.level, r.draw, max(lead, -lead) <= r.draw.Centipawns)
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
