package storage

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// Private is the mode of the data folder, and of every folder in it.
const Private fs.FileMode = 0o700

// DataFolder returns the folder for all that Precept keeps for this user. PRECEPT_HOME chooses
// another. The folder need not exist yet. If it does, it is closed to other users.
func DataFolder() (string, error) {
	folder, err := dataFolder(runtime.GOOS)
	if err != nil {
		return "", fmt.Errorf("cannot find a folder for saved games (set PRECEPT_HOME to choose one): %w", err)
	}
	// A sticky folder such as /tmp is everyone's, and is not ours to close.
	if info, err := os.Stat(folder); err == nil && info.IsDir() && info.Mode()&fs.ModeSticky == 0 {
		_ = os.Chmod(folder, info.Mode()&Private) // some file systems have no permissions to set
	}
	return folder, nil
}

func dataFolder(system string) (string, error) {
	if home := os.Getenv("PRECEPT_HOME"); home != "" {
		return filepath.Abs(home)
	}
	if data := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(data) {
		return filepath.Join(data, "precept"), nil
	}
	if system == "windows" || system == "darwin" {
		data, err := os.UserConfigDir() // these systems keep data and settings together
		return filepath.Join(data, "Precept"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share", "precept"), err
}
