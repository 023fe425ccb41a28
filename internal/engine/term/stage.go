package term

import "precept/board"

// A Stage is a part of the game in which the men keep to much the same squares.
type Stage uint8

// The stages, and their number.
const (
	Middlegame Stage = iota
	Ending
	Stages
)

// StageOf calls it an ending once six pieces or fewer are left beside the kings and pawns.
func StageOf(p *board.Position) Stage {
	if (p.Occupied() &^ (p.ByType(board.Pawn) | p.ByType(board.King))).Count() <= 6 {
		return Ending
	}
	return Middlegame
}

// Usual returns how often, in a thousand, a man of its kind is found on its square.
// Running precept/internal/lab/usual in this folder counts them again.
func (s Stage) Usual(m Man) int { return int(usual[s][m.Kind()-board.Pawn][m.Square()]) }
