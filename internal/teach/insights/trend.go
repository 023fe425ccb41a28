package insights

import (
	"math"
)

// Trend says how a weakness has changed from the earlier half of the games to the later.
// It is empty when they are too few to tell.
type Trend string

// The trends.
const (
	Rarer    Trend = "rarer"
	Commoner Trend = "commoner"
	Steady   Trend = "steady" // no change that chance would not explain
)

// Period is a run of games, one step of the trend over time.
type Period struct {
	From     string   `json:"from"` // dates, if the games have them
	To       string   `json:"to"`
	Games    int      `json:"games"`
	Accuracy *float64 `json:"accuracy"`
	Errors   float64  `json:"errors"` // mistakes and blunders in 100 moves
}

// split divides the games into runs of equal length. Too few for two runs give none.
func split(games []reviewedGame) (runs [][]reviewedGame) {
	const mostPeriods = 8
	count := min(len(games)/fewestGames, mostPeriods)
	for i := 0; i < count && count > 1; i++ {
		runs = append(runs, games[i*len(games)/count:(i+1)*len(games)/count])
	}
	return runs
}

func periodsOf(games []reviewedGame) []Period {
	periods := []Period{}
	for _, run := range split(games) {
		var all tally
		for _, g := range run {
			for _, turn := range g.Turns {
				all.add(turn)
			}
		}
		periods = append(periods, Period{
			From: run[0].date, To: run[len(run)-1].date, Games: len(run),
			Accuracy: accuracy(run, everyTurn), Errors: percent(all.Errors, all.Moves),
		})
	}
	return periods
}

// casesByGame counts the cases of one weakness.
type casesByGame map[*Game]int

func (c casesByGame) in(games []reviewedGame) (cases int) {
	for _, g := range games {
		cases += c[g.Game]
	}
	return cases
}

func (c casesByGame) rates(games []reviewedGame) []float64 {
	rates := []float64{}
	for _, run := range split(games) {
		rates = append(rates, percent(c.in(run), movesIn(run)))
	}
	return rates
}

func (c casesByGame) trend(games []reviewedGame) Trend {
	const fewestForTrend = 8
	earlier, later := games[:len(games)/2], games[len(games)/2:]
	if len(earlier) < fewestGames || c.in(games) < fewestForTrend {
		return ""
	}
	// Cases come in clusters, and the more they do, the less each one proves.
	squares := 0
	for _, cases := range c {
		squares += cases * cases
	}
	cluster := float64(squares) / float64(c.in(games))
	switch z := surprise(tally{movesIn(later), c.in(later)}, tally{movesIn(earlier), c.in(earlier)}) / math.Sqrt(cluster); {
	case z <= -beyondChance:
		return Rarer
	case z >= beyondChance:
		return Commoner
	}
	return Steady
}

// tally counts moves, and the errors among them.
type tally struct{ Moves, Errors int }

func (t *tally) add(turn Turn) {
	if t.Moves++; turn.Serious {
		t.Errors++
	}
}

// beyondChance is a surprise that chance gives about one time in twenty.
const beyondChance = 2

// surprise returns by how many standard deviations a has more than its share of the errors in a and b.
func surprise(a, b tally) float64 {
	errors, share := float64(a.Errors+b.Errors), float64(a.Moves)/float64(a.Moves+b.Moves)
	if errors == 0 || a.Moves == 0 || b.Moves == 0 {
		return 0
	}
	return (float64(a.Errors) - errors*share) / math.Sqrt(errors*share*(1-share))
}
