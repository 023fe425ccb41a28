package match

import "slices"

// mostTieBreaks is how many more pairs a level pairing plays before the better seed goes through.
const mostTieBreaks = 10

// knockout plans a tournament in which each pairing's loser is out. The players are seeded as they were named.
type knockout struct {
	config  *Config
	bracket []int // the places of those still in; neighbours meet, and a place beyond the players is a bye
	last    batch
	decided []Contest
}

func newKnockout(config *Config) *knockout {
	// Each seed gets the weakest partner left, so that the best two can meet only in the final.
	bracket := []int{0}
	for len(bracket) < len(config.Players) {
		var doubled []int
		for _, seed := range bracket {
			doubled = append(doubled, seed, 2*len(bracket)-1-seed)
		}
		bracket = doubled
	}
	return &knockout{config: config, bracket: bracket}
}

func (k *knockout) next(s *scoreboard) batch {
	level := slices.DeleteFunc(slices.Clone(k.last.pairings), func(p pairing) bool { return s.tally(p).Wins != s.tally(p).Losses })
	if len(level) > 0 && k.last.to < k.config.Rounds+mostTieBreaks {
		k.last = batch{k.last.stage, level, k.last.to, k.last.to + 1}
		return k.last
	}
	if k.last.stage > 0 {
		k.eliminate(s)
	}
	k.last = batch{stage: k.last.stage + 1, to: k.config.Rounds}
	for neighbours := range slices.Chunk(k.bracket, 2) {
		if len(neighbours) == 2 && slices.Max(neighbours) < len(k.config.Players) {
			k.last.pairings = append(k.last.pairings, pairingOf(neighbours[0], neighbours[1]))
		}
	}
	return k.last
}

// eliminate keeps the winners of the stage that has ended.
func (k *knockout) eliminate(s *scoreboard) {
	var winners []int
	for neighbours := range slices.Chunk(k.bracket, 2) {
		p := pairingOf(neighbours[0], neighbours[1])
		winner, loser := p.first, p.second
		if loser < len(k.config.Players) {
			tally := s.tally(p)
			if tally.Wins < tally.Losses {
				winner, loser, tally = loser, winner, tally.Reversed()
			}
			k.decided = append(k.decided, Contest{
				k.last.stage, k.config.Players[winner].Name, k.config.Players[loser].Name, tally.Points(), tally.Reversed().Points(),
			})
		}
		winners = append(winners, winner)
	}
	k.bracket = winners
}

func (k *knockout) pairingsToCome() int { return max(len(k.bracket)/2-1, 0) }

func (k *knockout) describe(_ *scoreboard, r *Report) {
	if r.Contests = k.decided; len(k.bracket) == 1 {
		r.Winner = k.config.Players[k.bracket[0]].Name
	}
}
