// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"precept/board"
	"precept/internal/teach/lessons"
	"precept/internal/teach/puzzles"
)

func TestBrowserLeadsANewcomerToAFirstGame(t *testing.T) {
	b := openTab(t, newSite(t).root+"#learn")
	b.sees(".syllabus", "Endings")
	b.checkLooks("syllabus")
	b.click("a", "Start here")
	steps := lessons.FirstSteps()
	for i, lesson := range steps {
		b.sees(".lesson .title", lesson.Title)
		b.click("button", "Try the exercise")
		b.sees(".status", lesson.Exercise.Task)
		for ply := 0; ply < len(lesson.Exercise.Solution); ply += 2 {
			move := lesson.Exercise.Solution[ply]
			if b.move(lesson.Exercise.Position.UCI(move)); move.Promotion() != board.NoPieceType {
				b.click(".promotion [aria-label=" + move.Promotion().String() + " i]")
			}
		}
		b.sees(".status", "Solved")
		b.until(`document.querySelectorAll(".lesson-course .tick[role=img]").length === %s`, i+1)
		if i+1 < len(steps) {
			b.click("button", "Next lesson")
		}
	}
	b.click("button", "Play your first game")
	b.sees(".play .player", "600")
	b.move("e2e4")
	b.awaitTurn(2)

	b.click(".masthead a", "Learn")
	b.sees(".syllabus-start", "15 of 15 done")
}

func TestBrowserGivesALessonOnALiveBoard(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#learn/fork")
	b.sees(square("a8") + ".lit")
	b.sees(square("e8") + ".movable")
	b.checkLooks("lesson")
	b.click(".desk-line button", "Nxa8")
	b.seesPieces("Na8", "kd7")
	b.click(".desk-line button", "Start")
	b.move("e8d8")
	b.typeMove("Nxa8")
	b.seesPieces("Na8", "kd8")
	b.click("button", "Reset the board")
	b.seesPieces("Nc7", "ke8")

	b.phone(360, 560)
	b.tap("button", "Try the exercise")
	b.tap(square("d5") + ".movable")
	b.tap(square("f6") + ".target")
	b.sees(".status", "Qxf6")
	b.inView(".lesson .board", ".status .buttons")
	b.checkLooks("exercise")
	b.click("button", "Try again")
	b.click("button", "Hint")
	b.sees(".status", "A hint")
	b.drag("d5e7")
	b.sees(".status", "Black answers Kf8")
	b.typeMove("Nxc6")
	b.sees(".status", "no time to save the queen")
	fork, _ := lessons.For("fork")
	if got := s.progress(puzzles.ExerciseOf(fork)); got != [2]int{1, 1} {
		t.Errorf("the record has %v tries and lapses", got)
	}
	b.click("button", "Next lesson")
	b.sees(".lesson .title", "Pin")
}

func TestBrowserSpeaksPlainlyInTheFirstLessonsAndTicksOnlyWhatIsSolved(t *testing.T) {
	b := openTab(t, newSite(t).root+"#learn/first/knight")
	plain := func(title string) {
		t.Helper()
		b.sees(".status h3", title)
		if text := b.text(".status") + b.text(".desk-line"); notation.MatchString(text) {
			t.Errorf("a newcomer is told: %s", text)
		}
	}
	knight, _ := lessons.For("knight")
	start, solution := knight.Exercise.Position, knight.Exercise.Solution[0]
	b.click("button", "Try the exercise")
	b.sees(".status", knight.Exercise.Task)
	slips := slices.DeleteFunc(start.LegalMoves(), func(move board.Move) bool { return move == solution })
	b.move(start.UCI(slips[0]))
	plain("That is not it")
	b.click("button", "Show me")
	plain("The solution is the knight from")
	b.seesNo(".tick[role=img]")
	b.do(chromedp.Reload())
	b.click("button", "Try the exercise")
	b.sees(".status", knight.Exercise.Task)
	b.seesNo(".tick[role=img]")
	b.move(start.UCI(solution))
	plain("Solved")
	b.sees("[aria-current] .tick[role=img]")
}

func TestBrowserKeepsAPuzzleThroughAReloadAndSaysWhenAFailedOneReturns(t *testing.T) {
	s := newSite(t)
	s.addPuzzle(ownPuzzle)
	b := openTab(t, s.root+"#train")
	b.click("button", "Hint")
	b.sees(".status", ownPuzzle.Hint)
	b.do(chromedp.Reload())
	b.sees(".status", ownPuzzle.Hint)
	b.click("button", "Hint")
	b.sees(".status", "Move your knight")
	b.move("d5e3")
	b.sees(".status", "It comes back in 10 minutes")
	b.sees("[data-count=missed]", "1")
	b.click(square("e3")) // which takes the move back
	b.seesPieces("Nd5")
	b.do(chromedp.Reload())
	b.sees(".train .movable")
	b.click("button", "Skip")
	b.sees(".status", "another try at 1\u00a0missed puzzle")
	if got := s.progress(ownPuzzle); got != [2]int{1, 1} {
		t.Errorf("the record has %v tries and lapses", got)
	}
}

func TestBrowserFindsALessonByAnyName(t *testing.T) {
	b := openTab(t, newSite(t).root+"#learn/Building%20a%20bridge")
	b.sees(".lesson .title", "The Lucena position")
	b.sees(`a[href="#play/practice:lucena"]`)
	b.failedRequests.Store(true)
	evaluate[string](b, `location.hash = "#learn/frok"`)
	b.sees("#toast", "The nearest: rook, fork")
	b.sees(".syllabus:not([hidden])", "Tactics")
}

func TestBrowserTrainsOnThePlayersOwnPuzzles(t *testing.T) {
	s := newSite(t)
	s.addPuzzle(ownPuzzle)
	b := openTab(t, s.root+"#train")
	b.sees(".train .title", "<b>Rival</b>")
	b.sees(square("a6") + ".last")
	b.sees("[data-count=new]", "1")
	b.checkLooks("train")
	b.click("button", "Skip")
	b.click("button", "The skipped ones")
	b.move("d5c7")
	b.sees(".status", "Black answers Kd7")

	// The puzzle waits while the player is elsewhere.
	b.click(".masthead a", "Learn")
	b.click(".masthead a", "Train")
	b.move("c7a8")
	b.sees(".status", "It comes back in 3 days")
	b.sees(`.status a[href="#learn/fork"]`)
	b.sees("[data-count=new]", "0")
	if got := s.progress(ownPuzzle); got != [2]int{1, 0} {
		t.Errorf("the record has %v tries and lapses", got)
	}
	b.click("button", "Next puzzle")
	b.sees(".status", "The next puzzle is due in 3 days")
	b.checkLooks("train-done")
}

func TestBrowserTrainsOnExercisesUntilAGameGivesAPuzzle(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#train/skewer")
	b.sees(".train-note", "the lessons’ exercises")
	b.click("button", "Show me")
	b.sees(".status", "The solution is Rh5+")
	b.sees(".status", "It comes back in 10 minutes")

	s.saveGameWithAMissedMate()
	b.click(".train-themes a", "All themes")
	b.sees(".train .title", "Your game")
	b.sees(".status", "mate in 2")
}
