package term

import "precept/board"

// A Record notes one use of a weight.
type Record struct {
	Slot   Slot
	Side   board.Color // whose score it adds to; for a Scale, the leader to whom it would apply
	Count  int
	Worth  Pair           // what it added to that score; AttackBase stands for the whole attack
	Pieces board.Bitboard // the pieces that it is about
	Others board.Bitboard // those that they act on, or that act on them
}

// A Trace is everything that one evaluation counted.
type Trace struct {
	Phase   int
	Records []Record

	Related   bool // whether relations count, as they do outside the known endings
	Relations Pair // their sum, from White's side
}
