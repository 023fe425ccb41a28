// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"precept/board"
)

// findBrowser skips the test if there is none, except in CI.
func findBrowser(t *testing.T) string {
	t.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome"}
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	if os.Getenv("CI") == "true" {
		t.Fatalf("the browser tests need one of %q", names)
	}
	t.Skip("SKIPPED the browser tests: install Chromium, or set CHROMIUM to its path")
	return ""
}

// The Makefile runs this by itself, to show the reason for a skip.
func TestABrowserIsInstalled(t *testing.T) {
	if _, err := os.Stat(findBrowser(t)); err != nil {
		t.Error(err)
	}
}

// One browser serves all the tests. Each has a port of its own, and so its own storage.
var browser struct {
	start sync.Once
	ctx   context.Context
	err   error
	close func()
}

func TestMain(m *testing.M) {
	m.Run()
	if browser.close != nil {
		browser.close()
	}
}

func startBrowser(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.StartTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, closeAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	browser.ctx, browser.err = ctx, chromedp.Do(ctx)
	browser.close = func() {
		closeBrowser()
		closeAllocator()
	}
}

// A tab is the page in the browser, used as a person would. Anything in its console fails the test.
type tab struct {
	t     *testing.T
	ctx   context.Context
	close func()
	// failedRequests allows the browser's own note of a request that was refused or unanswered.
	failedRequests atomic.Bool
}

func openTab(t *testing.T, address string) *tab {
	t.Helper()
	if testing.Short() {
		t.Skip("the browser tests are not short")
	}
	path := findBrowser(t)
	if browser.start.Do(func() { startBrowser(path) }); browser.err != nil {
		t.Fatal(browser.err)
	}
	ctx, cancel := chromedp.NewContext(browser.ctx, chromedp.WithNewWindow(true))
	b := &tab{t: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	var listening sync.WaitGroup
	listening.Go(func() {
		for message, err := range messages {
			if err != nil {
				return
			} else if message.Source != "network" || !b.failedRequests.Load() {
				t.Errorf("the console says: %s", message)
			}
		}
	})
	b.close = sync.OnceFunc(func() {
		cancel()
		listening.Wait()
	})
	t.Cleanup(b.close)
	// Precept answers at once, until a test says otherwise.
	const instant = `localStorage["precept.choices"] ??= '{"instant": "on"}'`
	b.do(chromedp.EmulateViewport(1280, 800))
	if _, err := chromedp.Call(ctx, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: instant}); err != nil {
		t.Fatal(err)
	}
	b.do(chromedp.Navigate(address))
	return b
}

const patience = 60 * time.Second

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// evaluate fills the script's verbs with its arguments, written as JSON.
func evaluate[T any](b *tab, script string, arguments ...any) T {
	b.t.Helper()
	quoted := make([]any, len(arguments))
	for i, argument := range arguments {
		quoted[i] = asJSON(argument)
	}
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf(script, quoted...), chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%.300s: %v", script, err)
	}
	return result
}

// watching tests a condition whenever the page changes, until it holds or the time is up.
const watching = `new Promise((resolve) => {
	const done = new AbortController(), changes = new MutationObserver(test), sizes = new ResizeObserver(test);
	const timer = setTimeout(end, TIME, false);
	function end(held) { done.abort(); changes.disconnect(); sizes.disconnect(); clearTimeout(timer); resolve(held); }
	function test() { if (CONDITION) end(true); }
	changes.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
	sizes.observe(document.documentElement);
	for (const type of ["hashchange", "scroll", "focusin", "input"]) addEventListener(type, test, {capture: true, signal: done.signal});
	test();
})`

func (b *tab) until(script string, arguments ...any) {
	b.t.Helper()
	wait := strings.NewReplacer("CONDITION", script, "TIME", fmt.Sprint((patience * 3 / 4).Milliseconds())).Replace(watching)
	if !evaluate[bool](b, wait, arguments...) {
		b.t.Fatalf("gave up waiting for %s with %q. The page says:\n%s", script, arguments, b.text("body"))
	}
}

