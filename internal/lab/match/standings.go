package match

import (
	"precept/board"
	"precept/internal/lab/elo"
)

// tally is one player's results against one opponent, or against all.
type tally struct {
	wins, draws, losses int
	pairs               elo.Pairs
}

func (t tally) games() int { return t.wins + t.draws + t.losses }

// Forfeits counts the games that a player lost by its own fault.
type Forfeits struct {
	Time        int `json:"time"`
	Crash       int `json:"crash"`
	IllegalMove int `json:"illegal_move"`
	Hang        int `json:"hang"`
	Flood       int `json:"flood"`
}

func (f *Forfeits) add(cause termination) {
	switch cause {
	case byTime:
		f.Time++
	case byCrash:
		f.Crash++
	case byIllegalMove:
		f.IllegalMove++
	case byHang:
		f.Hang++
	case byFlood:
		f.Flood++
	}
}

// standing is how one player has done.
type standing struct {
	total    tally
	against  []tally // by the opponent's place
	forfeits Forfeits
	effort   effort
}

// standings adds up the finished games.
type standings struct {
	config    *Config
	players   []standing
	winners   map[fixture]board.Result
	scheduled int // how many of the games belong to the rounds asked for
}

func newStandings(config *Config) *standings {
	s := &standings{config: config, players: make([]standing, len(config.Players)), winners: map[fixture]board.Result{}}
	for i := range s.players {
		s.players[i].against = make([]tally, len(s.players))
	}
	return s
}

func (s *standings) add(r result) {
	s.winners[r.fixture] = r.winner
	if r.fixture.round < s.config.Rounds {
		s.scheduled++
	}
	places := r.fixture.players()
	for side, place := range places {
		color, player := board.Color(side), &s.players[place]
		scored := halfPoints(r.winner, color)
		for _, t := range []*tally{&player.total, &player.against[places[color.Other()]]} {
			*[]*int{&t.losses, &t.draws, &t.wins}[scored]++
			if twin, ok := s.winners[r.fixture.twin()]; ok {
				t.pairs[scored+halfPoints(twin, color.Other())]++
			}
		}
		if scored == 0 {
			player.forfeits.add(r.termination)
		}
		player.effort.nodes += r.effort[side].nodes
		player.effort.time += r.effort[side].time
	}
}

func halfPoints(winner board.Result, side board.Color) int {
	switch winner {
	case board.WinFor(side):
		return 2
	case board.Draw:
		return 1
	}
	return 0
}

func (s *standings) games() int { return len(s.winners) }

// remaining returns the number of games still to play.
func (s *standings) remaining() int {
	return 2*s.config.Rounds*len(s.config.pairings()) - s.scheduled
}

func (s *standings) has(f fixture) bool {
	_, ok := s.winners[f]
	return ok
}

// fixtures returns the games finished so far, as a set that later games do not change.
func (s *standings) fixtures() map[fixture]bool {
	set := make(map[fixture]bool, len(s.winners))
	for f := range s.winners {
		set[f] = true
	}
	return set
}

// llr returns the test's log-likelihood ratio, for the first player.
func (s *standings) llr() float64 { return s.config.SPRT.LLR(s.players[0].total.pairs) }

func (s *standings) decided() bool {
	return s.config.SPRT != nil && s.config.SPRT.Verdict(s.llr()) != elo.Undecided
}
