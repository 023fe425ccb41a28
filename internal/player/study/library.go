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
	"precept/internal/player/storage"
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

func (e *entry) change(change Change, kind Kind) error {
	game, err := e.game()
	if err != nil {
		return err
	} else if err := change.apply(game, kind.isFinal(game)); err != nil {
		return err
	} else if *e, err = entryOf(game); err != nil {
		return err
	}
	// The reader has limits of its own, and a game that it refuses could never be opened again.
	if again, err := e.game(); err != nil || len(again.Warnings) > 0 {
		return cmp.Or(err, errors.New("that cannot be written as PGN"))
	}
	return nil
}

// Study is a study as it stands, open at its chosen game.
type Study struct {
	Summary
	Titles []string
	Game   *pgn.Game
}

// Tree returns the moves of the chosen game.
func (s *Study) Tree() *Node { return Tree(s.Game, s.Kind.isFinal(s.Game)) }

func (k Kind) isFinal(game *pgn.Game) bool { return k == Review || game.Result != board.NoResult }

// Library is a folder of studies. Several goroutines and processes may use it at once.
type Library struct {
	Folder string // made when the first study is saved

	mutex     sync.Mutex
	drafts    map[string]*draft // by path
	saveError error
	writeFile func(path string, data []byte) error // stands in for the disk in tests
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
	all, _ := l.summaries(kind)
	for _, known := range all {
		if known.Origin == summary.Origin && (kind == Review || !known.Edited) {
			return known.ID, nil
		}
	}
	return summary.ID, errors.Join(gamesFile(summary.ID).write(l, entries), summaryFile(summary.ID).write(l, summary))
}

// List returns the studies of a kind, the one used last first, and an error for each study of any kind that cannot be read.
func (l *Library) List(kind Kind) ([]Summary, []error) {
	defer l.lock()()
	return l.summaries(kind)
}

func (l *Library) summaries(kind Kind) (all []Summary, unreadable []error) {
	for _, id := range l.ids() {
		if summary, err := l.summary(id); err == nil && summary.Kind == kind {
			all = append(all, summary)
		} else if err != nil && err != ErrNoStudy {
			unreadable = append(unreadable, err)
		}
	}
	slices.SortFunc(all, func(a, b Summary) int { return b.Used.Compare(a.Used) })
	return all, unreadable
}

func (l *Library) summary(id ID) (Summary, error) {
	summary, err := summaryFile(id).read(l)
	if err == ErrNoStudy {
		if _, noGames := gamesFile(id).read(l); noGames != ErrNoStudy {
			err = fmt.Errorf("%s is missing, and the rest of its folder %w", summaryFile(id).path(l), storage.ErrLeftAlone)
		}
	} else if err == nil && (summary.Kind != Analysis && summary.Kind != Review || summary.Places == nil) {
		err = storage.Damaged(summaryFile(id).path(l), errors.New("it lacks a kind or its places"))
	}
	summary.ID = id
	return summary, err
}

// Chosen stands for the game of a study that was looked at last.
const Chosen = -1

// Open returns a study at one of its games, counted from 0, which is the chosen one from then on.
func (l *Library) Open(id ID, game int) (*Study, error) {
	defer l.lock()()
	summary, err := l.summary(id)
	if err != nil {
		return nil, err
	}
	entries, err := gamesFile(id).read(l)
	if err != nil {
		return nil, err
	}
	if game != Chosen {
		summary.Chosen = game
	}
	if err := checkGame(summary.Chosen, len(entries)); err != nil {
		return nil, err
	}
	study := &Study{Summary: summary}
	for _, entry := range entries {
		study.Titles = append(study.Titles, entry.Title)
	}
	if study.Game, err = entries[summary.Chosen].game(); err != nil {
		return nil, err
	}
	return study, l.touch(id, summary.Chosen, func(*Summary) {})
}

func checkGame(game, games int) error {
	if game < 0 || game >= games {
		return fmt.Errorf("there is no game %d among those %d", game+1, games)
	}
	return nil
}

// touch notes that one of a study's games is in use, along with a change to its summary.
func (l *Library) touch(id ID, game int, change func(*Summary)) error {
	now := time.Now()
	return summaryFile(id).edit(l, func(summary *Summary) error {
		if summary.Places == nil {
			return ErrNoStudy
		}
		summary.Chosen, summary.Used = game, now
		change(summary)
		return nil
	})
}

// Change makes a change to a study.
func (l *Library) Change(id ID, change Change) error {
	defer l.lock()()
	summary, err := l.summary(id)
	if err = cmp.Or(err, checkGame(change.Game, summary.Games)); err != nil {
		return err
	} else if change.Action == Visit {
		return l.touch(id, change.Game, func(s *Summary) { s.Places[change.Game] = change.Place })
	}
	var title string
	err = gamesFile(id).edit(l, func(entries *[]entry) error {
		if err := checkGame(change.Game, len(*entries)); err != nil {
			return err
		}
		err := (*entries)[change.Game].change(change, summary.Kind)
		title = (*entries)[0].Title
		return err
	})
	if err != nil {
		return err
	}
	return l.touch(id, change.Game, func(s *Summary) { s.Edited, s.Title = true, title })
}

// Delete removes a study for good.
func (l *Library) Delete(id ID) error {
	defer l.lock()()
	if _, err := l.summary(id); err != nil {
		return err
	}
	folder := filepath.Join(l.Folder, string(id))
	maps.DeleteFunc(l.drafts, func(path string, _ *draft) bool { return filepath.Dir(path) == folder })
	return os.RemoveAll(folder)
}
