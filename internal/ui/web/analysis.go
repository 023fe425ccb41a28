package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"precept/board"
	"precept/eval"
	"precept/search"
)

const (
	analysisLines = 3
	// reportInterval spares the page the first depths, which pass too quickly to read.
	reportInterval = 80 * time.Millisecond
)

type analysisView struct {
	Depth int        `json:"depth"`
	Lines []lineView `json:"lines"`
	Done  bool       `json:"done"`
}

type lineView struct {
	standing
	Moves []frame    `json:"moves"`
	Value eval.Score `json:"value"` // for the side to move; the page sends it back to ask for the line's idea
}

// analyse streams the best lines until the page stops listening or the time is up.
func (s *Server) analyse(w http.ResponseWriter, r *http.Request) error {
	game, err := readPlace(r)
	if err != nil {
		return err
	}
	position := game.Position()
	if !position.HasLegalMove() {
		return errors.New("there is no move to analyse")
	}
	return s.analysts.use(r.Context(), func(engine *search.Engine) error {
		ctx, stop := context.WithTimeout(r.Context(), s.analysisTime)
		defer stop()
		engine.SetTablebases(search.Tablebases{Tables: s.Tablebases})
		due := reportInterval / 4
		last := engine.Search(ctx, game, search.Limits{Lines: analysisLines}, func(report search.Report) {
			if len(report.Lines) == 0 || report.Elapsed < due {
				return
			}
			due = report.Elapsed + reportInterval
			if send(w, analysisOf(position, report)) != nil {
				stop()
			}
		})
		if err := r.Context().Err(); err != nil {
			return err
		}
		view := analysisOf(position, last)
		view.Done = true
		return send(w, view)
	})
}

func analysisOf(p *board.Position, report search.Report) analysisView {
	view := analysisView{Depth: report.Lines[0].Depth}
	for _, line := range report.Lines {
		view.Lines = append(view.Lines, lineView{standingOf(line.Score.For(p.Turn())), lineFrames(p, line.Moves), line.Score})
	}
	// In the middle of a depth, a line that has just turned out to lose still has its old place.
	slices.SortStableFunc(view.Lines, func(a, b lineView) int { return cmp.Compare(b.Value, a.Value) })
	return view
}
