package match

import (
	"precept/internal/lab/elo"
	"precept/internal/lab/standings"
)

// Report is the outcome of a match. Its JSON form is what --json prints.
type Report struct {
	PGN      string              `json:"pgn"`
	Format   string              `json:"format"`
	Games    int                 `json:"games"`
	Finished bool                `json:"finished"`
	Players  []PlayerReport      `json:"players"`
	Pairings []standings.Pairing `json:"pairings"`
	SPRT     *SPRTReport         `json:"sprt,omitempty"`
	Ranking  []Rank              `json:"ranking,omitempty"`
	Contests []Contest           `json:"contests,omitempty"`
	Winner   string              `json:"winner,omitempty"` // of a Swiss tournament or a knockout
}

// Rank is a player's line in the table of a Swiss tournament.
type Rank struct {
	Name     string  `json:"name"`
	Points   float64 `json:"points"`   // with those for byes
	Buchholz float64 `json:"buchholz"` // its opponents' points
	Byes     int     `json:"byes"`
}

// Contest is a pairing of a knockout that has been decided.
type Contest struct {
	Stage        int     `json:"stage"`
	Winner       string  `json:"winner"`
	Loser        string  `json:"loser"`
	WinnerPoints float64 `json:"winner_points"`
	LoserPoints  float64 `json:"loser_points"`
}

// PlayerReport is a player's score against all its opponents together.
type PlayerReport struct {
	Name   string `json:"name"`
	Engine string `json:"engine"` // the name it gives itself
	Limits string `json:"limits"`
	elo.Score
	Forfeits       Forfeits `json:"forfeits"`
	NodesPerSecond int64    `json:"nodes_per_second"`
}

// SPRTReport is the state of the test, for the first player.
type SPRTReport struct {
	Elo0    float64     `json:"elo0"`
	Elo1    float64     `json:"elo1"`
	Alpha   float64     `json:"alpha"`
	Beta    float64     `json:"beta"`
	Model   elo.Model   `json:"model"`
	LLR     float64     `json:"llr"`
	Lower   float64     `json:"lower_bound"`
	Upper   float64     `json:"upper_bound"`
	Verdict elo.Verdict `json:"verdict"`
}

func (s *scoreboard) report(path string, engineNames []string) *Report {
	players := s.config.Players
	r := &Report{PGN: path, Format: s.config.format(), Games: s.games(), Finished: s.remaining() == 0 || s.decided()}
	for place, standing := range s.players {
		p := PlayerReport{
			Name: players[place].Name, Engine: engineNames[place], Limits: players[place].Limits.String(),
			Score: standing.total.Score(), Forfeits: standing.forfeits,
		}
		if standing.effort.time > 0 {
			p.NodesPerSecond = int64(float64(standing.effort.nodes) / standing.effort.time.Seconds())
		}
		r.Players = append(r.Players, p)
	}
	for _, p := range s.pairings {
		pairing := standings.Pairing{Player: players[p.first].Name, Opponent: players[p.second].Name, Score: s.tally(p).Score()}
		r.Pairings = append(r.Pairings, pairing)
	}
	s.planner.describe(s, r)
	if test := s.config.SPRT; test != nil {
		lower, upper := test.Bounds()
		r.SPRT = &SPRTReport{test.Elo0, test.Elo1, test.Alpha, test.Beta, test.Model, s.llr(), lower, upper, test.Verdict(s.llr())}
	}
	return r
}
