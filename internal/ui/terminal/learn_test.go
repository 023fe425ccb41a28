package terminal

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"precept/internal/player/training"
	"precept/internal/teach/lessons"
	"precept/internal/teach/puzzles"
)

func learn(t *testing.T, store *training.Store, term string, lines ...string) transcript {
	t.Helper()
	var out strings.Builder
	if err := Learn(t.Context(), strings.NewReader(strings.Join(lines, "\n")), &out, store, term); err != nil {
		t.Fatal(err)
	}
	return transcript{t, out.String()}.lacks("\x1b")
}

// solving returns the lines that solve each lesson's exercise and go on, and what each should bring.
func solving(course []lessons.Lesson) (lines, want []string) {
	for _, lesson := range course {
		want = append(want, lesson.Text)
		if e := lesson.Exercise; e != nil {
			for ply := 0; ply < len(e.Solution); ply += 2 {
				lines = append(lines, puzzles.ExerciseOf(lesson).Solution[ply])
			}
			want = append(want, e.Task, "Solved", e.Text)
		}
		lines = append(lines, "")
	}
	return lines, want
}

func TestTheFirstStepsLeadToAGame(t *testing.T) {
	lines, want := solving(lessons.FirstSteps())
	learn(t, &training.Store{Folder: t.TempDir()}, "", append([]string{""}, lines...)...).
		has("Endings", "New to chess?").has(append(want, "precept play --level 600 --coach")...)
}

func TestEveryTopicCanBeSolvedToItsEnd(t *testing.T) {
	store := &training.Store{Folder: t.TempDir()}
	for _, topic := range lessons.Topics() {
		lines, want := solving(topic.Lessons)
		learn(t, store, topic.Name, lines...).has(append(want, "the last of these lessons")...).lacks("comes back")
	}
}

func TestAWrongAnswerIsExplainedAndAnotherLessonCanBeChosen(t *testing.T) {
	learn(t, &training.Store{Folder: t.TempDir()}, "outpost", "Ng5", "h3", "show", "lucina", "help", "learn lucena", "skip", "quit").
		has("Not Ng5.", "h3 can be played, but it is not what is asked", "The solution is 1. Ne5", "Next: An outpost in reach",
			"The nearest: lucena", "Habits", "building a bridge", "precept play --practice lucena", "Next: The Philidor")
}

func TestLessonsGoOnWhenProgressCannotBeSaved(t *testing.T) {
	store := &training.Store{Folder: t.TempDir()}
	os.WriteFile(filepath.Join(store.Folder, "training.json"), []byte("{"), 0o666)
	learn(t, store, "checkmate", "Rb8").has("Solved", "not being saved", "Next:")
}

func TestAnExerciseCanBeSolvedInTheMiddleOfAGame(t *testing.T) {
	run(t, newStore(t), Choices{}, "e4", "help skewer", "learn skewer", "Rh5", "Rxa5", "a3").
		has("Type learn skewer", "Solved", "Back to your game", "1. e4", "2. a3").lacks("unrated")
}

func TestAWrongAnswerDoesNotGiveTheSolutionAway(t *testing.T) {
	learn(t, &training.Store{Folder: t.TempDir()}, "fork", "Nf6").has("xf6", "Try again").lacks("Ne7")
}
