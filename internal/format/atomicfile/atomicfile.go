// Package atomicfile replaces files so that a crash leaves either the old contents or the new.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
)

// WriteFile is [Write] for contents already in memory.
func WriteFile(name string, data []byte) error {
	return Write(name, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write creates or replaces the named file with what fill writes, and returns once that is on disk.
// If fill fails, the file is left as it was and fill's error is returned. An existing file keeps
// its permissions, and a symbolic link to one is followed.
//
// Until Write returns, printing into a closed pipe gives an error instead of ending the program.
func Write(name string, fill func(io.Writer) error) error {
	brokenPipe := make(chan os.Signal, 1)
	signal.Notify(brokenPipe, syscall.SIGPIPE)
	defer signal.Stop(brokenPipe)

	target := name
	if resolved, err := filepath.EvalSymlinks(name); err == nil {
		target = resolved
	}
	// The temporary file is in the target's folder, since a rename cannot cross disks.
	sweep(filepath.Dir(target))
	tempName, release := claimTemporary(filepath.Dir(target))
	defer release()
	temp, err := createLike(tempName, target)
	if err != nil {
		return writeError(name, err)
	}
	defer os.Remove(temp.Name())
	defer temp.Close()

	buffered := bufio.NewWriter(temp)
	if err := fill(buffered); err != nil {
		if flushErr := buffered.Flush(); flushErr != nil {
			return writeError(name, flushErr)
		}
		return err
	}
	for _, step := range []func() error{buffered.Flush, temp.Sync, temp.Close} {
		if err := step(); err != nil {
			return writeError(name, err)
		}
	}
	if err := replace(temp.Name(), target); err != nil {
		return writeError(name, err)
	}
	return nil
}

// createLike makes a new file with the permissions of the target, if that exists.
func createLike(name, target string) (*os.File, error) {
	mode := fs.FileMode(0o666)
	old, err := os.Stat(target)
	exists := err == nil
	if exists {
		if !old.Mode().IsRegular() {
			return nil, errors.New("it is not an ordinary file")
		}
		mode = old.Mode().Perm()
	}
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err == nil && exists {
		_ = temp.Chmod(mode) // undoes the umask; some file systems have no permissions to set
	}
	return temp, err
}

// writeError names the user's file rather than the temporary one.
func writeError(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", name, err)
}
