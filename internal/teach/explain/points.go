package explain

import (
	"cmp"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
)

// Point is a strength or a weakness.
type Point struct {
	ID      string // of a principle
	Good    bool   // for the side that has it
	Text    string // a whole sentence
	Squares []board.Square
}

// point is a Point with what is needed to rank it and to plan by it.
type point struct {
	Point
	side   board.Color
	worth  eval.Score // what it counts for in the evaluation
	weight eval.Score // its place in a lesson
	topic  topic
}

const (
	mostPoints = 3
	// leastPoint is the least that a principle must tell the sides apart by to be worth a learner's thought.
	leastPoint eval.Score = 15
	// definingWeight is added for a feature that shapes the play whatever it counts for now.
	definingWeight eval.Score = 60
)

// points finds what tells the two sides apart, the weightiest first.
func points(p *board.Position, rows []eval.Row) (all []point) {
	for _, t := range topics {
		for _, side := range []board.Color{board.White, board.Black} {
			if found, ok := t.find(p, rows, side); ok {
				all = append(all, found)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b point) int { return cmp.Compare(b.weight, a.weight) })
	return all
}

func pointsOf(side board.Color, all []point) (own []Point) {
	for _, found := range all {
		if found.side == side && len(own) < mostPoints {
			own = append(own, found.Point)
		}
	}
	return own
}

// find reports whether a side has the topic's strength or weakness, beyond what the other side has of it.
func (t topic) find(p *board.Position, rows []eval.Row, side board.Color) (point, bool) {
	found := point{Point: Point{ID: t.id, Good: t.good, Text: t.text}, side: side, topic: t}
	sign := eval.Score(1)
	if t.good != (side == board.White) {
		sign = -1
	}
	var own []eval.Row
	theirs := 0
	for _, row := range rows {
		if row.ID != t.id && row.ID != t.also {
			continue
		}
		found.worth += sign * row.Score
		if row.Side == side && sign*row.Score >= 0 {
			own = append(own, row)
		} else if row.Side != side && sign*row.Score < 0 {
			theirs++
		}
	}
	found.weight = found.worth
	plain := t.more > 0 && len(own)-theirs >= t.more && (t.rank != defining || found.weight >= 0)
	weighty := t.rank != slight && len(own) > 0 && found.weight >= max(leastPoint, t.least)
	switch {
	case t.shape != nil:
		if found.Squares = t.shape(p, side).Squares(); len(found.Squares) == 0 {
			return point{}, false
		}
		found.weight = max(found.weight, 0) + definingWeight
	case !plain && !weighty || t.holds != nil && !t.holds(p, side):
		return point{}, false
	case t.text == "":
		found.Text, found.Squares = own[0].Text+".", own[0].Squares
	default:
		found.ID = own[0].ID
		for _, row := range own {
			if len(row.Squares) > 0 && !slices.Contains(found.Squares, row.Squares[0]) {
				found.Squares = append(found.Squares, row.Squares[0])
			}
		}
	}
	if t.rank == slight {
		found.weight = -1
	} else if t.rank == defining && plain {
		found.weight += definingWeight
	}
	found.Text = found.fill(p, found.Text)
	return found, true
}

// fill puts the point's sides and pieces into a template.
func (found point) fill(p *board.Position, template string) string {
	piece := ""
	if len(found.Squares) > 0 {
		piece = p.PieceAt(found.Squares[0]).Type().String() + " on " + found.Squares[0].String()
	}
	return strings.NewReplacer("{Side}", found.side.String(), "{Enemy}", found.side.Other().String(), "{piece}", piece).Replace(template)
}

func (found point) is(other Point) bool { return found.ID == other.ID && found.Text == other.Text }
