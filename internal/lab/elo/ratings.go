package elo

import (
	"context"
	"maps"
	"math"
	"slices"
)

// OrdoScale is the lead at which Ordo expects 76% of the points. In a match's Elo it is 200.24.
const OrdoScale = 202

// Meeting is all the games between two players, who are numbered from 0.
type Meeting struct {
	Player, Opponent int
	Tally                      // Player's
	Unpaired         [2][3]int // the games that belong to no pair, by Player's colour and half points
	WhiteHalfPoints  int       // of whoever had White
}

// Certainty says how much the games tell of a rating.
type Certainty string

// The certainties. A rating has no finite estimate unless points were both won and lost against the main group.
const (
	Estimated Certainty = "estimate"
	AtLeast   Certainty = "at_least"
	AtMost    Certainty = "at_most"
	Unrated   Certainty = "unrated"
)

// Rating is a player's strength.
type Rating struct {
	Value     float64
	Margin    float64 // 95%, of an estimate, relative to the anchors or the average
	Certainty Certainty
}

// Pool is players to be rated together.
type Pool struct {
	Players  int
	Meetings []Meeting
	Scale    float64         // the lead at which 76% is expected
	Anchors  map[int]float64 // ratings that are given
	Average  float64         // of the estimates, if there is no anchor

	WhiteAdvantage float64 // in rating points
	FitAdvantage   bool    // estimate it instead
}

// Rated is what a Pool's games say.
type Rated struct {
	Players        []Rating
	WhiteAdvantage Rating
	Sampled        bool // the pool was too large for exact margins, and they may be off by some parts in a hundred
}

// Ratings returns those under which the results are likeliest: the ones at which every player
// is expected to score just what it did.
func (p Pool) Ratings(ctx context.Context) (Rated, error) {
	unit := p.Scale / math.Log(0.76/0.24) // the fit counts in natural logarithms of the odds
	r := rater{Pool: p, advantage: p.WhiteAdvantage / unit, ratings: make([]Rating, p.Players), meetings: make([][]Meeting, p.Players)}
	for _, m := range p.Meetings {
		r.meetings[m.Player] = append(r.meetings[m.Player], m)
		r.meetings[m.Opponent] = append(r.meetings[m.Opponent], m.reversed())
	}
	for i := range r.ratings {
		r.ratings[i].Certainty = Unrated
	}
	for anchor, value := range p.Anchors {
		r.ratings[anchor] = Rating{Value: value / unit, Certainty: Estimated}
	}

	groups := r.groups()
	advantageMargin, sampled, err := r.rateMain(ctx, r.mainGroup(groups), p.Average/unit)
	for _, bound := range []Certainty{AtMost, AtLeast} {
		for i := 0; i < len(groups) && err == nil; i++ {
			err = r.bound(ctx, groups[i], bound)
		}
		slices.Reverse(groups)
	}
	for i := range r.ratings {
		r.ratings[i].Value *= unit
		r.ratings[i].Margin *= unit
	}
	for anchor, value := range p.Anchors {
		r.ratings[anchor].Value = value // without the rounding
	}
	advantage := Rating{Value: p.WhiteAdvantage}
	if p.FitAdvantage {
		advantage = Rating{r.advantage * unit, advantageMargin * unit, Estimated}
	}
	return Rated{r.ratings, advantage, sampled}, err
}

func (m Meeting) reversed() Meeting {
	slices.Reverse(m.Unpaired[:])
	slices.Reverse(m.Unpaired[0][:])
	slices.Reverse(m.Unpaired[1][:])
	return Meeting{m.Opponent, m.Player, m.Reversed(), m.Unpaired, m.WhiteHalfPoints}
}

// rater works out a Pool's ratings, a group at a time.
type rater struct {
	Pool
	advantage float64
	ratings   []Rating
	meetings  [][]Meeting // by player, each from its side
}

// groups divides the players so that within a group each has taken points from each other one, if only
// by way of others. A group comes before any that it has beaten. This is Kosaraju's algorithm.
func (r *rater) groups() (groups [][]int) {
	var seen []bool
	var visit func(player int, linked func(Meeting) bool, found []int) []int
	visit = func(player int, linked func(Meeting) bool, found []int) []int {
		if seen[player] {
			return found
		}
		seen[player] = true
		for _, m := range r.meetings[player] {
			if linked(m) {
				found = visit(m.Opponent, linked, found)
			}
		}
		if _, anchored := r.Anchors[player]; anchored { // the gaps between anchors are known without games
			for _, other := range slices.Sorted(maps.Keys(r.Anchors)) {
				found = visit(other, linked, found)
			}
		}
		return append(found, player)
	}
	var finished []int
	seen = make([]bool, r.Players)
	for player := range r.Players {
		finished = visit(player, func(m Meeting) bool { return m.Losses < m.Games() }, finished)
	}
	clear(seen)
	for _, player := range slices.Backward(finished) {
		if !seen[player] {
			groups = append(groups, visit(player, func(m Meeting) bool { return m.Wins < m.Games() }, nil))
		}
	}
	return groups
}

