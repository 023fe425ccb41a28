package elo

// A panel is several vectors side by side. They go through a matrix together, which spares the memory.
type panel [][lanes]float64

const lanes = 16

// subtractRows takes away each row times its factor. There are as many rows as factors.
var subtractRows = subtractRowsPortably

func subtractRowsPortably(from *[lanes]float64, rows panel, factors []float64) {
	for i, factor := range factors {
		for lane, x := range &rows[i] {
			from[lane] -= factor * x
		}
	}
}

func (p panel) divide(row int, pivot float64) {
	for lane := range p[row] {
		p[row][lane] /= pivot
	}
}
