package elo

import "golang.org/x/sys/cpu"

// A large pool spends nearly all its time in subtractRows.
func init() {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		subtractRows = subtractRowsAVX2
	}
}

func subtractRowsAVX2(from *[lanes]float64, rows panel, factors []float64)
