// Package bench searches a fixed set of positions. Its node count is a signature of
// how the engine plays, and its profile guides the compiler.
package bench

import (
	"context"
	_ "embed"
	"fmt"
	"io"
	"strings"
	"time"

	"precept/board"
	"precept/search"
)

// Depth makes the whole run last a few seconds.
const Depth = 14

// positions come from Precept's games against itself, one FEN a line.
//
//go:embed positions.fen
var positions string

// Run prints a line for each position, and then exactly "N nodes M nps".
func Run(ctx context.Context, out io.Writer, depth int) error {
	if depth < 1 {
		return fmt.Errorf("the depth must be at least 1, not %d", depth)
	}
	engine, err := search.New()
	if err != nil {
		return err
	}
	var nodes uint64
	elapsed := time.Nanosecond
	for fen := range strings.Lines(positions) {
		position, err := board.ParseFEN(fen)
		if err != nil {
			return err
		}
		engine.Clear()
		report := engine.Search(ctx, board.NewGame(position), search.Limits{Depth: depth}, nil)
		if ctx.Err() != nil {
			return fmt.Errorf("interrupted: %w", ctx.Err())
		}
		fmt.Fprintf(out, "%-80s %-7s %7s %9d\n", position.FEN(), position.SAN(report.Best()), report.Lines[0].Score, report.Nodes)
		nodes, elapsed = nodes+report.Nodes, elapsed+report.Elapsed
	}
	_, err = fmt.Fprintf(out, "%d nodes %.0f nps\n", nodes, float64(nodes)/elapsed.Seconds())
	return err
}
