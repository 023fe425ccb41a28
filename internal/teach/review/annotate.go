package review

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"precept/board"
	"precept/eval"
	"precept/internal/format/pgn"
)

// Annotated returns a copy of the game with its story, marks, reasons, ideas, better lines and [%eval] added.
// Comments, marks and variations that were there stay; only an older [%eval] is replaced.
func (r *Review) Annotated() *pgn.Game {
	game := *r.Game
	game.Tags, game.Moves = slices.Clone(game.Tags), slices.Clone(game.Moves)
	if annotator := game.Tags.Get("Annotator"); annotator == "" {
		game.Tags.Set("Annotator", "Precept")
	} else if annotator != "Precept" {
		game.Tags.Set(reviewerTag, "Precept")
	}
	for _, sentence := range r.Story() {
		game.Comment = withNote(game.Comment, sentence)
	}
	for i := range r.Moves {
		r.Moves[i].annotate(&game.Moves[i], r.remark(i))
	}
	return &game
}

// WritePGN writes the annotated game.
func (r *Review) WritePGN(w io.Writer) error { return pgn.Write(w, r.Annotated()) }

var evalCommand = regexp.MustCompile(`\[%eval\s[^\]]*\]`)

func (m *Move) annotate(written *pgn.Move, remark string) {
	// A move can bear only one mark, and the author's comes first.
	isMark := func(nag pgn.NAG) bool { return nag >= pgn.Good && nag <= pgn.Dubious }
	if nag := m.nag(); nag != 0 && !slices.ContainsFunc(written.NAGs, isMark) {
		written.NAGs = append([]pgn.NAG{nag}, written.NAGs...)
	}

	comment := withNote(evalCommand.ReplaceAllString(written.Comment, ""), remark)
	if m.after().Outcome().Ending != board.Checkmate {
		comment = fmt.Sprintf("[%%eval %s] %s", evalText(m.After), comment)
	}
	written.Comment = strings.TrimSpace(comment)

	givesBest := func(v pgn.Variation) bool { return len(v.Moves) > 0 && v.Moves[0].Move == m.Best }
	if m.Verdict.IsError() && !slices.ContainsFunc(written.Variations, givesBest) {
		written.Variations = append(slices.Clip(written.Variations), pgn.Variation{Moves: pgn.Plain(m.BestLine)})
	}
}

// withNote adds a note to a comment, unless an earlier review has put it there.
func withNote(comment, note string) string {
	if !strings.Contains(strings.Join(strings.Fields(comment), " "), note) {
		comment = strings.TrimSpace(comment) + " " + note
	}
	return strings.TrimSpace(comment)
}

// note is the move's text, after its verdict if it is an error.
func (m *Move) note() string {
	if !m.Verdict.IsError() {
		return m.Text
	}
	return strings.ToUpper(string(m.Verdict[:1])) + string(m.Verdict[1:]) + ". " + m.Text
}

// evalText writes a score as [%eval] has it: 0.31, -1.20, #3 or #-3.
func evalText(score eval.Score) string { return strings.TrimPrefix(asWritten(score).String(), "+") }
