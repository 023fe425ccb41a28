package elo

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func met(player, opponent, wins, draws, losses int) Meeting {
	return Meeting{player, opponent, Tally{Wins: wins, Draws: draws, Losses: losses}, [2][3]int{{losses, draws, wins}}, 2*wins + draws}
}

func rate(t *testing.T, pool Pool) Rated {
	t.Helper()
	rated, err := pool.Ratings(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return rated
}

func TestTwoPlayersAreRatedAsInAMatch(t *testing.T) {
	tally := Tally{Wins: 370, Draws: 360, Losses: 270, Pairs: Pairs{20, 80, 220, 140, 40}}
	pool := Pool{Players: 2, Meetings: []Meeting{{Opponent: 1, Tally: tally}}, Scale: 200.24, Anchors: map[int]float64{1: 1000}}
	got, want := rate(t, pool).Players, tally.Pairs.Estimate()
	if math.Abs(got[0].Value-1000-want.Elo) > 0.01 || math.Abs(got[0].Margin/want.Margin()-1) > 0.01 || math.Abs(got[1].Value-1000) > 1e-9 {
		t.Errorf("%+v, want %v", got, want)
	}
	pool.Anchors, pool.Average = nil, 1000
	if got = rate(t, pool).Players; math.Abs(got[1].Value-1000+want.Elo/2) > 0.01 || math.Abs(2*got[1].Margin/want.Margin()-1) > 0.01 {
		t.Errorf("about the average: %+v, want half of %v", got, want)
	}
}

func TestPerfectScoresGiveBoundsAndStrangersNothing(t *testing.T) {
	pool := Pool{Players: 9, Scale: OrdoScale, Anchors: map[int]float64{0: 1000}, Meetings: []Meeting{
		met(0, 1, 19, 0, 6),                     // 76%
		met(2, 0, 2, 0, 0),                      // as if 75%
		met(3, 1, 0, 0, 1), met(3, 4, 19, 0, 6), // a group that lost its one link
		met(4, 5, 2, 0, 0), // and a player below that
		met(6, 7, 1, 1, 1), // strangers
		met(2, 8, 1, 0, 0), // below someone who may be anywhere above
	}}
	got := ""
	for _, r := range rate(t, pool).Players {
		got += fmt.Sprintf("%s %.0f, ", r.Certainty, r.Value)
	}
	const want = "estimate 1000, estimate 798, at_least 1193, at_most 798, at_most 596, at_most 403, unrated 0, unrated 0, unrated 0, "
	if got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
}

func TestSeveralAnchorsLinkPlayersWhoNeverMet(t *testing.T) {
	pool := Pool{Players: 4, Scale: OrdoScale, Anchors: map[int]float64{0: 1000, 1: 3000}}
	pool.Meetings = []Meeting{met(2, 0, 19, 0, 6), met(3, 1, 6, 0, 19)}
	if got := rate(t, pool).Players; math.Round(got[2].Value) != 1202 || math.Round(got[3].Value) != 2798 {
		t.Errorf("%+v", got)
	}
	pool.Scale, pool.Anchors = 50, map[int]float64{0: -10_000, 1: 10_000} // the widest that the flags allow
	if got := rate(t, pool).Players; math.Round(got[2].Value) != -9950 || math.Round(got[3].Value) != 9950 {
		t.Errorf("%+v", got)
	}
}

// In simulated tournaments the true ratings are known, so the margins can be held to their word.
// The lower number of two has White more often, so that White's advantage is hard to tell from strength.
func TestMarginsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const players, tournaments, advantage = 7, 400, 50
	truth := func(player int) float64 { return 40 * float64(player-players/2) }
	for _, fitted := range []bool{false, true} {
		random, inside, advantageInside := rand.New(rand.NewPCG(3, 4)), 0.0, 0.0
		holds := func(r Rating, truth float64) float64 {
			if math.Abs(r.Value-truth) <= r.Margin {
				return 1
			}
			return 0
		}
		for range tournaments {
			pool := Pool{Players: players, Scale: 200.24, WhiteAdvantage: advantage, FitAdvantage: fitted}
			for a := range players {
				for b := a + 1; b < min(a+3, players); b++ { // only near neighbours meet
					m := Meeting{Player: a, Opponent: b}
					for game := range 60 {
						color, scored := game/54, 0
						for range 2 {
							if random.Float64() < expectedScore(truth(a)-truth(b)+sides[color]*advantage) {
								scored++
							}
						}
						m.Add(scored)
						m.Unpaired[color][scored]++
						m.WhiteHalfPoints += [2]int{scored, 2 - scored}[color]
					}
					pool.Meetings = append(pool.Meetings, m)
				}
			}
			rated := rate(t, pool)
			for player, r := range rated.Players {
				inside += holds(r, truth(player)) / (players * tournaments)
			}
			advantageInside += holds(rated.WhiteAdvantage, advantage) / tournaments
		}
		if math.Abs(inside-0.95) > 0.02 || fitted && math.Abs(advantageInside-0.95) > 0.03 {
			t.Errorf("fitted %t: %.3f of the ratings and %.3f of the advantages were within their margins", fitted, inside, advantageInside)
		}
	}
}

// Down a ladder the steps add up, and so do their variances.
func TestALongLadder(t *testing.T) {
	const players = 3000
	pool := Pool{Players: players, Scale: OrdoScale, Anchors: map[int]float64{0: 0}}
	for player := range players - 1 {
		pool.Meetings = append(pool.Meetings, met(player, player+1, 19, 0, 6))
	}
	ratings := rate(t, pool).Players
	for player, r := range ratings {
		if math.Abs(r.Value+float64(OrdoScale*player)) > 0.01 || math.Abs(r.Margin-ratings[1].Margin*math.Sqrt(float64(player))) > 0.01 {
			t.Fatalf("player %d: %+v, after a first step of %+v", player, r, ratings[1])
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := pool.Ratings(ctx); err != context.Canceled {
		t.Errorf("after a signal: %v", err)
	}
}

func TestEveryWayToTheVariancesAgrees(t *testing.T) {
	const size = 301
	random, m := rand.New(rand.NewPCG(5, 6)), newMatrix(size, nil)
	for a := range size {
		for _, distance := range []int{1, 2 + random.IntN(9), 1 + random.IntN(size)} {
			m.link(a, a+distance, 0.1+random.Float64())
		}
	}
	exact, sampled := newCholesky(&m).inverseDiagonal(t.Context()), m.sampleInverseDiagonal(t.Context())
	for i := range size {
		alone := make([]float64, size)
		alone[i] = 1
		if want := m.iterate(t.Context(), alone)[i]; math.Abs(exact[i]/want-1) > 1e-9 || math.Abs(math.Sqrt(sampled[i]/want)-1) > 0.1 {
			t.Fatalf("row %d: %g exactly and %g by sampling, want %g", i, exact[i], sampled[i], want)
		}
	}
}

func TestTheAssemblyAgreesWithGo(t *testing.T) {
	rows, factors := make(panel, 4), []float64{2, -3, 0.5}
	for i := range len(rows) * lanes {
		rows[i/lanes][i%lanes] = float64(i * i)
	}
	for n := range len(factors) + 1 {
		got, want := rows[3], rows[3]
		subtractRows(&got, rows[:n], factors[:n])
		if subtractRowsPortably(&want, rows[:n], factors[:n]); got != want {
			t.Errorf("%d rows: %v, want %v", n, got, want)
		}
	}
}
