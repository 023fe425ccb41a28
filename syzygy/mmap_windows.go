package syzygy

import (
	"os"
	"unsafe"

	"golang.org/x/sys/windows"
)

// Reading ahead would waste the disk's time.
const openFlags = os.O_RDONLY | windows.O_FILE_FLAG_RANDOM_ACCESS

func mapFile(f *os.File, size int) ([]byte, error) {
	mapping, err := windows.CreateFileMapping(windows.Handle(f.Fd()), nil, windows.PAGE_READONLY, 0, 0, nil)
	if err != nil {
		return nil, err
	}
	defer windows.CloseHandle(mapping) // the view keeps it alive
	address, err := windows.MapViewOfFile(mapping, windows.FILE_MAP_READ, 0, 0, uintptr(size))
	if err != nil {
		return nil, err
	}
	// The address is outside Go's heap, so it can safely be taken for a pointer.
	return unsafe.Slice(*(**byte)(unsafe.Pointer(&address)), size), nil
}

func unmapFile(data []byte) { _ = windows.UnmapViewOfFile(uintptr(unsafe.Pointer(&data[0]))) }
