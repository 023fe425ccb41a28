package web

import (
	"encoding/json"
	"io"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"precept/board"
	"precept/eval"
	"precept/search"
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
	if best := first.Lines[0]; len(first.Lines) != analysisLines || best.Score != "#-1" || best.Chances > 1 || best.Moves[0].SAN != "Qh4#" {
		t.Errorf("the lines are %+v", first.Lines)
	}
}

func TestLinesAreInOrderInTheMiddleOfADepth(t *testing.T) {
	start := board.Start()
	var report search.Report
	for i, score := range []eval.Score{4 - eval.Mate, 8 - eval.Mate, -900} {
		report.Lines = append(report.Lines, search.Line{Moves: start.LegalMoves()[i:][:1], Score: score})
	}
	if lines := analysisOf(&start, report).Lines; lines[0].Score != "-9.00" || lines[1].Score != "#-4" || lines[2].Score != "#-2" {
		t.Errorf("the scores are %s, %s and %s", lines[0].Score, lines[1].Score, lines[2].Score)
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
