// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"precept/internal/teach/coach"
)

func TestBrowserFindsWeaknessesInAnExport(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#insights")
	b.sees(".invitation", "What do you keep getting wrong?")
	b.failedRequests.Store(true)
	b.drop("[Name \"x\"]\n")
	b.sees("#toast", "no game with a move")

	// While another review has the cores, the work waits to be taken up.
	worker := <-s.reviews.idle
	b.drop(carelessGames(6))
	if toast := b.text("#toast"); toast != "" {
		t.Errorf("the complaint about the last file stays: %q", toast)
	}
	b.sees(".overview .warning", "busy")
	b.sees(".work", "0 of 6\u00a0games")
	s.reviews.idle <- worker
	b.click(".work button", "Go on")
	b.sees(".work[hidden]")
	b.sees(".figures", "0–0–6")
	b.sees(".weaknesses a[href='#learn/allows-mate']")
	b.checkLooks("insights")

	// The page's own memory is enough to open the same report again.
	b.do(chromedp.Reload())
	b.click(".weakness", "mate")
	b.sees(".example .card", "Nf6")
	b.sees(".example .arrow.threat[data-arrow=h5f7]")
	b.checkLooks("example")
	b.click(".example button", "What follows")
	b.sees(".example " + square("f7") + "[data-piece=Q]")
	b.click(".example [data-action=review]")
	b.sees(".review[data-bottom=black] .status", "Nf6 is a blunder")
}

// Ben misses a mate in his blitz games as White, and allows one in his rapid games as Black.
func mixedGames() string {
	const missed = "[White \"Ben\"]\n[Black \"Cy %d\"]\n[Date \"2025.01.1%[1]d\"]\n[TimeControl \"300\"]\n\n" +
		"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qe2 %s 5. d3 d6 6. Nf3 Be7 7. O-O O-O 8. h3 Re8 0-1\n\n"
	games := strings.ReplaceAll(carelessGames(4), "[White", "[Date \"2026.03.01\"]\n[TimeControl \"900\"]\n[White")
	for i, last := range []string{"a6", "b6", "h6"} {
		games += fmt.Sprintf(missed, i, last)
	}
	return games
}

func TestBrowserNarrowsInsightsAndSaysWhatEachAccuracyCounts(t *testing.T) {
	b := openTab(t, newSite(t).root+"#insights")
	b.sees(".invitation")
	b.drop(mixedGames())
	b.sees(".figures", "0–0–7")
	b.sees(".counted", "move")
	b.sees(".phases small", "move")
	b.checkLooks("filters")
	for _, step := range [][3]string{
		{"colour", "white", "0–0–3"}, {"speed", "rapid", "None of the games"}, {"colour", "", "0–0–4"}, {"speed", "", "0–0–7"},
		{"until", "2025-01-11", "0–0–2"}, {"since", "2025-01-11", "0–0–1"},
	} {
		b.choose(step[0], step[1])
		b.sees(".overview", step[2])
	}
	b.do(chromedp.Reload())
	b.sees(".figures", "0–0–1")
	b.until(`document.querySelector("[name=since]").value === "2025-01-11"`)
}

func TestBrowserTrainsOnTheExportThroughARestartAndOnOneKindOfWeakness(t *testing.T) {
	s := newSite(t)
	allowed := ownPuzzle
	allowed.Reason, allowed.Kind, allowed.Priority = coach.MissesMate, coach.Allowed, 1000
	s.addPuzzle(allowed)
	b := openTab(t, s.root+"#insights")
	b.sees(".invitation")
	b.drop(mixedGames())
	b.sees(".figures", "0–0–7")

	// The search for puzzles cannot end before the server does.
	s.reviews.patience = time.Hour
	<-s.reviews.idle
	b.click(`.advice a[href="#train/misses-mate:missed"]`, "Train this")
	b.sees(".train .movable")
	b.failedRequests.Store(true)
	s.stop()
	b.sees("#outage", "not answering")
	s.restart()
	b.sees(".train .title", "Cy")
	b.sees(".status", "mate in 1")
}

func TestBrowserStopsInsightsAndGoesOn(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#insights")
	b.sees(".invitation")
	b.drop(carelessGames(2000))
	b.sees(".openings")
	b.click(".work button", "Stop")
	b.sees(".work button", "Go on")
	s.reviews.idle <- <-s.reviews.idle // the work has ended
	b.do(chromedp.Reload())
	b.sees(".work button", "Go on")
	done := evaluate[int](b, `document.querySelector(".work progress").value`)
	if done == 0 {
		t.Error("the games that were reviewed are forgotten")
	}
	b.click(".work button", "Go on")
	b.until(`document.querySelector(".work progress").value > %s`, done)
}
