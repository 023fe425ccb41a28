package web

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"precept/board"
	"precept/internal/player/training"
	"precept/internal/teach/coach"
	"precept/internal/teach/puzzles"
)

// maxSteps is more than the longest solution needs, with two hints before each move.
const maxSteps = 100

// The steps of an attempt that are not moves.
const (
	hintStep = "?hint"
	showStep = "?show"
)

// An attemptState is all that there is to an attempt at a puzzle. The page sends back what it was last
// given, so the server remembers nothing and an attempt outlives a restart.
type attemptState struct {
	Puzzle   string   `json:"puzzle"`
	Steps    []string `json:"steps"`    // the right moves and the hints so far
	Recorded bool     `json:"recorded"` // its grade is in the training record
}

type attemptRequest struct {
	attemptState
	Step string `json:"step"` // the next: a move, hintStep or showStep. Empty repeats the answer to the last.
}

type attemptView struct {
	State  attemptState `json:"state"`
	Prompt string       `json:"prompt"`
	Source string       `json:"source"`
	Plain  bool         `json:"plain"` // the solver cannot read notation yet
	Start  frame        `json:"start"`
	Line   []frame      `json:"line"`  // the right moves so far, and the replies
	Legal  []frame      `json:"legal"` // null once it is finished

	// These answer the step.
	Result     string   `json:"result"` // "hint", "right", "wrong", "solved", "shown" or ""
	Text       string   `json:"text"`
	Squares    []string `json:"squares"`
	Tried      *frame   `json:"tried"` // the wrong move
	Refutation []frame  `json:"refutation"`
	Refusal    string   `json:"refusal"` // why the step is no legal move

	Reason    coach.Reason `json:"reason"`       // kept back until it is finished
	Due       time.Time    `json:"due,omitzero"` // when it comes back, if this step has settled that
	SaveError string       `json:"saveError"`
}

// attempt takes one step in a puzzle or an exercise, and records the grade as soon as it is settled.
func (s *Server) attempt(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[attemptRequest](r)
	if err != nil {
		return err
	} else if len(request.Steps) > maxSteps {
		return fmt.Errorf("that attempt is %w: the limit is %d steps", errTooLarge, maxSteps)
	}
	puzzle, err := s.puzzle(request.Puzzle)
	if err != nil {
		return err
	}
	attempt, err := s.training().Begin(puzzle)
	if err != nil {
		return err
	}
	var view attemptView
	attempt.Graded = true // so that the earlier steps are not recorded again
	for _, step := range request.Steps {
		if view, err = s.takeStep(r.Context(), attempt, step); err != nil {
			return err
		} else if view.Result == "wrong" || view.Refusal != "" {
			return fmt.Errorf("%.40q is not a step of this puzzle", step)
		}
	}
	attempt.Graded = request.Recorded
	if request.Step != "" {
		if view, err = s.takeStep(r.Context(), attempt, request.Step); err != nil {
			return err
		} else if view.Result != "" && view.Result != "wrong" && !thirdHint(request) {
			request.Steps = append(request.Steps, request.Step)
		}
	}
	view.State = request.attemptState
	view.describe(attempt)
	return send(w, view)
}

// thirdHint reports whether a step only repeats the last hint, and so need not be kept.
func thirdHint(request attemptRequest) bool {
	lastTwo := request.Steps[max(len(request.Steps)-2, 0):]
	return request.Step == hintStep && slices.Equal(lastTwo, []string{hintStep, hintStep})
}

// puzzle finds one of the lessons' exercises, which need no training record, or of the player's own puzzles.
func (s *Server) puzzle(id string) (puzzles.Puzzle, error) {
	for _, exercise := range puzzles.Exercises() {
		if exercise.ID() == id {
			return exercise, nil
		}
	}
	deck, err := s.training().Deck()
	if err != nil {
		return puzzles.Puzzle{}, err
	}
	card, ok := deck.Card(id)
	if !ok {
		return puzzles.Puzzle{}, fmt.Errorf("there is no puzzle called %.40q", id)
	}
	return card.Puzzle, nil
}

func (s *Server) takeStep(ctx context.Context, attempt *training.Attempt, step string) (view attemptView, err error) {
	switch {
	case attempt.Finished():
		return view, puzzles.ErrFinished
	case step == hintStep:
		text, squares := attempt.Hint()
		return attemptView{Result: "hint", Text: text, Squares: squareNames(squares)}, nil
	case step == showStep:
		attempt.Reveal()
		return attemptView{Result: "shown"}, nil
	}
	position := attempt.Board().Position()
	move, slip := position.ParseMove(step)
	if slip != nil {
		return attemptView{Refusal: slip.Error()}, nil
	}
	err = s.coaches.use(ctx, func(adviser *coach.Coach) error {
		answer, err := attempt.Try(ctx, adviser, move)
		view = answerView(position, move, answer)
		return err
	})
	return view, err
}

func answerView(p *board.Position, move board.Move, answer puzzles.Answer) attemptView {
	switch {
	case answer.Solved:
		return attemptView{Result: "solved"}
	case answer.Right:
		return attemptView{Result: "right"}
	}
	return attemptView{
		Result: "wrong", Text: answer.Text, Squares: squareNames(answer.Squares),
		Tried: new(frameAfter(p, move)), Refutation: lineFrames(new(p.Play(move)), answer.Refutation),
	}
}

// describe fills in the attempt as it now stands.
func (v *attemptView) describe(attempt *training.Attempt) {
	game, puzzle := attempt.Board(), attempt.Card.Puzzle
	v.Prompt, v.Source, v.Plain = puzzle.Prompt, puzzle.Source, puzzle.Plain
	if v.State.Recorded = attempt.Graded; attempt.SaveError != nil {
		v.SaveError = attempt.SaveError.Error()
	} else if attempt.Graded {
		v.Due = attempt.Card.Due
	}
	v.Start, v.Line = frameOf(game.Start()), lineFrames(game.Start(), game.Moves())
	if last := puzzle.LastSquares(); len(last) == 2 {
		v.Start.From, v.Start.To = last[0].String(), last[1].String()
	}
	if attempt.Finished() {
		v.Text, v.Reason = puzzle.Text, puzzle.Reason
	} else {
		v.Legal = legalFrames(game.Position())
	}
}
