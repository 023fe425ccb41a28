package review

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"precept/board"
	"precept/internal/format/screen"
	"precept/internal/teach/coach"
)

const (
	reportWidth = 79
	moveColumn  = 16 // room for "123... Qa1xb2+??"
)

// WriteText writes a report for people to read: the story, a graph, each side's figures,
// the turning points, and every move that has a remark.
func (r *Review) WriteText(w io.Writer) error {
	var out strings.Builder
	r.writeHeading(&out)
	if len(r.Moves) == 0 {
		out.WriteString("\nThe game has no moves.\n")
	} else {
		fmt.Fprintf(&out, "\n%s\n", strings.Join(screen.Wrap(strings.Join(r.Story(), " "), reportWidth), "\n"))
		r.writeGraph(&out)
		r.writeFigures(&out)
		r.writeTurningPoints(&out)
		r.writeRemarks(&out)
	}
	_, err := io.WriteString(w, out.String())
	return err
}

// tag returns a tag's value, if it is known, without anything that could steer a terminal.
func (r *Review) tag(name string) string {
	value := screen.Safe(r.Game.Tags.Get(name))
	if strings.Trim(value, "?.- ") == "" {
		return ""
	}
	return strings.TrimSpace(value)
}

func (r *Review) writeHeading(out *strings.Builder) {
	result := "unfinished"
	if known := cmp.Or(r.Game.Result, r.Game.Board().Outcome().Result); known != board.NoResult {
		result = known.String()
	}
	fmt.Fprintf(out, "%s - %s, %s\n", cmp.Or(r.tag("White"), "White"), cmp.Or(r.tag("Black"), "Black"), result)
	facts := []string{r.tag("Event"), strings.ReplaceAll(r.tag("Date"), ".??", ""), r.Opening}
	if facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }); len(facts) > 0 {
		fmt.Fprintln(out, strings.Join(facts, ", "))
	}
}

func (r *Review) writeFigures(out *strings.Builder) {
	out.WriteString("\n       Accuracy  Inaccuracies  Mistakes  Blunders\n")
	for _, side := range []board.Color{board.White, board.Black} {
		shown := "-"
		if accuracy, ok := r.Accuracy(side); ok {
			shown = fmt.Sprintf("%.0f%%", accuracy)
		}
		fmt.Fprintf(out, "%s %9s %13d %9d %9d\n", side, shown,
			r.Count(side, coach.Inaccuracy), r.Count(side, coach.Mistake), r.Count(side, coach.Blunder))
	}
}

func (r *Review) writeTurningPoints(out *strings.Builder) {
	for n, i := range r.TurningPoints() {
		if n == 0 {
			out.WriteString("\nTurning points\n")
		}
		m := &r.Moves[i]
		before, after := m.chances()
		fmt.Fprintf(out, "%-*s %s's chances fall from %.0f%% to %.0f%%\n", moveColumn, m.label(), m.Side(), before, after)
	}
}

func (r *Review) writeRemarks(out *strings.Builder) {
	heading := "\nMove by move\n"
	for i := range r.Moves {
		if remark := r.remark(i); remark != "" {
			out.WriteString(heading)
			heading = ""
			writeColumns(out, r.Moves[i].label(), remark)
		}
	}
}

// label writes the move with its number and mark: "12... Qxb2??".
func (m *Move) label() string { return coach.Numbered(&m.Position, []board.Move{m.Move}) + m.Mark() }

// writeColumns writes a text in a column to the right of its label.
func writeColumns(out *strings.Builder, label, text string) {
	for _, line := range screen.Wrap(text, reportWidth-moveColumn-1) {
		fmt.Fprintf(out, "%-*s %s\n", moveColumn, label, line)
		label = ""
	}
}
