package terminal

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"precept/board"
	"precept/internal/english"
	"precept/internal/format/screen"
	"precept/internal/player/play"
)

// panel returns the eight lines beside the board: each player at their own end, and the latest
// moves between them.
func (l look) panel(state play.State, bottom board.Color) []string {
	const moveRows = 4
	lines := make([]string, 8)
	lines[0], lines[7] = l.playerLine(state, bottom.Other()), l.playerLine(state, bottom)
	rows := scoresheet(state.Board)
	copy(lines[2:], rows[max(len(rows)-moveRows, 0):])
	return lines
}

func (l look) playerLine(state play.State, side board.Color) string {
	opponent := screen.Safe(state.Settings.Opponent())
	line := opponent
	if side == state.Settings.Color {
		line = fmt.Sprintf("%-*s", len(opponent), "You")
	}
	if state.Settings.Clock.Timed() {
		line += fmt.Sprintf(" %6s", clockFace(state.Clocks[side]))
	}
	if lead := state.Board.Position().MaterialLead(side); lead > 0 {
		line += fmt.Sprintf("  +%d", lead/board.Pawn.Value())
	}
	return l.paint(strong, strings.TrimRight(line, " "))
}

// clockFace rounds up, so that it reads 0:00 only when the time has run out.
func clockFace(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// scoresheet returns a row for each move number.
func scoresheet(game *board.Game) (rows []string) {
	position := *game.Start()
	for _, move := range game.Moves() {
		san := position.SAN(move)
		switch {
		case position.Turn() == board.White:
			rows = append(rows, fmt.Sprintf("%2d. %-8s", position.MoveNumber(), san))
		case len(rows) == 0:
			rows = append(rows, fmt.Sprintf("%2d. %-8s%s", position.MoveNumber(), "...", san))
		default:
			rows[len(rows)-1] += san
		}
		position = position.Play(move)
	}
	return rows
}

// lastMove returns the game's last move and the position in which it was made.
func lastMove(game *board.Game) (before *board.Position, move board.Move, ok bool) {
	earlier := game.Clone()
	if !earlier.Undo() {
		return nil, board.NoMove, false
	}
	return earlier.Position(), game.Moves()[len(game.Moves())-1], true
}

// inWords spells out a move for someone who does not yet read notation.
func inWords(p *board.Position, move board.Move) string {
	piece := p.PieceAt(move.From()).Type()
	var words string
	switch taken := p.Captured(move); {
	case move.IsCastle() && move.To() > move.From():
		words = "castles kingside"
	case move.IsCastle():
		words = "castles queenside"
	case move.IsEnPassant():
		words = "pawn takes your pawn en passant"
	case taken != board.NoPieceType:
		words = fmt.Sprintf("%s takes your %s on %s", piece, taken, move.To())
	default:
		words = fmt.Sprintf("%s to %s", piece, move.To())
	}
	if move.Promotion() != board.NoPieceType {
		words += " and becomes a " + move.Promotion().String()
	}
	return words
}

// movesByPiece returns a line of legal moves for each kind of piece among those on the given squares.
func movesByPiece(p *board.Position, from board.Bitboard) (lines []string, targets board.Bitboard) {
	var names [board.King + 1][]string
	for _, move := range p.LegalMoves() {
		if from.Has(move.From()) {
			kind := p.PieceAt(move.From()).Type()
			names[kind] = append(names[kind], p.SAN(move))
			targets |= landing(move).Bitboard()
		}
	}
	for kind, moves := range names {
		if slices.Sort(moves); len(moves) > 0 {
			lines = append(lines, english.Capital(board.PieceType(kind).String())+": "+strings.Join(moves, " "))
		}
	}
	return lines, targets
}
