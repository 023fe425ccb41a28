package eval

import (
	"math"

	"precept/board"
	"precept/internal/engine/term"
)

// Chances returns how often, in a thousand fast games of Precept against itself, a side with
// this score in a position like p wins, draws and loses. People win and lose less surely.
func Chances(score Score, p *board.Position) (win, draw, loss int) {
	if p.InsufficientMaterial() || !p.InCheck() && !p.HasLegalMove() {
		return 0, 1000, 0
	}
	phase := gamePhase(p)
	win = int(math.Round(1000 * term.WinCurve.Win(float64(score), phase)))
	loss = min(int(math.Round(1000*term.WinCurve.Win(float64(-score), phase))), 1000-win)
	return win, 1000 - win - loss, loss
}
