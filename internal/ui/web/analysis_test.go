package web

import (
	"encoding/json"
	"io"
	"net/http"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// openAnalysis returns the first report, and leaves the analysis running until the body is closed.
func (s *site) openAnalysis(where place) (analysisView, io.ReadCloser) {
	s.t.Helper()
	response := s.request("POST", "page/analysis", strings.NewReader(asJSON(where)))
	var first analysisView
	if err := json.NewDecoder(response.Body).Decode(&first); err != nil {
		s.t.Fatalf("status %d: %v", response.StatusCode, err)
	}
	return first, response.Body
}

func (s *site) runningAnalyses() int { return maxAnalyses - len(s.analysts.idle) }

// awaitNoAnalysis borrows every engine, each as its search ends.
func (s *site) awaitNoAnalysis() {
	s.t.Helper()
	for range maxAnalyses {
		select {
		case engine := <-s.analysts.idle:
			defer func() { s.analysts.idle <- engine }()
		case <-time.After(longestWait):
			s.t.Fatal("an analysis is still running")
		}
	}
}

func TestAnalysisScoresFromWhitesSide(t *testing.T) {
	first, body := newSite(t).openAnalysis(place{Moves: []string{"f3", "e5", "g4"}})
	defer body.Close()
	if best := first.Lines[0]; len(first.Lines) != analysisLines || best.Score != "#-1" || best.Chances > 1 || best.First.SAN != "Qh4#" {
		t.Errorf("the lines are %+v", first.Lines)
	}
}

func TestOneAnalysisTooManyIsRefused(t *testing.T) {
	s := newSite(t)
	for range maxAnalyses {
		_, body := s.openAnalysis(place{})
		defer body.Close()
	}
	s.refuses("page/analysis", "{}", http.StatusTooManyRequests, "limited to 2")
	if game := s.start(usualChoices).act("move", "e4").act("reply"); len(game.Moves) != 2 {
		t.Errorf("meanwhile a game has %d moves", len(game.Moves))
	}
}

func TestClosedAnalysesLeaveNoGoroutine(t *testing.T) {
	s := newSite(t)
	s.fetch("GET", "", "", "Connection", "close") // by now the server is running
	before := runtime.NumGoroutine()
	for range 60 {
		_, body := s.openAnalysis(place{})
		body.Close()
	}
	s.awaitNoAnalysis()
	// Nothing announces the end of a goroutine, so the last few connections may still be closing.
	if after := runtime.NumGoroutine(); after > before+20 {
		t.Errorf("%d goroutines have become %d", before, after)
	}
}

func TestPositionKnowsRepetitionAndPassing(t *testing.T) {
	s := newSite(t)
	request := positionRequest{place{Moves: strings.Fields("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1")}, "f6-g8"}
	view := call[positionView](s, "POST", "page/position", asJSON(request))
	if view.Frame.SAN != "Ng8" || view.Outcome == nil || !strings.Contains(view.Outcome.Text, "repetition") {
		t.Errorf("after %s the outcome is %+v", view.Frame.SAN, view.Outcome)
	}
	if view := call[positionView](s, "POST", "page/position", `{"moves":["e4","--"]}`); view.Frame.Turn != "white" {
		t.Errorf("after a pass the position is %s", view.Frame.FEN)
	}
}

// BenchmarkMove times a move, saved to disk and answered, with as many analyses running as the name says.
func BenchmarkMove(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(Threads()))
	for running, name := range []string{"no-analysis", "one-analysis", "two-analyses"} {
		b.Run(name, func(b *testing.B) {
			s := newSite(b)
			for range running {
				_, body := s.openAnalysis(place{})
				defer body.Close()
			}
			game := s.start(usualChoices)
			var times []time.Duration
			for b.Loop() {
				began := time.Now()
				game = game.act("move", "e4")
				times = append(times, time.Since(began))
				game = game.act("undo")
			}
			if game.Refusal != "" || s.runningAnalyses() != running {
				b.Fatalf("refusal %q, with %d analyses running", game.Refusal, s.runningAnalyses())
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "slowest-ms")
		})
	}
}

// BenchmarkClosedAnalyses reports the live heap before and after opening and closing 200 analyses.
func BenchmarkClosedAnalyses(b *testing.B) {
	s := newSite(b)
	openAndClose := func(count int) (liveKB float64) {
		for range count {
			_, body := s.openAnalysis(place{})
			body.Close()
		}
		s.awaitNoAnalysis()
		runtime.GC()
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc) / 1024
	}
	before := openAndClose(2 * maxAnalyses) // every engine is made by now
	var after float64
	for b.Loop() {
		after = openAndClose(200)
	}
	b.ReportMetric(before, "heap-KB-before")
	b.ReportMetric(after, "heap-KB-after")
}
