package eval

import (
	"math/bits"

	"precept/board"
	"precept/internal/engine/lanes"
	"precept/internal/engine/term"
)

// A scorer is compiled once for each mode. The length of the mode's array is a constant
// to the compiler, so the playing copy holds no trace of the others.
type (
	playing  [0]byte
	counting [1]byte // for the tuner: it keeps every count in the list, and scores nothing
	tracing  [2]byte // for explanations: it also notes the squares
	mode     interface{ playing | counting | tracing }
)

// mostCounts is ample for a board full of pieces.
const mostCounts = 1024

type scorer[M mode] struct {
	mode     M
	notes    []note
	position *board.Position
	phase    int
	known    bool // an ending that is scored by its own rule
	pawns    *pawnEntry
	armies   [2]army
	listed   uint
	sums     lanes.Row
	counts   [mostCounts]lanes.Count // what has been counted and not yet added up
}

// An army is one side, with what several terms need to know of it.
type army struct {
	attack int // the middlegame danger that it poses to the enemy king, once the counts are added up

	all, pawns, knights, bishops, rooks, queens board.Bitboard
	pieces                                      board.Bitboard // all but the pawns and the king

	home, second, third, half board.Bitboard // its own first three ranks, and all four together

	attacks     [8]board.Bitboard // by kind of piece; the anyPiece entry is their union
	twice       board.Bitboard    // attacked by two or more
	reach       board.Bitboard    // what its pieces attack, or would once those that they back up had moved
	bishopLines board.Bitboard    // what its bishops would attack on an empty board
	rookLines   board.Bitboard    // and its rooks
	pinned      board.Bitboard    // to its king
	attackers   board.Bitboard    // its pieces that bear on the enemy's zone; only a trace needs them
	pawnReach   board.Bitboard    // what its pawns could ever attack
	files       board.Bitboard    // the files that its pawns are on
	zone        board.Bitboard    // the squares round its king
	ground      board.Bitboard    // the squares that count towards mobility
	outposts    board.Bitboard
	king        board.Square
	color       board.Color
	toMove      bool
	forward     int // from a square to the one ahead
}

const anyPiece = board.NoPieceType

func (a *army) muster(p *board.Position, c board.Color) {
	a.reach, a.bishopLines, a.rookLines, a.pinned, a.attackers = 0, 0, 0, 0, 0
	a.color, a.forward, a.king, a.all = c, 8-16*int(c), p.King(c), p.ByColor(c)
	a.toMove = c == p.Turn()
	a.pawns, a.knights, a.bishops = a.all&p.ByType(board.Pawn), a.all&p.ByType(board.Knight), a.all&p.ByType(board.Bishop)
	a.rooks, a.queens = a.all&p.ByType(board.Rook), a.all&p.ByType(board.Queen)
	a.pieces = a.knights | a.bishops | a.rooks | a.queens

	ahead := a.pawns.Ahead(c)
	byPawns, byKing := ahead.Beside(), board.KingAttacks(a.king)
	a.attacks = [8]board.Bitboard{anyPiece: byPawns | byKing, board.Pawn: byPawns, board.King: byKing}
	a.twice = byPawns&byKing | (ahead&^fileA>>1)&(ahead&^fileH<<1)
	paths := fill(ahead, c)
	a.pawnReach = paths.Beside()
	a.files = paths.Relative(c) >> 56 * fileA // every path reaches the last rank
	a.zone = kingZones[a.king&63]
	a.home, a.second, a.third, a.half = rank1.Relative(c), rank2.Relative(c), rank3.Relative(c), ownHalf.Relative(c)
}

// ahead is a quicker [board.Bitboard.Ahead], for use with pawns: it wraps the last rank round to the first, where none stands.
func (a *army) ahead(b board.Bitboard) board.Bitboard {
	return board.Bitboard(bits.RotateLeft64(uint64(b), a.forward))
}

func (s *scorer[M]) counting() bool { return len(s.mode) == 1 }
func (s *scorer[M]) tracing() bool  { return len(s.mode) == 2 }

// The four ways to count a term must stay small enough to be inlined, so each spells out the same steps.
// A count of zero is written too and then written over, which costs less than a branch that the processor cannot foresee.

// add counts a term some number of times. Pieces and others are for the explanation.
func (s *scorer[M]) add(slot term.Slot, us *army, count int, pieces, others board.Bitboard) {
	s.counts[s.listed%mostCounts] = lanes.NewCount(int(slot), us.color, count)
	s.listed += min(uint(count), 1)
	if len(s.mode) == 2 {
		s.notes = append(s.notes, note{slot, us, count, pieces, others, weighed, 0})
	}
}

// each counts a term once for each of the pieces.
func (s *scorer[M]) each(slot term.Slot, us *army, pieces board.Bitboard) {
	s.counts[s.listed%mostCounts] = lanes.NewCount(int(slot), us.color, pieces.Count())
	s.listed += uint(min(pieces, 1))
	if len(s.mode) == 2 {
		s.notes = append(s.notes, note{slot, us, 1, pieces, 0, perPiece, 0})
	}
}

// eachAttacked counts a term once for each victim that a kind of our pieces attacks.
func (s *scorer[M]) eachAttacked(slot term.Slot, us *army, by board.PieceType, victims board.Bitboard) {
	victims &= us.attacks[by]
	s.counts[s.listed%mostCounts] = lanes.NewCount(int(slot), us.color, victims.Count())
	s.listed += uint(min(victims, 1))
	if len(s.mode) == 2 {
		s.notes = append(s.notes, note{slot, us, 1, victims, s.position.ByType(by), perPiece, 0})
	}
}

// menace adds to the danger that we pose to the enemy king.
func (s *scorer[M]) menace(slot term.Slot, us *army, count int) {
	s.counts[s.listed%mostCounts] = lanes.NewCount(int(slot), us.color, count)
	s.listed += min(uint(count), 1)
	if len(s.mode) == 2 {
		s.notes = append(s.notes, note{slot, us, count, 0, 0, whole, 0})
	}
}

// one turns a condition into a count.
func one(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
