package web

import (
	"fmt"
	"net/http"

	"precept/board"
	"precept/eval"
	"precept/internal/format/openings"
)

type positionRequest struct {
	place
	Written string `json:"written"` // a move as the user typed it, to be played first
}

type positionView struct {
	Frame      frame           `json:"frame"`
	Legal      []frame         `json:"legal"`
	Opening    string          `json:"opening"`
	Outcome    *outcomeView    `json:"outcome"`
	Static     string          `json:"static"` // what the principles add up to
	Principles []principleView `json:"principles"`
	Refusal    string          `json:"refusal"` // why the written move was not played
}

type outcomeView struct {
	standing
	Text string `json:"text"`
}

type principleView struct {
	ID      string   `json:"id"`
	Side    string   `json:"side"`
	Score   int      `json:"score"` // in hundredths of a pawn, from White's side
	Squares []string `json:"squares"`
	Text    string   `json:"text"`
}

// position tells all that can be said of a position without a search.
func (s *Server) position(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[positionRequest](r)
	if err != nil {
		return err
	}
	game, err := request.game()
	if err != nil {
		return err
	}
	view := positionView{Frame: frameOf(game.Position()), Principles: []principleView{}}
	if request.Written != "" {
		before := game.Position()
		// A slip of the finger is part of playing, so it gets an answer and not an error.
		if move, err := before.ParseMove(request.Written); err != nil {
			view.Refusal = err.Error()
		} else if err := game.Play(move); err != nil {
			return err
		} else {
			view.Frame = frameAfter(before, move)
		}
	}
	view.Legal, view.Opening, view.Outcome = legalFrames(game.Position()), openings.Name(game), outcomeOf(game.Outcome())
	explanation := eval.Explain(game.Position())
	view.Static = standingOf(explanation.Score).Score
	for _, row := range explanation.Rows {
		view.Principles = append(view.Principles, principleView{row.ID, sideName(row.Side), int(row.Score), squareNames(row.Squares), row.Text})
	}
	return send(w, view)
}

func outcomeOf(outcome board.Outcome) *outcomeView {
	switch outcome.Result {
	case board.WhiteWins:
		return &outcomeView{standingOf(eval.Mate), fmt.Sprintf("White wins by %s.", outcome.Ending)}
	case board.BlackWins:
		return &outcomeView{standingOf(-eval.Mate), fmt.Sprintf("Black wins by %s.", outcome.Ending)}
	case board.Draw:
		return &outcomeView{standingOf(0), fmt.Sprintf("Draw by %s.", outcome.Ending)}
	}
	return nil
}
