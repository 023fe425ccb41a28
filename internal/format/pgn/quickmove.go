package pgn

import (
	"strings"

	"precept/board"
)

// quickMove reads the ordinary SAN that makes up nearly all of a file, such as e4, dxe5 or Nbd2+,
// without listing every legal move. For anything else it returns NoMove, and ParseMove decides.
func quickMove(p *board.Position, text string) board.Move {
	text = strings.TrimSuffix(text, "+")
	if len(text) < 2 {
		return board.NoMove
	}
	file, rank := text[len(text)-2]-'a', text[len(text)-1]-'1'
	if file > 7 || rank > 7 {
		return board.NoMove
	}
	to, found := board.NewSquare(int(file), int(rank)), board.NoMove
	for from := origins(p, text[:len(text)-2], to); from != 0; from = from.Rest() {
		// IsLegal refuses promotions and en passant in this bare form.
		if move := board.Move(from.First())<<6 | board.Move(to); p.IsLegal(move) {
			if found != board.NoMove {
				return board.NoMove
			}
			found = move
		}
	}
	return found
}

// origins returns the pieces that the text before the target square could mean.
func origins(p *board.Position, prefix string, to board.Square) board.Bitboard {
	us := p.Turn()
	if prefix == "" {
		return p.Pieces(us, board.Pawn) & board.FileSquares(to.File())
	}
	if len(prefix) == 2 && prefix[0]-'a' < 8 && prefix[1] == 'x' {
		return p.Pieces(us, board.Pawn) & board.FileSquares(int(prefix[0]-'a'))
	}
	piece := strings.IndexByte("NBRQK", prefix[0])
	if piece < 0 {
		return 0
	}
	pieces := p.Pieces(us, board.Knight+board.PieceType(piece))
	switch hint := strings.TrimSuffix(prefix[1:], "x"); {
	case hint == "":
		return pieces
	case len(hint) == 1 && hint[0]-'a' < 8:
		return pieces & board.FileSquares(int(hint[0]-'a'))
	}
	return 0
}
