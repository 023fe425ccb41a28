package search

import (
	"context"
	"math/rand/v2"
	"slices"

	"precept/board"
	"precept/eval"
)

// The range of Limits.Elo. A rating outside it counts as the nearer end.
const (
	MinElo = 600
	MaxElo = 2400
)

// searchAtLevel chooses a move as a player of limits.Elo would.
func (e *Engine) searchAtLevel(ctx context.Context, game *board.Game, limits Limits, progress func(Report)) Report {
	elo, wanted := min(max(limits.Elo, MinElo), MaxElo), max(limits.Lines, 1)
	seed := limits.Seed
	if seed == 0 {
		seed = rand.Uint64()
	}
	random := rand.New(rand.NewPCG(seed, uint64(game.Position().Key())))
	if depth := 1 + (elo-MinElo)/300; limits.Depth == 0 || depth < limits.Depth {
		limits.Depth = depth
	}
	limits.Elo, limits.Lines = 0, max(wanted, 4)
	report := e.Search(ctx, game, limits, nil)
	chosen, best := 0, -infinity
	for i, line := range report.Lines {
		if felt := line.Score + eval.Score(random.IntN(10+(MaxElo-elo)/8)); line.Depth > 0 && felt > best {
			chosen, best = i, felt
		}
	}
	report.Lines[0], report.Lines[chosen] = report.Lines[chosen], report.Lines[0]
	report.Lines = slices.Clip(report.Lines[:min(wanted, len(report.Lines))])
	if progress != nil {
		progress(report)
	}
	return report
}
