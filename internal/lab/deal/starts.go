package deal

import (
	"context"

	"precept/board"
	"precept/internal/format/screen"
)

// mostStarts is how many openings of one file are kept as positions.
const mostStarts = 200_000

// Starts returns the position at the end of each line.
func (b Book) Starts() []board.Position {
	starts := make([]board.Position, len(b.lines))
	for i, line := range b.lines {
		starts[i] = *line.Game().Position()
	}
	return starts
}

// Starts is [Book.Starts] for the first openings of a text file.
func (f BookFile) Starts(ctx context.Context, out *screen.Progress) ([]board.Position, error) {
	book, err := f.readFirst(ctx, mostStarts, out)
	return book.Starts(), err
}
