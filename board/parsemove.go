package board

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// The errors of [Position.ParseMove] wrap one of these.
var (
	ErrNotAMove      = errors.New("is not a move")
	ErrIllegalMove   = errors.New("is illegal")
	ErrAmbiguousMove = errors.New("is ambiguous")
)

// ParseMove reads a legal move in SAN or coordinates, also as people write them:
// 0-0, a8Q, a8(Q), e2-e4, Ng1-f3, nf3, ed, figurines, a move number in front, marks behind,
// and a missing or needless x or +. Castling may be written as king takes rook.
// The error says in a player's words why a move is illegal, or which moves it could be.
func (p *Position) ParseMove(text string) (Move, error) {
	readings, count := readMove(text)
	if count == 0 {
		return NoMove, fmt.Errorf("%s %w; write one like Nf3, exd5, O-O or e2e4", quote(text), ErrNotAMove)
	}
	matches := make([]Move, 0, 4)
	for _, reading := range readings[:count] {
		matches = reading.appendMatches(matches, p)
		if len(matches) > 0 && reading.isStandard() {
			break // bxc4 and b2c3 are never a careless Bxc4 or B2c3 when they can be played
		}
	}
	switch len(matches) {
	case 0:
		return NoMove, fmt.Errorf("%s %w: %s", quote(text), ErrIllegalMove, p.whyIllegal(readings[0]))
	case 1:
		return matches[0], nil
	}
	names := make([]string, len(matches))
	for i, m := range matches {
		names[i] = p.SAN(m)
	}
	slices.Sort(names)
	return NoMove, fmt.Errorf("%s %w: it could be %s", quote(text), ErrAmbiguousMove, strings.Join(names, " or "))
}

type wing uint8

const (
	noWing wing = iota
	kingside
	queenside
)

// A pattern is what a written move says, before the position is consulted.
type pattern struct {
	castle    wing
	piece     PieceType // NoPieceType for coordinates, which suit any piece
	from, to  Bitboard  // the squares that the text allows
	capture   bool
	promotion PieceType
}

// isStandard reports whether the pattern is a capture with its x, or coordinates.
func (w pattern) isStandard() bool { return w.capture || w.piece == NoPieceType }

// appendMatches adds the legal moves that fit the pattern. It looks only at the pieces and
// squares that the text allows, which reads a file several times faster than listing every move.
func (w pattern) appendMatches(found []Move, p *Position) []Move {
	consider := func(m Move) {
		if w.matches(p, m) && p.IsLegal(m) && !slices.Contains(found, m) {
			found = append(found, m)
		}
	}
	ours, king := p.ByColor(p.turn), p.King(p.turn)
	movers := w.from & ours & p.ByType(w.piece)
	if w.castle != noWing || movers.Has(king) {
		for rooks := p.castleRooks & ours; rooks != 0; rooks = rooks.Rest() {
			consider(newMove(king, rooks.First()) | castleFlag)
		}
	}
	for ; movers != 0; movers = movers.Rest() {
		from := movers.First()
		isPawn := p.PieceAt(from).Type() == Pawn
		if isPawn && p.enPassant != NoSquare {
			consider(newMove(from, p.enPassant) | enPassantFlag)
		}
		for targets := p.targets(from) & w.to; targets != 0; targets = targets.Rest() {
			m := newMove(from, targets.First())
			if !isPawn || !(rank1 | rank8).Has(m.To()) {
				consider(m)
				continue
			}
			for t := Knight; t <= Queen; t++ {
				consider(m.promoting(t))
			}
		}
	}
	return found
}

func (w pattern) matches(p *Position, m Move) bool {
	if w.castle != noWing {
		return m.IsCastle() && (m.To() > m.From()) == (w.castle == kingside)
	}
	if !w.from.Has(m.From()) {
		return false
	}
	if m.IsCastle() {
		// A step of one square is always the king's own move.
		king, _ := m.CastleSquares()
		return (w.piece == NoPieceType || w.piece == King) && !w.to.Several() &&
			(w.to.Has(m.To()) || w.to.Has(king) && m.From().Distance(king) > 1)
	}
	if !w.to.Has(m.To()) || w.piece != NoPieceType && w.piece != p.PieceAt(m.From()).Type() {
		return false
	}
	return w.promotion == NoPieceType || w.promotion == m.Promotion()
}

