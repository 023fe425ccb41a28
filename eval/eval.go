// Package eval scores a position by material and the principles of classical teaching.
package eval

import (
	"precept/board"
	"precept/internal/term"
)

// Evaluator scores many positions quickly. The zero value is ready, for one goroutine.
type Evaluator struct {
	position *board.Position
	score    [2]term.Pair
}

// Evaluate returns the position's worth to the side to move.
func (e *Evaluator) Evaluate(p *board.Position, tally Tally) Score {
	e.position, e.score = p, [2]term.Pair{tally.score}
	for us := range board.Color(2) {
		e.pawns(us)
		e.pieces(us)
	}
	e.add(term.Tempo, p.Turn(), 1)
	phase := (p.ByType(board.Knight) | p.ByType(board.Bishop)).Count() + 2*p.ByType(board.Rook).Count() + 4*p.ByType(board.Queen).Count()
	lead := e.score[p.Turn()] - e.score[p.Turn().Other()]
	return min(max(Score(lead.Blend(min(phase, term.FullPhase))/term.FullPhase), -MaxScore), MaxScore)
}

func (e *Evaluator) add(slot term.Slot, us board.Color, count int) {
	e.score[us&1] += term.Weights[slot] * term.Pair(count)
}

func (e *Evaluator) each(slot term.Slot, us board.Color, squares board.Bitboard) {
	e.add(slot, us, squares.Count())
}

const centre board.Bitboard = 1<<board.D4 | 1<<board.E4 | 1<<board.D5 | 1<<board.E5

// fill extends every square to the edge in the direction of c's pawns.
func fill(b board.Bitboard, c board.Color) board.Bitboard {
	b = b.Relative(c)
	b |= b << 8
	b |= b << 16
	return (b | b<<32).Relative(c)
}

func (e *Evaluator) pawns(us board.Color) {
	p, them := e.position, us.Other()
	ours, theirs := p.Pieces(us, board.Pawn), p.Pieces(them, board.Pawn)
	e.each(term.CentrePawn, us, ours&centre)
	e.each(term.CentreControl, us, ours.Ahead(us).Beside()&centre)
	e.each(term.Isolated, us, ours&^(fill(ours, us)|fill(ours, them)).Beside())
	e.each(term.Doubled, us, ours&fill(ours.Ahead(them), them))
	stopped := fill(theirs.Ahead(them), them)
	for passers := ours &^ (stopped | stopped.Beside()); passers != 0; passers = passers.Rest() {
		pawn := passers.First()
		e.add(term.Passed+term.Slot(pawn.Relative(us).Rank()-1), us, 1)
		e.add(term.KingNearPasser, us, p.King(them).Distance(pawn.Ahead(us))-p.King(us).Distance(pawn.Ahead(us)))
	}
	king := p.Pieces(us, board.King)
	front := (king | king.Beside()).Ahead(us)
	e.each(term.ShelterPawn, us, ours&front)
	e.each(term.ShelterPawn+1, us, ours&front.Ahead(us))
}

func (e *Evaluator) pieces(us board.Color) {
	p, them := e.position, us.Other()
	safe := ^(p.ByColor(us) | p.Pieces(them, board.Pawn).Ahead(them).Beside())
	zone := board.KingAttacks(p.King(them))
	zone |= zone.Ahead(them)
	var danger term.Pair
	for kind := board.Knight; kind <= board.Queen; kind++ {
		for pieces := p.Pieces(us, kind); pieces != 0; pieces = pieces.Rest() {
			attacks := board.Attacks(board.NewPiece(us, kind), pieces.First(), p.Occupied())
			e.each(term.Mobility+term.Slot(kind-board.Knight), us, attacks&safe)
			e.each(term.CentreControl, us, attacks&centre)
			if attacks&zone != 0 {
				danger += term.Weights[term.KingAttacker+term.Slot(kind-board.Knight)]
			}
		}
	}
	e.score[us] += term.P(danger.Middle()*danger.Middle()/48, 0)

	rooks := p.Pieces(us, board.Rook)
	files := func(b board.Bitboard) board.Bitboard { return fill(b, us) | fill(b, them) }
	unblocked, opposed := rooks&^files(p.Pieces(us, board.Pawn)), files(p.Pieces(them, board.Pawn))
	e.each(term.RookOpenFile, us, unblocked&^opposed)
	e.each(term.RookHalfOpen, us, unblocked&opposed)
	e.each(term.RookOnSeventh, us, rooks&board.RankSquares(6).Relative(us))
	e.each(term.Undeveloped, us, (p.Pieces(us, board.Knight)|p.Pieces(us, board.Bishop))&board.RankSquares(0).Relative(us))
}
