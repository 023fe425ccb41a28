package match

import (
	"cmp"
	"slices"
)

// swiss plans a Swiss tournament. Colours need no care, as every pairing plays both.
type swiss struct {
	config *Config
	stage  int
	byes   []int // by place
}

func newSwiss(config *Config) *swiss {
	return &swiss{config: config, byes: make([]int, len(config.Players))}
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
	ranked := w.ranked(s)
	// Late in a long tournament there may be no way to avoid a second meeting.
	search := pairingSearch{swiss: w, scores: s, steps: 100_000}
	for !search.pairAll(ranked) {
		search.meetingsAllowed++
		search.steps = 100_000
	}
	if len(ranked)%2 == 1 {
		w.byes[search.resting]++
	}
	return batch{stage: w.stage, pairings: search.found, to: w.config.Rounds}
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

// pairingSearch looks for one stage's pairings, by backtracking.
type pairingSearch struct {
	swiss           *swiss
	scores          *scoreboard
	meetingsAllowed int // earlier ones
	steps           int // left before it gives up

	found   []pairing
	resting int // who has the bye
}

// pairAll gives any bye to the lowest player of those that have had the fewest, and pairs the rest.
func (p *pairingSearch) pairAll(ranked []int) bool {
	if len(ranked)%2 == 0 {
		return p.pair(ranked)
	}
	for i, place := range slices.Backward(ranked) {
		if p.resting = place; p.swiss.byes[place] == slices.Min(p.swiss.byes) && p.pair(without(ranked, i)) {
			return true
		}
	}
	return false
}

// pair finds the leader an opponent, and then the others theirs. Among players with equal points
// the upper half meets the lower half, which keeps the favourites apart until late.
func (p *pairingSearch) pair(ranked []int) bool {
	if len(ranked) == 0 {
		return true
	}
	leader, level := ranked[0], 1
	for level < len(ranked) && p.swiss.points(p.scores, ranked[level]) == p.swiss.points(p.scores, leader) {
		level++
	}
	middle := max(level/2, 1)
	others := slices.Concat(ranked[middle:level], ranked[1:middle], ranked[level:])
	for _, opponent := range others {
		if p.steps--; p.steps < 0 {
			return false
		}
		if p.scores.players[leader].against[opponent].Games() > 2*p.swiss.config.Rounds*p.meetingsAllowed {
			continue
		}
		if p.pair(without(ranked, slices.Index(ranked, opponent))[1:]) {
			p.found = slices.Insert(p.found, 0, pairingOf(leader, opponent))
			return true
		}
	}
	return false
}

func without(places []int, i int) []int { return slices.Concat(places[:i], places[i+1:]) }
