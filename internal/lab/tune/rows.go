package tune

import "precept/internal/engine/term"

// gatherPortably adds each feature's row to a sum, so many times.
func gatherPortably(sum *row, rows *[term.Slots]row, features []feature) {
	for _, f := range features {
		sum.add(&rows[f.slot], f.count)
	}
}

// scatterPortably adds a change to each feature's row, so many times.
func scatterPortably(change *row, rows *[term.Slots]row, features []feature) {
	for _, f := range features {
		rows[f.slot].add(change, f.count)
	}
}

func (r *row) add(other *row, times float32) {
	for i := range term.Factors {
		r[0][i] += times * other[0][i]
		r[1][i] += times * other[1][i]
	}
}
