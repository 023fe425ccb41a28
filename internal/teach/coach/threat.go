package coach

import (
	"cmp"
	"context"
	"slices"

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
		return Threat{Squares: p.Checkers().Squares(), Text: noThreat(p)}, ctx.Err()
	}
	threat := c.inquire(ctx).threat(playedOn(game), -eval.Mate)
	if threat == nil {
		return Threat{Text: noThreat(p)}, ctx.Err()
	}
	return Threat{threat.shown.moves[0], threat.id, threat.squares(), threat.threatened(), threat.shown.moves}, ctx.Err()
}

// threat finds what the opponent would gain if the side to move passed, if that scores at least so much.
func (q inquiry) threat(game *board.Game, floor eval.Score) *claim {
	passed := after(game, board.NullMove)
	if !passed.Position().HasLegalMove() {
		return nil
	}
	found := q.orObvious(passed, q.search(passed, q.nodes))
	if found.Score < floor {
		return nil
	}
	// A player sees a capture before a finer way to much the same.
	p := passed.Position()
	if plain := movesWhere(p, func(m board.Move) bool { return p.ExchangeAtLeast(m, pawnWorth) }); len(plain) > 0 && !slices.Contains(plain, found.Moves[0]) {
		if other := q.search(passed, q.nodes/2, plain...); other.Score >= max(floor, found.Score-pawnWorth) {
			found = other
		}
	}
	s := q.scene(q.lineOf(passed, found))
	return cmp.Or(s.find(outcomes), firstOf(s.verified(s.wins())))
}
