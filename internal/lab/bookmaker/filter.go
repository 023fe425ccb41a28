package bookmaker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"precept/board"
	"precept/internal/format/pgn"
)

// Filter chooses whose moves are taken from a game. A side must pass every test; the zero value passes both.
type Filter struct {
	Players              []string // each matches the names that hold all its words
	MinRating, MaxRating int      // 0 for no limit; with one, a player who has no rating fails

	colors  []board.Color
	results [2][]board.Result // accepted, for each colour
}

// SetColor reads "white" or "black", or "" for both.
func (f *Filter) SetColor(name string) error {
	switch strings.ToLower(name) {
	case "", "both":
	case "white", "w":
		f.colors = []board.Color{board.White}
	case "black", "b":
		f.colors = []board.Color{board.Black}
	default:
		return fmt.Errorf("the colour is white or black, not %q", name)
	}
	return nil
}

// SetResults reads results for the side that moves, such as "win", or for the game, such as "1-0".
func (f *Filter) SetResults(names []string) error {
	for _, name := range names {
		for _, side := range sides {
			result, ok := pgn.ParseResult(name)
			switch strings.ToLower(strings.TrimSpace(name)) {
			case "win":
				result = board.WinFor(side)
			case "draw":
				result = board.Draw
			case "loss":
				result = board.WinFor(side.Other())
			default:
				if !ok {
					return fmt.Errorf("a result is win, draw, loss, 1-0, 0-1, 1/2-1/2 or *, not %q", name)
				}
			}
			f.results[side] = append(f.results[side], result)
		}
	}
	return nil
}

var sides = [2]board.Color{board.White, board.Black}

func (f *Filter) passes(game *pgn.Game, side board.Color) bool {
	return (f.colors == nil || slices.Contains(f.colors, side)) &&
		(f.results[side] == nil || slices.Contains(f.results[side], game.Result)) &&
		f.passesName(game.Tags.Get(side.String())) && f.passesRating(game.Tags.Get(side.String()+"Elo"))
}

func (f *Filter) passesRating(text string) bool {
	if f.MinRating == 0 && f.MaxRating == 0 {
		return true
	}
	rating, _ := strconv.Atoi(strings.TrimRight(strings.TrimSpace(text), "?")) // 1500? is provisional
	return rating >= max(f.MinRating, 1) && (f.MaxRating == 0 || rating <= f.MaxRating)
}

// passesName goes by whole words, so "Magnus Carlsen" finds "Carlsen, Magnus", but "tal" does not find "Vitaly".
func (f *Filter) passesName(name string) bool {
	if len(f.Players) == 0 {
		return true
	}
	has := words(name)
	return slices.ContainsFunc(f.Players, func(player string) bool {
		wanted := words(player)
		return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(has, word) })
	})
}

func words(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '.' })
}
