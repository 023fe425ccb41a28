package hugemem

import (
	"fmt"
	"os"
	"strings"
	"unsafe"

	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

func allocate(size int) (Block, error) {
	mapped, err := unix.Mmap(-1, 0, size+hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return Block{}, err
	}
	skip := int(-uintptr(unsafe.Pointer(&mapped[0])) % hugePage)
	aligned := mapped[skip : skip+size]
	_ = unix.Madvise(aligned, unix.MADV_HUGEPAGE) // only advice: small pages work too
	return Block{aligned, func() { _ = unix.Munmap(mapped) }}, nil
}

func available() (uint64, bool) {
	kilobytes, known := numberAfter("/proc/meminfo", "MemAvailable:")
	free := kilobytes << 10
	// A container may have less than its host.
	for _, file := range []string{"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"} {
		if limit, limited := numberAfter(file, ""); limited {
			free = min(free, limit/10*9)
		}
	}
	return free, known
}

func numberAfter(file, label string) (number uint64, found bool) {
	text, err := os.ReadFile(file)
	if err != nil {
		return 0, false
	}
	_, rest, _ := strings.Cut(string(text), label)
	_, err = fmt.Sscan(rest, &number)
	return number, err == nil
}
