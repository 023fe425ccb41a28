package search

import (
	"runtime"
	"slices"

	"precept/board"
	"precept/eval"
)

// root holds the moves from the starting position, and what is known of each.
type root struct {
	moves   []rootMove // the lines found so far come first, in order
	lines   int        // how many are wanted
	current int        // which is being searched; the moves before it are left out
	depth   int

	ruled      bool // the tablebases have ranked the moves
	barredFrom int  // unless 0, moves of this rank or worse are left out

	static      eval.Score
	stable      int        // depths for which the best move has stayed the same
	recentScore eval.Score // a running mean of the best score
}

type rootMove struct {
	score    eval.Score
	bound    Bound
	depth    int
	selDepth int
	nodes    uint64
	ruling   ruling
	line     principalVariation
}

func (m *rootMove) move() board.Move { return m.line.moves[0] }

func (r *root) prepare(f *frame, limits Limits, static eval.Score) {
	var list board.MoveList
	f.position.Generate(&list, board.AllMoves)
	restricted := slices.ContainsFunc(limits.Moves, f.position.IsLegal)
	*r = root{moves: r.moves[:0], static: static, recentScore: static}
	for _, m := range list.Moves() {
		if !restricted || slices.Contains(limits.Moves, m) {
			line := principalVariation{length: 1, moves: [maxPly + 1]board.Move{m}}
			r.moves = append(r.moves, rootMove{score: static, bound: Exact, line: line})
		}
	}
	r.lines = min(max(limits.Lines, 1), len(r.moves))
}

// find returns a move's index if it is still a candidate for the current line, or -1.
func (r *root) find(m board.Move) int {
	for i := r.current; i < len(r.moves); i++ {
		if r.moves[i].move() == m && r.admits(&r.moves[i]) {
			return i
		}
	}
	return -1
}

// deepen searches one ply deeper each time, since each depth orders the moves for the next.
func (w *worker) deepen() {
	// Go would otherwise move the search between cores, and it would lose its caches each time.
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	r := &w.root
	for r.depth = 1; r.depth <= maxDepth; r.depth++ {
		previous := r.moves[0].move()
		w.exhaustive = w.control != nil && r.depth <= 2*min(w.control.limits.Mate, provableMate)
		for r.current = 0; r.current < r.lines && !w.stopped; r.current++ {
			earlier := r.moves[r.current]
			w.searchLine()
			if !w.stopped {
				slices.SortStableFunc(r.moves[:r.current+1], betterRootMove)
			} else if lost(r.moves[r.current].score) {
				// Being mated is not proved until every move has been tried.
				r.moves[r.find(earlier.move())] = r.moves[r.current]
				r.moves[r.current] = earlier
			}
		}
		if w.stopped {
			break
		}
		if r.stable++; r.moves[0].move() != previous {
			r.stable = 0
		}
		if w.watched() {
			w.control.progress(w.report())
		}
		if w.satisfied() {
			break
		}
		r.recentScore = (2*r.recentScore + r.moves[0].score) / 3
	}
	w.sharedNodes.Store(w.nodes)
}

// aspire searches the current line in a narrow window around its last score,
// which prunes more, and widens the window until the score falls inside.
func (w *worker) aspire() {
	r := &w.root
	alpha, beta, depth := -infinity, infinity, r.depth
	expected := r.moves[r.current].score
	width := eval.Score(aspirationWidth+w.number%4*aspirationSpread) + expected*expected/16384
	if r.depth >= 4 && expected.IsOrdinary() {
		alpha, beta = max(expected-width, -infinity), min(expected+width, infinity)
	}
	for w.selDepth = 0; ; width += width / 2 {
		score := w.search(&w.frames[lookBack], alpha, beta, depth, false)
		switch {
		case w.stopped:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinity), (alpha+beta+1)/2, r.depth
			w.announceFailLow(score)
		case score >= beta:
			// A move this good is seldom overturned, so less depth will confirm it.
			beta = min(score+width, infinity)
			if score.IsOrdinary() {
				depth = max(depth-1, r.depth-3, 1)
			}
			if w.watchedLong() {
				w.control.progress(w.report())
			}
		default:
			return
		}
	}
}

func (w *worker) announceFailLow(score eval.Score) {
	if w.watchedLong() {
		report := w.report()
		line := &report.Lines[w.root.current]
		line.Score, line.Bound, line.Depth = score, AtMost, w.root.depth
		w.control.progress(report)
	}
}

func (w *worker) announceMove(m board.Move, rank int) {
	if w.watchedLong() {
		w.control.progress(Report{Trying: m, TryingRank: w.root.current + rank, TryingDepth: w.root.depth})
	}
}

// creditRootMove records what the search of one root move found. A move that beats
// alpha goes to the front at once, so that it counts even if this depth is cut short.
func (w *worker) creditRootMove(n *node, m board.Move, score eval.Score, nodes uint64) {
	r := &w.root
	i := r.find(m)
	found := &r.moves[i]
	found.nodes += nodes
	if score <= n.alpha {
		return
	}
	found.score, found.bound, found.depth, found.selDepth = score, Exact, r.depth, max(w.selDepth, 1)
	if score >= n.beta {
		found.bound = AtLeast
	}
	found.line.extend(m, &n.child.line)
	for ; i > r.current; i-- {
		r.moves[i], r.moves[i-1] = r.moves[i-1], r.moves[i]
	}
}
