package coach

import (
	"context"
	"fmt"

	"precept/board"
	"precept/eval"
)

// Hint is help in two steps: first the idea, then the move.
type Hint struct {
	Idea    string         // does not give the move away
	Reason  Reason         // the tactic or principle behind the idea, if there is a sure one
	Squares []board.Square // where to look; shown with the idea

	Move  board.Move
	Text  string       // names the move and what it does
	Line  []board.Move // begins with Move
	Score eval.Score   // from White's side
}

var tacticIdeas = map[Reason]string{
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
	material:         "You can win material. Look at checks, captures and threats.",
}

// Hint finds the best move for the side to move, and the idea behind it.
func (c *Coach) Hint(ctx context.Context, game *board.Game) (Hint, error) {
	p := game.Position()
	if !p.HasLegalMove() {
		return Hint{}, ErrGameOver
	}
	c.engine.Clear()
	best := c.complete(ctx, game, c.bestLine(ctx, game, 2*c.nodes))
	a, m := best.attackFrom(0), best.moves[0]
	h := Hint{
		Squares: []board.Square{m.From()}, Move: m, Text: fmt.Sprintf("Play %s.", best.san(0)),
		Line: best.head(shownPlies), Score: forWhite(best.score, p.Turn()),
	}
	if mate, ok := a.findMate(); ok {
		h.Idea, h.Line = fmt.Sprintf("You have %s.", mate), best.moves
		if len(best.moves) > 1 {
			h.Text += fmt.Sprintf(" It mates: %s.", best.words(0, len(best.moves)))
		}
	} else if p.InCheck() && !best.captures(0) {
		h.Idea, h.Squares = "You are in check. You can move the king, block, or take the attacker.", p.Checkers().Squares()
	} else if win := a.findWin(pawnWorth, nil); win.worth > 0 && worthHinting(win, best) {
		h.Reason, h.Idea, h.Line = win.reason, tacticIdeas[win.reason], best.head(win.plies)
		h.Text += " " + win.tell(a, "wins")
	} else if threat := c.parried(ctx, game, best); threat.Move != board.NoMove {
		h.Idea, h.Squares = "Meet the threat. "+threat.Text, threat.Squares
	} else {
		h.Idea = fmt.Sprintf("Look at your %s on %s.", p.PieceAt(m.From()).Type(), m.From())
		if h.Reason = principleGained(best); h.Reason != "" {
			h.Idea += " " + principleByID(h.Reason).Meaning
		}
	}
	return h, ctx.Err()
}

// worthHinting reports whether the first move really brings the win about. After a quiet
// move the score must show it, or the material may be a gambit that the opponent chose to play.
func worthHinting(w win, best line) bool {
	forcing := best.checks(0) || best.changesMaterial(0) || w.reason == Promotion
	return forcing || w.plies <= 4 && int(best.score-eval.Evaluate(&best.positions[0])) >= w.worth/2
}

// parried returns the opponent's threat, unless the best line lets them carry it out.
func (c *Coach) parried(ctx context.Context, game *board.Game, best line) Threat {
	if threat, score := c.threat(ctx, game); score+best.score >= pawnWorth && (len(best.moves) < 2 || best.moves[1] != threat.Move) {
		return threat
	}
	return Threat{}
}
