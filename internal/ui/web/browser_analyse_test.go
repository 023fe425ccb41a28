// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"os"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"precept/syzygy"
)

// briefSite ends each analysis early, which leaves the processor to the browser.
func briefSite(t *testing.T, tables *syzygy.Tables) *site {
	return startSite(t, "127.0.0.1:0", newStore(t), func(s *Server) { s.analysisTime, s.Tablebases = time.Second, tables })
}

func TestBrowserAnalysesUntilTheTabCloses(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#analyse")
	b.paste("6k1/R4ppp/8/8/8/8/5PPP/6K1 w - - 0 1")
	b.sees(".score", "#1")
	b.sees(".arrow.best[data-arrow=a7a8]")
	b.sees(".gauge[aria-valuenow='100']")
	b.sees(".line .idea", "mate")
	x, y := b.centre("[data-principle=material]")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.sees(square("a7") + ".lit")
	b.sees(".principles a[href='#learn/material']")
	b.click(".line", "Ra8#")
	b.sees(".title", "White wins by checkmate")

	b.click("[data-action=reset]")
	b.seesPieces("Ra1")
	b.sees(".line[aria-disabled=false]")
	if running := s.runningAnalyses(); running == 0 {
		t.Fatal("no analysis is running")
	}
	b.close()
	s.awaitNoAnalysis()
}

func TestBrowserStepsThroughALine(t *testing.T) {
	b := openTab(t, newSite(t).root+"#analyse")
	b.sees(".line .ply:nth-of-type(9):not(:empty)") // the score comes first
	b.inView(".line .ply:nth-of-type(9)")
	b.click(".line .ply:nth-of-type(3)")
	for plies := 2; plies <= 4; plies++ {
		b.until(`document.querySelectorAll(".move").length === %s && document.querySelector(".move:last-child[aria-current]")`, plies)
		b.press(kb.ArrowRight)
	}
	b.do(chromedp.Reload())
	b.until(`document.querySelectorAll(".move").length === 5`)
}

func TestBrowserPutsTheLongestDefenceFirst(t *testing.T) {
	b := openTab(t, newSite(t).root+"#analyse")
	b.paste("6k1/8/5K2/8/8/8/8/1Q6 b - - 0 1")
	b.until(`[...document.querySelectorAll(".line .worth")].map((e) => e.textContent).join() === "#2,#1,"`)
}

func TestBrowserSaysWhyNotThisMoveAndWhatMatters(t *testing.T) {
	b := openTab(t, briefSite(t, nil).root+"#analyse")
	b.paste("r1bq1rk1/pp2bppp/2n1pn2/8/3P4/2NB1N2/PP3PPP/R1BQ1RK1 w - - 0 10")
	b.sees(".plans .point", "isolated")
	b.sees(".plans .structure a[href^='#learn/isolated']")
	b.sees(".plans .plan")
	b.click(".plans .point", "isolated")
	b.sees(square("d4") + ".lit")

	b.drag("d3a6")
	b.sees(".status", "Ba6 is a blunder")
	b.sees(".status a[href^='#learn/']")
	b.sees(".arrow.threat[data-arrow=b7a6]")
	b.sees(".line .idea", "bishop")
	// The reason can be read without scrolling, or five lines of it if it is longer.
	b.until(`((p) => p.clientHeight >= Math.min(p.scrollHeight, 100))(document.querySelector(".status > p"))`)
	b.checkLooks("analyse")
	b.phone(360, 560)
	b.inView(".board", ".steps", ".line")
	b.centre(".principles li:last-child")
	b.inView(".board")
}

func TestBrowserSetsUpAPositionByHand(t *testing.T) {
	b := openTab(t, newSite(t).root+"#analyse")
	b.failedRequests.Store(true)
	b.click("[name=engine]")
	b.sees(".movable")
	b.click("[data-action=setup]")
	b.checkLooks("setup")
	b.click("[data-action=empty]")
	put := func(tool, name string) {
		b.click(".palette [aria-label='" + tool + "']")
		b.click(".setup " + square(name))
	}
	put("White king", "e1")
	put("White rook", "h1")
	put("Black pawn", "a7")
	put("Black queen", "d4")
	b.click(".setup .strong")
	b.sees(".setup .warning", "Black has no king")

	put("Black king", "e8")
	put("Erase", "d4")
	put("Move", "a7")
	b.click(".setup " + square("a5"))
	b.click("[name=castling][value=K]")
	b.click("[name=turn][value=b]")
	b.click(".setup .strong")
	b.seesNo("dialog[open]")
	b.until(`document.querySelector("[name=fen]").value === %s`, "4k3/8/8/p7/8/8/8/4K2R b K - 0 1")
}

func TestBrowserGivesTheTablebasesVerdict(t *testing.T) {
	folder := os.Getenv("PRECEPT_SYZYGY")
	if folder == "" {
		t.Skip("SKIPPED: set PRECEPT_SYZYGY to a folder with the tablebases of three men")
	}
	tables := syzygy.Open(folder, func(err error) { t.Error(err) })
	t.Cleanup(func() { tables.Close() })
	b := openTab(t, briefSite(t, tables).root+"#analyse")
	b.paste("4k3/8/8/4K3/4P3/8/8/8 w - - 0 1")
	b.sees(".known", "win for White")
	b.move("e5d4")
	b.sees(".known", "draw")
	b.sees(".status", "throws away the win")
}
