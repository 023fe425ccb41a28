//go:build unix

package syzygy

import (
	"os"

	"golang.org/x/sys/unix"
)

const openFlags = os.O_RDONLY

func mapFile(f *os.File, size int) ([]byte, error) {
	data, err := unix.Mmap(int(f.Fd()), 0, size, unix.PROT_READ, unix.MAP_SHARED)
	if err != nil {
		return nil, err
	}
	_ = unix.Madvise(data, unix.MADV_RANDOM) // only advice: reading ahead would waste the disk's time
	return data, nil
}

func unmapFile(data []byte) { _ = unix.Munmap(data) }
