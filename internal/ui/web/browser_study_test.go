// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const current = ".move[aria-current]"

func TestBrowserReviewsAnUploadedFile(t *testing.T) {
	b := openTab(t, newSite(t).root+"#review")
	b.sees(".status", "Which game?")
	b.upload(scholarsMate)
	b.sees(".move[data-verdict=blunder]", "Nf6??")
	b.sees(".story", "Nf6")
	b.click(".graph circle:last-of-type")
	b.sees(".status", "Nf6 is a blunder")
	b.sees(".arrow.threat[data-arrow=h5f7]")
	b.sees(".square.lit")
	b.sees(square("f6")+" .badge", "??")
	b.sees(".status a[href='#learn/allows-mate']")
	b.sees(".errors a[href='#learn/allows-mate']")
	b.checkLooks("review")

	b.click(".status button", "Try again")
	b.seesPieces("ng8")
	b.seesNo(".arrow")
	b.do(chromedp.Reload())
	b.sees(".status", "Find a better move")
	b.move("a7a6")
	b.sees(".status", "not it either")
	b.click(".status button", "Try again")
	b.move("g7g6")
	b.sees(".status", "Well found")
	b.downloads("Blunder.", "Best by test.", "(3... a6 $4)", "(3... g6")

	b.click(".errors .error", "Nf6??")
	b.click(".status button", "Show the answer")
	b.sees(".status", "Better was")
	b.sees(".arrow.best")
	b.click(".status button", "Better line")
	b.sees(".variation " + current)
	b.click("[data-action=copy]")
	b.sees(".analyse .name", "Anna")
	b.sees(".analyse .variation " + current)
}

func TestBrowserGivesTheIdeaOfAMoveAndMarksASacrifice(t *testing.T) {
	b := openTab(t, newSite(t).root+"#review")
	b.upload(`[FEN "r4r1k/pp4pp/7N/3Q4/1q6/8/PP3PPP/6K1 w - - 0 1"] 1. Qg8+ Rxg8 2. Nf7# 1-0`)
	b.click(".move", "Qg8+!!")
	b.sees(".status h3", "Qg8+ is brilliant")
	b.sees(".status p", "mate")
	b.sees(square("g8")+" .badge", "!!")
	b.sees(".standing", "#1")
}

func TestBrowserKeepsTheAnswerFromWhoeverTriesAgain(t *testing.T) {
	b := openTab(t, newSite(t).root+"#review")
	b.upload("1. e4 e5 2. Bc4 Nc6 3. Qh5 {[%cal Gg7g6]} Nf6 {Right is g6.} (3... g6) 4. Qxf7# 1-0")
	noAnswer := func(card string) {
		t.Helper()
		b.sees(".status", card)
		b.seesNo(".arrow.best")
		if text := b.text(".status"); strings.Contains(text, "Better") || strings.Contains(text, "g6") || strings.Contains(text, "Qe7") {
			t.Errorf("the card says %q", text)
		}
	}
	b.click(".errors .error", "Nf6??")
	noAnswer("allows")
	b.click(".status button", "Try again")
	noAnswer("Find a better move")
	if text := b.text("main"); strings.Contains(text, "g6") {
		t.Errorf("the page says %q", text)
	}
	b.move("g8f6")
	noAnswer("the move of the game")
	b.click(".status button", "Show the answer")
	b.sees(".arrow.best")
}

func TestBrowserLeavesAnAuthorsSideLineAsItIs(t *testing.T) {
	b := openTab(t, newSite(t).root+"#review")
	b.upload("1. e4 e5 2. Nf3 (2. Ba6 Nc6) *")
	b.sees(".accuracy", "%")
	b.click(".variation .move", "Ba6")
	b.sees(".status", "Ba6 is a")
	b.downloads("(2. Ba6 Nc6)")
}

func TestBrowserPicksGamesQuickly(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#review")
	long := `[White "Long"] 1. a3 a6 2. h3 h6 ` + strings.Repeat("Nc3 Nc6 Nf3 Nf6 Nb1 Nb8 Ng1 Ng8 ", 25) + "*\n\n"
	b.upload(long + long + `[White "Short"] 1. e4 *`)
	for _, title := range []string{"2. Long", "3. Short"} {
		b.sees(".status progress[value], .report:not([hidden])")
		b.click(".chapter")
		b.click(".shelf .item", title)
		b.sees(".chapter", "Game "+title[:1])
	}
	b.sees(".report:not([hidden])")
}

