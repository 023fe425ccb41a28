package search

import (
	"math/rand/v2"

	"precept/board"
	"precept/eval"
)

// overlooks reports whether a move falls in a blind spot.
func (g *glance) overlooks(p *board.Position, m, last board.Move) bool {
	blindness := g.skill.blindness
	if m.To() == last.To() {
		// All eyes are on the piece that has just moved: only beginners miss that it can be taken.
		blindness = (blindness - 35) / 3
	}
	draw := rand.NewPCG(g.blindSpots, uint64(m)).Uint64() % (100 * 100)
	return int(draw) < blindness*obscurity(p, m, last)
}

// obscurity is the chance in percent that a beginner misses a capture or a check.
func obscurity(p *board.Position, m, last board.Move) int {
	side, from, to := p.Turn(), m.From(), m.To()
	mover, victim := p.PieceAt(from).Type(), p.Captured(m)
	// Nobody forgets the queen, nor that a pawn or a king takes what comes next to it.
	if victim == board.Queen || to == last.To() && (mover == board.Pawn || mover == board.King) {
		return 0
	}
	chance := 55
	if victim == board.NoPieceType {
		chance += 25
	}
	if board.Between(from, to).Several() || mover == board.Knight {
		chance += 25 // from afar, or round a corner
	}
	if retreats(side, m) {
		chance += 20
	}
	return chance
}

func retreats(side board.Color, m board.Move) bool {
	if side == board.White {
		return m.To().Rank() < m.From().Rank()
	}
	return m.To().Rank() > m.From().Rank()
}

var centreFiles = board.FileSquares(board.D1.File()) | board.FileSquares(board.E1.File())

// liking returns a level's bias for a move: part chance, and part the habits of learners,
// who love to take and to check, start in the centre, and hate to go back.
func (g *glance) liking(p *board.Position, m, last board.Move) eval.Score {
	percent := g.random.IntN(101) - g.random.IntN(101)
	side, mover := p.Turn(), p.PieceAt(m.From()).Type()
	theirPieces, _ := material(p, side.Other())
	middlegame := theirPieces > 1500
	openingPawn := middlegame && mover == board.Pawn && p.MoveNumber() <= 8
	switch {
	case m.Promotion() != board.NoPieceType && m.Promotion() != board.Queen:
		percent = -200
	case p.Captured(m) != board.NoPieceType && last != board.NoMove && m.To() == last.To():
		percent = percent/2 + 80
	case p.Captured(m) != board.NoPieceType, m.IsCastle():
		percent += 40
	case givesCheck(p, m):
		percent += 25
	case openingPawn && centreFiles.Has(m.From()):
		percent += 30
	case openingPawn:
		percent -= 30
	case middlegame && mover == board.King:
		percent -= 50
	case middlegame && (retreats(side, m) || mover == board.Rook && p.CastlingRooks().Has(m.From())):
		percent -= 35
	}
	return eval.Score(percent * g.skill.looseness / 100)
}
