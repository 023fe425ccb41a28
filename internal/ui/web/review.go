package web

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"precept/board"
	"precept/internal/player/storage"
	"precept/internal/teach/coach"
	"precept/internal/teach/review"
)

// A reviewUpdate is one line of a review's stream. The last has the review.
type reviewUpdate struct {
	Done   int         `json:"done"`
	Total  int         `json:"total"`
	Review *reviewView `json:"review,omitempty"`
}

type reviewView struct {
	Opening  string              `json:"opening"`
	Story    []string            `json:"story"`
	Start    standing            `json:"start"`
	Moves    []judgementView     `json:"moves"`
	Accuracy map[string]*float64 `json:"accuracy"` // by side; null for one that made no move
}

type judgementView struct {
	standing                 // after the move
	Verdict    coach.Verdict `json:"verdict"`
	IsError    bool          `json:"isError"`
	Mark       string        `json:"mark"`
	Reason     coach.Reason  `json:"reason"`
	Squares    []string      `json:"squares"`
	Text       string        `json:"text"`
	Allows     string        `json:"allows"`
	Missed     bool          `json:"missed"` // the reason and its squares are those of the better move
	Idea       *ideaView     `json:"idea"`
	Better     []frame       `json:"better"`     // for an error, the line to play instead
	Refutation []frame       `json:"refutation"` // for an error, the line that follows
}

func judgementOf(before *board.Position, j coach.Judgement) judgementView {
	view := judgementView{
		standing: standingOf(j.After), Verdict: j.Verdict, IsError: j.Verdict.IsError(), Mark: (&review.Move{Judgement: j}).Mark(),
		Reason: j.Reason, Squares: squareNames(j.Squares), Text: j.Text, Allows: j.Allows, Missed: j.Kind == coach.Missed,
		Idea: ideaOf(j.Idea), Better: []frame{}, Refutation: []frame{},
	}
	if view.IsError {
		after := before.Play(j.Move)
		view.Better, view.Refutation = lineFrames(before, j.BestLine), lineFrames(&after, j.Refutation)
	}
	return view
}

// review judges a game of a study, streaming its progress, and keeps the result.
func (s *Server) review(w http.ResponseWriter, r *http.Request) error {
	open, err := s.readStudy(r)
	if err != nil {
		return err
	}
	game := open.Game
	if len(game.Moves) == 0 {
		return errNoMoves
	} else if len(game.Moves) > maxReviewPlies {
		return tooManyPlies(maxReviewPlies)
	}
	return s.reviews.use(r.Context(), func(struct{}) error {
		ctx, stop := context.WithTimeout(r.Context(), longestReview)
		defer stop()
		reviewed, err := review.Game(ctx, game, review.Options{Tablebases: s.Tablebases, Progress: func(done, total int) {
			if send(w, reviewUpdate{Done: done, Total: total}) != nil {
				stop()
			}
		}})
		if errors.Is(err, context.DeadlineExceeded) {
			return fmt.Errorf("the review was stopped after %.0f minutes", longestReview.Minutes())
		} else if err != nil {
			return err
		}
		// A file that is left alone has been reported on opening, and is no reason to go without a review.
		if err := s.studies.KeepReview(open, reviewed); err != nil && !errors.Is(err, storage.ErrLeftAlone) {
			return err
		}
		return send(w, reviewUpdate{len(game.Moves), len(game.Moves), reviewOf(reviewed)})
	})
}

func reviewOf(reviewed *review.Review) *reviewView {
	if reviewed == nil {
		return nil
	}
	view := &reviewView{Opening: reviewed.Opening, Story: append([]string{}, reviewed.Story()...), Start: standingOf(reviewed.Moves[0].Before), Accuracy: map[string]*float64{}}
	for _, move := range reviewed.Moves {
		view.Moves = append(view.Moves, judgementOf(&move.Position, move.Judgement))
	}
	for _, side := range []board.Color{board.White, board.Black} {
		view.Accuracy[sideName(side)] = nil
		if accuracy, moved := reviewed.Accuracy(side); moved {
			view.Accuracy[sideName(side)] = &accuracy
		}
	}
	return view
}

// judge judges the last move of a line, such as a second try at a position from a review.
func (s *Server) judge(w http.ResponseWriter, r *http.Request) error {
	game, err := readPlace(r)
	if err != nil {
		return err
	} else if len(game.Moves()) == 0 {
		return errors.New("there is no move to judge")
	}
	move := game.Moves()[len(game.Moves())-1]
	game.Undo()
	return s.coaches.use(r.Context(), func(adviser *coach.Coach) error {
		judgement, err := adviser.Judge(r.Context(), game, move)
		if err != nil {
			return err
		}
		return send(w, judgementOf(game.Position(), judgement))
	})
}
