package web

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
	"precept/internal/teach/explain"
)

// An adviceView is one line of a stream, and has one part of what the coach says of a position.
type adviceView struct {
	Known  string         `json:"known,omitempty"` // the tablebases' verdict
	Move   *judgementView `json:"move,omitempty"`  // on the move that led here
	Lesson *planView      `json:"lesson,omitempty"`
}

type planView struct {
	Verdict string              `json:"verdict"`
	Warning string              `json:"warning"`
	Sides   map[string]sidePlan `json:"sides"`

	Structure     string `json:"structure"` // the ID of the pawn structure or textbook ending, and of its lesson; or empty
	StructureText string `json:"structureText"`
}

type sidePlan struct {
	Points []planPoint `json:"points"`
	Plan   string      `json:"plan"`
}

type planPoint struct {
	ID      string   `json:"id"`
	Good    bool     `json:"good"`
	Text    string   `json:"text"`
	Squares []string `json:"squares"`
}

// advise streams what the coach says of a position, the quickest part first.
func (s *Server) advise(w http.ResponseWriter, r *http.Request) error {
	game, err := readPlace(r)
	if err != nil {
		return err
	}
	return s.coaches.use(r.Context(), func(adviser *coach.Coach) error {
		if err := send(w, adviceView{Known: adviser.Known(game.Position())}); err != nil {
			return err
		}
		if moves := game.Moves(); len(moves) > 0 && moves[len(moves)-1] != board.NullMove {
			view, err := whyNot(r.Context(), adviser, game)
			if err != nil {
				return err
			} else if err := send(w, adviceView{Move: view}); err != nil {
				return err
			}
		}
		if !game.Position().HasLegalMove() {
			return nil
		}
		lesson, err := explain.NewLesson(r.Context(), adviser, game)
		if err != nil {
			return err
		}
		return send(w, adviceView{Lesson: planOf(lesson)})
	})
}

func planOf(lesson explain.Lesson) *planView {
	view := &planView{Verdict: lesson.Verdict, Warning: lesson.Warning, Sides: map[string]sidePlan{}}
	view.Structure, view.StructureText = lesson.Structure.ID, lesson.Structure.Text
	for side, advice := range lesson.Sides {
		plan := sidePlan{Points: []planPoint{}, Plan: advice.Plan}
		for _, point := range advice.Points {
			plan.Points = append(plan.Points, planPoint{point.ID, point.Good, point.Text, squareNames(point.Squares)})
		}
		view.Sides[sideName(board.Color(side))] = plan
	}
	return view
}

// whyNot compares a game's last move with the best one, and says what is good or bad about it.
func whyNot(ctx context.Context, adviser *coach.Coach, game *board.Game) (*judgementView, error) {
	move, before := game.Moves()[len(game.Moves())-1], game.Clone()
	before.Undo()
	judgements, err := adviser.Analyse(ctx, before, 1, move)
	for _, judgement := range judgements {
		if judgement.Move == move {
			return new(judgementOf(before.Position(), judgement)), err
		}
	}
	return nil, err
}

// An ideaRequest sends back one of the lines that an analysis has found.
type ideaRequest struct {
	place
	Line  []string   `json:"line"`
	Value eval.Score `json:"value"`
}

type ideaView struct {
	Reason  coach.Reason `json:"reason"`
	Squares []string     `json:"squares"`
	Text    string       `json:"text"`
}

func ideaOf(idea *coach.Idea) *ideaView {
	if idea == nil {
		return nil
	}
	return &ideaView{idea.ID, squareNames(idea.Squares), idea.Text}
}

// idea says why the first move of a line is good, or answers null.
func (s *Server) idea(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[ideaRequest](r)
	if err != nil {
		return err
	}
	game, err := request.game()
	if err != nil {
		return err
	}
	played, err := place{request.FEN, slices.Concat(request.Moves, request.Line)}.game()
	if err != nil {
		return err
	}
	line := played.Moves()[len(request.Moves):]
	if len(line) == 0 || slices.Contains(line, board.NullMove) || max(request.Value, -request.Value) > eval.Mate {
		return errors.New("that is not a line that an analysis has found")
	}
	return s.coaches.use(r.Context(), func(adviser *coach.Coach) error {
		idea, err := adviser.Idea(r.Context(), game, line, request.Value)
		if err != nil {
			return err
		}
		return send(w, ideaOf(idea))
	})
}
