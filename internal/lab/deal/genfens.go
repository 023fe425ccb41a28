package deal

import (
	"context"
	"math/rand/v2"

	"precept/board"
	"precept/internal/format/screen"
)

// sampledLines is how far into a book GeneratePositions reads. OpenBench waits only 15 seconds for the first position.
const sampledLines = 300_000

// GeneratePositions hands to take some different starting positions: lines of a book, or the
// usual start if its path is empty, with random plies added. The seed decides which.
func GeneratePositions(ctx context.Context, file BookFile, count, plies int, seed uint64,
	out *screen.Progress, take func(*board.Position) error,
) (err error) {
	book := Book{lines: []Opening{NewOpening(new(board.Start()), nil, "")}}
	if file.Path != "" {
		if book, err = file.sample(ctx, count+mostLines, seed, out); err != nil {
			return err
		}
	}
	dealer := NewDealer(Supply{Book: book, Shuffle: true, Seed: seed, RandomPlies: plies})
	for round := range count {
		opening, err := dealer.Deal(ctx, round)
		if err == nil {
			err = take(opening.Game().Position())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// sample draws lines at random in one pass, in which each has the same chance to stay.
func (f BookFile) sample(ctx context.Context, wanted int, seed uint64, out *screen.Progress) (book Book, err error) {
	reading, enough := context.WithCancel(ctx)
	defer enough()
	random := rand.New(rand.NewPCG(seed, 0))
	err = f.scan(reading, out, func(line Opening) {
		if book.count++; book.count > sampledLines {
			enough()
		} else if len(book.lines) < wanted {
			book.lines = append(book.lines, line)
		} else if place := random.IntN(book.count); place < wanted {
			book.lines[place] = line
		}
	})
	if book.count > sampledLines {
		err = ctx.Err()
	}
	return book, err
}
