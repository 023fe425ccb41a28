package match

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"

	"precept/internal/lab/elo"
)

// WriteText writes the report for people: tables first, and the conclusions last, where the eye lands.
func (r *Report) WriteText(w io.Writer) {
	ranked := slices.Clone(r.Players)
	slices.SortStableFunc(ranked, func(a, b PlayerReport) int { return cmp.Compare(b.share(), a.share()) })
	fmt.Fprintln(w)
	writePlayers(w, ranked)
	if len(ranked) > 2 {
		fmt.Fprintln(w, "Each Elo is against that player's opponents taken together.")
		fmt.Fprintln(w)
		r.writeCrosstable(w, ranked)
	}
	fmt.Fprintf(w, "\n%d games are in %s.\n", r.Games, r.PGN)
	if len(ranked) == 2 {
		fmt.Fprintf(w, "Pairs in which %s scored 0, ½, 1, 1½ and 2: %v\n", r.Pairings[0].Player, r.Pairings[0].Pairs)
	}
	for _, pairing := range r.Pairings {
		fmt.Fprintln(w, pairing.conclusion())
	}
	if t := r.SPRT; t != nil {
		fmt.Fprintf(w, "SPRT of %g against %g %s Elo for %s: %s, LLR %.2f (%.2f, %.2f).\n",
			t.Elo1, t.Elo0, t.Model, r.Players[0].Name, t.Verdict, t.LLR, t.Lower, t.Upper)
	}
}

func (s Score) share() float64 { return s.Points / float64(max(s.Games, 1)) }

func writePlayers(w io.Writer, ranked []PlayerReport) {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Player\tElo (95%)\tScore\tWon\tDrawn\tLost\tNodes/s\tForfeits")
	for _, p := range ranked {
		fmt.Fprintf(table, "%s\t%s\t%.1f%%\t%d\t%d\t%d\t%d\t%v\n",
			p.Name, shortElo(p.Pairs), 100*p.share(), p.Wins, p.Draws, p.Losses, p.NodesPerSecond, p.Forfeits)
	}
	table.Flush()
}

func (r *Report) writeCrosstable(w io.Writer, ranked []PlayerReport) {
	cells := map[[2]string]string{}
	for _, p := range r.Pairings {
		cells[[2]string{p.Player, p.Opponent}] = fmt.Sprintf("+%d =%d -%d", p.Wins, p.Draws, p.Losses)
		cells[[2]string{p.Opponent, p.Player}] = fmt.Sprintf("+%d =%d -%d", p.Losses, p.Draws, p.Wins)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "Against")
	for _, column := range ranked {
		fmt.Fprint(table, "\t", column.Name)
	}
	for _, row := range ranked {
		fmt.Fprint(table, "\n", row.Name)
		for _, column := range ranked {
			fmt.Fprint(table, "\t", cmp.Or(cells[[2]string{row.Name, column.Name}], "."))
		}
	}
	fmt.Fprintln(table)
	table.Flush()
}

func (f Forfeits) String() string {
	var parts []string
	causes := []string{"time", "crash", "illegal move", "hang", "flood"}
	for i, n := range []int{f.Time, f.Crash, f.IllegalMove, f.Hang, f.Flood} {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%s %d", causes[i], n))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}

// shortElo writes an estimate, or its one finite bound if the result is too lopsided for a margin.
func shortElo(pairs elo.Pairs) string {
	switch e := pairs.Estimate(); {
	case finite(e.Margin()) != nil:
		return fmt.Sprintf("%+.1f ± %.1f", e.Elo, e.Margin())
	case finite(e.Low) != nil:
		return about(e.Elo, "%+.0f, ") + fmt.Sprintf("above %+.0f", e.Low)
	case finite(e.High) != nil:
		return about(e.Elo, "%+.0f, ") + fmt.Sprintf("below %+.0f", e.High)
	}
	return "unknown"
}

// about formats an estimate, unless it is infinite.
func about(estimate float64, format string) string {
	if math.IsInf(estimate, 0) {
		return ""
	}
	return fmt.Sprintf(format, estimate)
}

// conclusion says who is stronger, by how much, and how surely.
func (p PairingReport) conclusion() string {
	const sure, fewestPairs = 0.975, 5 // sure is where the 95% interval leaves zero out
	if p.Pairs.Count() == 0 {
		return fmt.Sprintf("%s and %s have not finished a pair of games.", p.Player, p.Opponent)
	}
	leader, other, pairs := p.Player, p.Opponent, p.Pairs
	if p.LOS < 0.5 {
		leader, other = other, leader
		slices.Reverse(pairs[:])
	}
	e := pairs.Estimate()
	size := fmt.Sprintf("%.1f ± %.1f Elo", e.Elo, e.Margin())
	if math.IsInf(e.Margin(), 0) {
		size = "an amount not yet measurable"
		if e.Low > 0 {
			size = about(e.Elo, "about %.0f and ") + fmt.Sprintf("at least %.0f Elo", e.Low)
		}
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
		return fmt.Sprintf("%s and %s are level: Elo %s (%s).", leader, other, shortElo(pairs), likelihood)
	case e.LOS < sure || pairs.Count() < fewestPairs:
		return fmt.Sprintf("%s leads %s by %s, which may be luck (%s).", leader, other, size, likelihood)
	}
	return fmt.Sprintf("%s is stronger than %s by %s (%s).", leader, other, size, likelihood)
}
