// Package filelock lets one process at a time change a file or folder. A lock ends with its process.
//
// What is locked is a hidden file beside the guarded one, or inside the guarded folder. Windows
// would otherwise stop everyone from reading the file, its holder included.
package filelock

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrInUse means that another holder has the lock.
var ErrInUse = errors.New("another program is using it")

// Try claims a folder, or a file that need not exist yet, until release is called.
// It fails with [ErrInUse] rather than wait. Calling release is safe even after an error.
func Try(path string) (release func(), err error) { return try(lockName(path)) }

func try(name string) (release func(), err error) {
	for {
		// On NFS an exclusive lock needs a file that is open for writing.
		lock := flock.New(name, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
		if held, err := lock.TryLock(); err != nil {
			return func() {}, err
		} else if !held {
			return func() {}, ErrInUse
		}
		if !removed(lock) {
			return func() { unlock(lock) }, nil
		}
		lock.Close()
	}
}

// Wait is [Try], repeated until it succeeds or ctx ends.
func Wait(ctx context.Context, path string) (release func(), err error) {
	name, pause := lockName(path), time.Millisecond
	// On Windows the lock's file cannot be opened for a moment while its last holder deletes it.
	for patience := 6; ; {
		if release, err = try(name); err != ErrInUse {
			patience--
		}
		if err == nil || patience == 0 {
			return release, err
		}
		select {
		case <-ctx.Done():
			return release, err
		case <-time.After(pause):
			pause = min(2*pause, 100*time.Millisecond) // or those who wait would starve the holder
		}
	}
}

func lockName(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, ".lock")
	}
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".lock")
}

// removed reports whether the last holder deleted the file between our opening and locking it.
func removed(lock *flock.Flock) bool {
	held, err := lock.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(lock.Path())
	return errors.Is(err, os.ErrNotExist) || err == nil && !os.SameFile(held, named)
}

// unlock also deletes the file: on Unix while it is still ours, and on Windows, which refuses
// to delete a file that anyone has open, afterwards.
func unlock(lock *flock.Flock) {
	if !lock.Locked() {
		return
	}
	err := os.Remove(lock.Path())
	lock.Close()
	if err != nil {
		os.Remove(lock.Path())
	}
}
