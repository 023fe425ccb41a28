// Package bookmaker builds a Polyglot book from files of games and from other books.
package bookmaker

import (
	"context"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"precept/board"
	"precept/book"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
)

// Recipe says what goes into a book.
type Recipe struct {
	Filter
	Plies       int  // taken from each line; at least 1
	MinGames    int  // that must have a move
	SideLines   bool // follow them, and leave out the moves that are marked as mistakes
	PreferFirst bool // take a position from one source, rather than add up the weights of all
}

// Summary counts what went into a book.
type Summary struct {
	Moves                       int
	Games, Skipped, Filtered    int // the games that were filtered out are among those read
	Books, GamesWithLinesUnread int
}

func (s Summary) String() string {
	var parts []string
	if s.Games+s.Skipped > 0 || s.Books == 0 {
		games := fmt.Sprintf("Games read: %d, skipped: %d", s.Games, s.Skipped)
		if s.Filtered > 0 {
			games += fmt.Sprintf(", filtered out: %d", s.Filtered)
		}
		parts = append(parts, games+".")
	}
	if s.Books > 0 {
		parts = append(parts, fmt.Sprintf("Books merged: %d.", s.Books))
	}
	if s.GamesWithLinesUnread > 0 {
		parts = append(parts, fmt.Sprintf("Games whose side lines were left out: %d (--side-lines follows them).", s.GamesWithLinesUnread))
	}
	return strings.Join(parts, " ")
}

// IsBook tells a book from games by its name, since the format has no signature.
// A packed one counts, so that it is refused as a book and not read as games.
func IsBook(name string) bool { return bookName.MatchString(name) }

var bookName = regexp.MustCompile(`(?i)\.bin(\.(gz|bz2|zst|xz|zip|7z|rar))?$`)

// Make writes the book. It takes all the games first, and then the books in their order.
func (r Recipe) Make(ctx context.Context, w io.Writer, inputs []string, progress *screen.Progress) (Summary, error) {
	defer progress.Clear()
	var gameFiles []string
	var books []*book.Book
	for _, name := range inputs {
		if !IsBook(name) {
			gameFiles = append(gameFiles, name)
		} else if opened, err := book.Open(name); err != nil {
			return Summary{}, err
		} else {
			books = append(books, opened)
		}
	}

	m := maker{Recipe: r, builder: book.Builder{Plies: r.Plies, MinGames: r.MinGames}}
	warn := func(fault error) {
		if progress.Warn(fault); pgn.IsBroken(fault) {
			m.summary.Skipped++
		}
	}
	for game, err := range pgn.Games(ctx, gameFiles, warn) {
		if err != nil {
			return m.summary, err
		}
		if m.addGame(game); m.summary.Games%1000 == 0 {
			progress.Status(fmt.Sprint("Games read: ", m.summary.Games))
		}
	}

	merge := m.builder.Merge
	if r.PreferFirst {
		merge = m.builder.Extend
	}
	for _, other := range books {
		if err := merge(other); err != nil {
			return m.summary, err
		} else if ctx.Err() != nil {
			return m.summary, ctx.Err()
		}
		m.summary.Books++
	}
	m.summary.Moves = m.builder.Len()
	return m.summary, m.builder.Write(w)
}

type maker struct {
	Recipe
	builder book.Builder
	summary Summary
}

func (m *maker) addGame(game *pgn.Game) {
	m.summary.Games++
	taken := [2]bool{m.passes(game, board.White), m.passes(game, board.Black)}
	if taken == [2]bool{} {
		m.summary.Filtered++
		return
	}
	m.addLine(board.NewGame(game.Start), game.Moves, game.Result, taken)
	branches := func(move pgn.Move) bool { return len(move.Variations) > 0 }
	if !m.SideLines && slices.ContainsFunc(game.Moves[:min(len(game.Moves), m.Plies)], branches) {
		m.summary.GamesWithLinesUnread++
	}
}

// addLine counts the moves that go on from a game, and plays them in it. The moves that led there
// are not counted again. A side line was never played out, so it has no result.
func (m *maker) addLine(game *board.Game, line []pgn.Move, result board.Result, taken [2]bool) {
	before := len(game.Moves())
	line = line[:min(len(line), m.Plies-before)]
	take := make([]bool, before+len(line))
	for i, move := range line {
		take[before+i] = taken[game.Position().Turn()] && !(m.SideLines && isMistake(move))
		if m.SideLines {
			for _, variation := range move.Variations {
				m.addLine(game.Clone(), variation.Moves, board.NoResult, taken)
			}
		}
		if game.Play(move.Move) != nil {
			break
		}
	}
	m.builder.AddSome(game, result, func(ply int) bool { return take[ply] })
}

func isMistake(move pgn.Move) bool {
	return slices.Contains(move.NAGs, pgn.Mistake) || slices.Contains(move.NAGs, pgn.Blunder)
}
