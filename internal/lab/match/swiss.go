package match

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// swiss plans a Swiss tournament. Colours need no care, as every pairing plays both.
type swiss struct {
	config *Config
	begun  map[meeting]bool // in the record, and so not to be changed
	stage  int
	byes   []int // by place
}

func newSwiss(config *Config, begun map[meeting]bool) *swiss {
	return &swiss{config: config, begun: begun, byes: make([]int, len(config.Players))}
}

// points counts a bye as winning every game of a pairing.
func (w *swiss) points(s *scoreboard, place int) float64 {
	return s.players[place].total.Points() + float64(2*w.config.Rounds*w.byes[place])
}

// buchholz adds up the points of a player's opponents.
func (w *swiss) buchholz(s *scoreboard, place int) (sum float64) {
	for opponent, tally := range s.players[place].against {
		meetings := tally.Games() / (2 * w.config.Rounds)
		sum += float64(meetings) * w.points(s, opponent)
	}
	return sum
}

// ranked returns the places by points, then Buchholz score, then the order in which the players were named.
func (w *swiss) ranked(s *scoreboard) []int {
	places := make([]int, len(s.players))
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(a, b int) int {
		return cmp.Or(cmp.Compare(w.points(s, b), w.points(s, a)), cmp.Compare(w.buchholz(s, b), w.buchholz(s, a)))
	})
	return places
}

func (w *swiss) next(s *scoreboard) batch {
	if w.stage == w.config.Stages {
		return batch{}
	}
	w.stage++
	return batch{stage: w.stage, pairings: newDraw(w, s).pairings(), to: w.config.Rounds}
}

func (w *swiss) pairingsToCome() int { return (w.config.Stages - w.stage) * (len(w.byes) / 2) }

func (w *swiss) describe(s *scoreboard, r *Report) {
	for _, place := range w.ranked(s) {
		r.Ranking = append(r.Ranking, Rank{w.config.Players[place].Name, w.points(s, place), w.buchholz(s, place), w.byes[place]})
	}
	if r.Finished {
		r.Winner = r.Ranking[0].Name
	}
}

// draw makes one stage's pairings. Each choice is the first, in order of preference,
// that leaves the stage with as few rematches as it can have.
type draw struct {
	*swiss
	scores  *scoreboard
	waiting []int       // the places of those not yet paired, the leader first
	bound   map[int]int // each player's opponent in a pairing that has begun
}

func newDraw(w *swiss, s *scoreboard) *draw {
	d := &draw{w, s, w.ranked(s), map[int]int{}}
	for a := range d.waiting {
		for b := range a {
			if w.begun[meeting{pairingOf(a, b), w.stage}] && !d.isBound(a) && !d.isBound(b) {
				d.bound[a], d.bound[b] = b, a
			}
		}
	}
	return d
}

func (d *draw) isBound(place int) bool {
	_, found := d.bound[place]
	return found
}

func (d *draw) pairings() (found []pairing) {
	if len(d.waiting)%2 == 1 {
		d.giveBye()
	}
	for len(d.waiting) > 0 {
		leader := d.waiting[0]
		opponent, begun := d.bound[leader]
		if !begun {
			opponent = d.opponentFor(leader)
		}
		found, d.waiting = append(found, pairingOf(leader, opponent)), without(d.waiting, leader, opponent)
	}
	return found
}

// giveBye prefers the lowest player of those that have had the fewest.
func (d *draw) giveBye() {
	candidates := d.free(d.waiting)
	slices.Reverse(candidates)
	fewest := d.byes[slices.MinFunc(candidates, func(a, b int) int { return d.byes[a] - d.byes[b] })]
	candidates = slices.DeleteFunc(candidates, func(place int) bool { return d.byes[place] > fewest })
	resting := d.best(candidates, func(place int) int { return d.mostNew(without(d.waiting, place)) })
	d.byes[resting]++
	d.waiting = without(d.waiting, resting)
}

// opponentFor prefers those that the leader has met least, and then the nearest in points. Among players
// with equal points the upper half meets the lower half, which keeps the favourites apart until late.
func (d *draw) opponentFor(leader int) int {
	level := 1
	for level < len(d.waiting) && d.points(d.scores, d.waiting[level]) == d.points(d.scores, leader) {
		level++
	}
	middle := max(level/2, 1)
	candidates := d.free(slices.Concat(d.waiting[middle:level], d.waiting[1:middle], d.waiting[level:]))
	slices.SortStableFunc(candidates, func(a, b int) int { return d.played(leader, a) - d.played(leader, b) })
	return d.best(candidates, func(opponent int) int {
		return d.mostNew([]int{leader, opponent}) + d.mostNew(without(d.waiting, leader, opponent))
	})
}

// best returns the first of the candidates that allow the most new pairings.
func (d *draw) best(candidates []int, allowed func(place int) int) (choice int) {
	most, possible := -1, d.mostNew(d.waiting)
	for _, place := range candidates {
		if n := allowed(place); n > most {
			choice, most = place, n
		}
		if most >= possible {
			break
		}
	}
	return choice
}

// mostNew returns how many pairings of players that have never met can be made among the free ones of some.
func (d *draw) mostNew(places []int) int {
	places = d.free(places)
	return largestMatching(len(places), func(i, j int) bool { return d.played(places[i], places[j]) == 0 })
}

func (d *draw) played(a, b int) int { return d.scores.tally(pairingOf(a, b)).Games() }

func (d *draw) free(places []int) []int { return slices.DeleteFunc(slices.Clone(places), d.isBound) }

func without(places []int, gone ...int) []int {
	return slices.DeleteFunc(slices.Clone(places), func(place int) bool { return slices.Contains(gone, place) })
}

// largestMatching returns how many pairs n things can form at once, if only linked ones may.
// By a theorem of Tutte and Lovász, that is half the rank of a skew-symmetric matrix with a random
// number for each link. Modulo this prime, bad luck makes it too low less than n times in two billion.
func largestMatching(n int, linked func(i, j int) bool) int {
	const prime = 1<<31 - 1
	random, rows := rand.New(rand.NewPCG(1, 1)), make([][]int64, n)
	for i := range rows {
		rows[i] = make([]int64, n)
		for j := range i {
			if linked(i, j) {
				rows[i][j] = 1 + random.Int64N(prime-1)
				rows[j][i] = -rows[i][j]
			}
		}
	}
	rank := 0
	for i, row := range rows {
		pivot := slices.IndexFunc(row, func(x int64) bool { return x != 0 })
		if pivot < 0 {
			continue
		}
		rank++
		for _, later := range rows[i+1:] {
			factor := later[pivot]
			for j := range later {
				later[j] = (later[j]*row[pivot] - row[j]*factor) % prime
			}
		}
	}
	return rank / 2
}
