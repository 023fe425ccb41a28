// Package standings rates the players of any games, and sets their results out in tables.
package standings

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"os"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/lab/elo"
)

// Results is what the standings need of some games.
type Results struct {
	*roster
	meetings []elo.Meeting
	met      map[[2]int]int    // the index of two players' meeting, the lower number first
	waiting  map[seating][]int // White's half points in the games that have no twin yet
	whites   elo.Tally
	leftOut  int
}

// seating is who had which side of which opening.
type seating struct {
	white, black int
	opening      uint64
}

// played is a game that counts. Its players are spellings until the roster has seen them all.
type played struct {
	seating
	scored int // White's half points
}

// Read counts the games of some PGN files, and says on out what it passes over.
func Read(ctx context.Context, files []string, out *screen.Progress) (*Results, error) {
	defer out.Clear()
	r := &Results{roster: newRoster(), met: map[[2]int]int{}, waiting: map[seating][]int{}}
	var games []played
	for game, err := range pgn.Files(ctx, distinct(files, out)) {
		if pgn.IsBroken(err) {
			r.leftOut++
			out.Warn(err)
			continue
		} else if err != nil {
			return nil, err
		}
		for _, warning := range game.Warnings {
			out.Warn(warning)
		}
		white, black := tidy(game.Tags.Get("White")), tidy(game.Tags.Get("Black"))
		if !counts(game, white, black) {
			r.leftOut++
			continue
		}
		a, b := r.enter(white, black)
		if games = append(games, played{seating{a, b, openingOf(game)}, elo.HalfPoints(game.Result, board.White)}); len(games)%5000 == 0 {
			out.Status(fmt.Sprintf("%d games read", len(games)))
		}
	}
	if len(games) == 0 {
		return nil, errors.New("there is no played game with a result and two different players' names")
	}
	players := r.settle(out)
	for _, g := range games {
		r.add(seating{players[g.white], players[g.black], g.opening}, g.scored)
	}
	return r, nil
}

// distinct drops a file that has been named already, by any path.
func distinct(files []string, out *screen.Progress) (kept []string) {
	var seen []os.FileInfo
	for _, name := range files {
		info, _ := os.Stat(name) // reading it will report a fault
		if i := slices.IndexFunc(seen, func(other os.FileInfo) bool { return os.SameFile(info, other) }); i >= 0 {
			out.Warn(fmt.Errorf("%s is the same file as %s, and is counted once", name, kept[i]))
		} else {
			kept, seen = append(kept, name), append(seen, info)
		}
	}
	return kept
}

// counts reports whether a game tells of its players' strength. A result may be recorded without its moves,
// but a bye or a forfeit is no game. With moves, Bye is a surname.
func counts(game *pgn.Game, white, black string) bool {
	isOneOf := func(text string, words ...string) bool { return slices.Contains(words, strings.ToLower(text)) }
	termination := tidy(game.Tags.Get("Termination"))
	unplayed := isOneOf(termination, "unplayed") ||
		len(game.Moves) == 0 && (isOneOf(white, "bye") || isOneOf(black, "bye") || isOneOf(termination, "bye", "forfeit", "default", "walkover"))
	return game.Result != board.NoResult && !unplayed && white != black && !isOneOf(white, "", "?", "-") && !isOneOf(black, "", "?", "-")
}

func (r *Results) add(seats seating, scored int) {
	r.whites.Add(scored)
	m := r.meeting(seats.white, seats.black)
	m.WhiteHalfPoints += scored
	color := board.White // Player's
	if m.Player != seats.white {
		color = board.Black
	}
	// own gives Player's half points, from White's.
	own := func(color board.Color, whites int) int { return [2]int{whites, 2 - whites}[color] }
	m.Add(own(color, scored))
	twinSeats := seating{seats.black, seats.white, seats.opening}
	twins := r.waiting[twinSeats]
	if len(twins) == 0 {
		m.Unpaired[color][own(color, scored)]++
		if seats.opening != unknownOpening {
			r.waiting[seats] = append(r.waiting[seats], scored)
		}
		return
	}
	inTwin := own(color.Other(), twins[0])
	m.Unpaired[color.Other()][inTwin]--
	m.Pairs[inTwin+own(color, scored)]++
	if r.waiting[twinSeats] = twins[1:]; len(twins) == 1 {
		delete(r.waiting, twinSeats)
	}
}

func (r *Results) meeting(a, b int) *elo.Meeting {
	key := [2]int{min(a, b), max(a, b)}
	if _, known := r.met[key]; !known {
		r.met[key], r.meetings = len(r.meetings), append(r.meetings, elo.Meeting{Player: key[0], Opponent: key[1]})
	}
	return &r.meetings[r.met[key]]
}

const unknownOpening = 0

var hashSeed = maphash.MakeSeed()

// openingOf identifies how a game was made to begin: by its position and the moves marked {book}, as match
// runners write them. With neither, two games that share their first moves are taken to share an opening.
func openingOf(game *pgn.Game) uint64 {
	const sharedPlies = 8
	plies := 0
	for plies < len(game.Moves) && strings.HasPrefix(strings.ToLower(game.Moves[plies].Comment), "book") {
		plies++
	}
	if plies == 0 && game.Start == board.Start() {
		if plies = sharedPlies; len(game.Moves) < plies {
			return unknownOpening
		}
	}
	var hash maphash.Hash
	hash.SetSeed(hashSeed)
	maphash.WriteComparable(&hash, game.Start.Key())
	for _, m := range game.Moves[:plies] {
		maphash.WriteComparable(&hash, m.Move)
	}
	return hash.Sum64()
}
