package study

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"precept/internal/format/atomicfile"
	"precept/internal/format/filelock"
	"precept/internal/player/storage"
)

// version is that of every file in a study's folder. docs/web.md describes them.
const version = 1

// A file is the name of one of a study's files, which holds a T.
type file[T Summary | []entry | judgements] struct {
	id   ID
	name string
}

type versioned[T Summary | []entry | judgements] struct {
	Version int `json:"version"`
	Content T   `json:"content"`
}

func summaryFile(id ID) file[Summary] { return file[Summary]{id, "study.json"} }
func gamesFile(id ID) file[[]entry]   { return file[[]entry]{id, "games.json"} }

func reviewFile(id ID, game int) file[judgements] {
	return file[judgements]{id, fmt.Sprintf("review-%d.json", game+1)}
}

func (f file[T]) path(l *Library) string { return filepath.Join(l.Folder, string(f.id), f.name) }

func (f file[T]) read(l *Library) (content T, err error) {
	if !validID.MatchString(string(f.id)) {
		return content, ErrNoStudy
	}
	data, held := l.unsaved[f.path(l)]
	if !held {
		if data, err = os.ReadFile(f.path(l)); errors.Is(err, fs.ErrNotExist) {
			return content, ErrNoStudy
		} else if err != nil {
			return content, err
		}
	}
	var stored versioned[T]
	if err = json.Unmarshal(data, &stored); stored.Version > version {
		return content, fmt.Errorf("%s was written by a later release of Precept, and is left alone", f.path(l))
	} else if err != nil {
		return content, fmt.Errorf("%s is damaged, and is left alone: %w", f.path(l), err)
	}
	return stored.Content, nil
}

// write holds the content until [Library.flush] gets it onto the disk.
func (f file[T]) write(l *Library, content T) error {
	data, err := json.Marshal(versioned[T]{version, content})
	if err != nil {
		return err
	}
	if l.unsaved == nil {
		l.unsaved = map[string][]byte{}
	}
	l.unsaved[f.path(l)] = data
	return nil
}

// flush writes what is held. In the order of their names a study's games come before its summary,
// so that a summary never names games that are not there.
func (l *Library) flush() error {
	for _, path := range slices.Sorted(maps.Keys(l.unsaved)) {
		if err := os.MkdirAll(filepath.Dir(path), storage.Private); err != nil {
			return err
		}
		if err := atomicfile.WriteFile(path, l.unsaved[path]); err != nil {
			return err
		}
		delete(l.unsaved, path)
	}
	return nil
}

// lock keeps out other goroutines and processes. If the folder cannot be locked, as on a read-only
// disk, work goes on without. Unlocking saves what has been written.
func (l *Library) lock() (unlock func()) {
	l.mutex.Lock()
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	release, _ := filelock.Wait(ctx, l.Folder)
	return func() {
		l.saveError = l.flush()
		release()
		l.mutex.Unlock()
	}
}

// ids lists the studies on disk and those that are only held.
func (l *Library) ids() (ids []ID) {
	folders, _ := os.ReadDir(l.Folder) // a folder that cannot be read shows when something is saved
	for _, folder := range folders {
		ids = append(ids, ID(folder.Name()))
	}
	for path := range l.unsaved {
		ids = append(ids, ID(filepath.Base(filepath.Dir(path))))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// SaveError says why the disk is behind, or is nil. Each call of another method tries again.
func (l *Library) SaveError() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.saveError
}

// Unsaved tries once more to save, and returns the studies whose moves or notes exist only in memory.
func (l *Library) Unsaved() (ids []ID) {
	defer l.lock()()
	if l.flush() == nil {
		return nil
	}
	for _, summary := range l.summaries() {
		if _, held := l.unsaved[gamesFile(summary.ID).path(l)]; held && summary.Edited {
			ids = append(ids, summary.ID)
		}
	}
	return ids
}
