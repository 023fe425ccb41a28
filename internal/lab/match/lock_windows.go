package match

import (
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lock claims a file until it is closed or this program dies. Locked bytes cannot be
// read by others, so it locks one far beyond the games.
func lock(file *os.File) error {
	const flags = windows.LOCKFILE_EXCLUSIVE_LOCK | windows.LOCKFILE_FAIL_IMMEDIATELY
	err := windows.LockFileEx(windows.Handle(file.Fd()), flags, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	if err == windows.ERROR_LOCK_VIOLATION {
		return errInUse
	}
	return err
}
