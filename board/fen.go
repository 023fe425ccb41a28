package board

import (
	"fmt"
	"strconv"
	"strings"
)

// StartFEN describes the usual starting position.
const StartFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

// maxCounter keeps the two move counters far from overflow.
const maxCounter = 1_000_000

// ParseFEN reads a FEN of four to six fields. It refuses a position that cannot be
// played from, and drops castling rights and en passant squares that cannot be used.
//
// The position is a Chess960 one if its rights name files (HAha) that standard chess
// cannot castle with, or if KQkq stands for a Chess960 array that both sides share.
func ParseFEN(fen string) (Position, error) { return parseFEN(fen, false) }

// ParseFEN960 is [ParseFEN] for a position known to be Chess960, where K and Q mean
// the outermost rook on that side of the king (X-FEN).
func ParseFEN960(fen string) (Position, error) { return parseFEN(fen, true) }

func parseFEN(fen string, chess960 bool) (Position, error) {
	p := Position{enPassant: NoSquare, moveNumber: 1, chess960: chess960}
	if err := p.readFields(strings.Fields(fen)); err != nil {
		return Position{}, fmt.Errorf("bad FEN %s: %w", quote(strings.TrimSpace(fen)), err)
	}
	return p, nil
}

func (p *Position) readFields(fields []string) error {
	if len(fields) < 4 || len(fields) > 6 {
		return fmt.Errorf("it needs 4 to 6 fields (pieces, side to move, castling, en passant, two counters) and has %d", len(fields))
	}
	if err := p.readPieces(fields[0]); err != nil {
		return err
	}
	switch fields[1] {
	case "w", "W":
	case "b", "B":
		p.turn = Black
	default:
		return fmt.Errorf("the side to move is w or b, not %s", quote(fields[1]))
	}
	if err := p.checkPlayable(); err != nil {
		return err
	}
	if err := p.readCastling(fields[2]); err != nil {
		return err
	}
	if err := p.readEnPassant(fields[3]); err != nil {
		return err
	}
	for i, field := range fields[4:] {
		n, err := strconv.Atoi(field)
		if field == "-" {
			continue
		} else if err != nil || n < 0 || n > maxCounter {
			return fmt.Errorf("the move counter %s is not a number from 0 to %d", quote(field), maxCounter)
		}
		if i == 0 {
			p.halfmoves = int32(n)
		} else {
			p.moveNumber = int32(max(n, 1))
		}
	}
	p.key = p.computeKey()
	p.findChecksAndPins()
	return nil
}

func (p *Position) readPieces(field string) error {
	rows := strings.Split(strings.TrimSuffix(field, "/"), "/")
	if len(rows) != 8 {
		return fmt.Errorf("the board needs 8 ranks and has %d", len(rows))
	}
	for i, row := range rows {
		rank, file := 7-i, 0
		for _, letter := range row {
			switch {
			case letter >= '1' && letter <= '8':
				file += int(letter - '0')
			case !strings.ContainsRune("PNBRQKpnbrqk", letter):
				return fmt.Errorf("%q on rank %d is not a piece", letter, rank+1)
			default:
				if file < 8 {
					p.put(Piece(strings.IndexRune(pieceLetters, letter)), NewSquare(file, rank))
				}
				file++
			}
		}
		if file != 8 {
			return fmt.Errorf("rank %d needs 8 squares and has %d", rank+1, file)
		}
	}
	return nil
}

func (p *Position) checkPlayable() error {
	for _, c := range []Color{White, Black} {
		if kings := p.Pieces(c, King).Count(); kings == 0 {
			return fmt.Errorf("%s has no king", c)
		} else if kings > 1 {
			return fmt.Errorf("%s has %d kings", c, kings)
		}
	}
	if stranded := p.byType[Pawn] & (rank1 | rank8); stranded != 0 {
		return fmt.Errorf("a pawn cannot stand on %s", stranded.First())
	}
	if waiting := p.turn.Other(); p.AttackersOf(p.King(waiting), p.Occupied())&p.ByColor(p.turn) != 0 {
		return fmt.Errorf("%s's king is in check, but it is %s's move", waiting, p.turn)
	}
	return nil
}

func (p *Position) readEnPassant(field string) error {
	if field == "-" {
		return nil
	}
	target, err := ParseSquare(strings.ToLower(field))
	if err != nil {
		return fmt.Errorf("the en passant field %w", err)
	}
	us := p.turn
	if target.Relative(us).Rank() == 5 && p.Pieces(us^1, Pawn).Has(target.Ahead(us^1)) &&
		!p.Occupied().Has(target) && !p.Occupied().Has(target.Ahead(us)) {
		p.offerEnPassant(target)
	}
	return nil
}

// FEN returns all six fields. A Chess960 position names its castling rooks by file (HAha).
func (p *Position) FEN() string {
	var text strings.Builder
	for rank := 7; rank >= 0; rank-- {
		empty := 0
		for file := range 8 {
			piece := p.PieceAt(NewSquare(file, rank))
			if piece == NoPiece {
				empty++
			}
			if empty > 0 && (piece != NoPiece || file == 7) {
				text.WriteString(strconv.Itoa(empty))
				empty = 0
			}
			if piece != NoPiece {
				text.WriteString(piece.String())
			}
		}
		if rank > 0 {
			text.WriteByte('/')
		}
	}
	fmt.Fprintf(&text, " %c %s %s %d %d", "wb"[p.turn], p.castlingField(), p.enPassant, p.halfmoves, p.moveNumber)
	return text.String()
}

// Diagram draws the board in plain text, with White at the bottom.
func (p *Position) Diagram() string {
	var text strings.Builder
	for rank := 7; rank >= 0; rank-- {
		fmt.Fprintf(&text, "%d ", rank+1)
		for file := range 8 {
			fmt.Fprintf(&text, " %s", p.PieceAt(NewSquare(file, rank)))
		}
		text.WriteByte('\n')
	}
	text.WriteString("   a b c d e f g h\n")
	return text.String()
}

// quote shows a user's text in an error, cut short if it would flood the message.
func quote(text string) string {
	const longest = 120
	if len(text) > longest {
		return strconv.Quote(text[:longest]) + "..."
	}
	return strconv.Quote(text)
}
