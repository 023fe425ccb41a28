package review

import (
	"slices"
	"strings"

	"precept/board"
	"precept/internal/teach/coach"
)

// remark is what the report and the annotated game say of a move, or "".
func (r *Review) remark(ply int) string {
	m := &r.Moves[ply]
	if r.wantsIdea(ply) && !strings.Contains(m.Text, m.Idea.Text) {
		return strings.TrimSpace(m.Idea.Text + " " + m.note())
	}
	return m.note()
}

// wantsIdea reports whether a move has an idea that a reader would not see at a glance, and has not just been told.
func (r *Review) wantsIdea(ply int) bool {
	m := &r.Moves[ply]
	switch {
	case m.Idea == nil || m.Verdict == coach.Book:
		return false
	case m.Brilliant || m.Only:
		return true
	case r.isObvious(ply):
		return false
	case slices.Contains(coach.Tactics(), m.Idea.ID) && !m.Before.IsMate():
		return true
	}
	decided := max(m.Before, -m.Before) >= 2*winning
	told := ply >= 2 && r.Moves[ply-2].Idea != nil && r.Moves[ply-2].Idea.ID == m.Idea.ID && r.wantsIdea(ply-2)
	return !decided && !told
}

const material coach.Reason = "material"

// routine are the ideas that the move itself gives away.
var routine = []coach.Reason{"development", "castling", "centre-pawn", "coordination"}

// isObvious reports whether a move is routine, answers a check, takes back, trades, or takes an attacked man away.
func (r *Review) isObvious(ply int) bool {
	m, p := &r.Moves[ply], &r.Moves[ply].Position
	takesBack := ply > 0 && r.Moves[ply-1].captures() && r.Moves[ply-1].Move.To() == m.Move.To()
	flees := m.Idea.ID == "threat" && p.AttackedBy(m.Side().Other()).Has(m.Move.From())
	return slices.Contains(routine, m.Idea.ID) || p.InCheck() || takesBack || m.Idea.ID == material && m.captures() || flees
}

func (m *Move) captures() bool {
	return m.Move != board.NullMove && m.Position.Captured(m.Move) != board.NoPieceType
}
