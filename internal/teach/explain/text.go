// Package explain presents an evaluation's reasons to people and to programs.
package explain

import (
	"fmt"

	"precept/board"
	"precept/eval"
)

// Text draws the board, and then gives the [Reasons].
func Text(p *board.Position, all bool) string { return p.Diagram() + "\n" + Reasons(p, all) }

// Reasons judges a position as it stands, with no search: a verdict, any warning, and what counts.
func Reasons(p *board.Position, all bool) string {
	explanation := eval.Explain(p)
	text := Verdict(p, explanation.Score) + "\n"
	if warning := Warning(p); warning != "" {
		text += "Careful: " + warning + "\n"
	}
	return text + ledger(p, explanation.Rows, all)
}

// Verdict sums up in one line a score from White's side, or the end of the game.
func Verdict(p *board.Position, score eval.Score) string {
	if outcome := p.Outcome(); outcome.Ending != board.NotOver {
		return ended(p, outcome)
	}
	return fmt.Sprintf("%s, with %s to move. Scores are in pawns, and plus favours White.", assessment(score), p.Turn())
}

func ended(p *board.Position, outcome board.Outcome) string {
	if outcome.Result == board.Draw {
		return fmt.Sprintf("The game is drawn by %s.", outcome.Ending)
	}
	return fmt.Sprintf("%s has won by %s.", p.Turn().Other(), outcome.Ending)
}

// winning is the lead that is called a win.
const winning eval.Score = 300

// grade puts a score from White's side into words.
func grade(score eval.Score) string {
	leader := board.White
	if score < 0 {
		leader = board.Black
	}
	switch lead := size(score); {
	case lead >= winning:
		return leader.String() + " is winning"
	case lead >= 120:
		return leader.String() + " is clearly better"
	case lead >= 45:
		return leader.String() + " is a little better"
	}
	return "The position is about equal"
}

// assessment is grade with the figure.
func assessment(score eval.Score) string {
	switch {
	case score.IsMate():
		return fmt.Sprintf("%s (mate in %d)", grade(score), size(score).MateIn())
	case score.IsDecisive():
		return grade(score)
	}
	return fmt.Sprintf("%s (%s)", grade(score), score)
}

// Warning says why judging the position as it stands may mislead, or returns "".
func Warning(p *board.Position) string {
	const because = ", and this view does not look ahead."
	if p.Outcome().Ending != board.NotOver {
		return "the game is over, so what follows no longer matters."
	}
	if p.InCheck() {
		return p.Turn().String() + " is in check" + because
	}
	best, gain := board.NoMove, 0
	for _, m := range p.LegalMoves() {
		if next := p.Play(m); next.Outcome().Ending == board.Checkmate {
			return fmt.Sprintf("%s can mate at once with %s%s", p.Turn(), p.SAN(m), because)
		}
		for p.IsNoisy(m) && p.ExchangeAtLeast(m, gain+board.Pawn.Value()) {
			best, gain = m, gain+board.Pawn.Value()
		}
	}
	switch {
	case best == board.NoMove:
		return ""
	case p.Captured(best) == board.NoPieceType:
		return fmt.Sprintf("%s can promote with %s%s", p.Turn(), p.SAN(best), because)
	}
	return fmt.Sprintf("%s can capture a %s with %s%s", p.Turn(), p.Captured(best), p.SAN(best), because)
}
