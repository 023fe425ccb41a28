package insights

import (
	"precept/board"
	"precept/eval"
)

// Phase is a part of the game.
type Phase string

// The phases.
const (
	InOpening    Phase = "opening"
	InMiddlegame Phase = "middlegame"
	InEndgame    Phase = "endgame"
)

// openingMoves is how long the opening lasts, unless the pieces come off sooner.
const openingMoves = 12

func phaseOf(p *board.Position) Phase {
	switch pieces := (p.Occupied() &^ p.ByType(board.Pawn) &^ p.ByType(board.King)).Count(); {
	case pieces <= 6:
		return InEndgame
	case pieces > 10 && p.MoveNumber() <= openingMoves:
		return InOpening
	}
	return InMiddlegame
}

// contested reports whether the game was still open. Once it is decided, hardly any move loses
// expected score, which would flatter the endgame and the last seconds of the clock.
func (t Turn) contested() bool {
	const decided eval.Score = 600
	return -decided < t.Score && t.Score < decided
}

// PhaseForm is how well the player does in one phase, while the game is still open.
type PhaseForm struct {
	Phase    Phase    `json:"phase"`
	Moves    int      `json:"moves"`
	Errors   int      `json:"errors"`   // mistakes and blunders
	Accuracy *float64 `json:"accuracy"` // nil with too few moves
}

func phasesOf(games []reviewedGame) (forms []PhaseForm) {
	for _, phase := range []Phase{InOpening, InMiddlegame, InEndgame} {
		counts := func(turn Turn) bool { return turn.Phase == phase && turn.contested() }
		var all tally
		for _, g := range games {
			for _, turn := range g.Turns {
				if counts(turn) {
					all.add(turn)
				}
			}
		}
		forms = append(forms, PhaseForm{phase, all.Moves, all.Errors, accuracy(games, counts)})
	}
	return forms
}
