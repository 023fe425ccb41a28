package web

import (
	"errors"
	"net/http"

	"precept/internal/player/training"
	"precept/internal/teach/insights"
	"precept/internal/teach/puzzles"
)

type deckRequest struct {
	Theme string   `json:"theme"`
	Skip  []string `json:"skip"` // the puzzles that are not to be set again in this sitting
}

type deckView struct {
	Next     string            `json:"next"` // the puzzle to set, or empty if none is due
	Standing training.Standing `json:"standing"`
	HasOwn   bool              `json:"hasOwn"` // the player's games have given puzzles, on whatever theme
	Themes   []training.Theme  `json:"themes"`
}

// A searchView is one line of the answer while games are searched for puzzles.
type searchView struct {
	Done  int `json:"done"`
	Total int `json:"total"`

	// The last line has these.
	Added     int `json:"added"`
	Postponed int `json:"postponed"` // games that are left for the next search
}

func (s *Server) addTrainRoutes(mux *http.ServeMux) {
	mux.Handle("POST /page/training", handler(s.deck))
	mux.Handle("POST /page/training/search", handler(s.findPuzzles))
}

// training returns the record that the terminal uses too.
func (s *Server) training() *training.Store {
	return &training.Store{Folder: s.dataFolder(), Now: s.games.store.Now}
}

func (s *Server) deck(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[deckRequest](r)
	if err != nil {
		return err
	} else if _, err := puzzles.ParseTheme(request.Theme); err != nil {
		return err
	}
	deck, err := s.training().Deck()
	if err != nil {
		return err
	}
	card, _ := deck.Next(request.Theme, request.Skip...)
	return send(w, deckView{Next: card.ID, Standing: deck.Standing(request.Theme), HasOwn: !deck.Standing("").Exercises, Themes: deck.Themes()})
}

// findPuzzles adds the puzzles of some games to the record, even those found before it is stopped.
func (s *Server) findPuzzles(w http.ResponseWriter, r *http.Request) error {
	set, err := readJSON[gameSet](r)
	if err != nil {
		return err
	}
	games, err := insights.Collect(s.gamesIn(r.Context(), set), set.Player)
	if err == nil {
		games, err = games.Narrow(set.Filter)
	}
	if errors.Is(err, insights.ErrNoGames) || errors.Is(err, insights.ErrNoMatch) {
		return send(w, searchView{})
	} else if err != nil {
		return err
	}
	return s.reviews.use(r.Context(), func(struct{}) error {
		intake, err := s.training().TakeIn(r.Context(), games, insights.Options{Cache: s.Cache}, func(p insights.Progress) {
			_ = send(w, searchView{Done: p.Done, Total: p.Total}) // if the page has gone, the context ends the work
		})
		if err != nil {
			return err
		}
		return send(w, searchView{Added: intake.Added, Postponed: intake.Postponed})
	})
}
