package web

import (
	"cmp"
	"net/http"
	"time"

	"precept/internal/format/openings"
	"precept/internal/player/play"
	"precept/internal/player/storage"
	"precept/internal/style"
)

// A historyView is the player's past games, and what may be chosen for the next.
type historyView struct {
	Rating      int         `json:"rating"`
	FirstRating int         `json:"firstRating"`
	Games       []entryView `json:"games"`   // oldest first
	Current     play.ID     `json:"current"` // the game to go on with, if any
	Problems    []string    `json:"problems"`

	MinLevel  play.Level     `json:"minLevel"`
	MaxLevel  play.Level     `json:"maxLevel"`
	Level     play.Level     `json:"level"` // the one that suits the rating
	Styles    []styleView    `json:"styles"`
	Openings  []string       `json:"openings"`
	Odds      []string       `json:"odds"` // the pieces that can be given
	Practices []practiceView `json:"practices"`
}

type styleView struct {
	Name   string `json:"name"`
	Advice string `json:"advice"`
}

type entryView struct {
	gameSummary
	Saved  time.Time `json:"saved"`
	Moves  int       `json:"moves"`
	Rated  bool      `json:"rated"`
	Change int       `json:"change"`
	Rating int       `json:"rating"`
}

type practiceView struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Hold bool   `json:"hold"` // the player defends a draw
}

func (s *Server) history(w http.ResponseWriter, _ *http.Request) error {
	history, err := s.games.store.History()
	view := historyView{
		Rating: history.Rating, FirstRating: storage.FirstRating, Games: []entryView{}, Problems: []string{},
		MinLevel: play.MinLevel, MaxLevel: play.MaxLevel, Level: play.LevelFor(history.Rating), Openings: openings.Names(),
	}
	if last, _ := history.Last(); history.Waiting != "" || !last.Over() {
		view.Current = cmp.Or(history.Waiting, last.ID)
	}
	// A folder that cannot be read must not keep anyone from playing.
	if err != nil {
		view.Problems = append(view.Problems, err.Error())
	}
	for _, damage := range history.Damaged {
		view.Problems = append(view.Problems, "a damaged file is left alone: "+damage.Error())
	}
	for _, entry := range history.Games {
		moves := (len(entry.Board.Moves()) + 1) / 2
		view.Games = append(view.Games, entryView{summaryOf(entry.State), entry.Saved, moves, entry.Rated, entry.Change, entry.Rating})
	}
	for _, offered := range style.All() {
		view.Styles = append(view.Styles, styleView{offered.Name, offered.Advice})
	}
	for _, piece := range play.OddsPieces() {
		view.Odds = append(view.Odds, piece.String())
	}
	for _, practice := range play.Practices() {
		view.Practices = append(view.Practices, practiceView{practice.ID, practice.Name, practice.Hold})
	}
	return send(w, view)
}

// deleteGame answers with the games that are left.
func (s *Server) deleteGame(w http.ResponseWriter, r *http.Request) error {
	if err := s.games.remove(play.ID(r.PathValue("id"))); err != nil {
		return err
	}
	return s.history(w, r)
}
