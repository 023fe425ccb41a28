package web

import (
	"net/http"
	"time"

	"precept/board"
	"precept/internal/player/play"
)

// pulseInterval is how soon the page hears of what the server was not told, such as a move in the terminal.
const pulseInterval = time.Second / 2

// A pulse is a game's clock, and the revision by which a tab knows that it is behind.
type pulse struct {
	Revision play.Revision    `json:"revision"`
	Clocks   map[string]int64 `json:"clocks"`  // milliseconds by side; null without a clock
	Running  string           `json:"running"` // the side whose clock is running, if any
}

func pulseOf(state play.State) pulse {
	p := pulse{Revision: state.Revision}
	if state.Settings.Clock.Timed() {
		p.Clocks = map[string]int64{}
		for side, left := range state.Clocks {
			p.Clocks[sideName(board.Color(side))] = left.Milliseconds()
		}
	}
	if state.Running {
		p.Running = sideName(state.Board.Position().Turn())
	}
	return p
}

type watchRequest struct {
	Resume bool `json:"resume"` // start the player's clock now, rather than at the next move
}

// watch streams a game's pulse for as long as a tab shows the game.
func (s *Server) watch(w http.ResponseWriter, r *http.Request) error {
	request, err := readJSON[watchRequest](r)
	if err != nil {
		return err
	}
	game, err := s.games.get(play.ID(r.PathValue("id")))
	if err != nil {
		return err
	}
	return s.watches.use(r.Context(), func(struct{}) error {
		game.update(+1)
		defer game.update(-1)
		// Precept's clock starts when it begins to think, which the coach may be holding up.
		if state := game.State(); request.Resume && state.PlayersTurn() && len(state.Board.Moves()) > 0 {
			game.Resume()
			game.update(0)
		}
		for {
			changed, state, wait := game.nextChange(), game.State(), pulseInterval
			if err := send(w, pulseOf(state)); err != nil {
				return err
			}
			if state.Running {
				wait = min(wait, state.Clocks[state.Board.Position().Turn()]+time.Millisecond)
			}
			select {
			case <-r.Context().Done():
				return r.Context().Err()
			case <-changed:
			case <-time.After(wait):
			}
		}
	})
}
