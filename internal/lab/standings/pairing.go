package standings

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"text/tabwriter"

	"precept/internal/lab/elo"
)

// Pairing is Player's score against Opponent.
type Pairing struct {
	Player   string `json:"player"`
	Opponent string `json:"opponent"`
	elo.Score
}

// Conclusion says who is stronger, by how much, and how surely.
func (p Pairing) Conclusion() string {
	const sure, fewestPairs = 0.975, 5 // sure is where the 95% interval leaves zero out
	if p.Pairs.Count() == 0 {
		return fmt.Sprintf("%s and %s have not finished a pair of games.", p.Player, p.Opponent)
	}
	leader, other, pairs := p.Player, p.Opponent, p.Pairs
	if p.LOS < 0.5 {
		leader, other, pairs = other, leader, p.Tally().Reversed().Pairs
	}
	e := pairs.Estimate()
	size, caveat := fmt.Sprintf("%.1f ± %.1f Elo", e.Elo, e.Margin()), ""
	if math.IsInf(e.Margin(), 0) {
		size = "an amount not yet measurable"
	}
	if e.IsBound() && e.Low > 0 {
		if size = fmt.Sprintf("at least %.0f Elo", e.Low); !math.IsInf(e.Elo, 0) {
			size = fmt.Sprintf("about %.0f and %s", e.Elo, size)
		}
		caveat = fmt.Sprintf("\nThat is only a lower bound: %s scored too little to show how large the gap is.", other)
	}
	likelihood := fmt.Sprintf("likelihood of superiority %.1f%%", 100*e.LOS)
	if e.LOS > 0.999 {
		likelihood = "likelihood of superiority over 99.9%"
	}
	if pairs.Count() < fewestPairs {
		likelihood += ", unreliable on so few games"
	}
	switch {
	case e.Elo == 0:
		return fmt.Sprintf("%s and %s are level: Elo %v (%s).", leader, other, e, likelihood)
	case e.LOS < sure || pairs.Count() < fewestPairs:
		return fmt.Sprintf("%s leads %s by %s, which may be luck (%s).%s", leader, other, size, likelihood, caveat)
	}
	return fmt.Sprintf("%s is stronger than %s by %s (%s).%s", leader, other, size, likelihood, caveat)
}

// WriteCrosstable writes each named player's results against each other one.
func WriteCrosstable(w io.Writer, names []string, pairings []Pairing) {
	cells := map[[2]string]string{}
	for _, p := range pairings {
		cells[[2]string{p.Player, p.Opponent}] = p.Tally().String()
		cells[[2]string{p.Opponent, p.Player}] = p.Tally().Reversed().String()
	}
	table := NewTable(w)
	fmt.Fprint(table, "Against")
	for _, column := range names {
		fmt.Fprint(table, "\t", column)
	}
	for _, row := range names {
		fmt.Fprint(table, "\n", row)
		for _, column := range names {
			fmt.Fprint(table, "\t", cmp.Or(cells[[2]string{row, column}], "."))
		}
	}
	fmt.Fprintln(table)
	table.Flush()
}

// NewTable returns a writer that lines up columns parted by tabs, once it is flushed.
func NewTable(w io.Writer) *tabwriter.Writer { return tabwriter.NewWriter(w, 0, 0, 2, ' ', 0) }
