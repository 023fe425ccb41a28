package deal

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"precept/board"
)

// How hard a Dealer tries to find a position that is new.
const (
	triesPerLength = 4 // with the same number of random moves
	triesPerLine   = 40
	mostLines      = 100
	nodesPerLine   = 2_000_000 // about a second of choosing random moves
)

// Supply is all that decides which openings are dealt.
type Supply struct {
	Book        Book
	Shuffle     bool
	Seed        uint64
	RandomPlies int // added to every opening
}

// Description is kept in records, which are recognised by it: its words must not change.
func (s Supply) Description() string {
	order := "in order"
	if s.Shuffle {
		order = "shuffled"
	}
	text := fmt.Sprintf("%s, %s, seed %d", s.Book.identity, order, s.Seed)
	if s.RandomPlies > 0 {
		text += fmt.Sprintf(", %d random plies", s.RandomPlies)
	}
	return text
}

// Dealer gives each round an opening whose final position no other round has.
type Dealer struct {
	book        Book
	seed        uint64
	randomPlies int
	dealt       map[int]Opening // by round
	used        map[board.Key]bool
}

// NewDealer returns a Dealer that has dealt nothing yet.
func NewDealer(s Supply) *Dealer {
	d := &Dealer{book: s.Book, seed: s.Seed, randomPlies: s.RandomPlies, dealt: map[int]Opening{}, used: map[board.Key]bool{}}
	if s.Shuffle && !d.book.shuffled {
		d.book.lines = slices.Clone(d.book.lines)
		shuffle(d.book.lines, d.seed)
	}
	return d
}

func shuffle[T Opening | int32](list []T, seed uint64) {
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}

// Keep fixes a round's opening, and fails if the round has another already. A resumed match keeps
// those in its record, so its pairs stay pairs even if this build would have dealt others.
func (d *Dealer) Keep(round int, o Opening) (ok bool) {
	if kept, found := d.dealt[round]; found {
		return kept.fen == o.fen && slices.Equal(kept.Moves, o.Moves)
	}
	d.dealt[round] = o
	d.used[o.Game().Position().Key()] = true
	return true
}

// Deal returns a round's opening: the next line of the book, with random moves added
// if they were asked for or if its position has been used.
func (d *Dealer) Deal(ctx context.Context, round int) (Opening, error) {
	if o, ok := d.dealt[round]; ok {
		return o, nil
	}
	chooser := chooser{random: rand.New(rand.NewPCG(d.seed, uint64(round)+1))}
	for skipped := range mostLines {
		limit := chooser.nodes + nodesPerLine
		for try := 0; try < triesPerLine && chooser.nodes < limit; try++ {
			if err := ctx.Err(); err != nil {
				return Opening{}, err
			}
			line, extraMoves := d.candidate(round, skipped, try, chooser.random)
			game := line.Game()
			if chooser.play(game, d.randomPlies+2*extraMoves) && !d.used[game.Position().Key()] {
				line.Moves = game.Moves()
				d.Keep(round, line)
				return line, nil
			}
		}
		if chooser.nodes >= limit && skipped+1 >= len(d.book.lines) {
			break // a costly line is not worth a second visit
		}
	}
	if len(d.used) == 0 {
		return Opening{}, fmt.Errorf("every try at %d random plies ended the game; give other openings, or fewer plies", d.randomPlies)
	}
	return Opening{}, fmt.Errorf("the openings lead to only %d different positions; give more of them, or fewer games", len(d.used))
}

// candidate returns the line for a try, and how many random moves each side is to add to it.
func (d *Dealer) candidate(round, skipped, try int, random *rand.Rand) (line Opening, extraMoves int) {
	if walk := d.book.walk; walk != nil {
		return walk.line(random), skipped // another walk is better than a random move
	}
	return d.book.lines[(round+skipped)%len(d.book.lines)], (try + triesPerLength - 1) / triesPerLength
}
