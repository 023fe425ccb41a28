package puzzles

import (
	"fmt"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/teach/coach"
)

// refute says why a wrong try fails. It keeps to what follows the move, since what the move misses is the solution.
func (a *Attempt) refute(j coach.Judgement) Answer {
	p := a.game.Position()
	san, next := p.SAN(j.Move), p.Play(j.Move)
	if j.Allows != "" {
		return Answer{Text: fmt.Sprintf("Not %s. %s", san, j.Allows), Squares: j.Squares, Refutation: j.Refutation}
	}
	if a.puzzle.Exercise && !j.Verdict.IsError() {
		return Answer{Text: fmt.Sprintf("%s can be played, but it is not what is asked. %s", san, a.puzzle.Prompt)}
	}
	score := j.After
	if p.Turn() == board.Black {
		score = -score
	}
	var answer Answer
	var text strings.Builder
	if len(j.Line) > 1 {
		answer.Refutation = j.Line[1:2]
		fmt.Fprintf(&text, "After %s, %s answers %s", san, next.Turn(), next.SAN(j.Line[1]))
	} else {
		fmt.Fprintf(&text, "%s ends the game", san)
	}
	if endsInMate(p, a.ahead) {
		fmt.Fprintf(&text, ", and there is no quick mate.")
	} else {
		fmt.Fprintf(&text, ", and %s. You have better.", standing(score))
	}
	answer.Text = text.String()
	return answer
}

// standing puts the solver's score into words.
func standing(score eval.Score) string {
	switch {
	case score <= -300:
		return "you are losing"
	case score <= -75:
		return "you stand worse"
	case score < 75:
		return "the game is level"
	case score < 300:
		return "you are only somewhat better"
	}
	return "you are still ahead"
}
