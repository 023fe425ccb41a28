//go:build !windows

package atomicfile

import (
	"os"
	"path/filepath"
)

func replace(temp, target string) error {
	if err := os.Rename(temp, target); err != nil {
		return err
	}
	// Syncing the folder makes the rename last. Some file systems refuse, and the file is in place anyway.
	if folder, err := os.Open(filepath.Dir(target)); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
	return nil
}
