package play

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// ErrNoGame is wrapped by the error for an ID that names no saved game.
var ErrNoGame = errors.New("there is no saved game")

// ID names a saved game. It is the name of the game's file, without ".pgn".
type ID string

// valid reports whether the ID names a visible file directly inside the folder, on every system.
func (id ID) valid() bool {
	name := string(id)
	return len(name) <= 200 && !strings.HasPrefix(name, ".") && filepath.IsLocal(name) &&
		!strings.ContainsAny(name, `/\:`) && !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' })
}

// Store is a folder of saved games, one to a file. Several processes may use it at once.
type Store struct {
	Folder string           // made when the first game is saved
	Now    func() time.Time // the time for clocks and dates; nil means time.Now
}

// DefaultStore returns the games in the user's data folder. PRECEPT_HOME chooses another.
func DefaultStore() (*Store, error) {
	folder, err := dataFolder(runtime.GOOS)
	if err != nil {
		return nil, fmt.Errorf("cannot find a folder for saved games (set PRECEPT_HOME to choose one): %w", err)
	}
	return &Store{Folder: filepath.Join(folder, "games")}, nil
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

// New starts a game with its clock stopped. It has no file until something happens in it, or
// until [Game.Save].
func (s *Store) New(settings Settings) (*Game, error) {
	settings, err := settings.complete()
	if err != nil {
		return nil, err
	}
	return &Game{store: s, id: s.newID(), record: newRecord(settings, s.now())}, nil
}

// Open reads a saved game, with its clock stopped. A damaged file gives an error and is left alone.
func (s *Store) Open(id ID) (*Game, error) {
	data, err := s.read(id)
	if err != nil {
		return nil, err
	}
	saved, err := decode(data, s.Path(id))
	if err != nil {
		return nil, err
	}
	return &Game{store: s, id: id, record: saved, onDisk: data}, nil
}

// Path returns the file of a game, or "" if the ID cannot be a game's.
func (s *Store) Path(id ID) string {
	if !id.valid() {
		return ""
	}
	return filepath.Join(s.Folder, string(id)+".pgn")
}

func (s *Store) now() time.Time {
	if s.Now == nil {
		return time.Now()
	}
	return s.Now()
}

// newID has a random part so that games begun in the same second get different files.
func (s *Store) newID() ID {
	return ID(s.now().Format("20060102-150405-") + strings.ToLower(rand.Text()[:6]))
}

// largestFile is far beyond the longest game that the rules allow.
const largestFile = 4 << 20

func (s *Store) read(id ID) ([]byte, error) {
	if !id.valid() {
		return nil, fmt.Errorf("%w called %q", ErrNoGame, id)
	}
	path := s.Path(id)
	switch info, err := os.Lstat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%w called %q", ErrNoGame, id)
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: it is not an ordinary file", path)
	case info.Size() > largestFile:
		return nil, fmt.Errorf("%s: it is too large to be one game", path)
	}
	return os.ReadFile(path)
}

// lock keeps other processes out between reading a game's file and replacing it. If the folder
// cannot be locked, as on a read-only disk, play goes on without.
func (s *Store) lock() (unlock func()) {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	lock := flock.New(filepath.Join(s.Folder, ".lock"))
	_, _ = lock.TryLockContext(ctx, time.Millisecond)
	return func() { _ = lock.Close() }
}
