package match

import (
	"slices"

	"precept/board"
	"precept/internal/lab/elo"
)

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
	total    elo.Tally
	against  []elo.Tally // by the opponent's place
	forfeits Forfeits
	effort   effort
}

// scoreboard adds up the finished games, and knows which come next.
type scoreboard struct {
	config  *Config
	players []standing
	winners map[fixture]board.Result

	planner  planner
	pairings []pairing // all that have been planned
	batch    batch     // being played; empty once the match is over
	missing  int       // games of the batch
}

// newScoreboard takes the meetings that the record has begun.
func newScoreboard(config *Config, begun map[meeting]bool) *scoreboard {
	s := &scoreboard{config: config, winners: map[fixture]board.Result{}, planner: newPlanner(config, begun)}
	for range config.Players {
		s.players = append(s.players, standing{against: make([]elo.Tally, len(config.Players))})
	}
	s.plan()
	return s
}

func (s *scoreboard) plan() {
	s.batch = s.planner.next(s)
	s.missing = s.batch.games()
	for _, p := range s.batch.pairings {
		if !slices.Contains(s.pairings, p) {
			s.pairings = append(s.pairings, p)
		}
	}
}

// expects reports whether a game can come next in the record. Without stages, a game from
// beyond the rounds asked for still counts.
func (s *scoreboard) expects(f fixture) bool {
	if s.config.Format.inStages() {
		return s.batch.holds(f)
	}
	return f.stage == 0 && slices.Contains(s.pairings, f.pairing)
}

func (s *scoreboard) add(r result) {
	s.winners[r.fixture] = r.winner
	places := r.fixture.players()
	for side, place := range places {
		color, player := board.Color(side), &s.players[place]
		scored := elo.HalfPoints(r.winner, color)
		for _, t := range []*elo.Tally{&player.total, &player.against[places[color.Other()]]} {
			t.Add(scored)
			if twin, ok := s.winners[r.fixture.twin()]; ok {
				t.Pairs[scored+elo.HalfPoints(twin, color.Other())]++
			}
		}
		if scored == 0 {
			player.forfeits.add(r.termination)
		}
		player.effort.nodes += r.effort[side].nodes
		player.effort.time += r.effort[side].time
	}
	if s.batch.holds(r.fixture) {
		if s.missing--; s.missing == 0 {
			s.plan()
		}
	}
}

// tally returns the first player's results in a pairing.
func (s *scoreboard) tally(p pairing) elo.Tally { return s.players[p.first].against[p.second] }

func (s *scoreboard) games() int { return len(s.winners) }

// remaining returns the number of games still to play, leaving out tie-breaks to come.
func (s *scoreboard) remaining() int {
	return s.missing + 2*s.config.Rounds*s.planner.pairingsToCome()
}

func (s *scoreboard) has(f fixture) bool {
	_, ok := s.winners[f]
	return ok
}

// llr returns the test's log-likelihood ratio, for the first player.
func (s *scoreboard) llr() float64 { return s.config.SPRT.LLR(s.players[0].total.Pairs) }

func (s *scoreboard) decided() bool {
	return s.config.SPRT != nil && s.config.SPRT.Verdict(s.llr()) != elo.Undecided
}
