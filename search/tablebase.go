package search

import (
	"cmp"
	"slices"
	"sync/atomic"

	"precept/board"
	"precept/eval"
	"precept/syzygy"
)

// Tablebases are the endgame tables that an Engine consults, and how. The zero value has none.
type Tablebases struct {
	Tables *syzygy.Tables
	// MaxMen, unless 0, leaves out the tables with more men.
	MaxMen int
	// ProbeDepth is the least depth at which the largest tables are read, which spares a slow disk.
	ProbeDepth int
	// IgnoreFiftyMoves counts a win as one even if the fifty-move rule would draw it.
	IgnoreFiftyMoves bool
}

// SetTablebases gives the engine its tables, which must stay open while it searches. The levels never use them.
//
// A position that they decide scores just inside ±eval.MaxScore, unless the search sees the mate.
// In such a position the engine keeps the best result that there is, and makes progress at any depth.
func (e *Engine) SetTablebases(t Tablebases) {
	if t != e.tablebases {
		e.table.clear() // its scores may rest on the old tables
	}
	e.tablebases = t
}

func (t *Tablebases) maxMen() int { return min(t.Tables.MaxMen(), cmp.Or(t.MaxMen, 64)) }

// score returns the worth of a result that lies some plies away. A win that the
// fifty-move rule spoils is worth a trifle, since the opponent may yet slip.
func (t *Tablebases) score(result syzygy.WDL, plies int) eval.Score {
	switch {
	case result < syzygy.Draw:
		return -t.score(-result, plies)
	case result == syzygy.Win || result == syzygy.CursedWin && t.IgnoreFiftyMoves:
		return eval.MaxScore - 1 - eval.Score(min(plies, maxPly))
	}
	return eval.Score(result)
}

// A prober is one worker's use of the tables inside the tree.
type prober struct {
	tables  *syzygy.Tables
	maxMen  int    // 0 turns it off
	beneath *frame // is being searched although its result is known
	hits    atomic.Uint64
}

// A ruling is what the tables say of a root move.
type ruling struct {
	score eval.Score
	rank  int // 0 for the best moves, and higher for each worse kind
}

func (r ruling) wins() bool { return r.score > 0 && r.score.IsDecisive() }

// consultTablebases readies the workers, and ranks the root moves if the position is in the tables.
func (e *Engine) consultTablebases(game *board.Game) {
	t := &e.tablebases
	maxMen := t.maxMen()
	// On a clock the tree never waits for a file's checksum. The root may, briefly, as the ranking is worth more than the search.
	atRoot, inTree := t.Tables, t.Tables
	if deadline := e.workers[0].control.timer.deadline; deadline != never {
		atRoot, inTree = t.Tables.Within(deadline/4), t.Tables.Within(0)
	}
	var ranked []syzygy.RankedMove
	if game.Position().Occupied().Count() <= maxMen {
		ranked, _ = atRoot.Rank(game)
	}
	// Unless a win lacks its distance, the ranking says all that the tables can,
	// and the search is free to look for mates and good practical moves.
	if len(ranked) > 0 && !slices.ContainsFunc(ranked, func(m syzygy.RankedMove) bool { return m.Result > syzygy.Draw && m.Distance == 0 }) {
		maxMen = 0
	}
	rulings := t.rule(game, ranked)
	for _, w := range e.workers {
		w.prober.tables, w.prober.maxMen = inTree, maxMen
		w.prober.hits.Store(0)
		if len(rulings) > 0 {
			w.root.obey(rulings)
		}
	}
	e.workers[0].prober.hits.Store(uint64(len(ranked)))
}

// rule gives one rank to the moves between which the tables cannot choose.
func (t *Tablebases) rule(game *board.Game, ranked []syzygy.RankedMove) map[board.Move]ruling {
	if len(ranked) == 0 {
		return nil
	}
	rulings, p, rank := map[board.Move]ruling{}, game.Position(), 0
	for i, m := range ranked {
		if i > 0 && (m.Result != ranked[i-1].Result || m.Distance != ranked[i-1].Distance) {
			rank += 2
		}
		// With no distance to go by, a winner can at least keep out of positions that it has been in.
		circling := m.Result > syzygy.Draw && m.Distance == 0 && slices.Contains(game.History(), new(p.Play(m.Move)).Key())
		rulings[m.Move] = ruling{t.score(m.Result, cmp.Or(m.Distance, fiftyMoves)), rank + count(circling)}
	}
	return rulings
}

