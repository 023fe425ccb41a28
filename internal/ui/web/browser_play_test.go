// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"precept/board"
	"precept/search"
)

func TestBrowserPlaysAGameToCheckmate(t *testing.T) {
	b := openTab(t, newSite(t).root)
	b.newGame("level", "600")
	engine, err := search.New()
	if err != nil {
		t.Fatal(err)
	}
	for game := b.game(); game.Outcome().Ending == board.NotOver; game = b.game() {
		move := engine.Search(t.Context(), game, search.Limits{Nodes: 20_000}, nil).Best()
		b.move(game.Position().UCI(move))
		if promotion := move.Promotion(); promotion != board.NoPieceType {
			b.click(".promotion [aria-label=" + promotion.String() + " i]")
		}
		if err := game.Play(move); err != nil {
			t.Fatal(err)
		} else if game.Outcome().Ending == board.NotOver {
			b.awaitTurn(len(game.Moves()) + 1)
		} else {
			b.awaitTurn(len(game.Moves()))
		}
	}
	b.sees(".status", "You win by checkmate. Your rating is now 1001")
	b.sees(".square.check[data-piece=k]")
	b.inView(".move[aria-current]")
	b.phone(360, 560)
	b.inView(".board", ".status .buttons", ".move[aria-current]")
	b.checkLooks("result")
	b.click("nav a", "Games")
	b.sees(".past .result", "Won")
	b.sees(".chart circle")
	b.checkLooks("games")
}

func TestBrowserCastlesTakesEnPassantAndUnderpromotes(t *testing.T) {
	b := openTab(t, newSite(t).root)
	// Black's king has too far to go to spoil any of it.
	b.newGame("start", "position", "fen", "7k/1P6/8/3pP3/8/8/8/R3K3 w Q d6 0 1")
	b.drag("e5d6")
	b.seesPieces("Pd6", "d5", "e5")
	b.awaitTurn(2)
	b.move("e1c1")
	b.seesPieces("Kc1", "Rd1", "a1", "e1")
	b.awaitTurn(4)

	b.drag("b7b8")
	b.sees(".promotion")
	b.press(kb.Escape)
	b.seesNo(".promotion")
	b.seesPieces("Pb7", "b8")
	b.move("b7b8")
	b.click(".promotion [aria-label=Knight]")
	b.seesPieces("Nb8", "b7")
	b.awaitTurn(6)
	if moves := b.moves(); moves[0] != "exd6" || moves[2] != "O-O-O" || moves[4] != "b8=N" {
		t.Errorf("the moves are %q", moves)
	}
}

func TestBrowserKeepsTheGameThroughReloadAndRestart(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root)
	b.newGame("clock", "10+0")
	b.move("e2e4")
	b.awaitTurn(2)
	before := b.moves()
	b.do(chromedp.Reload())
	b.awaitTurn(2)
	b.sees(".player[data-side=white] .clock.running", "9:")
	b.sees(".play .movable")

	b.failedRequests.Store(true)
	s.stop()
	b.move("a2a3")
	b.sees("#outage", "not answering")
	b.seesPieces("Pa2", "a3", "Pe4")
	s = s.restart()
	b.sees("#outage:empty")
	b.sees(".clock.running")
	b.move("h2h3")
	b.awaitTurn(4)

	b.close()
	b = openTab(t, s.root)
	b.awaitTurn(4)
	if after := b.moves(); !slices.Equal(after[:3], append(before, "h3")) {
		t.Errorf("the game was %q, and is now %q", before, after)
	}
}

func TestBrowserKeepsAPracticeEndingThroughRestartAndPlaysItAgain(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#play/practice:rook")
	b.sees(".title", "Mate with the rook")
	b.sees("[data-side=white] .lead", "5 up in material")
	b.sees("[data-side=white] .lead .piece")
	before := b.seat(s)
	b.close()
	s.stop()
	s = s.restart()
	b = openTab(t, s.root)
	b.awaitTurn(0)
	if after := b.seat(s); after.Start.FEN != before.Start.FEN || after.Title != before.Title {
		t.Fatalf("the game is now %+v", after.gameSummary)
	}
	playAgain := func() {
		t.Helper()
		b.resign()
		b.do(chromedp.Reload())
		b.click(".status button", "Play again")
		b.sees(".status", "Your move")
	}
	playAgain()
	b.sees(".title", "Mate with the rook")
	b.newGame("level", "1750")
	playAgain()
	b.sees("[data-side=black] .rating", "1750")
}

func TestBrowserPlaysOnWhenTheDiskRefusesAndTheServerPrintsTheGame(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root)
	b.move("e2e4")
	b.awaitTurn(2)
	b.sees(".play .warning:empty")

	// A file in the folder's place stops every write, even root's, which permissions would not.
	if err := errors.Join(os.RemoveAll(s.store.Folder), os.WriteFile(s.store.Folder, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	b.move("h2h3")
	b.awaitTurn(4)
	b.sees(".play .warning", "The game is not saved")
	b.do(chromedp.Reload())
	b.awaitTurn(4)
	b.checkLooks("unsaved")
	b.phone(390, 664)
	b.inView(".board", ".play .warning")

	b.failedRequests.Store(true)
	s.stop()
	var printed strings.Builder
	moves := b.moves()
	want := fmt.Sprintf("1. e4 %s 2. h3 %s *", moves[1], moves[3])
	if err := s.WriteUnsaved(&printed); err != nil || !strings.Contains(printed.String(), want) {
		t.Errorf("%v, and %q is not in:\n%s", err, want, &printed)
	}
}

func TestBrowserOpensABoardAfterABadClock(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root)
	b.failedRequests.Store(true)
	b.awaitTurn(0)
	b.choose("clock", "custom")
	b.choose("custom", "a while")
	b.click("button", "Start a new game")
	b.sees("#toast", "not a clock")
	b.do(chromedp.Reload())
	b.awaitTurn(0)
	if clock := evaluate[string](b, `document.querySelector("[name=clock]").value`); clock != "none" {
		t.Errorf("the refused clock was remembered: %q", clock)
	}

	// Release 0.1.0 may have left such a value behind. It matters once there is no game to go on with.
	if err := os.RemoveAll(s.store.Folder); err != nil {
		t.Fatal(err)
	}
	evaluate[bool](b, `!localStorage.setItem("precept.choices", %s), history.replaceState(null, "", "#play/gone"), true`,
		`{"clock":"custom","custom":"a while"}`)
	b.do(chromedp.Reload())
	b.awaitTurn(0)
	b.seesPieces("Ke1")
}