// readMove returns the ways to read the text. There are two when a leading b
// could be either the file or a bishop.
func readMove(text string) (readings [2]pattern, count int) {
	text = trimMove(text)
	if text == "" {
		return readings, 0
	}
	if text[0] == 'O' || text[0] == 'o' || text[0] == '0' {
		switch castleSpelling.Replace(text) {
		case "oo":
			return [2]pattern{{castle: kingside}}, 1
		case "ooo":
			return [2]pattern{{castle: queenside}}, 1
		}
	}
	piece := pieceNamed(text[0])
	// A capital B starts coordinates (B2B4) only if nothing else is in lower case.
	if piece == NoPieceType || text[0] == 'b' || text[0] == 'B' && text == strings.ToUpper(text) {
		if reading, ok := readSquares(NoPieceType, text); ok {
			readings[count], count = reading, count+1
		}
	}
	if piece != NoPieceType {
		if reading, ok := readSquares(piece, text[1:]); ok {
			readings[count], count = reading, count+1
		}
	}
	return readings, count
}

var (
	castleSpelling = strings.NewReplacer("O", "o", "0", "o", "-", "", " ", "")
	figurines      = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "",
		"\ufe0e", "", "\ufe0f", "", "×", "x", "–", "-", "—", "-", "‑", "-", "…", "...", "†", "+", "‡", "#", "\u00a0", " ")
)

// trimMove strips all that does not identify the move: its number, checks and marks.
func trimMove(text string) string {
	if n := len(text); n >= 2 && n <= len("Nxd5") && 'A' <= text[0] && text[0] <= 'z' && isFile(text[n-2]) && isRank(text[n-1]) {
		return text // as nearly every move is written
	}
	if utf8.RuneCountInString(text) != len(text) {
		text = figurines.Replace(text)
	}
	text = strings.TrimSpace(text)
	if rest := strings.TrimLeft(text, "0123456789"); strings.HasPrefix(rest, ".") {
		text = strings.TrimLeft(rest, ". ")
	}
	const marks = "+#!? "
	text = strings.TrimRight(text, marks)
	for _, suffix := range [...]string{"e.p.", "e.p", "ep"} {
		text = strings.TrimSuffix(text, suffix)
	}
	return strings.TrimRight(text, marks)
}

func pieceNamed(letter byte) PieceType {
	return PieceType(strings.IndexByte("pnbrqk", letter|0x20) + 1)
}

// readSquares reads what follows the piece's letter: [file][rank][x]file[rank][promotion].
func readSquares(piece PieceType, text string) (w pattern, ok bool) {
	var buffer [5]byte
	letters := buffer[:0]
	for _, letter := range []byte(text) {
		switch letter {
		case 'x', 'X', ':':
			w.capture = true
		case '-', '=', '/', '(', ')', ' ':
		default:
			if len(letters) == len(buffer) || letter < '0' {
				return w, false
			}
			letters = append(letters, letter|0x20)
		}
	}
	// A last b is a bishop after a rank (a8b), and a file otherwise (ab).
	if n := len(letters); n >= 3 && pieceNamed(letters[n-1]) != NoPieceType {
		w.promotion, letters = pieceNamed(letters[n-1]), letters[:n-1]
	}

	w.to, letters = readLastSquare(letters)
	w.from, letters = readLastSquare(letters)
	w.piece = piece
	if len(letters) > 0 {
		return w, false
	}
	if piece == NoPieceType && w.from.Several() {
		w.piece = Pawn
	}
	if w.piece == Pawn && w.from == ^Bitboard(0) && !w.to.Several() && !w.capture {
		w.from = FileSquares(w.to.First().File())
	}
	// Only a pawn's capture may leave out the rank it lands on, as in "ed".
	filesOnly := w.piece == Pawn && w.from != w.to && isOneFile(w.from) && isOneFile(w.to)
	return w, !w.to.Several() || filesOnly
}

func isOneFile(squares Bitboard) bool { return squares == FileSquares(squares.First().File()) }

// readLastSquare takes a file, a rank or both from the end, and returns the squares they allow.
func readLastSquare(letters []byte) (Bitboard, []byte) {
	squares := ^Bitboard(0)
	if n := len(letters); n > 0 && isRank(letters[n-1]) {
		squares, letters = RankSquares(int(letters[n-1]-'1')), letters[:n-1]
	}
	if n := len(letters); n > 0 && isFile(letters[n-1]) {
		squares, letters = squares&FileSquares(int(letters[n-1]-'a')), letters[:n-1]
	}
	return squares, letters
}
