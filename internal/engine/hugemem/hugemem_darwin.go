package hugemem

import "golang.org/x/sys/unix"

func allocate(size int) (Block, error) {
	mapped, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return Block{mapped, func() { _ = unix.Munmap(mapped) }}, err
}

// available leaves a quarter of the machine to everything else, since macOS keeps
// little memory free and compresses the rest on demand.
func available() (uint64, bool) {
	total, err := unix.SysctlUint64("hw.memsize")
	return total / 4 * 3, err == nil
}