// mainGroup is the anchors', or else the one with the most players, and then the most games.
func (r *rater) mainGroup(groups [][]int) (main []int) {
	most := 0
	for _, group := range groups {
		games := 0
		for _, player := range group {
			if _, anchored := r.Anchors[player]; anchored {
				return group
			}
			for _, m := range r.meetings[player] {
				games += m.Games()
			}
		}
		if len(group) > len(main) || len(group) == len(main) && games > most {
			main, most = group, games
		}
	}
	return main
}

func (r *rater) rateMain(ctx context.Context, group []int, average float64) (advantageMargin float64, sampled bool, err error) {
	aboutAverage := len(r.Anchors) == 0
	if aboutAverage {
		r.ratings[group[0]].Certainty = Estimated // held at zero until the average is known
	}
	free := slices.DeleteFunc(slices.Clone(group), func(player int) bool { return r.ratings[player].Certainty == Estimated })
	f := r.newFit(free, Estimated, func(Meeting) bool { return true })
	if f.freeAdvantage = r.FitAdvantage; f.freeAdvantage {
		r.addGamesBetweenAnchors(f)
	}
	if err := f.solve(ctx); err != nil {
		return 0, false, err
	}
	variances, sampled := f.variances(ctx, aboutAverage)
	dispersion, shift := f.dispersion(), 0.0
	margin := func(variance float64) float64 { return z95 * math.Sqrt(dispersion*max(variance, 0)) }
	if aboutAverage {
		shift = average - sum(f.values[:f.free])/float64(len(group))
		r.ratings[group[0]] = Rating{shift, margin(variances[f.free]), Estimated}
	}
	for i, player := range free {
		r.ratings[player] = Rating{f.values[i] + shift, margin(variances[i]), Estimated}
	}
	r.advantage = f.advantage
	return margin(1 / f.evidence), sampled, context.Cause(ctx)
}

// addGamesBetweenAnchors adds those that say nothing of any rating, but do of White's advantage.
func (r *rater) addGamesBetweenAnchors(f *fit) {
	for i, m := range r.Meetings {
		_, player := r.Anchors[m.Player]
		if _, opponent := r.Anchors[m.Opponent]; player && opponent {
			f.edges = append(f.edges, newEdge(len(f.values), len(f.values)+1, &r.Meetings[i]))
			f.values = append(f.values, r.ratings[m.Player].Value, r.ratings[m.Opponent].Value)
		}
	}
}

// bound rates a group that has only beaten, or only lost to, players rated before it. As in Ordo,
// it gets the ratings that it would have with a result half a point less extreme.
func (r *rater) bound(ctx context.Context, group []int, bound Certainty) error {
	if r.ratings[group[0]].Certainty != Unrated {
		return nil
	}
	f := r.newFit(group, bound, func(m Meeting) bool { return (m.Wins > 0) == (bound == AtLeast) })
	outside := 0.0
	for _, e := range f.edges {
		if e.b >= f.free {
			outside += float64(e.Games())
		}
	}
	if outside == 0 {
		return nil
	}
	for i, e := range f.edges {
		if e.b >= f.free {
			games := float64(e.Games())
			f.edges[i].points += math.Copysign(games/outside/2, games/2-e.points)
		}
	}
	err := f.solve(ctx)
	for i, player := range group {
		r.ratings[player] = Rating{Value: f.values[i], Certainty: bound}
	}
	return err
}

// newFit takes the games among the free players, and those of their games that count against
// players whose ratings are estimated already or have the given certainty.
func (r *rater) newFit(free []int, certainty Certainty, counts func(Meeting) bool) *fit {
	f, index := &fit{free: len(free), values: make([]float64, len(free)), advantage: r.advantage}, map[int]int{}
	for i, player := range free {
		index[player] = i
	}
	for a, player := range free {
		for i, m := range r.meetings[player] {
			b, isFree := index[m.Opponent]
			if known := r.ratings[m.Opponent]; !isFree && (known.Certainty == Estimated || known.Certainty == certainty) && counts(m) {
				b, f.values = len(f.values), append(f.values, known.Value)
			}
			if b > a {
				f.edges = append(f.edges, newEdge(a, b, &r.meetings[player][i]))
			}
		}
	}
	return f
}
