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

	Lesson *LessonDocument `json:"lesson,omitempty"`
}

// LessonDocument is the part of a Document that looks ahead.
type LessonDocument struct {
	Verdict string         `json:"verdict"`
	Warning string         `json:"warning"`
	Best    string         `json:"best"`
	White   AdviceDocument `json:"white"`
	Black   AdviceDocument `json:"black"`

	Structure     string `json:"structure"` // an id, or ""
	StructureText string `json:"structureText"`
}

// AdviceDocument is one side's part of a LessonDocument.
type AdviceDocument struct {
	Points []PointDocument `json:"points"`
	Plan   string          `json:"plan"`
	Moves  []string        `json:"moves"`
}

// PointDocument is a strength or a weakness.
type PointDocument struct {
	ID      string   `json:"id"`
	Good    bool     `json:"good"`
	Squares []string `json:"squares"`
	Text    string   `json:"text"`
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
		side := strings.ToLower(row.Side.String())
		document.Terms = append(document.Terms, Term{row.ID, row.Heading, side, row.Score, names(row.Squares), row.Text})
	}
	return document
}

// Document returns the position's Document with the lesson added.
func (l Lesson) Document() Document {
	var sides [2]AdviceDocument
	for side, advice := range l.Sides {
		sides[side] = AdviceDocument{Points: []PointDocument{}, Plan: advice.Plan, Moves: append([]string{}, advice.Moves...)}
		for _, point := range advice.Points {
			sides[side].Points = append(sides[side].Points, PointDocument{point.ID, point.Good, names(point.Squares), point.Text})
		}
	}
	document := NewDocument(&l.Position)
	document.Lesson = &LessonDocument{l.Verdict, l.Warning, l.Best, sides[board.White], sides[board.Black], l.Structure.ID, l.Structure.Text}
	return document
}

func names(squares []board.Square) []string {
	written := make([]string, len(squares))
	for i, s := range squares {
		written[i] = s.String()
	}
	return written
}
