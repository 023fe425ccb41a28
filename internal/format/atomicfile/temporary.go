package atomicfile

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
	"regexp"

	"precept/internal/format/filelock"
)

// claimTemporary chooses a name for a temporary file, and locks it so that no sweep takes the file.
// Where nothing can be locked, nothing is swept either.
func claimTemporary(folder string) (name string, release func()) {
	name = filepath.Join(folder, ".precept-"+rand.Text()[:12]+".tmp")
	release, _ = filelock.Wait(context.Background(), name)
	return name, release
}

// leftover matches a temporary file or its lock.
var leftover = regexp.MustCompile(`^\.?(\.precept-[A-Z2-7]{12}\.tmp)(\.lock)?$`)

// sweep removes the temporary files of programs that were killed while writing.
func sweep(folder string) {
	entries, _ := os.ReadDir(folder) // the write that follows reports a folder that is missing
	for _, entry := range entries {
		if match := leftover.FindStringSubmatch(entry.Name()); match != nil && entry.Type().IsRegular() {
			name := filepath.Join(folder, match[1])
			if release, err := filelock.Try(name); err == nil {
				os.Remove(name)
				release()
			}
		}
	}
}
