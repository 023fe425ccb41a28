// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	browsing "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (b *tab) upload(text string) {
	b.t.Helper()
	file := filepath.Join(b.t.TempDir(), "game.pgn")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		b.t.Fatal(err)
	}
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{file}))
}

func (b *tab) paste(text string) {
	b.t.Helper()
	b.choose("text", text)
	b.click(".source button", "Load")
}

func TestBrowserAnalysesUntilTheTabCloses(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#analyse")
	b.move("e2e4")
	b.typeMove("c5")
	b.sees(".title", "Sicilian")
	b.press(kb.ArrowLeft)
	b.move("e7e5")
	b.sees(".variation .move[aria-current]", "e5")
	b.do(chromedp.Reload())
	b.sees(".variation .move[aria-current]", "e5")

	b.paste("6k1/R4ppp/8/8/8/8/5PPP/6K1 w - - 0 1")
	b.sees(".score", "#1")
	b.sees(".arrow.best[data-arrow=a7a8]")
	b.sees(".gauge[aria-valuenow='100']")
	x, y := b.centre("[data-principle=material]")
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	b.sees(square("a7") + ".lit")
	b.click(".line", "Ra8#")
	b.sees(".title", "White wins by checkmate")

	b.failedRequests.Store(true)
	b.paste("1. e4 e5 2. Ke3")
	b.sees("#toast", "Ke3")
	b.seesPieces("Ra8")

	b.click("[data-action=reset]")
	b.seesPieces("Ra1")
	b.sees(".line .worth")
	if running := s.runningAnalyses(); running == 0 {
		t.Fatal("no analysis is running")
	}
	b.close()
	eventually(t, "the analysis stops", func() bool { return s.runningAnalyses() == 0 })
}

func TestBrowserReviewsAnUploadedFile(t *testing.T) {
	b := openTab(t, newSite(t).root+"#review")
	b.upload(scholarsMate)
	b.sees(".move[data-verdict=blunder]", "Nf6??")
	b.click(".graph circle:last-of-type")
	b.sees(".status", "Nf6 is a blunder")
	b.sees(".arrow.threat[data-arrow=h5f7]")
	b.sees(".square.lit")
	b.sees(square("f6")+" .badge", "??")

	b.click(".status button", "Try again")
	b.seesPieces("ng8")
	b.seesNo(".arrow")
	b.move("a7a6")
	b.sees(".status", "not it either")
	b.click(".status button", "Try again")
	b.move("g7g6")
	b.sees(".status", "Well found")

	folder := t.TempDir()
	saving := browsing.SetDownloadBehaviorParams{Behavior: browsing.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder}
	if _, err := chromedp.CallBrowser(b.ctx, browsing.SetDownloadBehavior, saving); err != nil {
		t.Fatal(err)
	}
	b.click("[data-action=download]")
	eventually(t, "the annotated game is saved", func() bool {
		saved, _ := os.ReadFile(filepath.Join(folder, "precept-review.pgn"))
		return strings.Contains(string(saved), "Blunder.")
	})

	b.do(chromedp.Reload())
	b.click(".errors .error", "Nf6??")
	b.click(".status button", "Better line")
	b.sees(".variation .move[aria-current]")
	b.click("[data-action=analyse]")
	b.sees(".analyse .name", "Anna")
}

func TestBrowserReviewsASavedGameFromThePlayersSide(t *testing.T) {
	s := newSite(t)
	s.start(choices{Side: "black", Level: "600", Start: "usual"}).act("reply").act("move", "a6").act("resign")
	b := openTab(t, s.root+"#games")
	b.click(".past a", "Review")
	b.sees(".review[data-bottom=black] .accuracy", "%")
	b.sees(".move", "a6")
}

func TestBrowserShowsHostileNamesAndCommentsAsText(t *testing.T) {
	const name, comment = `<img src=x onerror=alert(1)>`, `</p><script>document.title='owned'</script>`
	game := `[White "` + name + `"]` + "\n\n1. e4 {" + comment + "} (1. d4 {" + comment + "}) *\n\n"
	b := openTab(t, newSite(t).root+"#analyse")
	for _, view := range []string{"Analyse", "Review"} {
		b.click("nav a", view)
		b.sees("main > ." + strings.ToLower(view))
		// This is how a dropped file arrives.
		evaluate[bool](b, `((dataTransfer) => {
			dataTransfer.items.add(new File([%s], "games.pgn"));
			return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
		})(new DataTransfer())`, game+game)
		b.sees(".name", name)
		b.sees(".aside > .comment", comment)
		b.sees(".variation .comment", comment)
		b.sees("[name=game] option", name)
		b.seesNo("main img, main script")
	}
}
