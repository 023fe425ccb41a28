package pgn

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"precept/board"
)

// line is the main line or a variation while it is being read.
type line struct {
	base             int // of its moves on the reader's stack
	position, before board.Position
	opening          *string  // receives the comment before the first move
	comments         []string // since the last move
}

// readLine reads moves up to the end of the game or, at a depth above 0, of the variation.
func (r *Reader) readLine(game *Game, opening *string, start board.Position, depth int) ([]Move, *Error) {
	l := line{base: len(r.stack), position: start, opening: opening}
	for firstLine := r.token.line; ; {
		t := r.advance()
		err := t.err
		switch {
		case t.kind == endToken, t.kind == tagToken, depth == 0 && len(r.stack) > 0 && r.startsAgain(game):
			if r.unread = true; depth > 0 {
				return nil, r.fault(firstLine, errors.New("the variation that begins here has no closing )"))
			}
			return r.finish(&l), nil
		case err != nil:
		case r.tooLarge():
			err = errTooLarge
		case t.kind == wordToken:
			err = r.addWord(&l, t.text)
		case t.kind == commentToken && t.text != "":
			l.comments = append(l.comments, t.text)
		case t.kind == nagToken:
			err = r.addNAG(&l, t.nag)
		case t.kind == resultToken && depth == 0, t.kind == closeToken && depth > 0:
			return r.finish(&l), nil
		case t.kind == closeToken:
			err = errors.New("this ) closes no variation")
		case t.kind == openToken:
			if fault := r.addVariation(game, &l, depth+1); fault != nil {
				return nil, fault
			}
		}
		if err != nil {
			return nil, r.fault(t.line, err)
		}
	}
}

// last returns the line's latest move, or nil. The pointer lasts until the stack grows.
func (r *Reader) last(l *line) *Move {
	if len(r.stack) == l.base {
		return nil
	}
	return &r.stack[len(r.stack)-1]
}

func (r *Reader) addWord(l *line, word string) error {
	text, nags := splitMarks(word)
	if text != "" {
		if err := r.addMove(l, text); err != nil {
			return err
		}
	}
	for _, nag := range nags {
		if err := r.addNAG(l, nag); err != nil {
			return err
		}
	}
	return nil
}

func (r *Reader) addMove(l *line, text string) error {
	if r.moveCount++; r.moveCount > maxMoves {
		return fmt.Errorf("the game has more than %d moves, counting its variations", maxMoves)
	}
	move, err := parseMove(&l.position, text)
	if err != nil {
		return fmt.Errorf("%s's move %d: %w", l.position.Turn(), l.position.MoveNumber(), err)
	}
	r.placeComments(l)
	r.stack = append(r.stack, Move{Move: move})
	l.before = l.position
	l.before.PlayInto(&l.position, move)
	return nil
}

func parseMove(p *board.Position, text string) (board.Move, error) {
	if move := quickMove(p, text); move != board.NoMove {
		return move, nil
	}
	if !isNullMove(text) {
		return p.ParseMove(text)
	}
	if p.InCheck() {
		return board.NoMove, fmt.Errorf("the null move %q %w: the king is in check", text, board.ErrIllegalMove)
	}
	return board.NullMove, nil
}

// addNAG drops a glyph that comes before any move, since it has nothing to mark.
func (r *Reader) addNAG(l *line, nag NAG) error {
	if move := r.last(l); move != nil {
		if len(move.NAGs) == maxNAGs {
			return fmt.Errorf("a move has more than %d marks", maxNAGs)
		}
		move.NAGs = append(move.NAGs, nag)
	}
	return nil
}

func (r *Reader) addVariation(game *Game, l *line, depth int) (fault *Error) {
	if depth > maxNesting {
		return r.fault(r.token.line, fmt.Errorf("variations are nested more than %d deep", maxNesting))
	}
	if r.last(l) == nil {
		r.unread = true
		return r.fault(r.token.line, errors.New("a variation must follow the move that it replaces"))
	}
	var variation Variation
	if variation.Moves, fault = r.readLine(game, &variation.Comment, l.before, depth); fault != nil {
		return fault
	}
	if move := r.last(l); len(variation.Moves) > 0 {
		move.Variations = append(move.Variations, variation)
	} else if variation.Comment != "" {
		l.comments = append(l.comments, variation.Comment)
	}
	return nil
}

// placeComments gives the comments since the last move to that move.
func (r *Reader) placeComments(l *line) {
	if len(l.comments) == 0 {
		return
	}
	text := strings.Join(l.comments, " ")
	l.comments = l.comments[:0]
	if move := r.last(l); move != nil {
		move.Comment = text
	} else {
		*l.opening = oneLine(*l.opening + " " + text)
	}
}

// finish takes the line's moves off the stack.
func (r *Reader) finish(l *line) (moves []Move) {
	r.placeComments(l)
	if len(r.stack) > l.base {
		moves = slices.Clone(r.stack[l.base:])
	}
	r.stack = r.stack[:l.base]
	return moves
}
