package book

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
)

// Merge takes in all of another book's moves, whatever Plies and MinGames say. The weights of a move
// that is in both add up. After an error the builder may hold a part of the book.
func (b *Builder) Merge(other *Book) error { return b.merge(other, nil) }

// Extend is [Builder.Merge] for only the positions in which the builder has no move yet.
func (b *Builder) Extend(other *Book) error {
	known := map[key]bool{}
	for c, t := range b.tallies {
		if b.holds(t) {
			known[c.key] = true
		}
	}
	return b.merge(other, known)
}

func (b *Builder) merge(other *Book, except map[key]bool) error {
	if b.tallies == nil {
		b.tallies = map[choice]tally{}
	}
	err := other.each(func(r record) {
		// Some books begin with a title, in records that are no moves.
		if c := (choice{r.key, r.move}); r.key != 0 && r.move.plausible() && !except[r.key] {
			t := b.tallies[c]
			b.tallies[c] = tally{t.games, t.weight + uint32(r.weight), true}
		}
	})
	if err != nil {
		return fmt.Errorf("cannot use the book %s: %w", other.path, err)
	}
	return nil
}

// each visits every record in order.
func (b *Book) each(visit func(record)) error {
	var source io.Reader = bytes.NewReader(b.data)
	if b.path != "" {
		file, _, err := openFile(b.path)
		if err != nil {
			return err
		}
		defer file.Close()
		source = bufio.NewReader(file)
	}
	var data [recordSize]byte
	for previous := key(0); ; {
		if _, err := io.ReadFull(source, data[:]); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		r := decodeRecord(data[:])
		if r.key < previous {
			return errOutOfOrder
		}
		previous = r.key
		visit(r)
	}
}
