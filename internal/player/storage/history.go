package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"

	"precept/internal/player/play"
)

// FirstRating is the rating of a player who has finished no rated game.
const FirstRating = 1000

// History is the saved games and the rating that follows from them. The rating is stored nowhere
// else, so the two cannot disagree.
type History struct {
	Games   []Entry // by when they last changed, oldest first; empty games are left out
	Rating  int
	Waiting play.ID // an empty game saved since all of Games, or ""
	Damaged []error // one for each file that could not be read, naming it
}

// Entry is a saved game and what it did to the rating.
type Entry struct {
	play.State
	Rated  bool // it is over, and counted
	Change int
	Rating int // after this game
}

// History reads every saved game.
func (s *Store) History() (History, error) {
	states, damaged, err := s.all()
	history := History{Rating: FirstRating, Damaged: damaged}
	for _, state := range states {
		if state.Empty() {
			history.Waiting = state.ID
		} else if len(state.Board.Moves()) > 0 {
			history.Games, history.Waiting = append(history.Games, Entry{State: state}), ""
		}
	}
	for i := range history.Games {
		entry := &history.Games[i]
		if entry.Rated = entry.Over() && entry.Unrated() == ""; entry.Rated {
			entry.Change = ratingChange(history.Rating, int(entry.Settings.Level), entry.Score())
			history.Rating += entry.Change
		}
		entry.Rating = history.Rating
	}
	return history, err
}

// DropWaiting deletes the empty games, all but one.
func (s *Store) DropWaiting(keep play.ID) error {
	states, _, err := s.all()
	defer s.Lock()()
	for _, state := range states {
		if state.ID == keep || !state.Empty() {
			continue
		}
		// Another window may have moved in it before the lock was taken.
		if now, damage := play.Peek(s, state.ID); damage == nil && now.Empty() {
			err = errors.Join(err, os.Remove(s.Path(state.ID)))
		}
	}
	return err
}

// all reads every game in the folder, and orders them by when they last changed.
func (s *Store) all() (states []play.State, damaged []error, err error) {
	files, err := os.ReadDir(s.Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, fmt.Errorf("cannot read the saved games: %w", err)
	}
	for _, file := range files {
		name, isPGN := strings.CutSuffix(file.Name(), ".pgn")
		if !isPGN || !valid(play.ID(name)) {
			continue
		}
		if state, err := play.Peek(s, play.ID(name)); err == nil {
			states = append(states, state)
		} else if !errors.Is(err, play.ErrNoGame) { // it was deleted a moment ago
			damaged = append(damaged, err)
		}
	}
	slices.SortStableFunc(states, func(a, b play.State) int { return a.Saved.Compare(b.Saved) })
	return states, damaged, nil
}

// Last returns the game played most recently, finished or not.
func (h History) Last() (Entry, bool) {
	if len(h.Games) == 0 {
		return Entry{}, false
	}
	return h.Games[len(h.Games)-1], true
}

// Find returns the game with the given ID.
func (h History) Find(id play.ID) (Entry, bool) {
	i := slices.IndexFunc(h.Games, func(e Entry) bool { return e.ID == id })
	if i < 0 {
		return Entry{}, false
	}
	return h.Games[i], true
}

// ratingChange takes a score of +1, 0 or -1. A win earns at least a point, and a loss never earns any.
func ratingChange(own, opponent, score int) int {
	change := min(max(int(math.Round(float64(16*score)+float64(opponent-own)/25)), -32), 32)
	switch score {
	case +1:
		return max(change, 1)
	case -1:
		return min(change, 0)
	}
	return change
}
