package board

// Color is one of the two sides.
type Color uint

// The two sides.
const (
	White Color = iota
	Black
)

// Other returns the opposing side.
func (c Color) Other() Color { return c ^ 1 }

// String returns "White" or "Black".
func (c Color) String() string { return [2]string{"White", "Black"}[c&1] }

// PieceType is a kind of piece, without its colour.
type PieceType uint

// The kinds of piece, cheapest first.
const (
	NoPieceType PieceType = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

var pieceValues = [8]int{Pawn: 100, Knight: 300, Bishop: 300, Rook: 500, Queen: 900}

// Value returns the classical worth in hundredths of a pawn. The king has none.
func (t PieceType) Value() int { return pieceValues[t&7] }

// String returns the English name in lower case, such as "knight".
func (t PieceType) String() string {
	return [8]string{"piece", "pawn", "knight", "bishop", "rook", "queen", "king"}[t&7]
}

// Piece is a kind of piece with a colour. All values are below 16.
type Piece uint8

// NoPiece stands on every empty square.
const NoPiece Piece = 0

// pieceLetters holds each Piece's FEN letter at that Piece's index.
const pieceLetters = ".PNBRQK??pnbrqk?"

// NewPiece returns the piece of the given colour and kind.
func NewPiece(c Color, t PieceType) Piece { return Piece(c<<3) | Piece(t) }

// Color returns the side that owns the piece.
func (p Piece) Color() Color { return Color(p>>3) & 1 }

// Type returns the kind of piece.
func (p Piece) Type() PieceType { return PieceType(p & 7) }

// String returns the FEN letter, or "." for NoPiece.
func (p Piece) String() string { return pieceLetters[p&15 : p&15+1] }
