//go:build !unix && !windows

package syzygy

import (
	"io"
	"os"
)

const openFlags = os.O_RDONLY

// mapFile reads the whole file, on a system that cannot map one.
func mapFile(f *os.File, size int) ([]byte, error) {
	data := make([]byte, size)
	_, err := io.ReadFull(f, data)
	return data, err
}

func unmapFile([]byte) {}
