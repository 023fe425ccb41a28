//go:build !linux && !darwin && !windows

package hugemem

func allocate(size int) (Block, error) { return Block{Bytes: make([]byte, size)}, nil }

// available is a cautious guess, because a make that fails ends the process.
func available() (uint64, bool) { return 1 << 30, true }
