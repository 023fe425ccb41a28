package match

import (
	"math"

	"precept/internal/lab/elo"
)

// Report is the outcome of a match. Its JSON form is what --json prints.
type Report struct {
	PGN      string          `json:"pgn"`
	Format   string          `json:"format"`
	Games    int             `json:"games"`
	Finished bool            `json:"finished"`
	Players  []PlayerReport  `json:"players"`
	Pairings []PairingReport `json:"pairings"`
	SPRT     *SPRTReport     `json:"sprt,omitempty"`
}

// Score is a player's results. An Elo value is nil when it is infinite.
type Score struct {
	Games  int       `json:"games"`
	Wins   int       `json:"wins"`
	Draws  int       `json:"draws"`
	Losses int       `json:"losses"`
	Points float64   `json:"points"`
	Pairs  elo.Pairs `json:"pentanomial"`
	Elo    *float64  `json:"elo"`
	Margin *float64  `json:"elo_margin"`
	Low    *float64  `json:"elo_low"`
	High   *float64  `json:"elo_high"`
	LOS    float64   `json:"los"`
}

// PlayerReport is a player's score against all its opponents together.
type PlayerReport struct {
	Name   string `json:"name"`
	Engine string `json:"engine"` // the name it gives itself
	Limits string `json:"limits"`
	Score
	Forfeits       Forfeits `json:"forfeits"`
	NodesPerSecond int64    `json:"nodes_per_second"`
}

// PairingReport is Player's score against Opponent.
type PairingReport struct {
	Player   string `json:"player"`
	Opponent string `json:"opponent"`
	Score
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

func (s *standings) report(path string, engineNames []string) *Report {
	players := s.config.Players
	r := &Report{PGN: path, Format: s.config.format(), Games: s.games(), Finished: s.remaining() == 0 || s.decided()}
	for place, standing := range s.players {
		p := PlayerReport{
			Name: players[place].Name, Engine: engineNames[place], Limits: players[place].Limits.String(),
			Score: standing.total.score(), Forfeits: standing.forfeits,
		}
		if standing.effort.time > 0 {
			p.NodesPerSecond = int64(float64(standing.effort.nodes) / standing.effort.time.Seconds())
		}
		r.Players = append(r.Players, p)
	}
	for _, p := range s.config.pairings() {
		r.Pairings = append(r.Pairings, PairingReport{players[p.first].Name, players[p.second].Name, s.players[p.first].against[p.second].score()})
	}
	if test := s.config.SPRT; test != nil {
		lower, upper := test.Bounds()
		r.SPRT = &SPRTReport{test.Elo0, test.Elo1, test.Alpha, test.Beta, test.Model, s.llr(), lower, upper, test.Verdict(s.llr())}
	}
	return r
}

func (t tally) score() Score {
	estimate := t.pairs.Estimate()
	return Score{
		Games: t.games(), Wins: t.wins, Draws: t.draws, Losses: t.losses, Points: float64(t.wins) + float64(t.draws)/2,
		Pairs: t.pairs, Elo: finite(estimate.Elo), Margin: finite(estimate.Margin()),
		Low: finite(estimate.Low), High: finite(estimate.High), LOS: estimate.LOS,
	}
}

func finite(x float64) *float64 {
	if math.IsInf(x, 0) || math.IsNaN(x) {
		return nil
	}
	return &x
}
