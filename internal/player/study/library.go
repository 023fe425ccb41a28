// Package study keeps a player's analyses and reviews. Each is a document: its games with their side
// lines, comments and marks, the coach's verdicts, and where the player was in them.
//
// Every change is saved at once. A disk that cannot be written stops nothing: see [Library.SaveError].
package study

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"precept/board"
	"precept/internal/format/pgn"
)

// ErrNoStudy is the error for an ID that names nothing.
var ErrNoStudy = errors.New("there is no such analysis or review")

// ID names a study, and its folder.
type ID string

var validID = regexp.MustCompile(`^s[a-z2-7]{10}$`)

// Kind says what a study is for.
type Kind string

// The kinds.
const (
	Analysis Kind = "analysis"
	Review   Kind = "review" // its games' main lines never change
)

// Summary is all of a study but its games.
type Summary struct {
	ID     ID            `json:"id"`
	Kind   Kind          `json:"kind"`
	Title  string        `json:"title"`
	Games  int           `json:"games"`
	Origin string        `json:"origin"` // a digest of the games as they came
	Edited bool          `json:"edited"`
	Used   time.Time     `json:"used"`
	Chosen int           `json:"chosen"`
	Places map[int]Place `json:"places"` // by game
}

// An entry is a game as it is stored. As text, it costs little to keep thousands beside the one in use.
type entry struct {
	Title string `json:"title"`
	PGN   string `json:"pgn"`
}

func entryOf(game *pgn.Game) (entry, error) {
	var text strings.Builder
	err := pgn.Write(&text, game)
	return entry{Title(game), text.String()}, err
}

func (e entry) game() (*pgn.Game, error) {
	return pgn.NewReader(strings.NewReader(e.PGN), e.Title).Next()
}

// Study is a study as it stands, open at its chosen game.
type Study struct {
	Summary
	Titles []string
	Game   *pgn.Game
}

// Tree returns the moves of the chosen game.
func (s *Study) Tree() *Node { return Tree(s.Game, s.final()) }

func (s *Study) final() bool { return s.Kind == Review || s.Game.Result != board.NoResult }

// Library is a folder of studies. Several goroutines and processes may use it at once.
type Library struct {
	Folder string // made when the first study is saved

	mutex     sync.Mutex
	unsaved   map[string][]byte // by path
	saveError error
}

// Add makes a study of some games, of which there must be at least one. The same games again give the
// study that they gave before, unless that is an analysis which has been edited since.
func (l *Library) Add(kind Kind, games []*pgn.Game) (ID, error) {
	if kind != Analysis && kind != Review {
		return "", fmt.Errorf("%.40q is not a kind of study", kind)
	}
	entries, digest := make([]entry, len(games)), sha256.New()
	for i, game := range games {
		var err error
		if Tree(game, false).Size() > MaxPlies {
			return "", fmt.Errorf("%s: %w", Title(game), ErrTooLong)
		} else if entries[i], err = entryOf(game); err != nil {
			return "", err
		}
		digest.Write([]byte(entries[i].PGN))
	}
	summary := Summary{
		ID: ID("s" + strings.ToLower(rand.Text()[:10])), Kind: kind, Title: entries[0].Title, Games: len(games),
		Origin: fmt.Sprintf("%.12x", digest.Sum(nil)), Used: time.Now(), Places: map[int]Place{},
	}
	// A study may open with a chapter that is only words.
	summary.Chosen = max(slices.IndexFunc(games, func(game *pgn.Game) bool { return kind == Analysis || len(game.Moves) > 0 }), 0)

	defer l.lock()()
	for _, known := range l.summaries() {
		if known.Kind == kind && known.Origin == summary.Origin && (kind == Review || !known.Edited) {
			return known.ID, nil
		}
	}
	return summary.ID, errors.Join(gamesFile(summary.ID).write(l, entries), summaryFile(summary.ID).write(l, summary))
}

// List returns the studies of a kind, the one used last first.
func (l *Library) List(kind Kind) []Summary {
	defer l.lock()()
	return slices.DeleteFunc(l.summaries(), func(summary Summary) bool { return summary.Kind != kind })
}

func (l *Library) summaries() []Summary {
	all := []Summary{}
	for _, id := range l.ids() {
		if summary, err := l.summary(id); err == nil {
			all = append(all, summary)
		}
	}
	slices.SortFunc(all, func(a, b Summary) int { return b.Used.Compare(a.Used) })
	return all
}

func (l *Library) summary(id ID) (Summary, error) {
	summary, err := summaryFile(id).read(l)
	if summary.ID = id; summary.Places == nil {
		summary.Places = map[int]Place{}
	}
	return summary, err
}

// Chosen stands for the game of a study that was looked at last.
const Chosen = -1

// Open returns a study at one of its games, counted from 0, which is the chosen one from then on.
func (l *Library) Open(id ID, game int) (*Study, error) {
	defer l.lock()()
	study, _, err := l.open(id, game)
	if err != nil {
		return nil, err
	}
	return study, l.touch(study.Summary)
}

func (l *Library) open(id ID, game int) (*Study, []entry, error) {
	summary, err := l.summary(id)
	if err != nil {
		return nil, nil, err
	}
	entries, err := gamesFile(id).read(l)
	if err != nil {
		return nil, nil, err
	}
	if game != Chosen {
		summary.Chosen = game
	}
	if err := checkGame(summary.Chosen, len(entries)); err != nil {
		return nil, nil, err
	}
	study := &Study{Summary: summary}
	for _, entry := range entries {
		study.Titles = append(study.Titles, entry.Title)
	}
	study.Game, err = entries[summary.Chosen].game()
	return study, entries, err
}

func checkGame(game, games int) error {
	if game < 0 || game >= games {
		return fmt.Errorf("there is no game %d among those %d", game+1, games)
	}
	return nil
}

func (l *Library) touch(summary Summary) error {
	summary.Used = time.Now()
	return summaryFile(summary.ID).write(l, summary)
}

// Change makes a change to a study.
func (l *Library) Change(id ID, change Change) error {
	defer l.lock()()
	if change.Action == Visit {
		summary, err := l.summary(id)
		if err = cmp.Or(err, checkGame(change.Game, summary.Games)); err != nil {
			return err
		}
		summary.Chosen, summary.Places[change.Game] = change.Game, change.Place
		return l.touch(summary)
	}
	study, entries, err := l.open(id, change.Game)
	if err != nil {
		return err
	}
	if err := change.apply(study.Game, study.final()); err != nil {
		return err
	}
	changed, err := entryOf(study.Game)
	if err != nil {
		return err
	}
	// The reader has limits of its own, and a game that it refuses could never be opened again.
	if again, err := changed.game(); err != nil || len(again.Warnings) > 0 {
		return cmp.Or(err, errors.New("that cannot be written as PGN"))
	}
	if entries[study.Chosen], study.Edited = changed, true; study.Games == 1 {
		study.Title = changed.Title
	}
	return errors.Join(gamesFile(id).write(l, entries), l.touch(study.Summary))
}

// Delete removes a study for good.
func (l *Library) Delete(id ID) error {
	defer l.lock()()
	if _, err := l.summary(id); err != nil {
		return err
	}
	folder := filepath.Join(l.Folder, string(id))
	maps.DeleteFunc(l.unsaved, func(path string, _ []byte) bool { return filepath.Dir(path) == folder })
	return os.RemoveAll(folder)
}