func TestBrowserFollowsAGamePlayedElsewhere(t *testing.T) {
	s := newSite(t)
	elsewhere := s.start(usualChoices)
	b := openTab(t, s.root+"#play/"+string(elsewhere.ID))
	b.awaitTurn(0)
	elsewhere.act("move", "e4").act("reply")
	b.awaitTurn(2)
	b.seesPieces("Pe4")
}

func TestBrowserUndoesOnceForADoubleClickAndKeepsItsQuestion(t *testing.T) {
	s := newSite(t)
	game := s.start(usualChoices).act("move", "a3").act("reply").act("move", "h3").act("reply")
	b := openTab(t, s.root+"#play/"+string(game.ID))
	b.awaitTurn(4)
	x, y := b.centre("[data-action=undo]")
	b.do(chromedp.MouseClickXY(x, y))
	b.awaitTurn(2)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))

	func() {
		s.games.mutex.Lock() // so that the reply comes after the question
		defer s.games.mutex.Unlock()
		b.move("g2g3")
		b.click("[data-action=resign]")
	}()
	b.until(`document.querySelectorAll(".move").length === 4`)
	b.sees(".status", "Resign this game?")
	b.click(".status button", "Play on")
	b.awaitTurn(4)
}

func TestBrowserShowsAMoveBeforeTheServerAnswers(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root)
	b.awaitTurn(0)
	func() {
		s.games.mutex.Lock()
		defer s.games.mutex.Unlock()
		b.move("g1f3")
		b.seesPieces("Nf3", "g1")
		b.drag("h2h3")
		b.sees(square("h3") + ".premove")
	}()
	b.awaitTurn(4)
	b.seesPieces("Ph3")
	b.click("[data-action=undo]")
	b.awaitTurn(2)
	b.click("[data-action=undo]")
	b.awaitTurn(0)
	b.typeMove("a3" + kb.Enter + "b3")
	b.awaitTurn(4)
	b.seesPieces("Pa3", "Pb3")
}

func TestBrowserCoachesHintsAndEndsAGame(t *testing.T) {
	b := openTab(t, newSite(t).root)
	b.awaitTurn(0)
	b.click("[name=coach]")
	b.newGame("start", "position", "fen", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2")
	b.drag("a1a4")
	b.sees("#toast", "illegal")
	b.typeMove("ba6")
	b.sees(".status", "Ba6 is a blunder")
	b.sees(square("a6") + ".lit")
	b.checkLooks("play")
	for _, size := range [][2]int64{{390, 664}, {360, 560}} {
		b.phone(size[0], size[1])
		b.inView(".board", ".status header", ".status .buttons")
	}
	b.desktop()
	b.click(".status button", "Take it back")
	b.awaitTurn(0)

	b.click("[data-action=hint]")
	b.sees(".status button", "Show the move")
	b.seesNo(".arrow")
	b.click(".status button", "Show the move")
	b.sees(".arrow.best")

	b.newGame("start", "usual")
	b.click("[data-action=draw]")
	b.sees("#toast", "declined")
	b.click("[data-action=resign]")
	b.click(".status button", "Resign")
	b.sees(".status", "Precept wins by resignation")
}

func TestBrowserStartsChess960AndPractice(t *testing.T) {
	b := openTab(t, newSite(t).root)
	b.awaitTurn(0)
	b.click("[name=side][value=black]")
	b.newGame("start", "chess960")
	b.awaitTurn(1)
	b.sees(".title", "Chess960")
	b.sees(".row:first-child > :first-child" + square("h1"))

	b.newGame("start", "rook")
	b.sees(".status", "Box the king in")
	b.sees(".movable[data-piece=r]")
}

func TestBrowserWorksByKeyboardAndOnAPhone(t *testing.T) {
	s, token := guardedSite(t)
	b := openTab(t, s.origin+"/?token="+token)
	b.phone(360, 740)
	b.awaitTurn(0)
	b.do(chromedp.Focus(chromedp.CSS("[data-action=theme]")))
	b.press(kb.Enter, kb.Tab, kb.Enter, kb.ArrowUp, kb.ArrowUp, kb.Enter)
	b.sees("html[data-theme=dark], html[data-theme=light]")
	b.awaitTurn(2)
	b.sees(square("e4") + `[aria-label="e4, white pawn"]`)
	b.sees("#spoken", "black: ")

	b.tap(square("a2"))
	b.tap(square("a3"))
	b.awaitTurn(4)
	b.slide("h2h3")
	b.awaitTurn(6)
	for _, view := range []string{"Analyse", "Review", "Insights", "Games", "Play"} {
		b.tap("nav a", view)
		b.sees("main > ." + strings.ToLower(view))
		if width := evaluate[int](b, `document.documentElement.scrollWidth`); width > 360 {
			t.Errorf("%s is %d pixels wide", view, width)
		}
	}
}
