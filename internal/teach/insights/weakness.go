package insights

import (
	"cmp"
	"slices"
	"strings"

	"precept/internal/teach/coach"
	"precept/internal/teach/lessons"
)

// Weakness is one reason that keeps coming up behind the player's errors.
type Weakness struct {
	Reason   coach.Reason `json:"reason"`
	Kind     coach.Kind   `json:"kind"`
	Title    string       `json:"title"`
	Count    int          `json:"count"`
	Games    int          `json:"games"`  // in how many it came up
	Cost     float64      `json:"cost"`   // points of expected score, of which a whole game has 100
	Share    float64      `json:"share"`  // in percent of what all errors cost
	Lesson   string       `json:"lesson"` // its id, if there is one
	Trend    Trend        `json:"trend"`
	Rates    []float64    `json:"rates"` // cases in 100 moves, for each of the report's periods
	Examples []Example    `json:"examples"`
}

type cause struct {
	reason coach.Reason
	kind   coach.Kind
}

func weaknessesOf(games []reviewedGame) []Weakness {
	byCause, total := map[cause][]lapse{}, 0.0
	for _, g := range games {
		for _, e := range g.Cases() {
			if total += e.Loss; e.Reason != "" {
				why := cause{e.Reason, e.Kind}
				byCause[why] = append(byCause[why], lapse{e, g.Game})
			}
		}
	}
	weaknesses := []Weakness{}
	for why, lapses := range byCause {
		w := Weakness{Reason: why.reason, Kind: why.kind, Title: Title(why.reason), Count: len(lapses)}
		cases := casesByGame{}
		for _, l := range lapses {
			cases[l.game]++
			w.Cost += l.Loss
		}
		if w.Games = len(cases); w.Count < fewestCases || w.Games < 2 {
			continue
		}
		if lesson, ok := lessons.For(string(why.reason)); ok {
			w.Lesson = lesson.ID
		}
		w.Cost, w.Share = tenths(w.Cost), tenths(100*w.Cost/max(total, 1))
		w.Trend, w.Rates, w.Examples = cases.trend(games), cases.rates(games), examplesOf(lapses)
		weaknesses = append(weaknesses, w)
	}
	slices.SortFunc(weaknesses, func(a, b Weakness) int {
		return cmp.Or(cmp.Compare(b.Cost, a.Cost), b.Count-a.Count, cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Kind, b.Kind))
	})
	return weaknesses
}

// Title names a reason as its lesson does.
func Title(reason coach.Reason) string {
	if lesson, ok := lessons.For(string(reason)); ok {
		return lesson.Title
	}
	return strings.ReplaceAll(string(reason), "-", " ")
}

// Name is the title with the kind, unless the title says that already.
func (w Weakness) Name() string {
	if w.Kind == "" || w.Reason == coach.AllowsMate || w.Reason == coach.MissesMate {
		return w.Title
	}
	return w.Title + ", " + string(w.Kind)
}

// examplesOf picks the costliest among the latest lapses, which the player may still remember, each from another game.
func examplesOf(lapses []lapse) []Example {
	const latest = 20
	lapses = slices.Clone(lapses[max(len(lapses)-latest, 0):])
	slices.Reverse(lapses)
	slices.SortStableFunc(lapses, func(a, b lapse) int { return cmp.Compare(b.Loss, a.Loss) })
	examples := []Example{}
	for _, l := range lapses {
		if len(examples) < mostExamples && !slices.ContainsFunc(examples, func(e Example) bool { return e.Game == l.game.Number }) {
			examples = append(examples, l.example())
		}
	}
	return examples
}
