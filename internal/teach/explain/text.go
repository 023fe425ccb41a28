// Package explain presents an evaluation's reasons to people and to programs.
package explain

import (
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
)

// small is the score below which a row is folded away.
const small eval.Score = 15

// Text draws the board, and then gives the [Reasons].
func Text(p *board.Position, all bool) string { return p.Diagram() + "\n" + Reasons(p, all) }

// Reasons gives a verdict and any warning, and lists what counts under its headings,
// largest first. Unless all is set, each heading's small rows are folded into one.
func Reasons(p *board.Position, all bool) string {
	var text strings.Builder
	explanation := eval.Explain(p)
	fmt.Fprintln(&text, Verdict(p, explanation.Score))
	if warning := Warning(p); warning != "" {
		fmt.Fprintln(&text, "Careful: "+warning)
	}
	for _, s := range sections(explanation.Rows) {
		fmt.Fprintf(&text, "\n%s (%s)\n", s.heading, s.total)
		shown := len(s.rows)
		if firstSmall := slices.IndexFunc(s.rows, isSmall); firstSmall >= 0 && !all {
			shown = firstSmall
		}
		rest := s.total
		for _, row := range s.rows[:shown] {
			fmt.Fprintf(&text, "  %s (%s)\n", row.Text, row.Score)
			rest -= row.Score
		}
		if folded := len(s.rows) - shown; folded == 1 {
			fmt.Fprintf(&text, "  1 small thing (%s)\n", rest)
		} else if folded > 1 {
			fmt.Fprintf(&text, "  %d small things (%s)\n", folded, rest)
		}
	}
	return text.String()
}

func size(s eval.Score) eval.Score { return max(s, -s) }

func isSmall(row eval.Row) bool { return size(row.Score) < small }

type section struct {
	heading string
	total   eval.Score
	rows    []eval.Row
}

func sections(rows []eval.Row) (all []section) {
	for _, row := range rows {
		i := slices.IndexFunc(all, func(s section) bool { return s.heading == row.Heading })
		if i < 0 {
			i, all = len(all), append(all, section{heading: row.Heading})
		}
		all[i].total, all[i].rows = all[i].total+row.Score, append(all[i].rows, row)
	}
	slices.SortStableFunc(all, func(a, b section) int { return int(size(b.total) - size(a.total)) })
	return all
}

// Verdict sums up in one line a score from White's side, or the end of the game.
func Verdict(p *board.Position, score eval.Score) string {
	switch outcome := p.Outcome(); outcome.Result {
	case board.Draw:
		return fmt.Sprintf("The game is drawn by %s.", outcome.Ending)
	case board.WhiteWins, board.BlackWins:
		return fmt.Sprintf("%s has won by %s.", p.Turn().Other(), outcome.Ending)
	}
	leader := board.White
	if score < 0 {
		leader = board.Black
	}
	standing := "The position is about equal"
	switch lead := size(score); {
	case lead >= 300:
		standing = leader.String() + " is winning"
	case lead >= 120:
		standing = leader.String() + " is clearly better"
	case lead >= 45:
		standing = leader.String() + " is a little better"
	}
	return fmt.Sprintf("%s (%s), with %s to move. Scores are in pawns, and plus favours White.", standing, score, p.Turn())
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
