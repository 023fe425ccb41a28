package elo

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func met(player, opponent, wins, draws, losses int) Meeting {
	return Meeting{player, opponent, Tally{Wins: wins, Draws: draws, Losses: losses}, [3]int{losses, draws, wins}}
}

func TestTwoPlayersAreRatedAsInAMatch(t *testing.T) {
	tally := Tally{Wins: 370, Draws: 360, Losses: 270, Pairs: Pairs{20, 80, 220, 140, 40}}
	pool := Pool{Players: 2, Meetings: []Meeting{{Opponent: 1, Tally: tally}}, Scale: 200.24, Anchors: map[int]float64{1: 1000}}
	got, want := pool.Ratings(), tally.Pairs.Estimate()
	if math.Abs(got[0].Value-1000-want.Elo) > 0.01 || math.Abs(got[0].Margin/want.Margin()-1) > 0.01 || math.Abs(got[1].Value-1000) > 1e-9 {
		t.Errorf("%+v, want %v", got, want)
	}
	pool.Anchors, pool.Average = nil, 1000
	if got = pool.Ratings(); math.Abs(got[1].Value-1000+want.Elo/2) > 0.01 || math.Abs(2*got[1].Margin/want.Margin()-1) > 0.01 {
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
	for _, r := range pool.Ratings() {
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
	if got := pool.Ratings(); math.Round(got[2].Value) != 1202 || math.Round(got[3].Value) != 2798 {
		t.Errorf("%+v", got)
	}
}

// In simulated tournaments the true ratings are known, so the margins can be held to their word.
func TestMarginsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const players, tournaments = 7, 300
	random, inside := rand.New(rand.NewPCG(3, 4)), 0
	truth := func(player int) float64 { return 40 * float64(player-players/2) }
	for range tournaments {
		pool := Pool{Players: players, Scale: 200.24}
		for a := range players {
			for b := a + 1; b < min(a+3, players); b++ { // only near neighbours meet
				var counts [3]int
				for range 60 {
					scored := 0
					for range 2 {
						if random.Float64() < expectedScore(truth(a)-truth(b)) {
							scored++
						}
					}
					counts[scored]++
				}
				pool.Meetings = append(pool.Meetings, met(a, b, counts[2], counts[1], counts[0]))
			}
		}
		for player, r := range pool.Ratings() {
			if math.Abs(r.Value-truth(player)) <= r.Margin {
				inside++
			}
		}
	}
	if share := float64(inside) / (players * tournaments); share < 0.93 || share > 0.97 {
		t.Errorf("%.1f%% were within their margins", 100*share)
	}
}

func TestALargePoolIsExpectedToScoreWhatItDid(t *testing.T) {
	const players = 3000
	random, pool := rand.New(rand.NewPCG(5, 6)), Pool{Players: players, Scale: 400 * math.Log10(0.76/0.24)}
	for player := range players {
		for _, distance := range []int{1, 2 + random.IntN(1000)} {
			pool.Meetings = append(pool.Meetings, met(player, (player+distance)%players, random.IntN(9), 1, random.IntN(9)))
		}
	}
	ratings, surplus := pool.Ratings(), make([]float64, players)
	for _, m := range pool.Meetings {
		extra := m.Points() - float64(m.Games())*expectedScore(ratings[m.Player].Value-ratings[m.Opponent].Value)
		surplus[m.Player] += extra
		surplus[m.Opponent] -= extra
	}
	for player, r := range ratings {
		if !(math.Abs(surplus[player]) < 1e-4 && r.Margin > 50 && r.Margin < 2000) {
			t.Fatalf("player %d: %+v leaves %g points unexplained", player, r, surplus[player])
		}
	}
}
