package match

import "iter"

// pairing is two players, by their places in Config.Players. The first has the lower place.
type pairing struct{ first, second int }

// fixture identifies a game. In each round every pairing plays that round's opening twice.
type fixture struct {
	pairing
	round int // from 0
	leg   int // 0 when the first player has White, then 1
}

// players returns White's and Black's places.
func (f fixture) players() [2]int {
	if f.leg == 0 {
		return [2]int{f.first, f.second}
	}
	return [2]int{f.second, f.first}
}

// twin returns the other game of the pair.
func (f fixture) twin() fixture {
	f.leg = 1 - f.leg
	return f
}

func (c *Config) pairings() []pairing {
	var all []pairing
	for first := range c.Players {
		for second := first + 1; second < len(c.Players) && (first == 0 || !c.Gauntlet); second++ {
			all = append(all, pairing{first, second})
		}
	}
	return all
}

// fixtures lists the games round by round, so that a match cut short is still even,
// and a longer match begins with the games of a shorter one.
func (c *Config) fixtures() iter.Seq[fixture] {
	return func(yield func(fixture) bool) {
		pairings := c.pairings()
		for round := range c.Rounds {
			for _, p := range pairings {
				if !yield(fixture{p, round, 0}) || !yield(fixture{p, round, 1}) {
					return
				}
			}
		}
	}
}
