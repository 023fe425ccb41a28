// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"testing"

	"github.com/chromedp/chromedp"

	"precept/internal/style"
)

func TestBrowserPlaysAStyleAtOddsAndKeepsThemThroughARestart(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root)
	b.awaitTurn(0)
	attacker, _ := style.Find("attacker")
	b.choose("style", attacker.Name)
	b.sees("#style-advice", attacker.Advice)
	b.newGame("level", "900", "clock", "10+0", "theirClock", "3+0", "start", "odds:queen")
	b.sees(".status", "Precept plays without a queen")
	b.checkLooks("odds")
	b.move("e2e4")
	b.awaitTurn(2)
	b.close()
	s.stop()

	b = openTab(t, s.restart().root)
	b.awaitTurn(2)
	b.seesNo("[data-piece=q]")
	b.sees("[data-side=black] .rating", "900 (attacker)")
	b.sees(".terms", "10+0 against 3+0 · Unrated: odds")
	b.sees("[data-side=black] .clock", "2:")
	b.sees("#style-advice", attacker.Advice)
}

func TestBrowserPractisesAnOpeningAndSaysWhenItIsLeft(t *testing.T) {
	b := openTab(t, newSite(t).root)
	b.awaitTurn(0)
	b.sees("#openings option", "Sicilian")
	b.newGame("start", "opening", "opening", "najdorf")
	b.move("e2e4")
	b.awaitTurn(2)
	b.seesPieces("pc5")
	b.move("h2h3")
	b.awaitTurn(4)
	b.sees(".status", "h3 leaves the opening")
	b.sees(".status", "The book move was 2.\u00a0Nf3")

	b.failedRequests.Store(true)
	b.choose("opening", "Xyzzy")
	b.click("button", "Start a new game")
	b.sees("#toast", "Xyzzy")
}

func TestBrowserWaitsForPreceptWithoutHoldingUpThePlayer(t *testing.T) {
	store, _ := stillStore(t)
	s := startSite(t, "127.0.0.1:0", store, nil)
	b := s.start(choices{Side: "white", Level: "600", Clock: "90+0", Start: "position", FEN: "r3k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1"}).open(t)
	// The page's long timers never ring, so a pause lasts until something else ends it.
	evaluate[bool](b, `window.pauses = 0, window.setTimeout = ((real) => (f, time, ...rest) =>
		time > 1000 && time < 30000 ? (document.body.dataset.pauses = ++pauses) : real(f, time, ...rest))(setTimeout), true`)
	b.move("a2a3")
	b.sees("[data-pauses='1'] .status", "Precept is thinking")
	b.click("[data-action=undo]")
	b.awaitTurn(0)
	b.move("b2b3")
	b.sees("[data-pauses='2'] .status", "Precept is thinking")
	b.click("[name=instant]")
	b.awaitTurn(2)
	b.do(chromedp.Reload())
	b.awaitTurn(2)
	b.sees("[name=instant]:checked")
}

func TestBrowserTellsOfPreceptsDrawOfferAndResignation(t *testing.T) {
	s := newSite(t)
	play := func(fen string, moves ...string) *tab {
		chosen := from(fen)
		chosen.Level = "1200"
		game := s.start(chosen)
		for _, move := range moves[:len(moves)-1] {
			game = game.act("move", move).act("reply")
		}
		b := game.open(t)
		b.typeMove(moves[len(moves)-1])
		return b
	}
	b := play("8/8/4k3/p1p1p1p1/P1P1P1P1/4K3/8/8 w - - 4 60", "Ke2", "Kd2", "Kc2")
	b.sees(".status", "Precept offers a draw")
	b.click(".status button", "Accept the draw")
	b.sees(".status", "Draw by agreement")

	b = play("6k1/5ppp/8/8/8/8/1Q3PPP/RR4K1 w - - 0 1", "h3", "Kh2", "Kg1")
	b.sees(".status h3", "You won")
	b.sees(".status", "Precept resigns")
}
