// Package lanes adds up rows of small whole numbers, many at a time where the processor can.
// Every path gives the same sums, so the engine plays the same moves on every machine.
package lanes

import "precept/board"

// Width is how many numbers a row has for each side: one cache line.
const Width = 32

// A Row has a half for each side. In a table, the first is for the side that counts it. In a sum, the first is White's.
type Row [2][Width]int16

// A Count says how many times one side counts one row of a table.
type Count uint32

// NewCount packs a row below 32,768, and a number that fits an int16.
func NewCount(row int, side board.Color, times int) Count {
	return Count(times<<16 | row<<1 | int(side))
}

func (c Count) Row() int          { return int(uint16(c) >> 1) }
func (c Count) Side() board.Color { return board.Color(c & 1) }
func (c Count) Times() int        { return int(int16(c >> 16)) }

// sumPortably is Sum for any processor. Like the others, it wraps round on overflow.
func sumPortably(sum, a, b *Row, table []Row, counts []Count) {
	for side := range sum {
		for i := range Width {
			sum[side][i] = a[side][i] + b[side][i]
		}
	}
	for _, c := range counts {
		row, times, own, other := &table[c.Row()], int16(c.Times()), &sum[c.Side()], &sum[c.Side()^1]
		for i := range Width {
			own[i] += times * row[0][i]
			other[i] += times * row[1][i]
		}
	}
}
