package play

import (
	"errors"
	"fmt"
	"strings"

	"precept/board"
)

// Odds make a game unequal. The zero value is an even game.
type Odds struct {
	Piece       board.PieceType // is missing from the start, unless it is board.NoPieceType
	PlayerGives bool            // it is the player's piece, and not the engine's
	Clock       TimeControl     // the engine's, unless it has the same as the player
}

// oddsSquares are where White's man is taken from, by custom.
var oddsSquares = map[board.PieceType]board.Square{board.Pawn: board.F2, board.Knight: board.B1, board.Rook: board.A1, board.Queen: board.D1}

// OddsPieces returns the pieces that can be given as odds, the least first.
func OddsPieces() []board.PieceType {
	return []board.PieceType{board.Pawn, board.Knight, board.Rook, board.Queen}
}

// ParseOdds reads a piece that the engine plays without ("knight") or the player does ("my-knight"),
// the engine's own clock ("1+0"), or one of each ("rook,1+0"). An empty text or "none" is an even game.
func ParseOdds(text string) (Odds, error) {
	var odds Odds
	for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "my ", "my-").Replace(strings.ToLower(text))) {
		clock, notClock := ParseTimeControl(word)
		piece, mine := parseOddsPiece(word)
		switch {
		case notClock == nil && !odds.Clock.Timed():
			odds.Clock = clock
		case piece != board.NoPieceType && odds.Piece == board.NoPieceType:
			odds.Piece, odds.PlayerGives = piece, mine
		default:
			return Odds{}, fmt.Errorf("%.40q are not odds: name one piece (pawn, knight, rook or queen; my-rook is yours), "+
				"or Precept's clock (1+0), or both (rook,1+0)", text)
		}
	}
	return odds, nil
}

func parseOddsPiece(word string) (piece board.PieceType, mine bool) {
	name, mine := strings.CutPrefix(word, "my-")
	for _, piece := range OddsPieces() {
		if name == piece.String() {
			return piece, mine
		}
	}
	return board.NoPieceType, false
}

// String writes the odds as ParseOdds reads them. An even game is "".
func (o Odds) String() string {
	var words []string
	if o.PlayerGives {
		words = append(words, "my-"+o.Piece.String())
	} else if o.Piece != board.NoPieceType {
		words = append(words, o.Piece.String())
	}
	if o.Clock.Timed() {
		words = append(words, o.Clock.String())
	}
	return strings.Join(words, ",")
}

// Sentence tells the player the odds, or is "" for an even game.
func (o Odds) Sentence() string {
	var sentences []string
	if o.PlayerGives {
		sentences = append(sentences, fmt.Sprintf("You play without a %s.", o.Piece))
	} else if o.Piece != board.NoPieceType {
		sentences = append(sentences, fmt.Sprintf("Precept plays without a %s.", o.Piece))
	}
	if o.Clock.Timed() {
		sentences = append(sentences, fmt.Sprintf("Precept's clock is %s.", o.Clock))
	}
	return strings.Join(sentences, " ")
}

// start returns the usual start, less the piece.
func (o Odds) start(player board.Color) (board.Position, error) {
	missing, found := oddsSquares[o.Piece]
	if !found {
		return board.Position{}, errors.New("only a pawn, a knight, a rook or the queen can be given as odds")
	}
	men := []byte("PPPPPPPP/RNBQKBNR")
	men[9*(1-missing.Rank())+missing.File()] = '1'
	castling := "KQkq"
	if o.Piece == board.Rook {
		castling = "Kkq"
	}
	// Mirrored, this is Black's to give, so then Black must be the one to move here.
	whiteGives := o.PlayerGives == (player == board.White)
	turn := map[bool]string{true: "w", false: "b"}[whiteGives]
	start, err := board.ParseFEN(fmt.Sprintf("rnbqkbnr/pppppppp/8/8/8/8/%s %s %s - 0 1", men, turn, castling))
	if err == nil && !whiteGives {
		start = start.Mirror()
	}
	return start, err
}

// handicap is the material that the engine began without.
func (o Odds) handicap() int {
	if o.PlayerGives {
		return 0
	}
	return o.Piece.Value()
}
