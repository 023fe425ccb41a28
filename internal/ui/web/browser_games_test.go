// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

func (b *tab) resign() {
	b.t.Helper()
	b.click("[data-action=resign]")
	b.click(".status button", "Resign")
	b.sees(".status", "You lost")
}

func TestBrowserRemembersTheLevelAndDrawsTheColoursAgain(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root)
	b.awaitTurn(0)
	b.click("[name=side][value=random]")
	b.newGame("level", "650")
	b.do(chromedp.Reload())
	b.sees(".new-game output", "650")
	b.sees(".status", "Your move")
	first := b.seat(s)
	for range 30 {
		last := b.seat(s).ID
		b.resign()
		b.click(".status button", "Play again")
		b.until(`document.querySelector(".play").dataset.game !== %s`, last)
		if b.sees(".status", "Your move"); b.seat(s).Side != first.Side {
			return
		}
	}
	t.Errorf("the player was %s thirty times running", first.Side)
}

func TestBrowserListsNoEmptyGameAndDeletesOne(t *testing.T) {
	s := newSite(t)
	s.start(usualChoices).act("move", "e4").act("reply").act("resign")
	b := s.start(usualChoices).open(t)
	b.click("[name=side][value=black]")
	for range 3 {
		b.newGame()
		b.awaitTurn(1)
	}
	b.move("h7h6")
	b.awaitTurn(3)
	b.click("nav a", "Games")
	b.sees(".record", "1 lost")
	for _, rest := range []string{"Lost", "will be listed"} {
		b.click(".past button", "Delete")
		b.click(".past button", "Delete for good?")
		b.sees(".past li:only-child", rest)
	}
	b.sees(".figure", "1000")
	if files, err := os.ReadDir(s.store.Folder); err != nil || slices.ContainsFunc(files, func(f os.DirEntry) bool { return filepath.Ext(f.Name()) == ".pgn" }) {
		t.Errorf("the folder still holds %v (%v)", files, err)
	}
	b.failedRequests.Store(true) // Play asks for the game that it last showed
	b.click("nav a", "Play")
	b.awaitTurn(1)
}

func TestBrowserGivesTheResultWithTheBlunderThatEndedAGame(t *testing.T) {
	coached := from(underpromotion)
	coached.Coach = true
	b := newSite(t).start(coached).open(t)
	b.typeMove("f8=Q")
	b.sees(".status", "is a blunder")
	b.do(chromedp.Reload())
	b.sees(".status", "is a blunder")
	b.sees(".status h3", "A draw")
	b.sees(".status", "Draw by stalemate")
	b.sees(".status button", "Play again")
	b.click(square("f6"))
	b.sees("#toast", "This game is over")
	b.click(".status button", "Take it back")
	b.awaitTurn(0)
}

func TestBrowserSaysWhyAnEarlierPositionTakesNoMove(t *testing.T) {
	b := newSite(t).start(usualChoices).act("move", "e4").act("reply").open(t)
	b.click("[data-action=first]")
	b.typeMove("a3")
	b.click("#toast span", "earlier move")
	b.sees("#toast:empty")
	b.click(square("h2"))
	b.click("#toast button", "Back to the game")
	b.move("h2h3")
	b.awaitTurn(4)
	b.seesPieces("Pa2", "Ph3")
}
