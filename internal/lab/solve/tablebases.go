package solve

import (
	"slices"
	"strings"

	"precept/board"
	"precept/syzygy"
)

// tablebaseVerdict says in a sentence what a move does to the position's result, or nothing if the tables do not know.
func tablebaseVerdict(tables *syzygy.Tables, p *board.Position, played board.Move) string {
	const mostNamed = 3
	moves, known := tables.Rank(board.NewGame(*p))
	if !known {
		return ""
	}
	// Division makes a draw of the wins and losses that the fifty-move rule cuts short.
	outcome := func(m syzygy.RankedMove) syzygy.WDL { return m.Result / syzygy.Win * syzygy.Win }
	best := outcome(moves[0])
	keeping := slices.DeleteFunc(moves, func(m syzygy.RankedMove) bool { return outcome(m) != best })
	if best == syzygy.Loss {
		return "Every move loses."
	} else if slices.ContainsFunc(keeping, func(m syzygy.RankedMove) bool { return m.Move == played }) {
		return "This keeps the " + best.String() + "."
	}
	verdict := "This throws away the " + best.String()
	if len(keeping) > mostNamed {
		return verdict + "."
	}
	var names []string
	for _, m := range keeping {
		names = append(names, p.SAN(m.Move))
	}
	return verdict + ": only " + strings.Join(names, " or ") + " keeps it."
}
