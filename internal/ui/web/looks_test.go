// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// axeScript is installed by .ci/web.
const axeScript = "node_modules/axe-core/axe.min.js"

func (b *tab) desktop() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(1280, 800))
}

// phone gives the tab a touch screen of that size.
func (b *tab) phone(width, height int64) {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (b *tab) tap(selector string, text ...string) {
	b.t.Helper()
	b.do(chromedp.TapXY(b.centre(selector, text...)))
}

// slide drags a piece with a finger, which rests before it lifts: the browser would take
// anything quicker for a fling, and the next tap for a wish to stop it.
func (b *tab) slide(squares string) {
	b.t.Helper()
	fromX, fromY := b.centre(square(squares[:2]) + ".movable")
	toX, toY := b.centre(square(squares[2:]))
	ago := func(seconds float64) input.TimeSinceEpoch {
		return input.TimeSinceEpoch(float64(time.Now().UnixMilli())/1000 - seconds)
	}
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{{X: fromX, Y: fromY}}, Timestamp: ago(0.4)},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: toX, Y: toY}}, Timestamp: ago(0.3)},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, touch); err != nil {
			b.t.Fatal(err)
		}
	}
}

// inView waits until each element is on the screen, with nothing clipping or covering its top or bottom.
func (b *tab) inView(selectors ...string) {
	b.t.Helper()
	for _, selector := range selectors {
		b.until(`((e) => {
			const box = e?.getBoundingClientRect();
			return box && [box.top + 2, box.bottom - 2].every((y) => e.contains(document.elementFromPoint(box.x + box.width / 2, y)));
		})(document.querySelector(%s))`, selector)
	}
}

// checkLooks checks the view as it stands, on a desktop and a phone and in both themes: axe-core finds
// no fault, and nothing is wider than the screen. It leaves the tab at desktop size.
// If PRECEPT_SHOTS names a folder, a picture of each is saved there under the given name.
func (b *tab) checkLooks(name string) {
	b.t.Helper()
	axe, err := os.ReadFile(axeScript)
	switch {
	case err == nil:
		evaluate[bool](b, `Boolean(window.axe) || ((0, eval)(%s), true)`, string(axe))
	case os.Getenv("CI") == "true":
		b.t.Fatal(err)
	default:
		b.t.Log("SKIPPED the accessibility check: run .ci/web to install axe-core")
	}
	defer b.desktop()
	// Each size and each theme is checked once. The pictures show all four pairs.
	for i, theme := range []string{"light", "dark", "dark", "light"} {
		folder, size := os.Getenv("PRECEPT_SHOTS"), []string{"desktop", "phone"}[i%2]
		if i >= 2 && folder == "" {
			break
		}
		if size == "phone" {
			b.phone(390, 664)
		} else {
			b.desktop()
		}
		evaluate[string](b, `scrollTo(0, 0), document.documentElement.dataset.theme = %s`, theme)
		if width := evaluate[int](b, `document.documentElement.scrollWidth`); size == "phone" && width > 390 {
			b.t.Errorf("%s is %d pixels wide on a phone", name, width)
		}
		if folder != "" {
			b.photograph(filepath.Join(folder, fmt.Sprintf("%s-%s-%s.png", name, size, theme)))
		}
		if axe != nil && i < 2 {
			for _, fault := range evaluate[[]string](b, axeFaults) {
				b.t.Errorf("%s, %s, %s: %s", name, size, theme, fault)
			}
		}
	}
}

const axeFaults = `axe.run({resultTypes: ["violations"], preload: false}).then(({violations}) =>
	violations.flatMap(({id, nodes}) => nodes.slice(0, 3).map((node) => [id, node.target, node.failureSummary].join(": "))))`

// snap saves a picture at the present size, if PRECEPT_SHOTS names a folder.
func (b *tab) snap(name string) {
	b.t.Helper()
	if folder := os.Getenv("PRECEPT_SHOTS"); folder != "" {
		b.photograph(filepath.Join(folder, fmt.Sprintf("%s-%d.png", name, evaluate[int](b, `innerWidth`))))
	}
}

func (b *tab) photograph(file string) {
	b.t.Helper()
	picture, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(file, picture, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
