package search

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"precept/board"
	"precept/eval"
)

const (
	// levelHashMB is ample for a level's few thousand nodes, and quick to clear.
	levelHashMB = 1
	// rivals is how many calculated moves get an exact score, and so a chance to be chosen.
	rivals = 3
	// alarm is how much worse than they looked the candidates must prove
	// before a level looks at its other moves.
	alarm eval.Score = 150
)

// A choice is a move that a level might play.
type choice struct {
	Line
	liking eval.Score // loose judgement: added to the score when choosing, but not reported
}

func (c choice) move() board.Move { return c.Moves[0] }

// favouriteFirst orders choices. No liking outweighs a quicker mate, or a longer defence against one.
func favouriteFirst(a, b choice) int {
	if a.Score.IsMate() || b.Score.IsMate() {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.liking, a.liking))
	}
	return cmp.Compare(b.Score+b.liking, a.Score+a.liking)
}

// A deliberation is a level's thinking about one move. As a person does, it glances at
// every move, calculates the few that look best if it takes the trouble, and plays the
// one that it likes most.
type deliberation struct {
	engine *Engine
	game   *board.Game
	limits Limits
	start  time.Time
	nodes  uint64
}

// searchAtLevel is Search for a player of limits.Elo. There must be a legal move.
func (e *Engine) searchAtLevel(ctx context.Context, game *board.Game, limits Limits, progress func(Report)) Report {
	d := deliberation{engine: e, game: game, limits: limits, start: e.now()}
	report := d.report(d.choose(ctx, skillAt(limits.Elo)))
	if progress != nil {
		progress(report)
	}
	return report
}

// choose returns the moves considered, with the one to play first.
func (d *deliberation) choose(ctx context.Context, s skill) []choice {
	position := d.game.Position()
	seed := cmp.Or(d.limits.Seed, rand.Uint64())
	random := rand.New(rand.NewPCG(seed, uint64(position.Key())+uint64(len(d.game.Moves()))))
	if mustFinish(position) {
		s = s.finishing(position)
	}

	g := glance{game: d.game, skill: s, random: random, blindSpots: random.Uint64(), contempt: d.limits.Contempt}
	g.evaluator.SetEmphasis(d.limits.whitesEmphasis(position))
	choices := g.survey(d.limits)
	d.nodes = g.nodes
	looked := choices[0].Score
	if looked == eval.Mate-1 || random.IntN(100) >= s.care {
		return choices
	}

	candidates := slices.DeleteFunc(slices.Clone(choices), func(c choice) bool { return c.Score < looked-eval.Score(s.daring) })
	candidates = candidates[:min(s.candidates, len(candidates))]
	found := d.calculate(ctx, candidates, s.nodes)
	if len(found) > 0 && len(candidates) < len(choices) && found[0].Score < looked-alarm {
		if wider := d.calculate(ctx, choices, s.nodes); len(wider) > 0 {
			found = wider
		}
	}
	return append(found, slices.DeleteFunc(choices, func(c choice) bool { return indexOf(found, c.move()) >= 0 })...)
}

// calculate searches the candidates and returns the best few, or none if the
// caller's limits leave no room for that.
func (d *deliberation) calculate(ctx context.Context, candidates []choice, nodes int) []choice {
	limits := d.limits
	limits.Elo, limits.Lines, limits.Nodes, limits.Moves = 0, rivals, uint64(nodes), nil
	if allowed := d.limits.Nodes; allowed > d.nodes {
		limits.Nodes = min(limits.Nodes, allowed-d.nodes)
	} else if allowed > 0 {
		return nil
	}
	for _, c := range candidates {
		limits.Moves = append(limits.Moves, c.move())
	}
	calculator := d.engine.freshCalculator()
	limits.Overhead += d.elapsed()

	// Only the scores of a finished depth can be compared with each other.
	var finished []Line
	d.nodes += calculator.Search(ctx, d.game, limits, func(r Report) {
		if len(r.Lines) > 0 && !slices.ContainsFunc(r.Lines, func(l Line) bool { return l.Bound != Exact }) {
			finished = r.Lines
		}
	}).Nodes
	found := make([]choice, len(finished))
	for i, line := range finished {
		found[i] = choice{line, candidates[indexOf(candidates, line.Moves[0])].liking}
	}
	slices.SortStableFunc(found, favouriteFirst)
	return found
}

// freshCalculator returns an engine with one thread and no memory, so that a level
// gains nothing from Threads, Hash or what was searched at full strength before.
func (e *Engine) freshCalculator() *Engine {
	if e.calculator == nil {
		calculator, err := newEngine(levelHashMB)
		if err != nil {
			return e // with no memory to spare, a move is still needed
		}
		e.calculator = calculator
	}
	e.calculator.now = e.now
	e.calculator.Clear()
	return e.calculator
}

func (d *deliberation) elapsed() time.Duration { return d.engine.now().Sub(d.start) }

func (d *deliberation) report(choices []choice) Report {
	r := Report{Nodes: d.nodes, Elapsed: d.elapsed()}
	for _, c := range choices[:min(max(d.limits.Lines, 1), len(choices))] {
		c.Moves = untilGameEnds(d.game, c.Moves)
		r.Lines = append(r.Lines, c.Line)
	}
	return r
}

func untilGameEnds(game *board.Game, moves []board.Move) []board.Move {
	game = game.Clone()
	for i, m := range moves {
		if game.Play(m) != nil || game.Outcome().Ending != board.NotOver {
			return moves[:i+1]
		}
	}
	return moves
}

func indexOf(choices []choice, m board.Move) int {
	return slices.IndexFunc(choices, func(c choice) bool { return c.move() == m })
}