const withText = `[...document.querySelectorAll(%s)].find((e) => e.textContent.includes(%s))`

// sees waits for an element that holds the text, if one is given.
func (b *tab) sees(selector string, text ...string) {
	b.t.Helper()
	b.until(withText, selector, strings.Join(text, ""))
}

func (b *tab) seesNo(selector string) {
	b.t.Helper()
	b.until(`!document.querySelector(%s)`, selector)
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, `document.querySelector(%s).innerText`, selector)
}

func (b *tab) centre(selector string, text ...string) (x, y float64) {
	b.t.Helper()
	b.sees(selector, text...)
	point := evaluate[[2]float64](b, `((e) => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(`+withText+`)`, selector, strings.Join(text, ""))
	return point[0], point[1]
}

func (b *tab) click(selector string, text ...string) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(b.centre(selector, text...)))
}

func (b *tab) choose(name, value string) {
	b.t.Helper()
	evaluate[bool](b, `((e) => {
		e.value = %s;
		return ["input", "change"].every((type) => e.dispatchEvent(new Event(type, {bubbles: true})));
	})(document.querySelector(%s))`, value, "[name="+name+"]")
}

func (b *tab) press(keys ...string) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(strings.Join(keys, "")))
}

func (b *tab) typeMove(text string) {
	b.t.Helper()
	b.click("[name=move]")
	b.press(text, kb.Enter)
}

func square(name string) string { return "[data-square=" + name + "]" }

// move clicks two squares, given as "e2e4".
func (b *tab) move(squares string) {
	b.t.Helper()
	b.click(square(squares[:2]) + ".movable")
	b.click(square(squares[2:4]) + ".target")
}

func (b *tab) drag(squares string) {
	b.t.Helper()
	fromX, fromY := b.centre(square(squares[:2]) + ".movable")
	toX, toY := b.centre(square(squares[2:]))
	b.do(chromedp.DragAndDropXY(fromX, fromY, toX, toY))
}

// sketch draws an arrow with the right button.
func (b *tab) sketch(squares string) {
	b.t.Helper()
	fromX, fromY := b.centre(square(squares[:2]))
	toX, toY := b.centre(square(squares[2:]))
	b.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, fromX, fromY, chromedp.ButtonRight, chromedp.ClickCount(1)),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, toX, toY, chromedp.ButtonRight, chromedp.ClickCount(1)))
}

// seesPieces waits for pieces given as "Kg1", and for empty squares given as "e1".
func (b *tab) seesPieces(pieces ...string) {
	b.t.Helper()
	for _, piece := range pieces {
		letter, name := piece[:len(piece)-2], piece[len(piece)-2:]
		b.until(`(document.querySelector(%s)?.dataset.piece ?? "") === %s`, square(name), letter)
	}
}

// awaitTurn waits until the game has that many moves of both sides and Precept is not thinking.
func (b *tab) awaitTurn(plies int) {
	b.t.Helper()
	b.until(`document.querySelectorAll(".move").length === %s &&
		/Your move|offers a draw|You won|You lost|A draw/.test(document.querySelector(".status")?.textContent)`, plies)
}

func (b *tab) moves() []string {
	b.t.Helper()
	return evaluate[[]string](b, `[...document.querySelectorAll(".move")].map((e) => e.textContent)`)
}

// game replays the move list from the usual start.
func (b *tab) game() *board.Game {
	b.t.Helper()
	game, err := place{Moves: b.moves()}.game()
	if err != nil {
		b.t.Fatal(err)
	}
	return game
}

// newGame fills in the form with names and values, and starts the game.
func (b *tab) newGame(fields ...string) {
	b.t.Helper()
	b.sees(".play[data-game]")
	before := evaluate[string](b, `location.hash`)
	for i := 0; i < len(fields); i += 2 {
		b.choose(fields[i], fields[i+1])
	}
	b.click("button", "Start a new game")
	b.until(`location.hash !== %s`, before)
}
