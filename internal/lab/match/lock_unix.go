//go:build unix

package match

import (
	"os"

	"golang.org/x/sys/unix"
)

// lock claims a file until it is closed or this program dies.
func lock(file *os.File) error {
	err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
	if err == unix.EWOULDBLOCK {
		return errInUse
	}
	return err
}
