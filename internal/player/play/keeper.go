package play

import (
	"crypto/rand"
	"errors"
	"strings"
	"time"
)

// ErrNoGame is wrapped by the error for an ID that names no saved game.
var ErrNoGame = errors.New("there is no saved game")

// ID names a saved game.
type ID string

// A Keeper holds the text of games between moves, and tells the time. Package storage has the one
// that keeps them on disk.
type Keeper interface {
	// Read returns a game's PGN, or an error that wraps ErrNoGame if there is none.
	Read(ID) ([]byte, error)
	Write(ID, []byte) error
	// Path says where a game is kept, for error messages.
	Path(ID) string
	// Lock keeps other processes out between a Read and the Write that depends on it.
	Lock() (unlock func())
	Time() time.Time
}

// New starts a game with its clock stopped. Nothing is written while it is [State.Empty], except by [Game.Save].
func New(keeper Keeper, settings Settings) (*Game, error) {
	settings, err := settings.Complete()
	if err != nil {
		return nil, err
	}
	now := keeper.Time()
	return &Game{keeper: keeper, id: newID(now), record: newRecord(settings, now)}, nil
}

// Open reads a saved game, with its clock stopped. A damaged one gives an error and is left alone.
func Open(keeper Keeper, id ID) (*Game, error) {
	data, err := keeper.Read(id)
	if err != nil {
		return nil, err
	}
	saved, err := decode(data, keeper.Path(id))
	if err != nil {
		return nil, err
	}
	return &Game{keeper: keeper, id: id, record: saved, onDisk: data, kept: true}, nil
}

// Peek reads a saved game just to look at it, so it takes no lock.
func Peek(keeper Keeper, id ID) (State, error) {
	game, err := Open(keeper, id)
	if err != nil {
		return State{}, err
	}
	return game.current(), nil
}

// newID has a random part so that games begun in the same second differ.
func newID(now time.Time) ID {
	return ID(now.Format("20060102-150405-") + strings.ToLower(rand.Text()[:6]))
}
