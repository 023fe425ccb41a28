package uci

// This file is the package's only use of the teaching code: eval, Explain and UCI_ShowRefutations.

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"precept/board"
	"precept/internal/teach/coach"
	"precept/internal/teach/explain"
	"precept/search"
)

const (
	// longestComment is the most time that a comment takes in a timed search.
	longestComment = 400 * time.Millisecond
	// nodesEachMillisecond sizes the coach's searches, of which it makes several, so that it is usually done in time.
	nodesEachMillisecond = 500
	// leastNodes is the smallest search that the coach's word can rest on.
	leastNodes = 1000
	// An analysis is commented on afresh after firstRefresh nodes, and then each time that it has grown by refreshGrowth.
	firstRefresh, refreshGrowth = 50_000, 16
)

func evalText(p *board.Position) string { return strings.TrimSuffix(explain.Text(p, false), "\n") }

// A commentator has an engine of its own, so that it leaves nothing in the table that could change a move.
type commentator struct {
	explains, refutes bool

	coach *coach.Coach // nil until either option is set
	busy  *sync.Mutex  // held by the coach's work, which may outlast the wait for it
}

func (s *session) commentaryOptions() []option {
	toggle := func(name string, setting *bool) option {
		return check(name, false, func(on bool) {
			s.reconfigure(name, func() (err error) {
				if on && s.commentator.coach == nil {
					s.commentator.busy = new(sync.Mutex)
					s.commentator.coach, err = coach.New(0)
				}
				*setting = on && err == nil
				return err
			})
		})
	}
	return []option{toggle("Explain", &s.commentator.explains), toggle("UCI_ShowRefutations", &s.commentator.refutes)}
}

// A commentary is what is said about one search.
type commentary struct {
	commentator
	printer *printer
	game    *board.Game
	among   []board.Move

	timed     bool
	allowance time.Duration // for each comment, if the search is timed

	move      board.Move // the best move so far
	idea      string     // the line that explains it
	refreshAt uint64
}

// begin starts a commentary. It takes its time out of a fixed time for the move; a clock can spare its hundredth.
func (c commentator) begin(game *board.Game, limits *search.Limits, p *printer) *commentary {
	running := &commentary{commentator: c, printer: p, game: game, among: limits.Moves, allowance: longestComment, refreshAt: firstRefresh}
	if limits.Clock != nil {
		running.timed, running.allowance = true, min(running.allowance, (limits.Clock.Remaining-limits.Overhead)/100)
	}
	if limits.MoveTime > 0 && (c.explains || c.refutes) {
		running.timed, running.allowance = true, min(running.allowance, limits.MoveTime/10)
		limits.MoveTime -= running.allowance
	}
	return running
}

// follow comments on an analysis after one of its reports has been printed.
func (c *commentary) follow(ctx context.Context, r search.Report) {
	ripe, before := r.Nodes >= c.refreshAt, c.idea
	if ripe {
		c.refreshAt = r.Nodes * refreshGrowth
	} else if r.Best() == c.move {
		return
	}
	refutations := c.consider(ctx, r, ripe)
	if c.idea != before {
		c.printer.say(c.idea)
	}
	if refutations != nil {
		c.printer.say(strings.Join(refutations, "\n"))
	}
}

// conclude returns the lines that come before bestmove.
func (c *commentary) conclude(ctx context.Context, r search.Report) []string {
	if r.Best() == board.NoMove {
		return nil
	}
	lines := c.consider(ctx, r, true)
	if c.explains {
		lines = append(lines, c.idea)
	}
	return lines
}

// consider finds the idea of a report's best move and, if asked, the refutations of the others.
// It gives up when its time is over or the search is stopped, and an idea that it had for that move then stands.
func (c *commentary) consider(ctx context.Context, r search.Report, refute bool) (refutations []string) {
	nodes := min(max(r.Nodes, 10*leastNodes), coach.DefaultNodes)
	if c.timed {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.allowance)
		defer cancel()
		if nodes = min(nodes, uint64(max(c.allowance.Milliseconds(), 0))*nodesEachMillisecond); nodes < leastNodes {
			cancel()
		}
	}
	p, line := c.game.Position(), r.Lines[0]
	if c.explains {
		idea, done := within(ctx, c.busy, func() *coach.Idea {
			idea, _ := c.coach.WithNodes(nodes).Idea(ctx, c.game, line.Moves, line.Score) // the move is legal, and within sees to ctx
			return idea
		})
		if idea != nil {
			c.idea = "info string " + idea.Text
		} else if done || r.Best() != c.move {
			// Without a verified idea, the line is all that can truly be said.
			c.idea = fmt.Sprintf("info string %s begins the line %s.", p.SAN(r.Best()), coach.Numbered(p, line.Moves[:min(len(line.Moves), 6)]))
		}
	}
	if c.move = r.Best(); c.refutes && refute {
		refutations, _ = within(ctx, c.busy, func() []string { return c.refutations(ctx, r, 2*nodes) })
	}
	return refutations
}

// refutations gives each move that would be a mistake, with the line that shows it.
func (c *commentary) refutations(ctx context.Context, r search.Report, nodes uint64) (lines []string) {
	c.coach.Forget()
	found := c.coach.WithNodes(nodes).Glance(ctx, c.game, len(c.game.Position().LegalMoves()))
	for _, line := range found {
		move := line.Moves[0]
		if move == r.Best() || len(line.Moves) < 2 || c.among != nil && !slices.Contains(c.among, move) ||
			coach.Expected(found[0].Score)-coach.Expected(line.Score) < coach.MistakeLoss {
			continue
		}
		text := "info refutation"
		for _, m := range line.Moves {
			text += " " + c.printer.move(m)
		}
		lines = append(lines, text)
	}
	return lines
}

// within returns what some work finds, unless ctx ends first. It does not wait for the work to notice that.
func within[Found *coach.Idea | []string](ctx context.Context, busy *sync.Mutex, work func() Found) (found Found, done bool) {
	if ctx.Err() != nil {
		return nil, false
	}
	result := make(chan Found, 1)
	go func() {
		busy.Lock()
		defer busy.Unlock()
		if found := work(); ctx.Err() == nil {
			result <- found
		}
	}()
	select {
	case found = <-result:
		return found, true
	case <-ctx.Done():
		return nil, false
	}
}