func TestBrowserKeepsTheCommentsOfTwoTabs(t *testing.T) {
	s := newSite(t)
	address := s.root + "#review/" + string(call[studyView](s, "POST", toReview, "1. e4 *").ID)
	first := openTab(t, address)
	first.sees(".accuracy", "%")
	second := openTab(t, address)
	second.sees(".accuracy", "%")
	for i, b := range []*tab{first, second} {
		b.click(".move", "e4")
		b.click("[data-action=notes]")
		b.press("Tab ", fmt.Sprint(i+1), kb.Enter, "goes on.", kb.Escape)
		b.downloads("Tab 1 goes on.")
	}
	const both = "Tab 1\ngoes on.\n\nTab 2\ngoes on."
	second.until(`document.querySelector(".comment")?.innerText === %s`, both)
	first.do(chromedp.Reload())
	first.until(`document.querySelector(".comment")?.innerText === %s`, both)
}

func TestBrowserReportsFilesThatItLeavesAlone(t *testing.T) {
	s := newSite(t)
	var ids []string
	for i, name := range []string{"study.json", "review-1.json"} {
		ids = append(ids, string(call[studyView](s, "POST", toReview, []string{"1. e4 *", "1. d4 *"}[i]).ID))
		if err := os.WriteFile(filepath.Join(s.studies.Folder, ids[i], name), []byte(`{"version":2}`), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	b := openTab(t, s.root+"#review/"+ids[1])
	b.sees("#toast", "review-1.json is from a later Precept")
	b.sees(".accuracy", "%")
	b.click("[data-action=earlier]")
	b.sees(".shelf .warning", "study.json is from a later Precept")
}

func TestBrowserKeepsAReviewOfManyGames(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#review")
	b.upload(`[White "Cleo"] 1. d4 d5 *` + "\n\n" + `[White "Dan"] 1. e4 e5 1-0` + "\n\n" + `[White "Eve"] 1. c4 *`)
	b.click(".chapter", "Game 1 of 3")
	b.click(".shelf .item", "Dan")
	b.sees(".name", "Dan")
	b.sees(".status", "error")
	b.press(kb.ArrowRight)
	b.sees(current, "e4")
	b.sees(".chapter", "Game 2 of 3")

	b.move("c7c5")
	b.sees(".variation "+current, "c5")
	b.click(".move", "e5")
	b.move("g1f3") // beyond the end of the game
	b.press("f")
	asItWas := func() {
		t.Helper()
		b.sees(".variation "+current, "Nf3")
		b.sees(".variation .move", "c5")
		b.sees(".review[data-bottom=black] .chapter", "Game 2 of 3")
		b.sees(".accuracy", "%")
	}
	asItWas()
	b.do(chromedp.Reload())
	asItWas()
	b.downloads("Cleo", "Eve", "(1... c5)", "(1... e5 2. Nf3) 1-0")

	// On another port, the browser remembers nothing.
	b.close()
	s.stop()
	b = openTab(t, startSite(t, "127.0.0.1:0", s.store, nil).root+"#review")
	asItWas()
}

func TestBrowserSavesAMoveMadeWhileTheServerWasAway(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.root+"#analyse")
	b.click("[name=engine]")
	b.click(square("e2") + ".movable")
	b.sees(square("e4") + ".target")
	b.failedRequests.Store(true)
	s.stop()
	b.click(square("e4"))
	b.sees("#outage", "not answering")
	s.restart()
	b.do(chromedp.Reload())
	b.sees(current, "e4")
}

func TestBrowserOpenedByPreceptOutlastsARestart(t *testing.T) {
	s := newSite(t)
	b := openTab(t, s.TicketURL()+"#review")
	b.sees(".status", "Which game?")
	b.until(`location.href === %s`, s.URL()+"#review")
	b.failedRequests.Store(true)
	s.stop()
	s.restart()
	b.paste("1. e4 *")
	b.sees(".accuracy", "%")
}

func TestBrowserReplacesAnAnalysisOnlyWithAWayBack(t *testing.T) {
	b := openTab(t, newSite(t).root+"#analyse")
	b.failedRequests.Store(true)
	b.click("[name=engine]")
	b.move("e2e4")
	b.typeMove("c5")
	b.sees(current, "c5")
	b.press(kb.ArrowLeft)
	b.move("e7e5")
	b.downloads("1. e4 c5 (1... e5) *")

	b.drop("[Name \"x\"]\n")
	b.sees("#toast", "no game or position")
	b.paste("a4 paper is on the shelf")
	b.sees("#toast", "paper")
	b.paste("rnbqkbnr/ppppxppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
	b.sees("#toast", "'x' on rank 7 is not a piece")
	b.sees(".variation "+current, "e5")

	b.paste("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1")
	b.seesPieces("a1")
	b.click("#toast button", "Go back")
	b.sees(".variation "+current, "e5")

	b.click("[data-action=reset]")
	b.seesPieces("Pe2")
	b.do(chromedp.Reload())
	b.click("[data-action=earlier]")
	b.sees(".shelf .item", "Ke1 Pe2 against Ke8")
	b.checkLooks("earlier")
	b.click(".shelf li:last-child .quiet", "Delete")
	b.click(".shelf .plain", "Delete for good")
	b.until(`document.querySelectorAll(".shelf li").length === 2`)
	b.click(".shelf .item", "Sicilian")
	b.sees(".variation "+current, "e5")
}

const lichessStudy = `[Event "Openings: The centre"]
[Site "https://lichess.org/study/aaaaaaaa/bbbbbbbb"]

1. e4! $14 {Space. [%csl Rd5] [%cal Gg1f3,Bd2d4]} ({Just as good is} 1. d4 {closed.}) 1... e5 *

[Event "Openings: The flank"]
[ChapterName "On the flank"]

1. c4 *
`

func TestBrowserShowsAndEditsAnnotations(t *testing.T) {
	b := openTab(t, newSite(t).root+"#analyse")
	b.click("[name=engine]")
	b.upload(lichessStudy)
	b.click(".chapter", "The centre")
	b.sees(".shelf .item", "2. On the flank")
	b.press(kb.Escape)
	b.click(".move", "e4! +=")
	b.sees(".arrow.best[data-arrow=g1f3]")
	b.sees(".arrow.blue[data-arrow=d2d4]")
	b.sees(".ring.threat[data-ring=d5]")
	b.sees(".variation > .comment:first-child", "Just as good is")
	b.sees(".variation > .move + .comment", "closed.")

	b.sketch("b8c6")
	b.click("[data-action=notes]")
	b.press(kb.End, " Mine, for me.")
	b.click(".marks button", "!?")
	b.checkLooks("notes")
	b.press(kb.Escape)
	b.do(chromedp.Reload())
	b.sees(current, "e4!? +=")
	b.sees(".arrow.sketch[data-arrow=b8c6]")
	b.sees(".comment", "Space. Mine, for me.")

	b.click(".move", "d4")
	b.click("[data-action=notes]")
	b.click("[data-action=remove]")
	b.seesNo(".variation")
	b.click("#toast button", "Put it back")
	b.downloads("1. e4 $5 $14 {[%csl Rd5] [%cal Gg1f3,Bd2d4,Yb8c6] Space. Mine, for me.} ({Just as good is} 1. d4 {closed.})", "1. c4")
	b.click("[data-action=notes]")
	b.click("[data-action=promote]")
	b.do(chromedp.Reload())
	b.sees(".moves > "+current, "d4")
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
	b := openTab(t, briefSite(t, nil).root+"#games") // so that a view's coming shows that its link has been followed
	for _, view := range []string{"Analyse", "Review"} {
		b.click("nav a", view)
		b.sees("main > ." + strings.ToLower(view))
		b.drop(game + game)
		b.sees(".name", name)
		b.sees(".aside > .comment", comment)
		b.sees(".variation .comment", comment)
		b.sees(".chapter", name)
		b.seesNo("main img, main script")
	}
}
