// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A queen on f8 stalemates, and a rook wins.
const underpromotion = "8/5P1k/5K2/8/8/8/8/8 w - - 0 1"

// open shows the game in a new tab.
func (s seat) open(t *testing.T) *tab {
	t.Helper()
	b := openTab(t, s.site.root+"#play/"+string(s.ID))
	b.awaitTurn(len(s.Moves))
	return b
}

func (b *tab) tapMove(squares string) {
	b.t.Helper()
	b.tap(square(squares[:2]) + ".movable")
	b.tap(square(squares[2:]) + ".target")
}

// readsWhole checks that no part of a card's text is hidden inside the card.
func (b *tab) readsWhole() {
	b.t.Helper()
	if evaluate[bool](b, `[...document.querySelectorAll(".status, .status > p")].some((e) => e.scrollHeight > e.clientHeight + 1)`) {
		b.t.Errorf("the card is cut short: %s", b.text(".status"))
	}
}

func TestBrowserLetsNoTapFallThroughToWhatItUncovers(t *testing.T) {
	b := briefSite(t, nil).start(from(underpromotion)).open(t)
	b.phone(390, 664)
	b.tapMove("f7f8")
	b.sees(".promotion")
	b.do(chromedp.TapXY(b.centre(square("h7")))) // beside the choices
	b.seesNo(".promotion")
	b.seesPieces("Pf7")
	b.tapMove("f7f8")
	b.tap(".promotion [aria-label=Rook]")
	b.seesPieces("Rf8")

	b.tap("nav a", "Analyse")
	b.tap("[data-action=notes]")
	b.sees("dialog[open]")
	b.tap("nav a", "Games") // which is behind the dialog's backdrop
	b.seesNo("dialog[open]")
	b.tapMove("e2e4")
	b.sees(".analyse .move", "e4")
}

func TestBrowserFitsAPhoneHeldEitherWay(t *testing.T) {
	s := newSite(t)
	coached := from("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2")
	coached.Coach = true
	b := s.start(coached).open(t)
	b.phone(844, 340)
	b.tapMove("f1a6")
	b.sees(".status", "Ba6 is a blunder")
	for _, size := range [][2]int64{{844, 340}, {568, 320}, {320, 568}} {
		b.phone(size[0], size[1])
		b.inView(".board", ".status header", ".status .buttons")
		if b.readsWhole(); size[0] > size[1] {
			b.inView(".status > p")
		}
		b.snap("coach")
	}
	if evaluate[bool](b, `((nav) => nav.scrollWidth > nav.clientWidth || nav.offsetHeight > 44)(document.querySelector(".masthead nav"))`) {
		t.Error("the menu does not fit on one line of 320 pixels")
	}

	wordy := ownPuzzle
	wordy.Text = strings.Repeat("The knight attacks the king and the rook at once. ", 8)
	s.addPuzzle(wordy)
	b.tap("nav a", "Train")
	b.tap(".status button", "Show me")
	b.sees(".status", "The solution is")
	for _, size := range [][2]int64{{320, 568}, {844, 340}} {
		b.phone(size[0], size[1])
		b.inView(".board", ".status .buttons")
		b.readsWhole()
		b.snap("solution")
	}
}

// tooltipFacts lists the tooltips that say something which the page does not. A control's may name it.
const tooltipFacts = `[...document.querySelectorAll("main [title]:not(button, a)")].map((e) => e.title)
	.filter((fact) => !document.body.innerText.toLowerCase().includes(fact.toLowerCase()))`

func TestBrowserKeepsNoFactInATooltipAlone(t *testing.T) {
	b := briefSite(t, nil).start(usualChoices).act("move", "e4").act("reply").act("hint").act("resign").open(t)
	b.phone(390, 664)
	reads := func(selector, text string) {
		t.Helper()
		b.sees(selector, text)
		if facts := evaluate[[]string](b, tooltipFacts); len(facts) > 0 {
			t.Errorf("beside %q, only tooltips say %q", text, facts)
		}
	}
	reads(".play .terms", "Unrated: hint used")
	b.tap("nav a", "Games")
	reads(".past", "Precept wins by resignation. Unrated: hint used.")
	b.tap("nav a", "Insights")
	reads(".openings", "0–0–1")
	b.tap("nav a", "Analyse")
	b.tapMove("e2e4")
	b.tap("[data-action=notes]")
	b.tap(".marks button", "±")
	reads(".meanings", "White is better")
	b.tap(".notes [data-action=close]")
	if shown := evaluate[string](b, `getComputedStyle(document.querySelector(".move[aria-current]"), "::after").content`); !strings.Contains(shown, "White is better") {
		t.Errorf("after the move stands %s", shown)
	}
}

func TestBrowserKeepsTheFocusAndObeysEscapeAndArrows(t *testing.T) {
	b := newSite(t).start(from(underpromotion)).open(t)
	b.do(chromedp.Focus(chromedp.CSS("[data-action=resign]")))
	b.press(kb.Enter)
	b.sees(".status", "Resign this game?")
	b.press(kb.Escape)
	b.sees(".status", "Your move")
	b.sees("[data-action=resign]:focus")

	b.do(chromedp.Focus(chromedp.CSS(square("f7"))))
	b.press("f")
	b.sees(".play[data-bottom=black] " + square("f7") + ":focus")
	b.press(" ", kb.ArrowDown, " ")
	b.sees(".promotion [aria-label=Queen]:focus")
	b.press(kb.ArrowUp) // the choices now rise from the bottom of the board
	b.sees(".promotion [aria-label=Knight]:focus")
	b.press(kb.ArrowRight, kb.Enter)
	b.seesPieces("Rf8")

	b.click("nav a", "Train")
	b.sees(".train .movable")
	b.do(chromedp.Focus(chromedp.CSS(".train-themes li:nth-child(2) a")))
	b.press(kb.Enter)
	b.sees(".train-themes li:nth-child(2) a[aria-current]:focus")
}
