// Package data plays fast games for the tuner to learn from, and stores them in four bytes a move.
// internal/lab/README.md describes the file.
package data

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"precept/board"
)

// A Game is a start and the moves from it, with scores for its quiet positions.
type Game struct {
	Start  board.Position
	Plies  []Ply
	Result board.Result
}

// A Ply is a move, and the score of the position after it.
type Ply struct {
	Move  board.Move
	Score int16 // for the side then to move, in the scorer's own centipawns, or Unscored
	Aside bool  // the move was only tried, and the game goes on from the position before it
}

// Unscored marks a position that a static evaluation could not be expected to judge.
const Unscored = math.MinInt16

// Scored counts the positions that have a score.
func (g *Game) Scored() (count int) {
	for _, ply := range g.Plies {
		if ply.Score != Unscored {
			count++
		}
	}
	return count
}

// EachScored visits the positions that have a score. The position lasts until visit returns.
func (g *Game) EachScored(visit func(p *board.Position, score int)) {
	position, next := g.Start, new(board.Position)
	for _, ply := range g.Plies {
		position.PlayInto(next, ply.Move)
		if ply.Score != Unscored {
			visit(next, int(ply.Score))
		}
		if !ply.Aside {
			position = *next
		}
	}
}

// results gives each its number in the file.
var results = [...]board.Result{board.BlackWins, board.Draw, board.WhiteWins, board.NoResult}

const (
	chess960Flag = 4
	asideFlag    = 1 << 15
	plyBytes     = 4
)

// moveCode does not depend on how package board holds a move.
func moveCode(m board.Move) uint16 {
	return uint16(m.Promotion())<<12 | uint16(m.From())<<6 | uint16(m.To())
}

func (g *Game) appendTo(block []byte) []byte {
	var flags byte
	for code, result := range results {
		if g.Result == result {
			flags = byte(code)
		}
	}
	if g.Start.Chess960() {
		flags |= chess960Flag
	}
	fen := g.Start.FEN()
	block = append(append(block, flags, byte(len(fen))), fen...)
	block = binary.LittleEndian.AppendUint16(block, uint16(len(g.Plies)))
	for _, ply := range g.Plies {
		code := moveCode(ply.Move)
		if ply.Aside {
			code |= asideFlag
		}
		block = binary.LittleEndian.AppendUint16(block, code)
		block = binary.LittleEndian.AppendUint16(block, uint16(ply.Score))
	}
	return block
}

var (
	errMalformed  = errors.New("a game is malformed")
	errUnfinished = errors.New("a game is cut short")
)

// cutGame reads the first game of a block, and returns what follows it.
func cutGame(block []byte) (g Game, rest []byte, err error) {
	if len(block) < 2 || len(block) < int(block[1])+4 {
		return g, nil, errUnfinished
	} else if int(block[0]&^chess960Flag) >= len(results) {
		return g, nil, errMalformed
	}
	flags, fen, rest := block[0], block[2:][:block[1]], block[2:][block[1]:]
	parse := board.ParseFEN
	if flags&chess960Flag != 0 {
		parse = board.ParseFEN960
	}
	if g.Start, err = parse(string(fen)); err != nil {
		return g, nil, err
	}
	g.Result, g.Plies = results[flags&^chess960Flag], make([]Ply, binary.LittleEndian.Uint16(rest))
	rest = rest[2:]
	position, legal := g.Start, new(board.MoveList)
	position.Generate(legal, board.AllMoves)
	for i := range g.Plies {
		if len(rest) < plyBytes {
			return g, nil, errUnfinished
		}
		code := binary.LittleEndian.Uint16(rest)
		found := slices.IndexFunc(legal.Moves(), func(m board.Move) bool { return moveCode(m) == code&^asideFlag })
		if found < 0 {
			return g, nil, fmt.Errorf("a game has an illegal move in %s", position.FEN())
		}
		ply := Ply{legal.Moves()[found], int16(binary.LittleEndian.Uint16(rest[2:])), code&asideFlag != 0}
		if g.Plies[i], rest = ply, rest[plyBytes:]; !ply.Aside {
			position = position.Play(ply.Move)
			position.Generate(legal, board.AllMoves)
		}
	}
	return g, rest, nil
}
