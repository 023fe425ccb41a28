package coach

import (
	"context"
	"fmt"

	"precept/board"
	"precept/eval"
)

// Threat is what the opponent would do if it were their move.
type Threat struct {
	Move    board.Move // board.NoMove if nothing is threatened, or the player is in check
	Reason  Reason
	Squares []board.Square
	Text    string       // never empty
	Line    []board.Move // begins with Move, in the position after board.NullMove
}

// Threat finds what the opponent of the side to move threatens to win.
func (c *Coach) Threat(ctx context.Context, game *board.Game) (Threat, error) {
	p := game.Position()
	if !p.HasLegalMove() {
		return Threat{}, ErrGameOver
	}
	if p.InCheck() {
		text := fmt.Sprintf("You are in check from %s, and must answer that first.", allOf(p, p.Checkers()))
		return Threat{Squares: p.Checkers().Squares(), Text: text}, ctx.Err()
	}
	threat, _ := c.inquire(ctx).threat(playedOn(game), c.nodes)
	if threat.reason == "" {
		return Threat{Text: fmt.Sprintf("%s threatens nothing at once.", p.Turn().Other())}, ctx.Err()
	}
	return Threat{threat.firstMove(), threat.reason, threat.squares, threatText(threat), threat.moves()}, ctx.Err()
}

// threat finds what the opponent would gain if the side to move passed, and the opponent's score then.
func (q inquiry) threat(game *board.Game, nodes uint64) (finding, eval.Score) {
	if game.Position().InCheck() {
		return finding{}, 0
	}
	passed := after(game, board.NullMove)
	if !passed.Position().HasLegalMove() {
		return finding{}, 0
	}
	c := q.newChance(passed, q.complete(passed, q.bestLine(passed, nodes)), 0)
	return c.quick(), c.score
}

func threatText(threat finding) string {
	if threat.noun != "" {
		return fmt.Sprintf("%s threatens %s.", threat.shown.side, threat.named())
	}
	return threat.told("threatens to %s")
}

// aim tells a threat in short, to follow "threatens": "mate with Qxf7#", or "to win a rook with Nc7+".
func (f finding) aim() string {
	if f.isMate() {
		return "mate with " + f.shown.san(0)
	}
	return fmt.Sprintf("to %s %s with %s", f.verb, f.object, f.shown.san(0))
}

// isPressing reports whether a threat is one that a player would call so: a short mate, or a short way to material.
func (f finding) isPressing() bool {
	return f.isMate() && f.shown.score.MateIn() <= shortMate || f.verb != "" && len(f.moves()) <= 4
}

// threatMet returns the opponent's threat, if a line's first move is what stops it.
func (q inquiry) threatMet(game *board.Game, l line) finding {
	threat, score := q.threat(game, q.nodes/4)
	if !threat.isPressing() || capped(score)+capped(l.score) < pawnWorth/2 || l.gain(l.at(0).Turn(), l.horizon()) <= -threat.worth {
		return finding{}
	}
	// A check or a counterattack only puts a threat off.
	m, next := threat.firstMove(), l.at(1)
	if l.checks(0) {
		if threat.isPlain() && threat.prize.victimAt(0) == l.moves[0].From() || l.moves[0].To() == m.From() {
			return threat
		}
		return finding{}
	}
	v := newProver(next.Turn(), lead(next, next.Turn())+min(threat.worth, 20*pawnWorth))
	if next.IsLegal(m) && v.opens(next, m, len(threat.moves())/2) {
		return finding{}
	}
	return threat
}

// threatMade returns what a line's first move threatens, which it could not have done at once.
func (q inquiry) threatMade(game *board.Game, l line) finding {
	threat, score := q.threat(after(game, l.moves[0]), q.nodes/4)
	if !threat.isPressing() || capped(score)-capped(l.score) < pawnWorth/2 && !threat.isMate() {
		return finding{}
	}
	if m := threat.firstMove(); l.at(0).IsLegal(m) && (threat.isMate() && l.score.IsMate() || l.at(0).ExchangeAtLeast(m, pawnWorth)) {
		return finding{}
	}
	return threat
}
