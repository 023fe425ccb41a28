package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"precept/board"
	"precept/internal/format/epd"
	"precept/perft"
)

// PerftLimits say which counts are worth the time.
type PerftLimits struct {
	Depth int
	Nodes uint64 // 0 for no limit
}

type count struct {
	depth int
	nodes uint64
}

type run struct {
	out    io.Writer
	name   string
	limits PerftLimits

	positions, right, wrong, skipped, badLines int
	nodes                                      uint64
}

// PerftSuite checks each count within the limits, and writes a line for each position and a summary.
// It fails if a count is wrong, a line is bad, or there was nothing to check.
func PerftSuite(ctx context.Context, out io.Writer, suite io.Reader, name string, limits PerftLimits) error {
	r := run{out: out, name: name, limits: limits}
	for records := epd.NewReader(suite, name); ; {
		record, err := records.Next()
		if err == io.EOF {
			return r.finish()
		} else if _, badLine := errors.AsType[*epd.Error](err); badLine {
			r.badLines++
			fmt.Fprintln(out, err)
			continue
		} else if err != nil {
			return err
		}
		if err := r.check(ctx, record); err != nil {
			return err
		}
	}
}

func (r *run) check(ctx context.Context, record *epd.Record) error {
	counts, err := countsOf(record)
	if err != nil {
		r.badLines++
		fmt.Fprintf(r.out, "%s:%d: %v\n", r.name, record.Line, err)
		return nil
	}
	r.positions++
	position := positionOf(record)
	verdict, wrongBefore := "skipped", r.wrong
	for _, want := range counts {
		if want.depth > r.limits.Depth || r.limits.Nodes > 0 && want.nodes > r.limits.Nodes {
			r.skipped++
			continue
		}
		nodes, err := perft.Count(ctx, &position, want.depth)
		if err != nil {
			return err
		}
		if r.nodes += nodes; nodes == want.nodes {
			r.right++
			verdict = fmt.Sprintf("ok to depth %d", want.depth)
		} else {
			r.wrong++
			fmt.Fprintf(r.out, "%s:%d: depth %d gives %d, not %d, in %s\n", r.name, record.Line, want.depth, nodes, want.nodes, position.FEN())
		}
	}
	if r.wrong == wrongBefore {
		fmt.Fprintf(r.out, "line %d: %s\n", record.Line, verdict)
	}
	return nil
}

func (r *run) finish() error {
	fmt.Fprintf(r.out, "\nPositions: %d. Counts right: %d, wrong: %d, skipped: %d. Bad lines: %d.\nNodes searched: %d\n",
		r.positions, r.right, r.wrong, r.skipped, r.badLines, r.nodes)
	switch {
	case r.wrong > 0 || r.badLines > 0:
		return fmt.Errorf("%s failed (wrong counts: %d, bad lines: %d)", r.name, r.wrong, r.badLines)
	case r.right == 0:
		return fmt.Errorf("%s has no counts to check within the limits", r.name)
	}
	return nil
}

// positionOf takes castling rights at their word: suites write KQkq for Chess960 positions too.
func positionOf(record *epd.Record) board.Position {
	if chess960, err := board.ParseFEN960(record.FEN); err == nil && chess960.CastlingRooks() != record.Position.CastlingRooks() {
		return chess960
	}
	return record.Position
}

var depthName = regexp.MustCompile(`^[Dd](\d+)$`)

func countsOf(record *epd.Record) (counts []count, err error) {
	for _, operation := range record.Operations {
		name := depthName.FindStringSubmatch(operation.Name)
		if name == nil {
			continue
		}
		depth, err := strconv.Atoi(name[1])
		if err != nil || depth > perft.MaxDepth {
			return nil, fmt.Errorf("%s is deeper than %d", operation.Name, perft.MaxDepth)
		}
		// Joining the operands lets a count have commas or spaces between its thousands.
		nodes, err := strconv.ParseUint(strings.Join(operation.Operands, ""), 10, 64)
		if err != nil {
			return nil, fmt.Errorf("%s needs a count, not %q", operation.Name, strings.Join(operation.Operands, " "))
		}
		counts = append(counts, count{depth, nodes})
	}
	if len(counts) == 0 {
		return nil, errors.New(`the position has no counts, such as ";D1 20"`)
	}
	return counts, nil
}
