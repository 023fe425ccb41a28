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
	Games   []Entry // by when they last changed, oldest first; games without moves are left out
	Rating  int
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
	history := History{Rating: FirstRating}
	files, err := os.ReadDir(s.Folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return history, fmt.Errorf("cannot read the saved games: %w", err)
	}
	for _, file := range files {
		name, isPGN := strings.CutSuffix(file.Name(), ".pgn")
		if !isPGN || !valid(play.ID(name)) {
			continue
		}
		state, err := play.Peek(s, play.ID(name))
		if err != nil {
			history.Damaged = append(history.Damaged, err)
		} else if len(state.Board.Moves()) > 0 {
			history.Games = append(history.Games, Entry{State: state})
		}
	}
	slices.SortStableFunc(history.Games, func(a, b Entry) int { return a.Saved.Compare(b.Saved) })
	for i := range history.Games {
		entry := &history.Games[i]
		if entry.Rated = entry.Over() && entry.Unrated() == ""; entry.Rated {
			entry.Change = ratingChange(history.Rating, int(entry.Settings.Level), entry.Score())
			history.Rating += entry.Change
		}
		entry.Rating = history.Rating
	}
	return history, nil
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

// ratingChange takes a score of +1, 0 or -1. A win never costs points and a loss never earns any.
func ratingChange(own, opponent, score int) int {
	change := int(math.Round(float64(16*score) + float64(opponent-own)/25))
	if change*score < 0 {
		return 0
	}
	return min(max(change, -32), 32)
}
