// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"testing"

	"github.com/chromedp/chromedp"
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

	b.click("nav a", "Insights")
	b.click(".advice button", "Train this")
	b.until(`location.hash.startsWith("#train")`)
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