// obey orders the moves as the tables do, and drops those that none of the lines wanted can begin with.
func (r *root) obey(rulings map[board.Move]ruling) {
	for i := range r.moves {
		r.moves[i].ruling = rulings[r.moves[i].move()]
	}
	slices.SortStableFunc(r.moves, byStanding)
	last := r.moves[r.lines-1].ruling
	r.moves = slices.DeleteFunc(r.moves, func(m rootMove) bool { return m.ruling.rank > last.rank && !m.ruling.wins() })
	r.ruled = true
}

// mates reports whether the search has seen a move mate that the tables allow to win.
func (m *rootMove) mates() bool { return m.ruling.wins() && m.score > 0 && m.score.IsMate() }

// standing is the move's rank. A mate beats all progress towards one.
func (m *rootMove) standing() int {
	if m.mates() {
		return -1
	}
	return m.ruling.rank
}

func byStanding(a, b rootMove) int { return cmp.Compare(a.standing(), b.standing()) }

// betterRootMove orders lines by the tables, and then by their scores.
func betterRootMove(a, b rootMove) int {
	return cmp.Or(byStanding(a, b), cmp.Compare(b.score, a.score))
}

// searchLine finds the current line. Where the tables have ruled, it chooses among the best
// ranked moves left, which make progress. A slower win can replace them only by a mate.
func (w *worker) searchLine() {
	r := &w.root
	if !r.ruled {
		w.aspire()
		return
	}
	left := r.moves[r.current:]
	slices.SortStableFunc(left, byStanding)
	favourite, bestRank, slowestWin := left[0], left[0].ruling.rank, -1
	for i := range left {
		if bestRank = min(bestRank, left[i].ruling.rank); left[i].ruling.wins() {
			slowestWin = max(slowestWin, left[i].ruling.rank)
		}
	}
	if slowestWin > bestRank {
		w.aspireUpTo(slowestWin)
		if left[0].mates() || left[0].ruling.rank == bestRank {
			return
		}
		// The search prefers a slower move for no good reason.
		i := slices.IndexFunc(left, func(m rootMove) bool { return m.move() == favourite.move() })
		if favourite.mates() && !w.stopped {
			i = slices.IndexFunc(left, func(m rootMove) bool { return m.ruling.rank == bestRank })
		}
		left[0], left[i] = left[i], left[0]
	}
	if !w.stopped {
		w.aspireUpTo(bestRank)
	}
}

func (w *worker) aspireUpTo(rank int) {
	w.root.barredFrom = rank + 1
	w.aspire()
	w.root.barredFrom = 0
}

// admits reports whether the tables allow a move to be searched for the current line.
func (r *root) admits(m *rootMove) bool { return r.barredFrom == 0 || m.ruling.rank < r.barredFrom }

// overrule puts the tables' score in a line, unless the search has seen the mate that they foretell.
func (r *root) overrule(line *Line, m *rootMove) {
	foretold := m.ruling.score.IsDecisive() && m.score.IsMate() && m.score > 0 == (m.ruling.score > 0)
	if r.ruled && !foretold {
		line.Score, line.Bound = m.ruling.score, Exact
	}
}

// probeTablebases settles a node that has just come into the tables. Their results hold
// only with the fifty-move clock at zero, which is also when the material changes.
func (w *worker) probeTablebases(n *node) (score eval.Score, known bool) {
	p, t := &n.position, &w.engine.tablebases
	men := p.Occupied().Count()
	if men > w.prober.maxMen || men == w.prober.maxMen && n.depth < t.ProbeDepth ||
		p.HalfmoveClock() != 0 || n.ply == 0 || n.excluded != board.NoMove || n.frame == w.prober.beneath {
		return 0, false
	}
	result, known := w.prober.tables.WDL(p)
	w.nextPoll = max(w.nodes, 1) // a read from a slow disk can take as long as thousands of nodes
	if !known {
		return 0, false
	}
	w.prober.hits.Add(1)
	// A win may be a mate as well, which only a search can show.
	switch score = t.score(result, n.ply); {
	case score.IsDecisive() && score > 0 && score < n.beta:
		score = max(score, w.searchBeneath(n, max(n.alpha, score), n.beta))
	case score.IsDecisive() && score < 0 && score > n.alpha:
		score = min(score, w.searchBeneath(n, n.alpha, min(n.beta, score)))
	}
	return score, true
}

func (w *worker) searchBeneath(n *node, alpha, beta eval.Score) eval.Score {
	outer := w.prober.beneath
	w.prober.beneath = n.frame
	score := w.search(n.frame, alpha, beta, n.depth, n.expectCut)
	w.prober.beneath = outer
	return score
}

func (e *Engine) tablebaseHits() (total uint64) {
	for _, w := range e.workers {
		total += w.prober.hits.Load()
	}
	return total
}
