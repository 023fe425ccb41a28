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
	score := j.After.For(p.Turn())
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

// refutePlainly is for someone who cannot read a move yet. It says only what the very next move would do.
func (a *Attempt) refutePlainly(j coach.Judgement) Answer {
	next := a.game.Position().Play(j.Move)
	them, fault := next.Turn(), "That move is allowed, but it is not what is asked."
	var reply []board.Move
	if next.Outcome().Ending == board.Stalemate {
		fault = fmt.Sprintf("That is stalemate, a draw: %s has no move, and is not in check.", them)
	} else if len(j.Line) > 1 && j.Verdict.IsError() {
		piece, taken := next.PieceAt(j.Line[1].From()).Type(), next.Captured(j.Line[1])
		if endsInMate(&next, j.Line[1:2]) {
			fault, reply = fmt.Sprintf("Then %s's %s could give checkmate.", them, piece), j.Line[1:2]
		} else if taken != board.NoPieceType {
			fault, reply = fmt.Sprintf("That is not what is asked, and %s's %s could take your %s.", them, piece, taken), j.Line[1:2]
		}
	}
	return Answer{Text: fault + " " + a.puzzle.Prompt, Refutation: reply}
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
