package match

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"precept/internal/format/filelock"
)

// Journal is a file that a long job only adds to, so that a kill costs no more than its last entry.
// It is locked while open.
type Journal struct {
	*os.File
	unlock func()
}

// OpenJournal opens or creates the file at path. With no path it creates a new one,
// with the date and time for the * in a pattern such as match-*.pgn.
func OpenJournal(path, pattern string) (*Journal, error) {
	var file *os.File
	var err error
	info, missing := os.Stat(path)
	switch extension := filepath.Ext(path); {
	case path == "":
		file, err = createDated(pattern, time.Now())
	case path == "-" || extension == ".gz" || extension == ".zst" || missing == nil && !info.Mode().IsRegular():
		err = fmt.Errorf("cannot keep the record in %s: it must be an ordinary, uncompressed file", path)
	default:
		file, err = os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	}
	if err != nil {
		return nil, err
	}
	unlock, err := filelock.Try(file.Name())
	if err != nil {
		file.Close()
		return nil, fmt.Errorf("cannot keep the record in %s: %w", file.Name(), err)
	}
	// A new file's name must survive a power cut too. Not every system can sync a directory.
	if dir, err := os.Open(filepath.Dir(file.Name())); err == nil {
		dir.Sync()
		dir.Close()
	}
	return &Journal{file, unlock}, nil
}

func createDated(pattern string, now time.Time) (*os.File, error) {
	date := now.Format("2006-01-02-150405")
	for n, unique := 2, date; ; n++ {
		file, err := os.OpenFile(strings.Replace(pattern, "*", unique, 1), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		unique = fmt.Sprintf("%s-%d", date, n)
	}
}

// CutAt drops what follows an offset, and goes on writing there.
func (j *Journal) CutAt(offset int64) error {
	if err := j.Truncate(offset); err != nil {
		return err
	}
	_, err := j.Seek(offset, io.SeekStart)
	return err
}

// Close also gives up the lock.
func (j *Journal) Close() error {
	defer j.unlock()
	return j.File.Close()
}
