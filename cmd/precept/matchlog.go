package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"sync"
)

// dialogueLog is the file of match --log. It keeps its first error, which the engines' loggers would drop.
type dialogueLog struct {
	mu   sync.Mutex
	file *os.File
	err  error
}

// openLog adds to the file at path, unless that is one of the others that the match needs.
func openLog(path string, needed ...string) (*dialogueLog, error) {
	for _, other := range needed {
		if other != "" && oneFile(path, other) {
			return nil, fmt.Errorf("--log would write into %s", other)
		}
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return nil, fmt.Errorf("--log: %w", err)
	}
	return &dialogueLog{file: file}, nil
}

// oneFile reports whether two paths lead to the same file, which need not exist yet.
func oneFile(a, b string) bool {
	first, noFirst := os.Stat(a)
	second, noSecond := os.Stat(b)
	if noFirst != nil && noSecond != nil && filepath.Base(a) == filepath.Base(b) {
		first, noFirst = os.Stat(filepath.Dir(a))
		second, noSecond = os.Stat(filepath.Dir(b))
	}
	return noFirst == nil && noSecond == nil && os.SameFile(first, second)
}

func (l *dialogueLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	n, err := l.file.Write(p)
	l.err = cmp.Or(l.err, err)
	return n, err
}

func (l *dialogueLog) close() error {
	if err := cmp.Or(l.err, l.file.Close()); err != nil {
		return fmt.Errorf("the log is incomplete: %w", err)
	}
	return nil
}
