package hugemem

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func allocate(size int) (Block, error) {
	address, err := windows.VirtualAlloc(0, uintptr(size), windows.MEM_COMMIT|windows.MEM_RESERVE, windows.PAGE_READWRITE)
	if err != nil {
		return Block{}, err
	}
	bytes := unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), size)
	return Block{bytes, func() { _ = windows.VirtualFree(address, 0, windows.MEM_RELEASE) }}, nil
}

// available need not know: Windows refuses at once what it cannot back.
func available() (uint64, bool) { return 0, false }
