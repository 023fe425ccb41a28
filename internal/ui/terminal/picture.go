package terminal

import (
	"fmt"
	"strings"

	"precept/board"
)

// look is what the screen can show.
type look struct{ colour, figurines bool }

// style is the parameters of an escape sequence that sets how text appears.
type style string

const (
	normal  style = ""
	strong  style = "1"
	faint   style = "2"
	warning style = "33"
)

func (l look) paint(how style, text string) string {
	if !l.colour || how == normal || text == "" {
		return text
	}
	return "\x1b[" + string(how) + "m" + text + "\x1b[0m"
}

// picture is a position as it is to be drawn.
type picture struct {
	position *board.Position
	bottom   board.Color
	moved    board.Bitboard // the squares of the last move
	marked   board.Bitboard // the squares that the text speaks of
}

func pictureOf(game *board.Game, bottom board.Color, marked board.Bitboard) picture {
	view := picture{position: game.Position(), bottom: bottom, marked: marked}
	if _, move, ok := lastMove(game); ok {
		view.moved = squaresOf(move)
	}
	return view
}

// shade is how one kind of square is drawn: in colour by a dark and a light background from the
// 256-colour palette, all of which show both white and black pieces, and in plain text by brackets.
type shade struct {
	dark, light int
	brackets    string
}

var (
	plainShade  = shade{65, 108, "  "}
	movedShade  = shade{136, 178, "[]"}
	markedShade = shade{31, 74, "<>"}
	checkShade  = shade{160, 160, "()"}
)

const whiteInk, blackInk = 231, 16

// draw returns the eight ranks and then the line of file letters.
func (l look) draw(p picture) []string {
	var lines []string
	files := "    a  b  c  d  e  f  g  h  "
	if p.bottom == board.Black {
		files = "    h  g  f  e  d  c  b  a  "
	}
	for row := range 8 {
		var squares strings.Builder
		var square board.Square
		for column := range 8 {
			if square = board.NewSquare(column, 7-row); p.bottom == board.Black {
				square = board.NewSquare(7-column, row)
			}
			squares.WriteString(l.square(p, square))
		}
		lines = append(lines, l.paint(faint, fmt.Sprintf(" %d ", square.Rank()+1))+squares.String()+" ")
	}
	return append(lines, l.paint(faint, files))
}

func (l look) square(p picture, square board.Square) string {
	kind := plainShade
	switch {
	case p.position.InCheck() && square == p.position.King(p.position.Turn()):
		kind = checkShade
	case p.marked.Has(square):
		kind = markedShade
	case p.moved.Has(square):
		kind = movedShade
	}
	piece := p.position.PieceAt(square)
	if !l.colour {
		return kind.brackets[:1] + piece.String() + kind.brackets[1:]
	}
	paper, ink := kind.dark, blackInk
	if board.LightSquares.Has(square) {
		paper = kind.light
	}
	if piece.Color() == board.White {
		ink = whiteInk
	}
	return l.paint(style(fmt.Sprintf("1;38;5;%d;48;5;%d", ink, paper)), " "+l.symbol(piece)+" ")
}

// symbol uses the solid figures for both sides, since ink tells them apart better than outline does.
func (l look) symbol(piece board.Piece) string {
	switch {
	case piece == board.NoPiece:
		return " "
	case !l.figurines:
		return piece.String()
	}
	return figurines[piece.Type()]
}

var figurines = [...]string{board.Pawn: "♟", board.Knight: "♞", board.Bishop: "♝", board.Rook: "♜", board.Queen: "♛", board.King: "♚"}

// squaresOf returns the squares between which a move goes; for castling, the king's.
func squaresOf(move board.Move) board.Bitboard {
	return move.From().Bitboard() | landing(move).Bitboard()
}

func landing(move board.Move) board.Square {
	if move.IsCastle() {
		king, _ := move.CastleSquares()
		return king
	}
	return move.To()
}

func setOf(squares []board.Square) (set board.Bitboard) {
	for _, square := range squares {
		set |= square.Bitboard()
	}
	return set
}

// show draws a board with a panel of text beside its lines, or below them in a narrow window.
func (c *console) show(p picture, panel []string) {
	const narrowest = 56
	text := "\n"
	for i, line := range c.look.draw(p) {
		if i < len(panel) && c.width >= narrowest {
			line += "  " + panel[i]
		}
		text += strings.TrimRight(line, " ") + "\n"
	}
	if len(panel) > 0 && c.width < narrowest {
		text += panel[0] + "\n" + panel[len(panel)-1] + "\n"
	}
	c.print(text + "\n")
}
