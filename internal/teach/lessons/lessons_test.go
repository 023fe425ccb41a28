package lessons

import (
	"slices"
	"strings"
	"testing"

	"precept/eval"
	"precept/internal/teach/coach"
	"precept/internal/teach/plans"
)

func lesson(t *testing.T, id string) Lesson {
	t.Helper()
	found := Find(id)
	if len(found) != 1 || found[0].ID != id {
		t.Fatalf("there is no lesson on %s", id)
	}
	return found[0]
}

func TestEveryIDThatIsPrintedHasALesson(t *testing.T) {
	for _, reason := range slices.Concat(coach.Tactics(), coach.Habits()) {
		if l := lesson(t, string(reason)); l.Diagram == nil || l.Caption == "" || l.Exercise == nil {
			t.Errorf("%s has no diagram or no exercise", reason)
		}
	}
	for _, id := range plans.IDs() {
		lesson(t, id)
	}
	for _, principle := range eval.Principles() {
		if lesson(t, principle.ID).Text == "" {
			t.Errorf("%s has no text", principle.ID)
		}
	}
}

func TestANewPrincipleFallsBackOnItsMeaning(t *testing.T) {
	got := meanings([]eval.Principle{{ID: "pin"}, {ID: "zugzwang", Meaning: "Having to move can lose."}}, []Lesson{{ID: "pin"}})
	if len(got) != 1 || got[0].ID != "zugzwang" || got[0].Text != "Having to move can lose." {
		t.Errorf("got %+v", got)
	}
}

func TestNoNameIsTakenByAnotherLesson(t *testing.T) {
	for _, topic := range Topics() {
		for _, l := range topic.Lessons {
			for _, name := range append([]string{l.ID, l.Title}, l.aliases...) {
				if found := Find(name); len(found) != 1 || found[0].ID != l.ID {
					t.Errorf("%q does not lead to %s", name, l.ID)
				}
			}
		}
	}
}

func TestFindReadsTermsAsPeopleTypeThem(t *testing.T) {
	for term, want := range map[string]string{
		"En Passant": "en-passant", "e.p.": "en-passant", "the Knight": "knight", "rooks": "rook", "draws": "draw",
		"fifty move rule": "fifty-moves", "center": "centre-control", "scholar's mate": "scholars-mate", "a fork?": "fork",
		"passed": "passed-pawn rook-behind-passer outside-passer", "oppos": "opposite-castling opposition drawish", "xyzzy": "", "": "", "?!": "",
	} {
		var ids []string
		for _, found := range Find(term) {
			ids = append(ids, found.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%q finds %q, want %q", term, got, want)
		}
	}
}

func TestAnUnknownTermNamesTheNearestLessons(t *testing.T) {
	for term, want := range map[string]string{
		"frok":                   `there is no lesson on "frok". The nearest: rook, fork`,
		"zugswang":               "The nearest: zugzwang",
		"Philidore defense":      "The nearest: philidor",
		"en pasant":              "The nearest: en-passant",
		"passed":                 `"passed" fits several lessons: passed-pawn, rook-behind-passer`,
		strings.Repeat("x", 1e6): "there is no lesson",
	} {
		if _, err := FindOne(term); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", term, err, want)
		}
	}
}

func TestTheFirstStepsLeadOnToTheirEnd(t *testing.T) {
	steps := FirstSteps()
	var ids []string
	for step, more := steps[0], true; more; step, more = Next(steps, step.ID) {
		ids = append(ids, step.ID)
	}
	if !slices.Equal(ids, firstSteps) {
		t.Errorf("the steps are %q", ids)
	}
}
