package explain

import (
	"strings"

	"precept/board"
	"precept/eval"
)

// Document is what "precept explain --json" prints. Scores are centipawns from White's side.
type Document struct {
	FEN   string     `json:"fen"`
	Score eval.Score `json:"score"`
	Terms []Term     `json:"terms"`
}

// Term is one row of a Document.
type Term struct {
	ID      string     `json:"id"`
	Heading string     `json:"heading"`
	Side    string     `json:"side"` // "white" or "black"
	Score   eval.Score `json:"score"`
	Squares []string   `json:"squares"`
	Text    string     `json:"text"`
}

// NewDocument explains the position with no row folded. Its lists are never nil.
func NewDocument(p *board.Position) Document {
	explanation := eval.Explain(p)
	document := Document{FEN: p.FEN(), Score: explanation.Score, Terms: []Term{}}
	for _, row := range explanation.Rows {
		squares := make([]string, len(row.Squares))
		for i, s := range row.Squares {
			squares[i] = s.String()
		}
		document.Terms = append(document.Terms, Term{row.ID, row.Heading, strings.ToLower(row.Side.String()), row.Score, squares, row.Text})
	}
	return document
}
