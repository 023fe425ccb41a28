// Package training keeps the player's puzzles, and decides when each should be seen again.
package training

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"precept/internal/format/atomicfile"
	"precept/internal/format/filelock"
	"precept/internal/player/storage"
	"precept/internal/teach/puzzles"
)

// formatVersion is that of training.json, which internal/player/README.md describes.
const formatVersion = 1

// record is what the file holds. The lessons' exercises have progress, but are not among the puzzles.
type record struct {
	Version  int                 `json:"version"`
	Puzzles  []puzzles.Puzzle    `json:"puzzles"`
	Progress map[string]Schedule `json:"progress"` // by puzzle ID
}

// Store is the training record in a folder. Several processes may use it at once: each change is made
// under a lock, to the file as it then stands, and replaces it in one step.
type Store struct {
	Folder string           // made at the first change
	Now    func() time.Time // nil means time.Now
}

// DefaultStore returns the record in the user's data folder.
func DefaultStore() (*Store, error) {
	folder, err := storage.DataFolder()
	if err != nil {
		return nil, err
	}
	return &Store{Folder: folder}, nil
}

func (s *Store) path() string { return filepath.Join(s.Folder, "training.json") }

// Time returns the time by which puzzles fall due.
func (s *Store) Time() time.Time {
	if s.Now == nil {
		return time.Now()
	}
	return s.Now()
}

// Add takes in puzzles, and returns how many are new. One that is there already keeps its progress.
func (s *Store) Add(found []puzzles.Puzzle) (added int, err error) {
	if len(found) == 0 {
		return 0, nil
	}
	err = s.change(func(r *record) {
		places := map[string]int{}
		for i, p := range r.Puzzles {
			places[p.ID()] = i
		}
		for _, p := range found {
			if i, known := places[p.ID()]; known {
				r.Puzzles[i] = p
			} else {
				places[p.ID()], r.Puzzles = len(r.Puzzles), append(r.Puzzles, p)
				added++
			}
		}
		slices.SortStableFunc(r.Puzzles, puzzles.Compare)
	})
	return added, err
}

// Record notes how an attempt went, and returns the card with its next date.
func (s *Store) Record(p puzzles.Puzzle, grade puzzles.Grade) (Card, error) {
	return s.reschedule(p, func(schedule *Schedule) { *schedule = schedule.after(grade, s.Time()) })
}

func (s *Store) reschedule(p puzzles.Puzzle, edit func(*Schedule)) (Card, error) {
	card := Card{ID: p.ID(), Puzzle: p}
	err := s.change(func(r *record) {
		card.Schedule = r.Progress[card.ID]
		edit(&card.Schedule)
		r.Progress[card.ID] = card.Schedule
	})
	return card, err
}

func (s *Store) change(edit func(*record)) error {
	if err := os.MkdirAll(s.Folder, storage.Private); err != nil {
		return fmt.Errorf("cannot save your training: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	release, err := filelock.Wait(ctx, s.path())
	if err != nil {
		return fmt.Errorf("cannot lock %s: %w", s.path(), err)
	}
	defer release()
	r, err := s.read()
	if err != nil {
		return err
	}
	edit(&r)
	data, err := json.MarshalIndent(r, "", " ")
	if err != nil {
		return err
	}
	return atomicfile.WriteFile(s.path(), append(data, '\n'))
}

// read returns an empty record if there is no file. One that it cannot read is never replaced.
func (s *Store) read() (record, error) {
	data, err := os.ReadFile(s.path())
	if errors.Is(err, fs.ErrNotExist) {
		return record{Version: formatVersion, Puzzles: []puzzles.Puzzle{}, Progress: map[string]Schedule{}}, nil
	} else if err != nil {
		return record{}, fmt.Errorf("cannot read your training: %w", err)
	}
	r, err := storage.Decode[record](s.path(), data, formatVersion)
	if r.Progress == nil {
		r.Progress = map[string]Schedule{}
	}
	return r, err
}
