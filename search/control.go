package search

import (
	"time"

	"precept/board"
)

const (
	// pollNodes is under a millisecond of search.
	pollNodes = 1024
	// longSearch is when a watcher starts to want news between depths.
	longSearch = 3 * time.Second
	// provableMate is the longest mate, in moves, that a search without shortcuts finds quickly.
	provableMate = 3
)

// control is the lead worker's link to the caller.
type control struct {
	limits   Limits
	progress func(Report)
	timer    timer
}

// poll publishes the node count and sees whether it is time to stop.
func (w *worker) poll(f *frame) {
	w.polledAt = f
	w.sharedNodes.Store(w.nodes)
	first := w.nextPoll == 0
	w.nextPoll = w.nodes + pollNodes
	c := w.control
	if c == nil {
		w.stopped = w.ctx.Err() != nil
		return
	}
	if c.limits.Nodes > 0 {
		total := w.engine.nodes()
		if total >= c.limits.Nodes {
			w.stopped = true
			return
		}
		w.nextPoll = w.nodes + min(pollNodes, c.limits.Nodes-total)
	}
	// Even with no time left, the nodes of one poll find a far better move than none.
	if !first && (w.ctx.Err() != nil || c.timer.expired()) {
		w.stopped = true
	}
}

// satisfied reports whether the search can end with the depth just completed.
func (w *worker) satisfied() bool {
	c, r := w.control, &w.root
	if c == nil {
		return false
	}
	best := &r.moves[0]
	if c.limits.Depth > 0 && r.depth >= c.limits.Depth || c.limits.SoftNodes > 0 && w.nodes >= c.limits.SoftNodes {
		return true
	}
	if wanted := c.limits.Mate; wanted > 0 {
		found := best.score.IsMate() && matePlies(best.score) <= 2*wanted
		// Pruning can hide a long mate well past its own length, but the caller must be answered some time.
		if found || w.exhaustive && r.depth == 2*wanted || r.depth >= 14+4*wanted {
			return true
		}
	}
	return c.timer.enough(verdict{
		depth:     r.depth,
		forced:    len(r.moves) == 1,
		score:     best.score,
		drop:      r.recentScore - best.score,
		surprise:  max(best.score-r.static, r.static-best.score),
		stable:    r.stable,
		bestShare: int(100 * best.nodes / max(w.nodes, 1)),
	})
}

// report describes the search so far.
func (w *worker) report() Report {
	w.sharedNodes.Store(w.nodes)
	r := Report{Nodes: w.engine.nodes(), Elapsed: w.control.timer.elapsed(), HashFull: w.table.fullness()}
	r.TablebaseHits = w.engine.tablebaseHits()
	r.Lines = make([]Line, w.root.lines)
	for i := range r.Lines {
		m := &w.root.moves[i]
		r.Lines[i] = Line{Moves: w.playable(&m.line), Score: m.score, Bound: m.bound, Depth: m.depth, SelDepth: m.selDepth}
		// A mate that the table vouches for, with no line to show, may yet be shortened.
		if m.bound == Exact && m.score.IsMate() && len(r.Lines[i].Moves) < matePlies(m.score) {
			r.Lines[i].Bound = [2]Bound{AtMost, AtLeast}[count(m.score > 0)]
		}
		// A stop may come before a later line has been searched. All that is known is that it is no better.
		if m.depth == 0 && i > 0 {
			r.Lines[i].Score, r.Lines[i].Bound = r.Lines[i-1].Score, AtMost
		}
		w.root.overrule(&r.Lines[i], m)
	}
	return r
}

// playable copies a variation as far as the game would last.
func (w *worker) playable(v *principalVariation) []board.Move {
	moves := make([]board.Move, 0, v.length)
	root := &w.frames[lookBack]
	position, keys := root.position, w.keys
	for ply, m := range v.moves[:v.length] {
		moves = append(moves, m)
		position = position.Play(m)
		keys[fiftyMoves+ply+1] = position.Key()
		occurrences := 0
		for _, key := range keys[fiftyMoves-root.reversible : fiftyMoves+ply+2] {
			occurrences += count(key == position.Key())
		}
		if occurrences >= 3 || position.Outcome().Ending != board.NotOver {
			break
		}
	}
	return moves
}

func (w *worker) watched() bool { return w.control != nil && w.control.progress != nil }

// watchedLong reports whether news between depths is wanted. Once the tablebases have ruled, there is none.
func (w *worker) watchedLong() bool {
	return w.watched() && !w.root.ruled && w.control.timer.elapsed() > longSearch
}
