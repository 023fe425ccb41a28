package book

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"slices"

	"precept/board"
)

// What each game adds to a move's weight, by the result for the side that played it.
const (
	winWeight  = 4
	drawWeight = 2
)

// Builder makes a book from games, for both colours. The zero value is ready to use.
//
// A move gains 4 for each win and 2 for each draw or unfinished game. One that only lost has weight 1.
type Builder struct {
	// Plies is how much of each game is taken, counting each side's moves. Zero takes all.
	Plies int
	// MinGames leaves out the moves that were played in fewer games.
	MinGames int

	tallies map[choice]tally
}

type choice struct {
	key  key
	move moveCode
}

type tally struct {
	games, weight uint32
	merged        bool // another book has the move
}

func (b *Builder) holds(t tally) bool { return t.merged || int(t.games) >= b.MinGames }

// Add counts a game's moves, up to the first null move.
func (b *Builder) Add(game *board.Game, result board.Result) {
	b.AddSome(game, result, func(int) bool { return true })
}

// AddSome is [Builder.Add] for only those moves, numbered from 0, that take accepts: one side's, for example.
func (b *Builder) AddSome(game *board.Game, result board.Result, take func(ply int) bool) {
	if b.tallies == nil {
		b.tallies = map[choice]tally{}
	}
	p := *game.Start()
	enPassant := p.EnPassant()
	var counted []choice // since the last move that cannot be taken back
	for ply, move := range game.Moves() {
		if move == board.NullMove || b.Plies > 0 && ply >= b.Plies {
			return
		}
		if c := (choice{keyOf(&p, enPassant), codeOf(move)}); take(ply) && !slices.Contains(counted, c) {
			counted = append(counted, c)
			t := b.tallies[c]
			b.tallies[c] = tally{t.games + 1, t.weight + weightFor(p.Turn(), result), t.merged}
		}
		enPassant = board.NoSquare
		if p.PieceAt(move.From()).Type() == board.Pawn && move.From().Distance(move.To()) == 2 {
			enPassant = move.From().Ahead(p.Turn())
		}
		if p = p.Play(move); p.HalfmoveClock() == 0 {
			counted = counted[:0]
		}
	}
}

func weightFor(side board.Color, result board.Result) uint32 {
	switch result {
	case board.WinFor(side):
		return winWeight
	case board.WinFor(side.Other()):
		return 0
	}
	return drawWeight
}

// Len returns how many moves the book would hold.
func (b *Builder) Len() (count int) {
	for _, t := range b.tallies {
		if b.holds(t) {
			count++
		}
	}
	return count
}

// Write writes the book. The same games give the same bytes, in whatever order they were added.
func (b *Builder) Write(w io.Writer) error {
	buffered := bufio.NewWriter(w)
	for _, r := range b.records() {
		if _, err := buffered.Write(r.appendTo(buffered.AvailableBuffer())); err != nil {
			return err
		}
	}
	return buffered.Flush()
}

func (b *Builder) records() []record {
	// A weight has 16 bits, so a popular position's weights are scaled down together.
	heaviest := map[key]uint32{}
	for c, t := range b.tallies {
		if t.weight > math.MaxUint16 {
			heaviest[c.key] = max(heaviest[c.key], t.weight)
		}
	}
	records := make([]record, 0, b.Len())
	for c, t := range b.tallies {
		if b.holds(t) {
			weight := uint64(t.weight) * math.MaxUint16 / uint64(max(heaviest[c.key], math.MaxUint16))
			if t.games > 0 || t.weight > 0 { // a merged book's 0 means "never play this"
				weight = max(weight, 1)
			}
			records = append(records, record{c.key, c.move, uint16(weight)})
		}
	}
	slices.SortFunc(records, func(x, y record) int {
		return cmp.Or(cmp.Compare(x.key, y.key), cmp.Compare(y.weight, x.weight), cmp.Compare(x.move, y.move))
	})
	return records
}
