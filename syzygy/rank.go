package syzygy

import (
	"cmp"
	"slices"

	"precept/board"
)

// RankedMove is a legal move with what it leads to.
type RankedMove struct {
	Move board.Move
	// Result is for the side that plays the move. It allows for the fifty-move clock as
	// [Tables.Result] does, and is Draw if the move lets the game end by repetition.
	Result WDL
	// Distance is the DTZ without its sign, counted from before the move. It is 0 for a draw. It is
	// also 0 if the .rtbz file is missing, and Result is then what it would be with the clock at zero.
	Distance int
}

// Rank returns every legal move in the game's position, best first: by result, then the winner's
// shortest distance or the loser's longest. Whoever always plays the first move gets the best result there is.
func (t *Tables) Rank(game *board.Game) (moves []RankedMove, ok bool) {
	p := game.Position()
	if !t.covers(p) {
		return nil, false
	}
	r := referee{tables: t}
	drawing := drawingRepetitions(game)
	for _, m := range p.LegalMoves() {
		ranked, ok := r.rank(p, m)
		if !ok {
			return nil, false
		}
		if repeats(p.Play(m), ranked.Result, drawing) {
			ranked = RankedMove{Move: m, Result: Draw}
		}
		moves = append(moves, ranked)
	}
	mates := func(m RankedMove) int { return count(checkmated(new(p.Play(m.Move)))) }
	slices.SortStableFunc(moves, func(a, b RankedMove) int {
		if order := cmp.Or(cmp.Compare(b.Result, a.Result), cmp.Compare(a.delay(), b.delay())); order != 0 {
			return order
		}
		return cmp.Compare(mates(b), mates(a))
	})
	return moves, true
}

// delay is lower for the better of two moves with one result. An unknown distance is a long one.
func (m RankedMove) delay() int { return m.Result.sign() * cmp.Or(m.Distance, 1<<20) }

func (r *referee) rank(p *board.Position, m board.Move) (RankedMove, bool) {
	next := p.Play(m)
	v, ok := r.tables.value(&next)
	if !ok {
		return RankedMove{}, false
	}
	ranked := RankedMove{Move: m, Result: -v.result}
	if d, ok := r.tables.moveDistance(&next, v); ok {
		ranked.Distance = d.plies
		if ranked.Result.decisive() && !r.moveInTime(&next, ranked.Result, d, fiftyMoves-p.HalfmoveClock()) {
			ranked.Result = ranked.Result.spoiled()
		}
	}
	return ranked, true
}

// drawingRepetitions returns the positions that have stood twice, so that once more is a draw.
func drawingRepetitions(game *board.Game) (twice []board.Key) {
	p, past := game.Position(), game.History()
	seen := map[board.Key]bool{p.Key(): true}
	for _, key := range past[max(len(past)-p.HalfmoveClock(), 0):] {
		if seen[key] {
			twice = append(twice, key)
		}
		seen[key] = true
	}
	return twice
}

// repeats reports whether the move to a position draws by repetition, or lets a losing opponent do so.
func repeats(next board.Position, result WDL, drawing []board.Key) bool {
	if slices.Contains(drawing, next.Key()) {
		return true
	}
	return result > Draw && len(drawing) > 0 && slices.ContainsFunc(next.LegalMoves(), func(reply board.Move) bool {
		return slices.Contains(drawing, new(next.Play(reply)).Key())
	})
}
