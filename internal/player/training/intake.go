package training

import (
	"cmp"
	"context"

	"precept/internal/teach/insights"
	"precept/internal/teach/puzzles"
)

// GamesAtOnce keeps the wait before the first puzzle short, however large the export.
const GamesAtOnce = 40

// Intake is what came of looking through some games.
type Intake struct {
	Added     int // new puzzles
	Postponed int // older games, left for the next time
}

// TakeIn adds the puzzles of the newest games that have not been looked at, even those found before ctx ends.
func (s *Store) TakeIn(ctx context.Context, games *insights.Collection, options insights.Options, progress func(insights.Progress)) (intake Intake, err error) {
	options.Limit = GamesAtOnce
	found, stopped := puzzles.Find(ctx, games, options, func(p insights.Progress) {
		intake.Postponed = p.Postponed
		progress(p)
	})
	intake.Added, err = s.Add(found)
	return intake, cmp.Or(err, stopped)
}
