// The browser driver is too large to compile a second time for the race detector.
//go:build !race

package web

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	browsing "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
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
	b.sees(".source")
	b.choose("text", text)
	b.click(".source button", "Load")
}

// drop sends the event with which a dropped file arrives.
func (b *tab) drop(text string) {
	b.t.Helper()
	evaluate[bool](b, `((dataTransfer) => {
		dataTransfer.items.add(new File([%s], "games.pgn"));
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
	})(new DataTransfer())`, text)
}

// downloads presses Download, and looks for each text in the file, however its lines are broken.
func (b *tab) downloads(texts ...string) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	folder := b.t.TempDir()
	saving := browsing.SetDownloadBehaviorParams{Behavior: browsing.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder, EventsEnabled: new(true)}
	if _, err := chromedp.CallBrowser(ctx, browsing.SetDownloadBehavior, saving); err != nil {
		b.t.Fatal(err)
	}
	events := chromedp.BrowserEvents(ctx, browsing.DownloadProgress)
	b.click("[data-action=download]")
	for event, err := range events {
		if err != nil {
			b.t.Fatal(err)
		} else if event.State == browsing.DownloadProgressStateCompleted {
			break
		}
	}
	files, _ := filepath.Glob(filepath.Join(folder, "precept-*.pgn"))
	if len(files) != 1 {
		b.t.Fatalf("the downloads are %q", files)
	}
	saved, _ := os.ReadFile(files[0])
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(string(saved)), " "), text) {
			b.t.Errorf("the download lacks %q:\n%s", text, saved)
		}
	}
}
