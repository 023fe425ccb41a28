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

// work bounds the multiplications that finding L takes, and inverting it.
func (c *cholesky) work() (factoring, inverting float64) {
	for row, start := range c.starts {
		width := float64(row + 1 - start)
		factoring, inverting = factoring+width*width, inverting+width*float64(row)
	}
	return factoring, inverting
}

// substitute solves one row of L × x = b. The panel holds x from a column up to that row, and b from there on.
func (c *cholesky) substitute(p panel, from, row int) {
	from = max(from, c.starts[row])
	subtractRows(&p[row], p[from:row], c.rows[row][from-c.starts[row]:row-c.starts[row]])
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

// solve returns the x for which the factored matrix × x = wanted, both by player.
func (c *cholesky) solve(wanted []float64) []float64 {
	y, x := make([]float64, len(wanted)), make([]float64, len(wanted))
	for row, entries := range c.rows {
		y[row] = (wanted[c.players[row]] - dot(y[c.starts[row]:row], entries)) / c.pivot(row)
	}
	for row, entries := range slices.Backward(c.rows) {
		value := y[row] / c.pivot(row)
		for i, entry := range entries {
			y[c.starts[row]+i] -= entry * value
		}
		x[c.players[row]] = value
	}
	return x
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
