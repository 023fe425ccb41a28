package web

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/eval"
	"precept/internal/player/play"
	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
	"precept/internal/teach/puzzles"
)

// ownPuzzle is as if from one of the player's games.
var ownPuzzle = puzzles.Puzzle{
	FEN: "r3k3/1p3ppp/p7/3N4/8/8/PP3PPP/4K3 w - - 0 1", Solution: []string{"Nc7+", "Kd7", "Nxa8"}, Last: "a7a6",
	Reason: coach.Fork, Kind: coach.Missed, Prompt: "One move is clearly best.", Hint: "Look for a fork.",
	Text: "In the game you played 1. Ne3.", Source: "Your game against <b>Rival</b>",
}

func (s *site) addPuzzle(p puzzles.Puzzle) {
	if _, err := s.training().Add([]puzzles.Puzzle{p}); err != nil {
		s.t.Fatal(err)
	}
}

// progress returns how often a puzzle has been tried and failed, as the terminal would read it.
func (s *site) progress(p puzzles.Puzzle) [2]int {
	deck, err := s.training().Deck()
	if err != nil {
		s.t.Fatal(err)
	}
	card, _ := deck.Card(p.ID())
	return [2]int{card.Tries, card.Lapses}
}

// saveGameWithAMissedMate saves a game in which the player had mate in two, and resigned instead.
func (s *site) saveGameWithAMissedMate() {
	start, _ := board.ParseFEN("6k1/5ppp/8/8/7q/8/5PPP/2R3K1 w - - 0 1")
	game, _ := s.store.New(play.Settings{Start: start, Level: 800})
	slip, _ := start.ParseMove("h3")
	state, err := game.Move(game.State().Revision, slip)
	if err == nil {
		_, err = game.Resign(state.Revision)
	}
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *site) steps(state attemptState, steps ...string) (view attemptView) {
	s.t.Helper()
	for _, step := range steps {
		view = call[attemptView](s, "POST", "page/attempt", asJSON(attemptRequest{state, step}))
		state = view.State
	}
	return view
}

func TestEveryReasonAndPrincipleHasALessonAtItsAddress(t *testing.T) {
	s := newSite(t)
	var ids []string
	for _, reason := range slices.Concat(coach.Tactics(), coach.Habits()) {
		ids = append(ids, string(reason))
	}
	for _, principle := range eval.Principles() {
		ids = append(ids, principle.ID)
	}
	for _, id := range ids {
		if lesson := call[lessonView](s, "GET", "page/lesson?term="+id, ""); lesson.ID != id || lesson.Text == "" {
			t.Errorf("%s leads to %q", id, lesson.ID)
		}
	}
	if status, text := s.fetch("GET", "page/lesson?term=frok", ""); status != http.StatusBadRequest || !strings.Contains(text, "fork") {
		t.Errorf("an unknown lesson gets %d %q", status, text)
	}
}

// notation matches a written move, or its number. A bare square is taught in the first lesson.
var notation = regexp.MustCompile(`\b[KQRBN][a-h]?x?[a-h][1-8]|[a-h]x[a-h][1-8]|\b\d+(\.\.\.|…|\.\s[a-h][1-8])`)

func TestNoSlipIsAnsweredInNotationBeforeThatIsTaught(t *testing.T) {
	s := startSite(t, "127.0.0.1:0", newStore(t), func(s *Server) {
		s.coaches = newPool(1, "", time.Second, func() (*coach.Coach, error) { return coach.New(1000) })
	})
	for _, lesson := range lessons.FirstSteps() {
		if !lessons.BeforeNotation(lesson.ID) {
			continue
		}
		state := attemptState{Puzzle: puzzles.ExerciseOf(lesson).ID(), Recorded: true}
		said := []string{lesson.Caption, lesson.Exercise.Task}
		for _, move := range s.steps(state, "").Legal {
			said = append(said, s.steps(state, move.SAN).Text)
		}
		if i := slices.IndexFunc(said, notation.MatchString); i >= 0 {
			t.Errorf("%s: %s", lesson.ID, said[i])
		}
	}
}

