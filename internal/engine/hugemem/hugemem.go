// Package hugemem takes large zeroed blocks straight from the operating system.
// Unlike make, it reports a refusal instead of ending the process, gives memory back
// at once, and on Linux uses huge pages, which shorten random access.
package hugemem

import (
	"fmt"
	"unsafe"
)

// Block is memory outside Go's heap. It must hold no pointers.
type Block struct {
	Bytes   []byte
	release func()
}

// New returns a block of the given size. The caller is about to free a block of
// size replacing, which therefore counts as free.
func New(size, replacing int) (Block, error) {
	// Systems that promise more than they have would kill the process later, in mid-game.
	if free, known := available(); known && uint64(size) > free+uint64(replacing) {
		return Block{}, fmt.Errorf("this machine has only %d MB free", (free+uint64(replacing))>>20)
	}
	block, err := allocate(size)
	if err != nil {
		return Block{}, fmt.Errorf("the system refused the memory: %w", err)
	}
	return block, nil
}

// Forever is new, for a large table without pointers that is never given back.
func Forever[T any]() *T {
	block, err := allocate(int(unsafe.Sizeof(*new(T))))
	if err != nil {
		return new(T)
	}
	return (*T)(unsafe.Pointer(&block.Bytes[0]))
}

// Free gives the memory back. The block must not be used again.
func (b Block) Free() {
	if b.release != nil {
		b.release()
	}
}
