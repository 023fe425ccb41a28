package syzygy

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// deepestSubfolder reaches the tables of a whole mirror, as in standard/7/4v3_pawnful,
// while a home folder named by mistake, or a loop of links, is still soon done with.
const deepestSubfolder = 3

// addFolder locates the tables in a folder and its subfolders, the nearest first.
func (t *Tables) addFolder(top string, byName map[string]*file) error {
	fault := errors.New("it has no files with names such as KQvK.rtbw")
	for depth, folders := 0, []string{top}; depth <= deepestSubfolder; depth++ {
		var deeper []string
		for _, folder := range folders {
			// Below the top, a link may lead to a file, and a disk's lost+found may not be read.
			entries, err := os.ReadDir(folder)
			if err != nil && depth == 0 {
				return err
			}
			for _, entry := range entries {
				path := filepath.Join(folder, entry.Name())
				if f := byName[entry.Name()]; f != nil {
					t.add(f, path)
					fault = nil
				} else if entry.Type()&(fs.ModeDir|fs.ModeSymlink|fs.ModeIrregular) != 0 && !strings.HasPrefix(entry.Name(), ".") {
					deeper = append(deeper, path) // a junction on Windows is irregular
				}
			}
		}
		folders = deeper
	}
	return fault
}

func (t *Tables) add(f *file, path string) {
	if f.path != "" {
		return
	}
	f.locate(path)
	t.maxMen = max(t.maxMen, f.material.men())
	t.files = append(t.files, f)
}

// Files returns the paths of the tables that were found, sound or not.
func (t *Tables) Files() (paths []string) {
	if t == nil {
		return nil
	}
	for _, f := range t.files {
		paths = append(paths, f.path)
	}
	return paths
}

// Folders returns those in which the tables were found, for a program that does not look in subfolders.
func (t *Tables) Folders() (folders []string) {
	for _, path := range t.Files() {
		folders = append(folders, filepath.Dir(path))
	}
	return slices.Compact(folders)
}
