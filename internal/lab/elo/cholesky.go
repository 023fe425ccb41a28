package elo

import (
	"context"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// cholesky factors a matrix as L × Lᵀ, with L a lower triangle. A row of L is zero up to the matrix's
// first entry in that row, so the players are put in an order that keeps opponents close (reverse Cuthill-McKee).
// A ladder then costs next to nothing.
type cholesky struct {
	matrix  *matrix
	players []int    // by row
	earlier [][]link // by row a: the links to rows b before it
	starts  []int    // by row: the first column that is kept, which is the same throughout a panel
	rows    [][]float64
}

// A panel is eight vectors side by side. They go through L together, which spares the memory.
type panel [][lanes]float64

const lanes = 8

func newCholesky(m *matrix) *cholesky {
	n := len(m.diagonal)
	c := &cholesky{matrix: m, players: breadthFirst(m), earlier: make([][]link, n), starts: make([]int, n), rows: make([][]float64, n)}
	slices.Reverse(c.players)
	rowOf := make([]int32, n)
	for row, player := range c.players {
		rowOf[player], c.starts[row] = int32(row), row-row%lanes
	}
	for _, l := range m.links {
		l.a, l.b = max(rowOf[l.a], rowOf[l.b]), min(rowOf[l.a], rowOf[l.b])
		c.earlier[l.a] = append(c.earlier[l.a], l)
		top := l.a - l.a%lanes
		c.starts[top] = min(c.starts[top], int(l.b))
	}
	for row := range c.starts {
		c.starts[row] = c.starts[row-row%lanes]
	}
	return c
}

func breadthFirst(m *matrix) (order []int) {
	opponents, seen := make([][]int, len(m.diagonal)), make([]bool, len(m.diagonal))
	for _, l := range m.links {
		opponents[l.a], opponents[l.b] = append(opponents[l.a], int(l.b)), append(opponents[l.b], int(l.a))
	}
	add := func(players ...int) {
		for _, player := range players {
			if !seen[player] {
				seen[player], order = true, append(order, player)
			}
		}
	}
	next := 0
	for player := range opponents {
		for add(player); next < len(order); next++ {
			add(opponents[order[next]]...)
		}
	}
	return order
}

// work bounds the multiplications that inverting L takes. Finding L takes fewer.
func (c *cholesky) work() (total float64) {
	for row, start := range c.starts {
		total += float64(row+1-start) * float64(row)
	}
	return total
}

// substitute solves one row of L × x = b. The panel holds x from a column up to that row, and b from there on.
func (c *cholesky) substitute(p panel, from, row int) {
	from = max(from, c.starts[row])
	entries := c.rows[row][from-c.starts[row] : row-c.starts[row]]
	solved, b := p[from:row][:len(entries)], &p[row]
	x0, x1, x2, x3, x4, x5, x6, x7 := b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7]
	for i, entry := range entries {
		x := &solved[i]
		x0, x1, x2, x3 = x0-entry*x[0], x1-entry*x[1], x2-entry*x[2], x3-entry*x[3]
		x4, x5, x6, x7 = x4-entry*x[4], x5-entry*x[5], x6-entry*x[6], x7-entry*x[7]
	}
	*b = [lanes]float64{x0, x1, x2, x3, x4, x5, x6, x7}
}

func (p panel) divide(row int, pivot float64) {
	for lane := range p[row] {
		p[row][lane] /= pivot
	}
}

func (c *cholesky) pivot(row int) float64 { return c.rows[row][row-c.starts[row]] }

// factor finds L. Each of its rows is the matrix's row, solved by the rows above.
func (c *cholesky) factor(ctx context.Context) {
	n := len(c.rows)
	p := make(panel, n)
	for top := 0; top < n && ctx.Err() == nil; top += lanes {
		start, end := c.starts[top], min(top+lanes, n)
		clear(p[start:end])
		for row := top; row < end; row++ {
			p[row][row-top] = c.matrix.diagonal[c.players[row]]
			for _, l := range c.earlier[row] {
				p[l.b][row-top] -= l.weight
			}
		}
		for row := start; row < top; row++ {
			c.substitute(p, start, row)
			p.divide(row, c.pivot(row))
		}
		for row := top; row < end; row++ {
			c.rows[row] = make([]float64, row+1-start)
			for column := start; column < row; column++ {
				c.rows[row][column-start] = p[column][row-top]
			}
			c.substitute(p, start, row)
			c.rows[row][row-start] = math.Sqrt(p[row][row-top])
			p.divide(row, c.pivot(row))
		}
	}
}

// inverseDiagonal returns, by player, the squared length of each column of L's inverse. That is the
// diagonal of the matrix's inverse, unless ctx ends first.
func (c *cholesky) inverseDiagonal(ctx context.Context) []float64 {
	c.factor(ctx)
	n := len(c.rows)
	diagonal := make([]float64, n)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for top := 0; top < n && ctx.Err() == nil; top += lanes {
		workers.Go(func() error {
			p, players := make(panel, n), c.players[top:min(top+lanes, n)]
			for lane := range players {
				p[top+lane][lane] = 1
			}
			var squares [lanes]float64
			for row := top; row < n; row++ {
				c.substitute(p, top, row)
				p.divide(row, c.pivot(row))
				for lane, x := range p[row] {
					squares[lane] += x * x
				}
			}
			for lane, player := range players {
				diagonal[player] = squares[lane]
			}
			return nil
		})
	}
	workers.Wait()
	return diagonal
}
