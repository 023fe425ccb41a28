package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/engine/term"
)

// small is the score below which a row is folded away, as are two rows that cancel to within it.
const small eval.Score = 15

// ledger lists the rows under their headings, largest first. Unless all is set, those that do not matter are folded into one.
func ledger(p *board.Position, rows []eval.Row, all bool) string {
	var text strings.Builder
	for _, s := range sections(rows) {
		fmt.Fprintf(&text, "\n%s (%s)\n", s.heading, s.total)
		shown, rest := s.rows, s.total
		if !all {
			shown = telling(p, s.rows)
		}
		if !all && s.heading == relationsHeading {
			shown = shown[:min(len(shown), mostRelations)]
		}
		for _, row := range shown {
			fmt.Fprintf(&text, "  %s (%s)\n", row.Text, row.Score)
			rest -= row.Score
		}
		if folded := len(s.rows) - len(shown); folded > 0 && s.heading == relationsHeading {
			fmt.Fprintf(&text, "  %d more (%s)\n", folded, rest)
		} else if folded == 1 {
			fmt.Fprintf(&text, "  1 small thing (%s)\n", rest)
		} else if folded > 1 {
			fmt.Fprintf(&text, "  %d small things, or things that cancel (%s)\n", folded, rest)
		}
	}
	return text.String()
}

// telling leaves out the rows that are small, and those that the other side has the like of. It keeps any that defines the position.
func telling(p *board.Position, rows []eval.Row) (shown []eval.Row) {
	cancelled := make([]bool, len(rows))
	for i, row := range rows {
		for j := i + 1; j < len(rows) && !cancelled[i]; j++ {
			other := rows[j]
			if !cancelled[j] && other.ID == row.ID && other.Side != row.Side && size(row.Score+other.Score) < small && alike(p, row, other) {
				cancelled[i], cancelled[j] = true, true
			}
		}
		if defines(p, row) || !cancelled[i] && size(row.Score) >= small {
			shown = append(shown, row)
		}
	}
	return shown
}

// alike reports whether two rows are about the same kind of piece.
func alike(p *board.Position, a, b eval.Row) bool {
	if len(a.Squares) == 0 || len(b.Squares) == 0 {
		return len(a.Squares) == len(b.Squares)
	}
	return p.PieceAt(a.Squares[0]).Type() == p.PieceAt(b.Squares[0]).Type()
}

// defines reports whether a row is about a feature that shapes the play.
func defines(p *board.Position, row eval.Row) bool {
	return row.ID == "material" || row.ID == "rook-on-seventh" || slices.ContainsFunc(topics, func(t topic) bool {
		return t.id == row.ID && t.shape != nil && slices.ContainsFunc(row.Squares, t.shape(p, row.Side).Has)
	})
}

func size(s eval.Score) eval.Score { return max(s, -s) }

type section struct {
	heading string
	total   eval.Score
	rows    []eval.Row
}

// What no principle has claimed of the learned tables teaches nothing, so it comes last, and only the largest.
const (
	relationsHeading = "Placement and relations"
	mostRelations    = 4
)

func (s section) importance() eval.Score {
	if s.heading == relationsHeading {
		return -1
	}
	return size(s.total)
}

func sections(rows []eval.Row) (all []section) {
	for _, row := range rows {
		if slices.ContainsFunc(term.Table, func(t term.Term) bool { return t.Principle == row.ID && t.Rule.Is(term.Relation|term.Residual) }) {
			row.Heading = relationsHeading
		}
		i := slices.IndexFunc(all, func(s section) bool { return s.heading == row.Heading })
		if i < 0 {
			i, all = len(all), append(all, section{heading: row.Heading})
		}
		all[i].total, all[i].rows = all[i].total+row.Score, append(all[i].rows, row)
	}
	slices.SortStableFunc(all, func(a, b section) int { return cmp.Compare(b.importance(), a.importance()) })
	return all
}
