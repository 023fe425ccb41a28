package match

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"precept/board"
	"precept/internal/format/openings"
)

// opening is where a pair of games starts. It holds a FEN rather than a Position
// because a book may have millions of lines.
type opening struct {
	fen      string
	chess960 bool
	moves    []board.Move
	name     string
}

func newOpening(start *board.Position, moves []board.Move, name string) opening {
	return opening{start.FEN(), start.Chess960(), slices.Clone(moves), name}
}

func (o opening) game() *board.Game {
	parse := board.ParseFEN
	if o.chess960 {
		parse = board.ParseFEN960
	}
	start, _ := parse(o.fen) // newOpening wrote it
	game := board.NewGame(start)
	for _, m := range o.moves {
		game.Play(m)
	}
	return game
}

// Book is the openings that a match draws on.
type Book struct {
	lines    []opening
	identity string // for the record; it does not depend on where a file is kept
}

// BuiltInBook returns Precept's named lines, or the Chess960 starting positions.
func BuiltInBook(chess960 bool) Book {
	if !chess960 {
		book, start := Book{identity: "built-in openings"}, board.Start()
		for _, line := range openings.Lines() {
			book.lines = append(book.lines, newOpening(&start, line.Moves, line.Name))
		}
		return book
	}
	book := Book{identity: "Chess960 starting positions"}
	for number := range 960 {
		start, _ := board.Start960(number)
		book.lines = append(book.lines, newOpening(&start, nil, fmt.Sprintf("Chess960 position %d", number)))
	}
	return book
}

func bookOf(lines []opening) Book {
	sum := crc32.NewIEEE()
	for _, line := range lines {
		fmt.Fprintln(sum, line.fen, line.moves)
	}
	return Book{lines, fmt.Sprintf("%d openings with checksum %08x", len(lines), sum.Sum32())}
}

func (b Book) hasChess960() bool {
	return slices.ContainsFunc(b.lines, func(o opening) bool { return o.chess960 })
}

// dealer gives each round an opening whose final position no other round has.
type dealer struct {
	lines       []opening
	seed        uint64
	randomPlies int
	dealt       map[int]opening // by round
	used        map[board.Key]bool
}

func newDealer(config *Config) *dealer {
	d := &dealer{
		lines: config.Book.lines, seed: config.Seed, randomPlies: config.RandomPlies,
		dealt: map[int]opening{}, used: map[board.Key]bool{},
	}
	if config.Shuffle {
		d.lines = slices.Clone(d.lines)
		rand.New(rand.NewPCG(d.seed, 0)).Shuffle(len(d.lines), func(i, j int) { d.lines[i], d.lines[j] = d.lines[j], d.lines[i] })
	}
	return d
}

// keep fixes a round's opening. A resumed match keeps those in its record, so its
// pairs stay pairs even if this build would have dealt others.
func (d *dealer) keep(round int, o opening) {
	d.dealt[round] = o
	d.used[o.game().Position().Key()] = true
}

// deal returns a round's opening: the next line of the book, with random moves added
// if they were asked for or if its position has been used.
func (d *dealer) deal(round int) (opening, error) {
	if o, ok := d.dealt[round]; ok {
		return o, nil
	}
	const triesPerLength, triesPerLine, mostLines = 4, 40, 100
	random := rand.New(rand.NewPCG(d.seed, uint64(round)+1))
	for try := range triesPerLine * mostLines {
		line := d.lines[(round+try/triesPerLine)%len(d.lines)]
		game := line.game()
		extraMoves := (try%triesPerLine + triesPerLength - 1) / triesPerLength // none at the first try
		if playRandomMoves(game, d.randomPlies+2*extraMoves, random) && !d.used[game.Position().Key()] {
			line.moves = game.Moves()
			d.keep(round, line)
			return line, nil
		}
	}
	return opening{}, fmt.Errorf("the openings lead to only %d different positions; give more of them, or fewer games", len(d.used))
}
