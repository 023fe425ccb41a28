package coach

import (
	"context"
	"fmt"

	"precept/board"
	"precept/eval"
)

// Hint is help in two steps: first the idea, then the move.
type Hint struct {
	Idea    string         // never empty, and does not give the move away
	Reason  Reason         // the tactic or principle behind the idea
	Wins    bool           // the move carries the tactic out, and does not merely threaten it or meet it
	Squares []board.Square // where to look; shown with the idea

	Move  board.Move
	Text  string       // names the move and what it does
	Line  []board.Move // begins with Move
	Score eval.Score   // from White's side
}

var tacticHints = map[Reason]string{
	Fork:             "Look for a fork: one piece attacking two at once.",
	Pin:              "Look for a pin: an enemy piece that may not move.",
	Skewer:           "Look for a skewer: attack a piece that has another behind it.",
	DiscoveredAttack: "Look for a discovered attack: move one piece out of another's way.",
	BackRank:         "Look at the enemy king's back rank.",
	OverworkedPiece:  "An enemy piece has two jobs, and cannot do both.",
	TrappedPiece:     "An enemy piece is short of squares.",
	Promotion:        "One of your pawns can get through.",
	LoosePiece:       "Something of your opponent's has no guard.",
	CheaperAttacker:  "You can take a piece with a cheaper one.",
	Underguarded:     "Count attackers and guards: something is not guarded well enough.",
	PerpetualCheck:   "Look for checks that never run out.",
	MateThreat:       "Threaten mate: stopping it will cost your opponent material.",
	DoubleThreat:     "Look for a move that makes two threats at once.",
	InBetweenMove:    "Before the obvious capture, look for a forcing move.",
	Interference:     "Come between an enemy piece and its guard.",
	Zugzwang:         "Your opponent is running out of good moves. Hand over the move.",
	PawnRace:         "Count the moves: whose pawn promotes first?",
	Breakthrough:     "Give up one pawn to clear the way for another.",
	LostEnding:       "Think about the ending that a trade would bring.",
	material:         "You can win material. Look at checks, captures and threats.",
}

// Hint finds the best move for the side to move, and the idea behind it.
func (c *Coach) Hint(ctx context.Context, game *board.Game) (Hint, error) {
	p := game.Position()
	if !p.HasLegalMove() {
		return Hint{}, ErrGameOver
	}
	q, game := c.inquire(ctx), playedOn(game)
	best := q.complete(game, q.bestLine(game, 2*c.nodes))
	i := q.ideaOf(game, best)
	h := Hint{
		Idea: i.hint, Reason: i.reason, Squares: []board.Square{best.moves[0].From()},
		Move: best.moves[0], Text: fmt.Sprintf("Play %s, which %s.", best.san(0), i.predicate()),
		Line: best.head(shownPlies), Score: forWhite(best.score, p.Turn()),
	}
	switch {
	case i.tactic.reason != "":
		h.Wins, h.Line = true, i.tactic.moves()
	case i.met.reason != "" || p.InCheck():
		h.Squares = i.squares
	}
	return h, ctx.Err()
}
