// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"precept/internal/player/play"
)

func (b *tab) seat(s *site) seat {
	b.t.Helper()
	game := seat{site: s}
	game.ID = play.ID(evaluate[string](b, `document.querySelector(".play").dataset.game`))
	return game.act("look")
}

func TestBrowserClockAgreesWithTheServers(t *testing.T) {
	store, pass := stillStore(t)
	s := startSite(t, "127.0.0.1:0", store, nil)
	b := openTab(t, s.root)
	b.click("[name=side][value=black]")
	b.newGame("clock", "10+0")
	b.awaitTurn(1)
	// The server's time stands still but for this, so the face shows it only if it follows the server.
	spend := func(face string) {
		t.Helper()
		b.sees("[data-side=black] .clock.running")
		pass(59500 * time.Millisecond)
		b.sees("[data-side=black] .clock.running", face)
	}
	spend("9:00")

	b.do(chromedp.Reload())
	spend("8:00")

	game := b.seat(s)
	second := openTab(t, s.root+"#play/"+string(game.ID))
	second.sees(".clock.running")
	second.close()
	game.awaitWatchers(1)
	spend("7:01")

	b.failedRequests.Store(true)
	s.stop()
	b.seesNo(".clock.running")
	pass(time.Hour)
	game.site = s.restart()
	spend("6:01")

	b.click("nav a", "Games")
	game.awaitWatchers(0)
	pass(time.Hour)
	b.click("nav a", "Play")
	spend("5:02")
	pass(time.Hour)
	b.sees(".status", "on time")
}
