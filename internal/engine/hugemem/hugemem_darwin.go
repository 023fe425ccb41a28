package hugemem

import (
	"encoding/binary"
	"os"

	"golang.org/x/sys/unix"
)

func allocate(size int) (Block, error) {
	mapped, err := unix.Mmap(-1, 0, size, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	return Block{mapped, func() { _ = unix.Munmap(mapped) }}, err
}

// available counts what macOS can hand out without compressing or swapping another program's
// memory: the free pages, those that programs have offered back, and the cache of files.
func available() (uint64, bool) {
	var pages uint64
	for _, name := range []string{"vm.page_free_count", "vm.page_purgeable_count", "vm.page_pageable_external_count"} {
		raw, err := unix.SysctlRaw(name)
		if err != nil {
			return 0, false
		}
		var count [8]byte // a counter has 32 bits or 64
		copy(count[:], raw)
		pages += binary.LittleEndian.Uint64(count[:])
	}
	return pages * uint64(os.Getpagesize()), true
}
