package study

import (
	"bytes"
	"cmp"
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

// version is that of every file in a study's folder. internal/player/README.md describes them.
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

// A draft is a file as it will be once the disk takes it. It keeps its edits, so that
// they can be made again if another process changes the file in the meantime.
type draft struct {
	base, data []byte // before and after the edits; nil for no file
	edits      []func(data []byte) ([]byte, error)
}

// draft returns the file's draft, or a new one with no edits.
func (f file[T]) draft(l *Library) (*draft, error) {
	if !validID.MatchString(string(f.id)) {
		return nil, ErrNoStudy
	} else if held := l.drafts[f.path(l)]; held != nil {
		return held, nil
	}
	data, err := readIfThere(f.path(l))
	return &draft{base: data, data: data}, err
}

// readIfThere returns nil if there is no such file, or no folder for it.
func readIfThere(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if _, noFolder := os.Stat(filepath.Dir(path)); noFolder != nil || errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

func (f file[T]) read(l *Library) (content T, err error) {
	d, err := f.draft(l)
	if err != nil {
		return content, err
	} else if d.data == nil {
		return content, ErrNoStudy
	}
	stored, err := storage.Decode[versioned[T]](f.path(l), d.data, version)
	return stored.Content, err
}

// edit changes the file's content, which is empty if the file is new. One that cannot be read is never changed.
func (f file[T]) edit(l *Library, change func(*T) error) error {
	d, err := f.draft(l)
	if err != nil {
		return err
	}
	edit := func(data []byte) (_ []byte, err error) {
		stored := versioned[T]{Version: version}
		if data != nil {
			if stored, err = storage.Decode[versioned[T]](f.path(l), data, version); err != nil {
				return nil, err
			}
		}
		if err := change(&stored.Content); err != nil {
			return nil, err
		}
		return json.Marshal(stored)
	}
	data, err := edit(d.data)
	if err != nil {
		return err
	}
	if l.drafts == nil {
		l.drafts = map[string]*draft{}
	}
	d.data, d.edits, l.drafts[f.path(l)] = data, append(d.edits, edit), d
	return nil
}

func (f file[T]) write(l *Library, content T) error {
	return f.edit(l, func(old *T) error {
		*old = content
		return nil
	})
}

// catchUp makes the edits again if the file has changed. If they no longer fit, the draft stays as it is.
func (d *draft) catchUp(path string) error {
	base, err := readIfThere(path)
	if err != nil || base == nil || bytes.Equal(base, d.base) {
		return err
	}
	data := base
	for _, edit := range d.edits {
		if data, err = edit(data); err != nil {
			return err
		}
	}
	d.base, d.data = base, data
	return nil
}

func (l *Library) save(path string, d *draft) error {
	if err := d.catchUp(path); err != nil {
		return err
	} else if err := os.MkdirAll(filepath.Dir(path), storage.Private); err != nil {
		return err
	} else if l.writeFile != nil {
		return l.writeFile(path, d.data)
	}
	return atomicfile.WriteFile(path, d.data)
}

// flush saves the drafts. In the order of their names a study's games come before its summary,
// so that a summary never names games that are not there.
func (l *Library) flush() (firstError error) {
	stuck := "" // a folder whose other files must wait
	for _, path := range slices.Sorted(maps.Keys(l.drafts)) {
		if filepath.Dir(path) == stuck {
			continue
		} else if err := l.save(path, l.drafts[path]); err != nil {
			stuck, firstError = filepath.Dir(path), cmp.Or(firstError, err)
		} else {
			delete(l.drafts, path)
		}
	}
	return firstError
}

// lock keeps out other goroutines and processes. If the folder cannot be locked, as on a read-only
// disk, work goes on without. Unlocking saves the drafts.
func (l *Library) lock() (unlock func()) {
	l.mutex.Lock()
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	release, _ := filelock.Wait(ctx, l.Folder)
	for path, d := range l.drafts {
		_ = d.catchUp(path) // saving reports it
	}
	return func() {
		l.saveError = l.flush()
		release()
		l.mutex.Unlock()
	}
}

// ids lists the studies on disk and those that are only drafts.
func (l *Library) ids() (ids []ID) {
	folders, _ := os.ReadDir(l.Folder) // a folder that cannot be read shows when something is saved
	for _, folder := range folders {
		ids = append(ids, ID(folder.Name()))
	}
	for path := range l.drafts {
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
	for _, id := range l.ids() {
		if summary, err := l.summary(id); l.drafts[gamesFile(id).path(l)] != nil && (summary.Edited || err != nil) {
			ids = append(ids, id)
		}
	}
	return ids
}