func TestEveryDiagramCanBePlayedOn(t *testing.T) {
	s := newSite(t)
	for _, lesson := range lessons.All() {
		if view := call[lessonView](s, "GET", "page/lesson?term="+lesson.ID, ""); view.Diagram != nil {
			at := place{FEN: view.Diagram.FEN}
			for _, move := range view.Line {
				at.Moves = append(at.Moves, move.SAN)
			}
			call[positionView](s, "POST", "page/position", asJSON(at))
		}
	}
}

func TestAnAttemptIsGradedOnceAndOutlivesARestart(t *testing.T) {
	s := newSite(t)
	s.addPuzzle(ownPuzzle)
	start := attemptState{Puzzle: ownPuzzle.ID()}
	if view := s.steps(start, ""); view.Reason != "" || view.Text != "" || view.Start.To != "a6" || strings.Contains(asJSON(view.Line), "Nc7") {
		t.Errorf("the puzzle is set as %+v", view)
	}
	if view := s.steps(start, "Nd9", "Kd3"); view.Refusal == "" || s.progress(ownPuzzle) != [2]int{} {
		t.Errorf("an illegal move gets %q and counts as %v", view.Refusal, s.progress(ownPuzzle))
	}
	view := s.steps(start, hintStep, hintStep, hintStep, hintStep, "Ne3", "Nb4", "Nc7")
	if view.Result != "right" || len(view.Line) != 2 || len(view.State.Steps) != 3 || s.progress(ownPuzzle) != [2]int{1, 1} {
		t.Errorf("got %s after %q, counted as %v", view.Result, view.State.Steps, s.progress(ownPuzzle))
	}
	s.stop()
	s = s.restart()
	if view = s.steps(view.State, "c7a8"); view.Result != "solved" || view.Reason != coach.Fork || s.progress(ownPuzzle) != [2]int{1, 1} {
		t.Errorf("got %s for %s, counted as %v", view.Result, view.Reason, s.progress(ownPuzzle))
	}

	s.refuses("page/attempt", asJSON(attemptRequest{view.State, "Ke2"}), http.StatusBadRequest, "finished")
	s.refuses("page/attempt", `{"puzzle": "x"}`, http.StatusBadRequest, "no puzzle")
	start.Steps = []string{"Ne3"}
	s.refuses("page/attempt", asJSON(start), http.StatusBadRequest, "not a step")
	start.Steps = make([]string, maxSteps+1)
	s.refuses("page/attempt", asJSON(start), http.StatusRequestEntityTooLarge, "limit")
}

func TestLessonsGoOnWhenTheTrainingRecordIsDamaged(t *testing.T) {
	s := newSite(t)
	if err := os.WriteFile(filepath.Join(s.dataFolder(), "training.json"), []byte("{"), 0o666); err != nil {
		t.Fatal(err)
	}
	call[syllabusView](s, "GET", "page/lessons", "")
	exercise := call[lessonView](s, "GET", "page/lesson?term=checkmate", "").Exercise
	if view := s.steps(attemptState{Puzzle: exercise}, "Rb8"); view.Result != "solved" || !strings.Contains(view.SaveError, "damaged") {
		t.Errorf("got %s and %q", view.Result, view.SaveError)
	}
	s.refuses("page/training", "{}", http.StatusBadRequest, "training.json is damaged")
}

func TestSavedGamesAreSearchedForPuzzlesOnce(t *testing.T) {
	s := newSite(t)
	search := func() int { return call[searchView](s, "POST", "page/training/search", "{}").Added }
	if added := search(); added != 0 || call[deckView](s, "POST", "page/training", "{}").HasOwn {
		t.Errorf("no games gave %d puzzles", added)
	}
	s.saveGameWithAMissedMate()
	if first, second := search(), search(); first != 1 || second != 0 {
		t.Errorf("%d puzzles were added, and then %d", first, second)
	}
	deck := call[deckView](s, "POST", "page/training", `{"theme": "mate"}`)
	if view := s.steps(attemptState{Puzzle: deck.Next}, "Rc8", "Rxd8"); !deck.HasOwn || view.Result != "solved" {
		t.Errorf("got %s in %+v", view.Result, deck)
	}
	s.refuses("page/training", `{"theme": "xyzzy"}`, http.StatusBadRequest, "no theme")
}
