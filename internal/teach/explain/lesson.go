package explain

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/format/screen"
	"precept/internal/teach/coach"
	"precept/internal/teach/plans"
)

// Lesson is what matters in a position, and what each side should do about it.
type Lesson struct {
	Position board.Position
	Score    eval.Score // from White's side, after a short search
	Verdict  string     // who stands better, in a sentence
	Warning  string     // what the search sees and the standing features do not, or ""
	Best     string     // the best move and its idea, in a sentence; "" if the game is over
	Sides    [2]Advice  // by colour

	Structure plans.Structure // its ID is "" if none fits
}

// Advice is one side's part of a lesson.
type Advice struct {
	Points []Point // at most three, the weightiest first
	Plan   string  // whole sentences, or ""

	Moves []string // those that Plan advises, which the search finds playable
}

// surprise is how far a search must move the score before the standing features are called misleading.
const surprise = 100

// NewLesson makes a lesson of a game's current position.
func NewLesson(ctx context.Context, adviser *coach.Coach, game *board.Game) (Lesson, error) {
	p := game.Position()
	standing := eval.Explain(p)
	l := Lesson{Position: *p, Score: standing.Score}
	l.Structure, _ = plans.Find(p)
	if outcome := game.Outcome(); outcome.Ending != board.NotOver {
		l.Score = map[board.Result]eval.Score{board.WhiteWins: eval.Mate, board.BlackWins: -eval.Mate}[outcome.Result]
		l.Verdict, l.Warning = ended(p, outcome), "The game is over, so what follows no longer matters."
		return l, ctx.Err()
	}
	moves, err := adviser.Analyse(ctx, game, 1)
	if err != nil {
		return Lesson{}, err
	}
	best, known := moves[0], adviser.Known(p)
	l.Score, l.Best, l.Verdict = best.Before, best.Text, known
	if known == "" || l.Score.IsMate() {
		l.Verdict = fmt.Sprintf("%s, with %s to move.", assessment(l.Score), p.Turn())
	}
	misleads := size(l.Score-standing.Score) >= surprise && grade(l.Score) != grade(standing.Score)
	if misleads || l.Score.IsMate() && size(standing.Score) < winning {
		l.Warning = fmt.Sprintf("The pieces as they stand count %s, but that misleads. Best play goes %s.",
			standing.Score, coach.Numbered(p, best.Line))
	}
	all := slices.DeleteFunc(points(p, standing.Rows), func(found point) bool {
		if found.ID == "material" || found.ID == "trade-when-ahead" {
			return takenBack(p, found.side, best.Line)
		}
		// In a textbook ending only the result matters, and not how the pieces stand.
		if l.Structure.ID != "" && p.Occupied().Count() <= textbookMen {
			return found.ID != "drawish" && found.ID != "opposition"
		}
		return found.side != p.Turn() && len(found.Squares) == 1 && found.Squares[0] == best.Move.To()
	})
	// With a mate on the board, or a result that the features get wrong, a slow plan is beside the point.
	settled := l.Score.IsMate() || misleads && (known != "" || size(l.Score) >= winning)
	for _, side := range []board.Color{board.White, board.Black} {
		advice := &l.Sides[side]
		advice.Points = pointsOf(side, all)
		var told counsel
		if !settled || p.Occupied().Count() <= textbookMen {
			told = tryPlans(ctx, adviser, game, side)
		}
		if !settled {
			told.addAdvice(p, side, all)
		}
		advice.Plan, advice.Moves = strings.Join(told.sentences, " "), told.moves
	}
	return l, ctx.Err()
}

// Standing makes a lesson of the pieces as they stand. It searches nothing, so it gives no move or tactic away.
func Standing(p *board.Position) Lesson {
	standing := eval.Explain(p)
	l := Lesson{Position: *p, Score: standing.Score, Verdict: Verdict(p, standing.Score)}
	l.Structure, _ = plans.Find(p)
	all := slices.DeleteFunc(points(p, standing.Rows), func(found point) bool { return found.topic.tactical })
	for _, side := range []board.Color{board.White, board.Black} {
		told := outlinePlans(p, side)
		told.addAdvice(p, side, all)
		l.Sides[side] = Advice{Points: pointsOf(side, all), Plan: strings.Join(told.sentences, " ")}
	}
	return l
}

// takenBack reports whether a side's lead in material is gone after the best move and its reply.
func takenBack(p *board.Position, side board.Color, line []board.Move) bool {
	after := *p
	for _, m := range line[:min(len(line), 2)] {
		after = after.Play(m)
	}
	return p.MaterialLead(side) > 0 && after.MaterialLead(side) <= 0
}

const textWidth = 79

// Text writes the lesson and then the ledger behind it, without the board. Unless all is set, the ledger is folded.
func (l Lesson) Text(all bool) string {
	var text strings.Builder
	paragraph := func(first, rest, words string) {
		for i, line := range screen.Wrap(words, textWidth-len(rest)) {
			if i > 0 {
				first = rest
			}
			text.WriteString(first + line + "\n")
		}
	}
	paragraph("", "", l.Verdict)
	if l.Warning != "" {
		paragraph("", "", "Careful: "+l.Warning)
	}
	if l.Best != "" {
		paragraph("", "", "Best move: "+l.Best)
	}
	if l.Structure.ID != "" {
		text.WriteString("\n")
		paragraph("", "", l.Structure.Text)
	}
	for side, advice := range l.Sides {
		if len(advice.Points) > 0 || advice.Plan != "" {
			fmt.Fprintf(&text, "\n%s\n", board.Color(side))
		}
		for _, point := range advice.Points {
			paragraph(map[bool]string{true: "  + ", false: "  - "}[point.Good], "    ", point.Text)
		}
		if advice.Plan != "" {
			paragraph("  ", "  ", "Plan: "+advice.Plan)
		}
	}
	standing := eval.Explain(&l.Position)
	fmt.Fprintf(&text, "\nThe count without looking ahead is %s. Scores are in pawns; plus favours White.\n", standing.Score)
	return text.String() + ledger(&l.Position, standing.Rows, all)
}
