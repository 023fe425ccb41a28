package puzzles

import (
	"fmt"
	"slices"
	"strings"

	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
)

// Theme is the puzzles that a player has asked for. The zero value is all of them.
type Theme struct {
	reasons []coach.Reason
	kind    coach.Kind // empty for both
}

// ParseTheme takes a reason's id, or any name by which its lesson is found, and then perhaps a kind:
// "fork" or "fork:missed". An empty text is every reason.
func ParseTheme(text string) (Theme, error) {
	name, kind, _ := strings.Cut(strings.ToLower(text), ":")
	theme := Theme{kind: coach.Kind(strings.TrimSpace(kind))}
	if theme.kind != "" && theme.kind != coach.Allowed && theme.kind != coach.Missed {
		return Theme{}, fmt.Errorf("there is no theme called %.40q: after the colon comes %s or %s", text, coach.Allowed, coach.Missed)
	}
	switch name = strings.TrimSpace(name); name {
	case "":
		return theme, nil
	case "mate", "mates", "checkmate":
		theme.reasons = []coach.Reason{coach.MissesMate, coach.AllowsMate, coach.BackRank, coach.MateThreat}
	}
	for _, lesson := range lessons.Find(name) {
		theme.reasons = append(theme.reasons, coach.Reason(lesson.ID))
	}
	if len(theme.reasons) == 0 {
		return Theme{}, fmt.Errorf("there is no theme called %.40q: try one such as fork, pin or loose-piece. `precept learn` lists them all", text)
	}
	return theme, nil
}

// Has reports whether a puzzle is on the theme. A lesson's exercise serves for either kind.
func (t Theme) Has(p Puzzle) bool {
	return (len(t.reasons) == 0 || slices.Contains(t.reasons, p.Reason)) && (t.kind == "" || t.kind == p.Kind || p.Exercise)
}
