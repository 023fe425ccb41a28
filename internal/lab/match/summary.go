package match

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"precept/internal/lab/standings"
)

// WriteText writes the report for people: tables first, and the conclusions last, where the eye lands.
func (r *Report) WriteText(w io.Writer) {
	ranked := slices.Clone(r.Players)
	slices.SortStableFunc(ranked, func(a, b PlayerReport) int { return cmp.Compare(b.Share(), a.Share()) })
	fmt.Fprintln(w)
	writePlayers(w, ranked)
	if len(ranked) > 2 {
		fmt.Fprintln(w, `Each Elo is against that player's opponents taken together. "precept standings" allows for their strength.`)
		fmt.Fprintln(w)
		var names []string
		for _, p := range ranked {
			names = append(names, p.Name)
		}
		standings.WriteCrosstable(w, names, r.Pairings)
	}
	fmt.Fprintf(w, "\n%d games are in %s.\n", r.Games, r.PGN)
	if len(ranked) == 2 {
		fmt.Fprintf(w, "Pairs in which %s scored 0, ½, 1, 1½ and 2: %v\n", r.Pairings[0].Player, r.Pairings[0].Pairs)
	}
	switch {
	case r.Ranking != nil:
		writeRanking(w, r.Ranking)
	case r.Contests != nil:
		writeContests(w, r.Contests)
	default:
		for _, pairing := range r.Pairings {
			fmt.Fprintln(w, pairing.Conclusion())
		}
	}
	if r.Winner != "" {
		fmt.Fprintf(w, "%s wins the tournament.\n", r.Winner)
	}
	if t := r.SPRT; t != nil {
		fmt.Fprintf(w, "SPRT of %g against %g %s Elo for %s: %s, LLR %.2f (%.2f, %.2f).\n",
			t.Elo1, t.Elo0, t.Model, r.Players[0].Name, t.Verdict, t.LLR, t.Lower, t.Upper)
	}
}

func writePlayers(w io.Writer, ranked []PlayerReport) {
	table := standings.NewTable(w)
	fmt.Fprintln(table, "Player\tElo (95%)\tScore\tWon\tDrawn\tLost\tNodes/s\tForfeits")
	for _, p := range ranked {
		fmt.Fprintf(table, "%s\t%v\t%.1f%%\t%d\t%d\t%d\t%d\t%v\n",
			p.Name, p.Pairs.Estimate(), 100*p.Share(), p.Wins, p.Draws, p.Losses, p.NodesPerSecond, p.Forfeits)
	}
	table.Flush()
	if slices.ContainsFunc(ranked, func(p PlayerReport) bool { return p.Pairs.Estimate().IsBound() }) {
		fmt.Fprintln(w, standings.BoundNote)
	}
}

func writeRanking(w io.Writer, ranking []Rank) {
	table := standings.NewTable(w)
	fmt.Fprintln(table, "\nPlace\tPlayer\tPoints\tBuchholz\tByes")
	for i, r := range ranking {
		fmt.Fprintf(table, "%d\t%s\t%g\t%g\t%d\n", i+1, r.Name, r.Points, r.Buchholz, r.Byes)
	}
	table.Flush()
}

func writeContests(w io.Writer, contests []Contest) {
	for _, c := range contests {
		verb := "beats"
		if c.WinnerPoints == c.LoserPoints {
			verb = "goes through as the better seed against"
		}
		fmt.Fprintf(w, "Stage %d: %s %s %s, %g-%g.\n", c.Stage, c.Winner, verb, c.Loser, c.WinnerPoints, c.LoserPoints)
	}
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
