package review

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
)

// Analysis is the best few moves of a position, and any others that were asked about.
type Analysis struct {
	Position board.Position
	Known    string // what the tablebases say of the position, or ""
	Moves    []Move // best first; none if the game is over
}

// Analyse finds so many of the best moves in a game's current position, and judges them and the moves asked about.
func Analyse(ctx context.Context, adviser *coach.Coach, game *board.Game, lines int, asked ...board.Move) (*Analysis, error) {
	p := game.Position()
	a := &Analysis{Position: *p, Known: adviser.Known(p)}
	if !p.HasLegalMove() {
		return a, nil
	}
	judgements, err := adviser.Analyse(ctx, game, lines, asked...)
	for _, j := range judgements {
		a.Moves = append(a.Moves, Move{Judgement: j, Position: *p})
	}
	return a, err
}

// WriteText writes the board, and each move with its score, its line and its idea.
func (a *Analysis) WriteText(w io.Writer) error {
	var out strings.Builder
	out.WriteString(a.Position.Diagram() + "\n")
	if len(a.Moves) == 0 {
		fmt.Fprintf(&out, "The game is over by %s.\n", a.Position.Outcome().Ending)
	} else {
		fmt.Fprintln(&out, strings.TrimSpace(a.Known+" "+a.Position.Turn().String()+" to move. Scores are in pawns, and plus favours White."))
	}
	for i := range a.Moves {
		m := &a.Moves[i]
		out.WriteString("\n")
		writeColumns(&out, fmt.Sprintf("%-8s %7s", m.SAN()+m.Mark(), m.lineScore()), m.note())
		writeColumns(&out, "", coach.Numbered(&m.Position, m.Line))
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// lineScore writes the score of the move's line from White's side, with a mate counted from before the move.
func (m *Move) lineScore() string {
	mates := (m.After > 0) == (m.Side() == board.White)
	switch {
	case m.After.IsMate() && mates && m.After > 0:
		return (m.After - 1).String()
	case m.After.IsMate() && mates:
		return (m.After + 1).String()
	case m.After.IsMate() || m.After.IsOrdinary():
		return m.After.String()
	case m.After > 0:
		return board.WhiteWins.String()
	}
	return board.BlackWins.String()
}

type analysisJSON struct {
	FEN   string         `json:"fen"`
	Moves []analysedJSON `json:"moves"`
	Known string         `json:"tablebase,omitempty"`
}

type analysedJSON struct {
	moveJSON
	Line []string `json:"line"`
}

// WriteJSON writes the analysis as one line.
func (a *Analysis) WriteJSON(w io.Writer) error {
	document := analysisJSON{FEN: a.Position.FEN(), Moves: []analysedJSON{}, Known: a.Known}
	for _, m := range a.Moves {
		document.Moves = append(document.Moves, analysedJSON{m.json(), sans(m.Position, m.Line)})
	}
	return json.NewEncoder(w).Encode(document)
}

// provenWin is how a win that only the tablebases show is written where a number is needed: 200 pawns, as other engines have it.
const provenWin eval.Score = 20_000

// asWritten returns a score as it is written in JSON and PGN.
func asWritten(score eval.Score) eval.Score {
	if score.IsMate() || score.IsOrdinary() {
		return score
	}
	return min(max(score, -provenWin), provenWin)
}
