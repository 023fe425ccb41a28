// Package storage is the player's store: the data folder, the games saved in it, and the rating
// that follows from them.
package storage

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"precept/internal/format/atomicfile"
	"precept/internal/format/filelock"
	"precept/internal/player/play"
)

// valid reports whether the ID names a visible file directly inside the folder, on every system.
func valid(id play.ID) bool {
	name := string(id)
	return len(name) <= 200 && !strings.HasPrefix(name, ".") && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, `/\:`) && !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' })
}

// Store is a folder of saved games, each in a file named after its ID.
// Several processes may use it at once.
type Store struct {
	Folder string           // made when the first game is saved
	Now    func() time.Time // the time for clocks and dates; nil means time.Now
}

// DefaultStore returns the games in the [DataFolder].
func DefaultStore() (*Store, error) {
	folder, err := DataFolder()
	if err != nil {
		return nil, err
	}
	return &Store{Folder: filepath.Join(folder, "games")}, nil
}

// New starts a game that will be saved here.
func (s *Store) New(settings play.Settings) (*play.Game, error) { return play.New(s, settings) }

// Open reads a game that was saved here.
func (s *Store) Open(id play.ID) (*play.Game, error) { return play.Open(s, id) }

// Path returns the file of a game, or "" if the ID cannot be a game's.
func (s *Store) Path(id play.ID) string {
	if !valid(id) {
		return ""
	}
	return filepath.Join(s.Folder, string(id)+".pgn")
}

// Time returns the time for clocks and dates.
func (s *Store) Time() time.Time {
	if s.Now == nil {
		return time.Now()
	}
	return s.Now()
}

// largestFile is far beyond the longest game that the rules allow.
const largestFile = 4 << 20

// Read returns what a game's file holds.
func (s *Store) Read(id play.ID) ([]byte, error) {
	if !valid(id) {
		return nil, fmt.Errorf("%w called %q", play.ErrNoGame, id)
	}
	path := s.Path(id)
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w called %q", play.ErrNoGame, id)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: it is not an ordinary file", path)
	case info.Size() > largestFile:
		return nil, fmt.Errorf("%s: it is too large to be one game", path)
	}
	return os.ReadFile(path)
}

// Write replaces a game's file in one step.
func (s *Store) Write(id play.ID, data []byte) error {
	if err := os.MkdirAll(s.Folder, Private); err != nil {
		return err
	}
	return atomicfile.WriteFile(s.Path(id), data)
}

// Delete removes a game's file. The rating then follows from the other games.
func (s *Store) Delete(id play.ID) error {
	defer s.Lock()()
	if _, err := s.Read(id); err != nil {
		return err
	}
	return os.Remove(s.Path(id))
}

// Lock keeps other processes out between reading a game's file and replacing it. If the folder
// cannot be locked, as on a read-only disk, play goes on without.
func (s *Store) Lock() (unlock func()) {
	if _, err := os.Stat(s.Folder); err != nil {
		return func() {} // no game has been saved, so there is none to guard
	}
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	unlock, _ = filelock.Wait(ctx, s.Folder)
	return unlock
}
