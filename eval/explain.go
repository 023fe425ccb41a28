package eval

import (
	"cmp"
	"slices"
	"sync"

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

// Explain returns the score of [Evaluate] with the reasons for it. What a man gains by a feature that describes it,
// such as an outpost or the seventh rank, is told in one row, under that principle.
func Explain(p *board.Position) Explanation {
	b := shelf.Get().(*books)
	defer shelf.Put(b)
	score := b.keep(p, NewTally(p))
	return Explanation{Score: score * Score(1-2*int(p.Turn())), Rows: b.rows()}
}

// rows puts the credits into words, largest first.
func (b *books) rows() (rows []Row) {
	// Working from the mover's side makes the rounding the same with the colours mirrored.
	p, points := b.position, b.points()
	apportion(points)
	for _, point := range points {
		// An even exchange, such as a knight against a bishop, counts for nothing and is still news.
		if point.score != 0 || point.term == material && point.pieces != 0 {
			row := Row{ID: point.term.Principle, Side: point.side, Score: point.score * Score(1-2*int(p.Turn())), Text: point.sentence(p)}
			row.Squares = append(point.pieces.Squares(), point.others.Squares()...)
			row.Heading = term.Principles[principleIndex(row.ID)].Heading
			rows = append(rows, row)
		}
	}
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(abs(b.Score), abs(a.Score)) })
	return rows
}

var shelf = sync.Pool{New: func() any { return new(books) }}

// A point is a row in the making: the credits that one sentence tells of.
type point struct {
	credit
	term    *term.Term
	clauses []term.Slot // of the credits that it has gathered
	since   *point      // the credit that most accounts for its share of the products, if that is worth telling
	score   Score       // rounded
}

var material = term.Material(board.Pawn).Term()

// points merges the credits, in an order that mirroring does not change.
func (b *books) points() []point {
	p := b.position
	each := make([]point, len(b.credits))
	for i, c := range b.credits {
		each[i].credit, each[i].term = c, c.slot.Term()
		if each[i].term.Rule.Is(term.Relation) {
			each[i].others = b.chiefPartners(&c)
		}
		if cause := b.chiefCause(i); cause != 0 {
			each[i].since = &point{credit: b.credits[cause], term: b.credits[cause].slot.Term()}
		}
	}
	for _, c := range b.credits {
		if head := &each[c.toldIn]; c.toldIn != 0 {
			head.clauses, head.others = append(head.clauses, c.slot), head.others|c.pieces&^head.pieces
		}
	}

	points := []point{{term: material}, each[0]}
	for _, next := range each[1:] {
		if next.term == material {
			points[0].exact += next.exact
		} else if i := slices.IndexFunc(points, next.sameSentence); i >= 0 {
			points[i].exact += next.exact
			points[i].others |= next.others
			if abs(next.concert) > abs(points[i].concert) {
				points[i].concert, points[i].since = next.concert, next.since
			}
			points[i].clauses = append(points[i].clauses, next.clauses...)
		} else if next.exact != 0 {
			points = append(points, next)
		}
	}
	points[0].weighUp(p)
	if points[1].weighUp(p); points[1].pieces == 0 {
		points[1].term = term.Company(board.Pawn).Term()
	}
	mover := p.Turn()
	slices.SortFunc(points, func(a, b point) int {
		return cmp.Or(cmp.Compare(a.term.Slot, b.term.Slot), cmp.Compare(a.side^mover, b.side^mover),
			cmp.Compare(a.pieces.Relative(mover), b.pieces.Relative(mover)), cmp.Compare(a.others.Relative(mover), b.others.Relative(mover)))
	})
	return points
}

// sameSentence keeps the others apart only where a sentence is about one of them.
func (a point) sameSentence(b point) bool {
	listsOthers := a.term.Principle == "king-shelter" || a.term.Principle == "threat" || a.term.Principle == "pressure"
	return a.term.Principle == b.term.Principle && a.term.Sentence == b.term.Sentence &&
		a.side == b.side && a.pieces == b.pieces && (listsOthers || a.others == b.others)
}

// weighUp makes a point about the men that one side has and the other lacks, since only the difference is news.
// It belongs to the only side that has any, or else to the one that gains by it, or else to the one with the greater piece.
func (a *point) weighUp(p *board.Position) {
	mover := p.Turn()
	var own, their board.Bitboard
	greater := 0
	for kind := board.Pawn; kind < board.King; kind++ {
		if extra := surplus(p, mover, kind); extra > 0 {
			own, greater = own|p.Pieces(mover, kind), 1
		} else if extra < 0 {
			their, greater = their|p.Pieces(mover.Other(), kind), -1
		}
	}
	a.side, a.pieces, a.others = mover, own, their
	if cmp.Or(one(own != 0)-one(their != 0), a.exact, greater) < 0 {
		a.side, a.pieces, a.others = mover.Other(), their, own
	}
}

// surplus is how many more of a kind a side has than the other.
func surplus(p *board.Position, side board.Color, kind board.PieceType) int {
	return p.Pieces(side, kind).Count() - p.Pieces(side.Other(), kind).Count()
}

// apportion rounds the points so that they add up to their rounded sum.
// Those nearest the next centipawn go up, and a whole number never moves.
func apportion(points []point) {
	remainder := func(p *point) int { return (p.exact%centipawn + centipawn) % centipawn }
	order := make([]*point, len(points))
	exact, rounded := 0, Score(0)
	for i := range points {
		p := &points[i]
		p.score = Score((p.exact - remainder(p)) / centipawn)
		order[i], exact, rounded = p, exact+p.exact, rounded+p.score
	}
	slices.SortStableFunc(order, func(a, b *point) int { return remainder(b) - remainder(a) })
	total := Score(exact / centipawn)
	for _, p := range order[:total-rounded] {
		p.score++
	}
}
