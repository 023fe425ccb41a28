// Package standings rates the players of any games, and sets their results out in tables.
package standings

import (
	"context"
	"errors"
	"fmt"
	"hash/maphash"
	"strings"

	"precept/board"
	"precept/internal/format/pgn"
	"precept/internal/format/screen"
	"precept/internal/lab/elo"
)

// Results is what the standings need of some games. The zero value has none.
type Results struct {
	names    []string
	numbers  map[string]int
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

// Read counts the games of some PGN files, and warns on out of those that it cannot read.
func Read(ctx context.Context, files []string, out *screen.Progress) (*Results, error) {
	defer out.Clear()
	var r Results
	for game, err := range pgn.Files(ctx, files) {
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
		if r.Add(game); (r.whites.Games()+r.leftOut)%5000 == 0 {
			out.Status(fmt.Sprintf("%d games read", r.whites.Games()+r.leftOut))
		}
	}
	if len(r.names) == 0 {
		return nil, errors.New("there is no game with a result and two different players' names")
	}
	return &r, nil
}

// Add counts a game, unless it lacks a result or a name.
func (r *Results) Add(game *pgn.Game) {
	white, black := playerName(game, "White"), playerName(game, "Black")
	if game.Result == board.NoResult || white == "" || black == "" || white == black {
		r.leftOut++
		return
	}
	if r.numbers == nil {
		r.numbers, r.met, r.waiting = map[string]int{}, map[[2]int]int{}, map[seating][]int{}
	}
	seats := seating{r.number(white), r.number(black), openingOf(game)}
	scored := elo.HalfPoints(game.Result, board.White)
	r.whites.Add(scored)

	m := r.meeting(seats.white, seats.black)
	forPlayer := func(whites int, seats seating) int {
		if m.Player == seats.white {
			return whites
		}
		return 2 - whites
	}
	m.Add(forPlayer(scored, seats))
	twinSeats := seating{seats.black, seats.white, seats.opening}
	twins := r.waiting[twinSeats]
	if len(twins) == 0 {
		m.Unpaired[forPlayer(scored, seats)]++
		if seats.opening != unknownOpening {
			r.waiting[seats] = append(r.waiting[seats], scored)
		}
		return
	}
	m.Unpaired[forPlayer(twins[0], twinSeats)]--
	m.Pairs[forPlayer(twins[0], twinSeats)+forPlayer(scored, seats)]++
	if r.waiting[twinSeats] = twins[1:]; len(twins) == 1 {
		delete(r.waiting, twinSeats)
	}
}

func playerName(game *pgn.Game, tag string) string {
	if name := tidy(game.Tags.Get(tag)); name != "?" {
		return name
	}
	return ""
}

// tidy makes a name fit for a table, and the same however it was spaced.
func tidy(name string) string { return strings.Join(strings.Fields(screen.Safe(name)), " ") }

func (r *Results) number(name string) int {
	if _, known := r.numbers[name]; !known {
		name = strings.Clone(name) // so as not to hold on to the game's text
		r.numbers[name], r.names = len(r.names), append(r.names, name)
	}
	return r.numbers[name]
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
