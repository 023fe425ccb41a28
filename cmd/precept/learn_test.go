package main

import (
	"strings"
	"testing"
)

func TestHelpKnowsCommandsAndLessons(t *testing.T) {
	for words, want := range map[string]string{
		"":           "With no arguments it speaks UCI",
		"play":       "--blindfold",
		"fork":       "To try your answer: precept learn fork",
		"En Passant": "Black's pawn has just gone from f7 to f5",
		"lucena":     "Exercise",
		"endings":    "philidor",
		"lessons":    "Habits",
	} {
		if out, err := runRoot(t, "", strings.Fields("help "+words)...); err != nil || !strings.Contains(out, want) {
			t.Errorf("help %s: got %v and\n%s", words, err, out)
		}
	}
}

func TestAnUnknownTopicFailsAndNamesTheNearest(t *testing.T) {
	t.Setenv("PRECEPT_HOME", t.TempDir())
	for words, want := range map[string]string{
		"help zugswang":  "The nearest: zugzwang",
		"learn zugswang": "The nearest: zugzwang",
		"help reveiw":    "The nearest command: review",
		"learn passed":   "passed-pawn, rook-behind-passer",
	} {
		if out, err := runRoot(t, "", strings.Fields(words)...); err == nil || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %v and %q", words, err, out)
		}
	}
}

func TestLearnSetsTheExercise(t *testing.T) {
	t.Setenv("PRECEPT_HOME", t.TempDir())
	if out, err := runRoot(t, "Ne7\nNxc6\n", "learn", "fork"); err != nil || !strings.Contains(out, "Solved") {
		t.Errorf("got %v and\n%s", err, out)
	}
}
