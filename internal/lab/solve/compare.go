package solve

import (
	"fmt"
	"io"
	"slices"

	"precept/internal/lab/standings"
)

// Comparison is the reports of several engines on one suite. Its JSON form is what --json prints for them.
type Comparison struct {
	Engines []*Report `json:"engines"`
}

// WriteText sets the engines side by side.
func (c *Comparison) WriteText(w io.Writer) {
	fmt.Fprintln(w)
	writeThemes(w, c.Engines)
	table, first := standings.NewTable(w), c.Engines[0]
	row := func(title string, shown bool, cell func(*Report) string) {
		if shown {
			writeRow(table, title, c.Engines, cell)
		}
	}
	row("At "+first.Limits, true, func(r *Report) string { return r.Engine })
	row("Solved", true, func(r *Report) string { return share(r.Solved, r.Total) })
	row("By it alone", true, func(r *Report) string { return fmt.Sprint(c.solvedAlone(r)) })
	row("Points", first.MaxPoints > 0, func(r *Report) string { return share(r.Points, r.MaxPoints) })
	row("Exact mates", first.Mates != Mates{}, func(r *Report) string { return fmt.Sprint(r.Mates.Exact) })
	row("Doubtful mates", first.Mates != Mates{}, func(r *Report) string { return fmt.Sprint(r.Mates.Shorter + r.Mates.WrongSign) })
	row("Failures", slices.ContainsFunc(c.Engines, func(r *Report) bool { return r.Faults > 0 }),
		func(r *Report) string { return fmt.Sprint(r.Faults) })
	row("Seconds", true, func(r *Report) string { return fmt.Sprintf("%.1f", r.Seconds) })
	table.Flush()
	first.writeSkipped(w)
}

// solvedAlone counts the positions that an engine solved and every other one missed.
func (c *Comparison) solvedAlone(engine *Report) (count int) {
	for i, result := range engine.Results {
		shared := slices.ContainsFunc(c.Engines, func(other *Report) bool {
			return other != engine && (i >= len(other.Results) || other.Results[i].Solved)
		})
		if result.Solved && !shared {
			count++
		}
	}
	return count
}

func writeRow(w io.Writer, title string, reports []*Report, cell func(*Report) string) {
	for _, r := range reports {
		title += "\t" + cell(r)
	}
	fmt.Fprintln(w, title)
}

func share(part, whole int) string {
	return fmt.Sprintf("%d of %d (%.1f%%)", part, whole, 100*float64(part)/float64(max(whole, 1)))
}
