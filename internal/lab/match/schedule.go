package match

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
)

// Format says who meets whom.
type Format uint8

// The formats.
const (
	RoundRobin Format = iota // all meet all
	Gauntlet                 // the first player meets each other one
	Swiss                    // in each stage, players with like scores meet
	Knockout                 // the winners of each stage meet
)

// inStages reports whether the pairings depend on earlier results.
func (f Format) inStages() bool { return f == Swiss || f == Knockout }

// pairing is two players, by their places in Config.Players. The first has the lower place.
type pairing struct{ first, second int }

func pairingOf(a, b int) pairing { return pairing{min(a, b), max(a, b)} }

// meeting is a pairing in one stage.
type meeting struct {
	pairing
	stage int
}

// fixture identifies a game. In each round every pairing plays that round's opening twice.
type fixture struct {
	pairing
	stage int // from 1, or 0 in a format that has none
	round int // within the stage, from 0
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

// tag returns the value of the Round tag: [STAGE.]ROUND.LEG.
func (f fixture) tag() string {
	if f.stage > 0 {
		return fmt.Sprintf("%d.%d.%d", f.stage, f.round+1, f.leg+1)
	}
	return fmt.Sprintf("%d.%d", f.round+1, f.leg+1)
}

// parseFixture reads a Round tag, and reports whether it fits White's and Black's places.
func parseFixture(tag string, places [2]int) (fixture, bool) {
	f := fixture{pairing: pairingOf(places[0], places[1])}
	if n, _ := fmt.Sscanf(tag, "%d.%d.%d", &f.stage, &f.round, &f.leg); n < 3 {
		f.stage, f.round, f.leg = 0, f.stage, f.round
	}
	f.round, f.leg = f.round-1, f.leg-1
	return f, f.round >= 0 && (f.leg == 0 || f.leg == 1) && f.players() == places && f.tag() == tag
}

// batch is games that can be played in any order, since none depends on another's result.
type batch struct {
	stage    int
	pairings []pairing
	from, to int // the rounds
}

func (b batch) games() int { return 2 * len(b.pairings) * (b.to - b.from) }

func (b batch) holds(f fixture) bool {
	return f.stage == b.stage && b.from <= f.round && f.round < b.to && slices.Contains(b.pairings, f.pairing)
}

// fixtures lists the games round by round, so that a match cut short is still even,
// and a longer match begins with the games of a shorter one.
func (b batch) fixtures() iter.Seq[fixture] {
	return func(yield func(fixture) bool) {
		for round := b.from; round < b.to; round++ {
			for _, p := range b.pairings {
				if !yield(fixture{p, b.stage, round, 0}) || !yield(fixture{p, b.stage, round, 1}) {
					return
				}
			}
		}
	}
}

// planner makes a format's pairings. It depends on the results alone, so that a record leads to the same ones again.
type planner interface {
	// next is called whenever a batch is complete. An empty batch ends the tournament.
	next(*scoreboard) batch
	// pairingsToCome counts those that later stages will have.
	pairingsToCome() int
	// describe adds to a report what only this format has.
	describe(*scoreboard, *Report)
}

func newPlanner(config *Config, begun map[meeting]bool) planner {
	switch config.Format {
	case Swiss:
		return newSwiss(config, begun)
	case Knockout:
		return newKnockout(config)
	}
	return &allAtOnce{batch{pairings: config.pairings(), to: config.Rounds}}
}

// allAtOnce plans a round robin or a gauntlet.
type allAtOnce struct{ waiting batch }

func (a *allAtOnce) next(*scoreboard) (all batch) {
	all, a.waiting = a.waiting, batch{}
	return all
}

func (*allAtOnce) pairingsToCome() int           { return 0 }
func (*allAtOnce) describe(*scoreboard, *Report) {}

// pairings returns those of a round robin or a gauntlet.
func (c *Config) pairings() []pairing {
	var all []pairing
	for first := range c.Players {
		for second := first + 1; second < len(c.Players) && (first == 0 || c.Format != Gauntlet); second++ {
			all = append(all, pairing{first, second})
		}
	}
	return all
}

// openingsPerStage leaves room for a knockout's tie-breaks.
func (c *Config) openingsPerStage() int {
	if c.Format == Knockout {
		return c.Rounds + mostTieBreaks
	}
	return c.Rounds
}

// openingNumber gives every round of every stage a number of its own.
func (c *Config) openingNumber(f fixture) int {
	return max(f.stage-1, 0)*c.openingsPerStage() + f.round
}

// OpeningsNeeded returns the most that the match can use.
func (c *Config) OpeningsNeeded() int {
	switch c.Format {
	case Swiss:
		return c.Stages * c.openingsPerStage()
	case Knockout:
		return bits.Len(uint(len(c.Players)-1)) * c.openingsPerStage()
	}
	return c.Rounds
}
