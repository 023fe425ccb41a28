package syzygy

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"precept/board"
)

// Tables is a set of tablebase files. A nil *Tables is an empty set.
type Tables struct {
	byMaterial map[material]*table // every table that there can be, under both colourings
	maxMen     int
	files      []*file // those that were found
	verifier   *verifier
	deadline   time.Time // for waiting on the verifier; zero for none
}

// A table is the two files for one set of men. Either may be missing.
type table struct {
	wdl, dtz   file
	requesting sync.Once // that the verifier see to them
}

func newTable(m material, warn func(error)) *table {
	return &table{wdl: file{kind: wdlFile, material: m, warn: warn}, dtz: file{kind: dtzFile, material: m, warn: warn}}
}

// Open finds the tables in some folders, which are separated as in PATH: by ":", or by ";"
// on Windows, and in their subfolders to three levels down. Of two files with one name, the first is used.
//
// No file of up to 64 MB is probed until its checksum has been verified. Open does that for the smallest,
// and goes on in the background. A probe waits for the file that it needs, unless made through [Tables.Within].
//
// Faults go to warn, unless it is nil, once each: a missing folder now, and a missing
// or damaged file as soon as that is noticed. So warn may be called on any goroutine, until Close.
func Open(folders string, warn func(error)) *Tables {
	if warn == nil {
		warn = func(error) {}
	}
	t := &Tables{byMaterial: map[material]*table{}}
	byName := map[string]*file{}
	for _, m := range tableMaterials() {
		table := newTable(m, warn)
		t.byMaterial[m], t.byMaterial[m.exchanged()] = table, table
		byName[table.wdl.name()], byName[table.dtz.name()] = &table.wdl, &table.dtz
	}
	for _, folder := range filepath.SplitList(folders) {
		if folder = strings.TrimSpace(folder); folder == "" {
			continue
		}
		if err := t.addFolder(folder, byName); err != nil {
			warn(fmt.Errorf("no tablebases in %s: %w", folder, withoutPath(err)))
		}
	}
	t.verifySmallest()
	return t
}

// withoutPath drops the operation and the path from a system's error, for a message that has its own.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// MaxMen returns the number of men, kings included, in the largest table found, or 0 if there is none.
func (t *Tables) MaxMen() int {
	if t == nil {
		return 0
	}
	return t.maxMen
}

// Close releases the files and leaves the set empty. No probe may be running.
func (t *Tables) Close() {
	if t == nil || t.verifier == nil {
		return
	}
	t.verifier.stop()
	t.verifier.running.Wait()
	for _, table := range t.byMaterial {
		table.wdl.close()
		table.dtz.close()
	}
	*t = Tables{}
}

// covers reports whether the position is of a kind that the tables could hold.
func (t *Tables) covers(p *board.Position) bool {
	men := p.Occupied().Count()
	return men >= 2 && men <= t.MaxMen() && p.CastlingRooks() == 0
}
