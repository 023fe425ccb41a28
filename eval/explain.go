package eval

import (
	"cmp"
	"slices"

	"precept/board"
	"precept/internal/engine/term"
)

// Principle is a piece of classical advice that the evaluation follows.
type Principle struct {
	ID      string // such as "rook-on-seventh"; the same in every release
	Heading string // such as "Activity"
	Meaning string
}

// Principles lists every principle, in teaching order.
func Principles() []Principle {
	all := make([]Principle, len(term.Principles))
	for i, p := range term.Principles {
		all[i] = Principle(p)
	}
	return all
}

// Explanation is an evaluation taken apart. Its scores are from White's side.
type Explanation struct {
	Score Score
	Rows  []Row // largest first; they add up to Score exactly
}

// Row is one thing that counts in a position.
type Row struct {
	ID      string
	Heading string
	Side    board.Color // whose asset or weakness it is
	Score   Score
	Squares []board.Square // the pieces and pawns concerned
	Text    string
}

// Explain returns the score of [Evaluate] with the reasons for it.
func Explain(p *board.Position) Explanation {
	var trace term.Trace
	score := Follow(p, &trace)
	if trace.Related {
		trace.Records = append(trace.Records, relationRecords(p, trace.Phase)...)
	}

	// Working from the mover's side makes the rounding the same with the colours mirrored.
	points := gather(p, &trace)
	apportion(points)

	sign := Score(1 - 2*int(p.Turn()))
	explanation := Explanation{Score: sign * score}
	for _, point := range points {
		if point.score != 0 {
			row := Row{ID: point.term.Principle, Side: point.Side, Score: sign * point.score, Text: point.sentence(p)}
			row.Squares = append(point.Pieces.Squares(), point.Others.Squares()...)
			row.Heading = term.Principles[slices.IndexFunc(term.Principles, func(p term.Principle) bool { return p.ID == row.ID })].Heading
			explanation.Rows = append(explanation.Rows, row)
		}
	}
	slices.SortStableFunc(explanation.Rows, func(a, b Row) int { return cmp.Compare(abs(b.Score), abs(a.Score)) })
	return explanation
}

// A point is a row in the making: the records that one sentence tells of.
type point struct {
	term.Record
	term  *term.Term
	exact int   // for the side to move, term.FullPhase times too large
	score Score // rounded
}

// gather merges a trace's records into points, in an order that mirroring does not change.
func gather(p *board.Position, trace *term.Trace) []point {
	var points []point
	for _, r := range trace.Records {
		if r.Worth == 0 {
			continue
		}
		next := point{Record: r, term: r.Slot.Term(), exact: r.Worth.Blend(trace.Phase)}
		if r.Side != p.Turn() {
			next.exact = -next.exact
		}
		if next.netted() {
			next.net(p)
		}
		if i := slices.IndexFunc(points, next.sameSentence); i >= 0 {
			points[i].exact += next.exact
			points[i].Others |= next.Others
		} else {
			points = append(points, next)
		}
	}
	for i := range points {
		if points[i].netted() {
			points[i].chooseSide(p)
		}
	}
	mover := p.Turn()
	slices.SortFunc(points, func(a, b point) int {
		return cmp.Or(cmp.Compare(a.term.Slot, b.term.Slot), cmp.Compare(a.Side^mover, b.Side^mover),
			cmp.Compare(a.Pieces.Relative(mover), b.Pieces.Relative(mover)), cmp.Compare(a.Others.Relative(mover), b.Others.Relative(mover)))
	})
	return points
}

// sameSentence keeps the others apart only where a sentence is about one of them.
func (a point) sameSentence(b point) bool {
	listsOthers := a.term.Principle == "king-shelter" || a.term.Principle == "threat" || a.term.Principle == "pressure"
	return a.term.Principle == b.term.Principle && a.term.Sentence == b.term.Sentence &&
		a.Side == b.Side && a.Pieces == b.Pieces && (listsOthers || a.Others == b.Others)
}

// pieceWorth has the sentence for all that its principle counts.
var pieceWorth = term.PieceWorth(board.Pawn).Term()

func (a *point) netted() bool {
	return a.term.Principle == "material" || a.term.Principle == pieceWorth.Principle
}

// net pools both sides' material, or piece worth, of one kind, since only the difference is news.
func (a *point) net(p *board.Position) {
	a.Side, a.Pieces = board.White, p.ByType(p.PieceAt(a.Pieces.First()).Type())
	if a.term.Principle == pieceWorth.Principle {
		a.term = pieceWorth
	}
}

// chooseSide gives a netted point to whoever has more of the kind, or else gains by it.
func (a *point) chooseSide(p *board.Position) {
	mover := p.Turn()
	a.Count = (a.Pieces & p.ByColor(mover)).Count() - (a.Pieces &^ p.ByColor(mover)).Count()
	a.Side = mover
	if cmp.Or(a.Count, a.exact) < 0 {
		a.Side, a.Count = mover.Other(), -a.Count
	}
	a.Pieces &= p.ByColor(a.Side)
}

// apportion rounds the points so that they add up to their rounded sum.
// Those nearest the next centipawn go up, and a whole number never moves.
func apportion(points []point) {
	remainder := func(p *point) int { return (p.exact%term.FullPhase + term.FullPhase) % term.FullPhase }
	order := make([]*point, len(points))
	exact, rounded := 0, Score(0)
	for i := range points {
		p := &points[i]
		p.score = Score((p.exact - remainder(p)) / term.FullPhase)
		order[i], exact, rounded = p, exact+p.exact, rounded+p.score
	}
	slices.SortStableFunc(order, func(a, b *point) int { return remainder(b) - remainder(a) })
	total := Score(exact / term.FullPhase)
	for _, p := range order[:total-rounded] {
		p.score++
	}
}
