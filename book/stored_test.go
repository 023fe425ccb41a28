package book

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"precept/board"
	"precept/internal/format/pgn"
)

// The book was written by release 0.1.0's "book make" from the games beside it, which hold
// castling on both wings, en passant and an under-promotion.
func TestABookFromTheFirstRelease(t *testing.T) {
	const path = "../testdata/0.1.0/book.bin"
	stored, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	var remade, merged Builder
	for game, err := range pgn.Games(t.Context(), []string{"../testdata/0.1.0/book-games.pgn"}, func(err error) { t.Error(err) }) {
		if err != nil {
			t.Fatal(err)
		}
		p := game.Start
		for _, move := range game.Moves {
			if !slices.ContainsFunc(stored.Moves(&p), func(e Entry) bool { return e.Move == move.Move }) {
				t.Errorf("the book has lost %s in %s", p.SAN(move.Move), p.FEN())
			}
			p = p.Play(move.Move)
		}
		remade.Add(game.Board(), game.Result)
	}
	start := board.Start()
	if got := stored.Moves(&start); len(got) != 2 || got[0].Weight != 6 || got[1].Weight != 1 {
		t.Errorf("the first moves are %v", got)
	}
	if err := merged.Merge(stored); err != nil {
		t.Fatal(err)
	}
	if data, _ := os.ReadFile(path); !bytes.Equal(built(&remade), data) || !bytes.Equal(built(&merged), data) {
		t.Error("making the book again, or merging it with nothing, changes it")
	}
}

func TestMergingKeepsAForbiddenMoveAndFindsDamage(t *testing.T) {
	start := board.Start()
	forbidden := record{keyOf(&start, board.NoSquare), squaresCode(board.E2, board.E4), 0}.appendTo(nil)
	var b Builder
	if err := b.Merge(&Book{data: forbidden}); err != nil || !bytes.Equal(built(&b), forbidden) {
		t.Errorf("got %x, %v", built(&b), err)
	}
	if err := b.Merge(&Book{data: record{key: 1}.appendTo(forbidden)}); err == nil {
		t.Error("a book out of order was merged")
	}
}
