package term

import (
	"precept/board"
	"precept/internal/engine/lanes"
)

// A Record notes one use of a weight.
type Record struct {
	Slot   Slot
	Side   board.Color // whose score it adds to; for a Scale, the leader to whom it would apply
	Count  int
	Worth  Pair           // what it added to that score; AttackBase stands for the whole attack
	Pieces board.Bitboard // the pieces that it is about
	Others board.Bitboard // those that they act on, or that act on them

	// Concert is its share of the products: what it adds beyond Worth, in this company. It is blended, and so FullPhase times too large.
	Concert int
}

// A Trace is everything that one evaluation counted.
type Trace struct {
	Phase   int
	Records []Record

	Related   bool // whether relations count, as they do outside the known endings
	Relations Pair // their sum, from White's side
	Concert   int  // the share of the products that no record has, since it rests on material alone; from White's side, and blended
}

// Counts is the same for the tuner, which needs it in millions and has no use for squares.
type Counts struct {
	Phase   int
	Related bool
	List    []lanes.Count // Scale and Prospect terms are there for both sides, since other weights might give either the lead
}
