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
	resign, draw    Rule
	lopsided, level int
}

// hear takes the position after a move and the mover's score, and returns the result if the game should end.
//
// It counts as fastchess does. An engine resigns with a move of its own, after a run of large scores of either sign.
// A capture or a pawn's move starts the run towards a draw again, and that run may begin before move From
// if both sides have made that move at its end.
func (r *referee) hear(after *board.Position, score uciclient.Score) board.Result {
	const mate = 1_000_000
	lead := score.Centipawns
	if score.Mate != 0 {
		lead = mate * max(-1, min(score.Mate, 1))
	}
	size, movesByBoth := max(lead, -lead), after.MoveNumber()-1
	moveNumber := movesByBoth + int(after.Turn()) // of the move just made
	holds := func(run *int, rule Rule, met bool) bool {
		if *run++; !met || !score.Known {
			*run = 0
		}
		return rule.Moves > 0 && *run >= 2*rule.Moves
	}
	if after.HalfmoveClock() == 0 {
		r.level = 0
	}
	lopsided := holds(&r.lopsided, r.resign, size >= r.resign.Centipawns && moveNumber >= r.resign.From)
	level := holds(&r.level, r.draw, size <= r.draw.Centipawns)
	switch {
	case lopsided && lead < 0:
		return board.WinFor(after.Turn())
	case level && movesByBoth >= r.draw.From:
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
