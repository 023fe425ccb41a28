package web

import (
	"context"
	"errors"
	"iter"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"precept/internal/format/atomicfile"
	"precept/internal/format/pgn"
	"precept/internal/player/storage"
	"precept/internal/player/study"
	"precept/internal/teach/insights"
)

// insightsInterval spares the page more reports than anyone can read.
const insightsInterval = time.Second

func (s *Server) addInsightsRoutes(mux *http.ServeMux) {
	mux.Handle("POST /page/insights", handler(s.insights))
	mux.Handle("POST /page/insights/export", handler(s.keepExport))
	mux.Handle("POST /page/insights/example", handler(s.example))
	mux.Handle("POST /page/insights/game", handler(s.exampleGame))
}

// A gameSet says whose games, and from where.
type gameSet struct {
	Export bool   `json:"export"` // the export that was dropped last, rather than the saved games
	Player string `json:"player"` // empty for the name in most games
	insights.Filter
}

// exportFile keeps the export, so that the work on it can be taken up on another day.
func (s *Server) exportFile() string { return filepath.Join(s.dataFolder(), "insights-export.pgn") }

func (s *Server) hasExport() bool {
	_, err := os.Stat(s.exportFile())
	return err == nil
}

func (s *Server) gamesIn(ctx context.Context, set gameSet) iter.Seq2[*pgn.Game, error] {
	var files []string
	if set.Export && s.hasExport() {
		files = append(files, s.exportFile())
	} else if !set.Export {
		history, _ := s.games.store.History() // the list of games tells what cannot be read
		for _, entry := range history.Games {
			files = append(files, s.games.store.Path(entry.ID))
		}
	}
	return pgn.Files(ctx, files)
}

// keepExport takes a file of games. One that has none leaves the last export in place.
func (s *Server) keepExport(w http.ResponseWriter, r *http.Request) error {
	return s.uploads.use(r.Context(), func(struct{}) error {
		text, err := readText(r, maxExport)
		if err != nil {
			return err
		}
		if read, err := parseUpload(text, exportSample); err != nil && !errors.Is(err, errNoChess) {
			return err
		} else if !hasMoves(read.games) {
			return insights.ErrNoGames
		}
		if err := os.MkdirAll(s.dataFolder(), storage.Private); err != nil {
			return err
		}
		if err := atomicfile.WriteFile(s.exportFile(), []byte(text)); err != nil {
			return err
		}
		return send(w, savedView{})
	})
}

// exportSample is how many of an export's games are looked at to see that it is one.
const exportSample = 100

type insightsRequest struct {
	gameSet
	Review bool `json:"review"` // go on to the games that have no review yet
}

// An insightsUpdate is one line of the stream of reports.
type insightsUpdate struct {
	Report    *insights.Report `json:"report"`  // null if there are no games
	Names     []string         `json:"names"`   // of the report's weaknesses
	Seconds   int              `json:"seconds"` // left, or 0 if that is not known
	HasExport bool             `json:"hasExport"`
	Rivals    []string         `json:"rivals"`
	Speeds    []insights.Speed `json:"speeds"` // of the player's games, whatever the filter
	Warning   string           `json:"warning"`
	Obstacle  string           `json:"obstacle"` // why the work cannot go on
}

// insights streams the report as it fills in. Closing the stream stops the work, and the cache keeps what is done.
func (s *Server) insights(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[insightsRequest](r)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(r.Context())
	defer stop()
	update, options := insightsUpdate{HasExport: s.hasExport(), Rivals: []string{}, Speeds: []insights.Speed{}}, insights.Options{Cache: s.Cache}
	games, err := insights.Collect(s.gamesIn(ctx, request.gameSet), request.Player)
	if err == nil {
		update.Speeds = games.Speeds()
		games, err = games.Narrow(request.Filter)
	}
	if errors.Is(err, insights.ErrNoGames) {
		return send(w, update)
	} else if err != nil {
		update.Obstacle = err.Error()
		return send(w, update)
	}
	if update.Rivals = append(update.Rivals, games.Rivals...); len(games.Broken) > 0 {
		update.Warning = "not all could be read: " + games.Broken[0].Error()
	}
	for _, game := range games.Games {
		game.Recall(options)
	}
	var due time.Time
	report := func() error {
		update.Report, update.Names, due = games.Report(), []string{}, time.Now().Add(insightsInterval)
		for _, weakness := range update.Report.Weaknesses {
			update.Names = append(update.Names, weakness.Name())
		}
		if err := s.Cache.Err(); err != nil {
			update.Warning = "the reviews cannot be kept for next time: " + err.Error()
		}
		return send(w, update)
	}
	if err := report(); err != nil || !request.Review || update.Report.Games == update.Report.Total {
		return err
	}
	err = s.reviews.use(ctx, func(struct{}) error {
		return games.Review(ctx, options, func(progress insights.Progress) {
			update.Seconds = int(progress.Left.Seconds())
			if (time.Now().After(due) || update.Report.Games == 0) && report() != nil {
				stop()
			}
		})
	})
	if ctx.Err() != nil {
		return ctx.Err()
	} else if err != nil {
		update.Obstacle = err.Error()
	}
	return report()
}

type exampleView struct {
	Before     frame   `json:"before"`
	Played     []frame `json:"played"` // the error, and what follows it
	BetterLine []frame `json:"betterLine"`
}

// example turns one of a report's examples into positions.
func (s *Server) example(w http.ResponseWriter, r *http.Request) error {
	example, err := readJSON[insights.Example](r)
	if err != nil {
		return err
	}
	played, err := place{example.FEN, append([]string{example.Move}, example.Refutation...)}.game()
	if err != nil {
		return err
	}
	better, err := place{example.FEN, example.BestLine}.game()
	if err != nil {
		return err
	}
	start := played.Start()
	return send(w, exampleView{frameOf(start), lineFrames(start, played.Moves()), lineFrames(start, better.Moves())})
}

type exampleRequest struct {
	gameSet
	Example insights.Example `json:"example"`
}

// exampleGame makes a review of the game that an example is from, open at its move, and answers with the review's ID.
func (s *Server) exampleGame(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[exampleRequest](r)
	if err != nil {
		return err
	}
	example, number := request.Example, 0
	for game, err := range s.gamesIn(r.Context(), request.gameSet) {
		if number++; number < example.Game {
			continue
		} else if err != nil || example.Ply < 0 || example.Ply >= len(game.Moves) {
			break
		}
		before := game.Board()
		line := insights.SANs(game.Start, before.Moves()[:example.Ply+1])
		for len(before.Moves()) > example.Ply {
			before.Undo()
		}
		if before.Position().FEN() != example.FEN {
			break
		}
		id, err := s.addStudyAt(study.Review, game, study.Place{Line: line, Bottom: sideName(before.Position().Turn())})
		if err != nil {
			return err
		}
		return send(w, id)
	}
	return errors.New("the games have changed since this report: open Insights again")
}
