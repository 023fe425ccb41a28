package deal

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"

	"precept/board"
	"precept/book"
)

// usualWalk is how many plies of a Polyglot book an opening has, unless the book ends sooner.
const usualWalk = 16

// bookWalk makes openings by following a Polyglot book's moves in proportion to their weights.
type bookWalk struct {
	book  *book.Book
	plies int
}

func (f BookFile) readPolyglot() (Book, error) {
	if f.Chess960 {
		return Book{}, fmt.Errorf("%s: a Polyglot book cannot start games of Chess960", f.Path)
	}
	moves, err := book.Open(f.Path)
	if err != nil {
		return Book{}, err
	}
	start := board.Start()
	if _, found := moves.Pick(&start, nil); !found {
		return Book{}, fmt.Errorf("%s holds no move for the starting position", f.Path)
	}
	file, err := os.Open(f.Path)
	if err != nil {
		return Book{}, err
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, file); err != nil {
		return Book{}, err
	}
	walk := &bookWalk{moves, cmp.Or(f.Plies, usualWalk)}
	return Book{walk: walk, identity: fmt.Sprintf("%d plies of a Polyglot book with checksum %08x", walk.plies, sum.Sum32())}, nil
}

// line stops short of a move that would end the game.
func (w *bookWalk) line(random *rand.Rand) Opening {
	game := board.NewGame(board.Start())
	for range w.plies {
		m, found := w.book.Pick(game.Position(), random)
		if !found || game.Play(m) != nil {
			break
		}
		if game.Outcome().Result != board.NoResult {
			game.Undo()
			break
		}
	}
	return NewOpening(game.Start(), game.Moves(), "")
}
