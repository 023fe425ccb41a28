// Package book reads and builds opening books in the Polyglot format.
package book

import (
	"bytes"
	"cmp"
	"io"
	"math/rand/v2"
	"slices"
	"sort"
	"sync"

	"precept/board"
	"precept/internal/format/openings"
)

// maxRecordsPerPosition bounds the work that a damaged book can cause. No position has this many moves.
const maxRecordsPerPosition = 512

// Book is an opening book. It is safe for concurrent use, and needs no closing.
type Book struct {
	// A book is either a file or held in memory.
	path string
	data []byte
}

// Entry is a book move. Its share of the position's total weight is how often it should be played.
type Entry struct {
	Move   board.Move
	Weight int
}

// Default returns the book of main lines that is built into Precept.
// A move's weight follows the number of lines that play it.
func Default() *Book { return defaultBook() }

var defaultBook = sync.OnceValue(func() *Book {
	var builder Builder
	for _, line := range openings.Lines() {
		builder.Add(line.Game(), board.NoResult)
	}
	var data []byte
	for _, r := range builder.records() {
		data = r.appendTo(data)
	}
	return &Book{data: data}
})

// Moves returns the book's legal moves in a position, heaviest first.
// It returns none if the book's file can no longer be read.
func (b *Book) Moves(p *board.Position) []Entry {
	var source io.ReaderAt = bytes.NewReader(b.data)
	size := int64(len(b.data))
	if b.path != "" {
		file, fileSize, err := openFile(b.path)
		if err != nil {
			return nil
		}
		defer file.Close()
		source, size = file, fileSize
	}
	for _, k := range possibleKeys(p) {
		if entries := legalEntries(p, find(source, size, k)); len(entries) > 0 {
			return entries
		}
	}
	return nil
}

// Pick chooses one of the position's book moves at random, in proportion to their weights,
// and reports whether there was one. A move of weight 0 is never chosen.
// If random is nil, the choice differs from run to run.
func (b *Book) Pick(p *board.Position, random *rand.Rand) (board.Move, bool) {
	intN := rand.IntN
	if random != nil {
		intN = random.IntN
	}
	choice, total := board.NoMove, 0
	for _, entry := range b.Moves(p) {
		if total += entry.Weight; entry.Weight > 0 && intN(total) < entry.Weight {
			choice = entry.Move
		}
	}
	return choice, choice != board.NoMove
}

// find returns the records with a key, by binary search.
func find(source io.ReaderAt, size int64, k key) (records []record) {
	count := int(size / recordSize)
	first := sort.Search(count, func(i int) bool {
		r, err := readRecord(source, i)
		return err != nil || r.key >= k
	})
	for i := first; i < count && len(records) < maxRecordsPerPosition; i++ {
		r, err := readRecord(source, i)
		if err != nil || r.key != k {
			break
		}
		records = append(records, r)
	}
	return records
}

func readRecord(source io.ReaderAt, index int) (record, error) {
	var data [recordSize]byte
	_, err := source.ReadAt(data[:], int64(index)*recordSize)
	return decodeRecord(data[:]), err
}

// legalEntries drops the records that are not legal moves, and adds up those for the same move.
func legalEntries(p *board.Position, records []record) (entries []Entry) {
	legal := p.LegalMoves()
	for _, r := range records {
		i := slices.IndexFunc(legal, func(m board.Move) bool { return r.move.means(p, m) })
		if i < 0 {
			continue
		}
		if seen := slices.IndexFunc(entries, func(e Entry) bool { return e.Move == legal[i] }); seen >= 0 {
			entries[seen].Weight += int(r.weight)
		} else {
			entries = append(entries, Entry{legal[i], int(r.weight)})
		}
	}
	slices.SortStableFunc(entries, func(a, b Entry) int { return cmp.Compare(b.Weight, a.Weight) })
	return entries
}
